//! The enemy that authors put together in Tiled: a way of moving, a weapon and a hide.

mod gait;
mod hide;
mod weapon;

use super::fighting::{self, award, is_from_above, knock_out, turn_away};
use super::spawning::{standing_room, toss};
use super::switch::Targets;
use super::{BLOCKED, BOUNCE, HURT, ON, STRIKE};
use anyhow::Result;
use gait::Gait;
use hide::{Attack, Hide, Reaction};
use vblank::collide::{Loss, Moved};
use vblank::{Behaviour, Class, Fx, Layers, Me, Prefab, Setup, Signal, Touch, Vec2};
use weapon::Weapon;

/// How long it cannot be hit again, and how long a boss cannot.
const REEL_TICKS: u8 = 16;
const BOSS_REEL_TICKS: u8 = 70;
/// How long after a kick or a stomp it ignores the player, who is still on top of it.
const GRACE_TICKS: u8 = 12;

#[derive(Clone)]
pub struct Enemy {
    gait: Gait,
    weapon: Option<Weapon>,
    hide: Hide,
    health: u8,
    full_health: u8,
    is_boss: bool,
    score: u32,
    drops: Option<Prefab>,
    becomes: Option<Prefab>,
    target: Targets,
    /// Left to live; 0 for no limit.
    life_ticks: u32,
    reel_ticks: u8,
    grace_ticks: u8,
}
vblank::state!(Enemy {
    gait,
    weapon,
    hide,
    health,
    full_health,
    is_boss,
    score,
    drops,
    becomes,
    target,
    life_ticks,
    reel_ticks,
    grace_ticks
});

impl Behaviour for Enemy {
    fn class() -> Class {
        let class = Class::new("enemy", "An enemy of your own. Its tile gives its animations and hit boxes.")
            .sprite("beetle");
        Weapon::declare(Hide::declare(Gait::declare(class)))
            .whole("health", 1, 1..=99, "How many hits defeat it.")
            .flag(
                "boss",
                false,
                "Shows its health, plays the tune `boss`, and makes it faster as it weakens.",
            )
            .flag("bumps", true, "Whether it turns at other enemies.")
            .whole("lifetime", 0, 0..=1_000_000, "Ticks until it vanishes; 0 for no limit.")
            .whole("score", 200, 0..=100_000, "Points for defeating it.")
            .prefab("drops", "", "What it leaves when it is defeated.")
            .prefab("becomes", "", "What a stomp turns it into, such as a shell.")
            .objects("target", "What is switched on when it is defeated.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        let (hide, health) = (Hide::read(setup)?, setup.whole("health") as u8);
        match hide.lets_shots_pass() {
            true => setup.role.meet(Layers::PROP, Layers::PLAYER),
            false => setup.role.meet(Layers::ENEMY, fighting::mask(setup.flag("bumps"))),
        }
        Ok(Enemy {
            gait: Gait::read(setup)?,
            weapon: Weapon::read(setup),
            hide,
            health,
            full_health: health,
            is_boss: setup.flag("boss"),
            score: setup.whole("score") as u32,
            drops: setup.prefab("drops"),
            becomes: setup.prefab("becomes"),
            target: Targets::of(setup, "target"),
            life_ticks: setup.whole("lifetime") as u32,
            reel_ticks: 0,
            // A shell appears under the feet of whoever stomped its owner.
            grace_ticks: if setup.choice("on_touch") == "kick" { GRACE_TICKS } else { 0 },
        })
    }

    fn think(&mut self, me: &mut Me) {
        self.reel_ticks = self.reel_ticks.saturating_sub(1);
        self.grace_ticks = self.grace_ticks.saturating_sub(1);
        me.look.faded = self.reel_ticks > 0;
        let mut fury = Fx::ONE;
        if self.is_boss {
            me.request_music("boss");
            fury += Fx::ratio((self.full_health - self.health).into(), self.full_health.into());
        }
        let is_reeling = self.is_boss && self.reel_ticks > BOSS_REEL_TICKS / 2;
        let pose = self.gait.steer(me, if is_reeling { Fx::ZERO } else { fury });
        let is_aiming = !is_reeling && self.weapon.as_mut().is_some_and(|weapon| weapon.work(me, fury));
        me.play(if is_reeling {
            "hurt"
        } else if is_aiming {
            "throw"
        } else {
            pose
        });
        if self.life_ticks == 1 {
            me.effect("puff", me.bounds().centre(), Vec2::ZERO);
            me.remove();
        }
        self.life_ticks = self.life_ticks.saturating_sub(1);
    }

    fn moved(&mut self, me: &mut Me, moved: &Moved) {
        self.gait.settle(me, moved);
        if me.body.gravity > Fx::ZERO && !self.is_boss && !self.hide.lets_shots_pass() {
            fighting::perish_if_sunk(me);
        }
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        let attack = match () {
            () if touch.layers.has(Layers::SHOT) => Attack::Shot,
            () if !touch.layers.has(Layers::PLAYER) && self.gait.is_sliding => return,
            () if !touch.layers.has(Layers::PLAYER) => return turn_away(me, touch),
            () if self.grace_ticks > 0 => return,
            () if is_from_above(touch) => Attack::Stomp,
            () => Attack::Touch,
        };
        match (self.hide.reaction(attack, touch.part), attack) {
            (Reaction::Pass, _) => {}
            (Reaction::Hit, _) => {
                if attack == Attack::Stomp {
                    self.repel(me, touch, "stomp");
                }
                self.take_hit(me, attack);
            }
            (Reaction::Block, Attack::Shot) => {
                me.signal(touch.other, BLOCKED);
                me.announce("clink");
            }
            (Reaction::Block, _) => self.repel(me, touch, "clink"),
            (Reaction::Kick, Attack::Stomp) if self.gait.is_sliding => {
                self.repel(me, touch, "stomp");
                self.gait.slide(me, 0);
            }
            (Reaction::Kick, _) if !self.gait.is_sliding => {
                let kicker =
                    me.actor(touch.other).map_or(touch.point, |other| other.body().bounds().centre());
                self.gait.slide(me, if kicker.x > me.bounds().centre().x { -1 } else { 1 });
                self.grace_ticks = GRACE_TICKS;
                if attack == Attack::Stomp { self.repel(me, touch, "kick") } else { me.announce("kick") }
            }
            (Reaction::Kick | Reaction::Hurt, _) if !me.look.faded => me.signal(touch.other, HURT),
            (Reaction::Kick | Reaction::Hurt, _) => {}
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        match signal.name {
            STRIKE if !self.hide.lets_shots_pass() => self.take_hit(me, Attack::Touch),
            BLOCKED => {
                let armour =
                    signal.from.and_then(|id| me.actor(id)).map(|other| other.body().bounds().centre().x);
                self.gait.slide(me, if armour > Some(me.bounds().centre().x) { -1 } else { 1 });
            }
            _ => {}
        }
    }

    fn lost(&mut self, me: &mut Me, _: Loss) {
        me.effect("puff", me.bounds().centre(), Vec2::ZERO);
        // However it went, what it guarded must not stay shut for good.
        self.target.signal(me, ON);
    }
}

impl Enemy {
    pub fn boss_health(&self) -> Option<u8> {
        self.is_boss.then_some(self.health)
    }

    fn repel(&mut self, me: &mut Me, touch: &Touch, sound: &'static str) {
        me.signal(touch.other, BOUNCE);
        me.announce(sound);
        self.grace_ticks = GRACE_TICKS;
    }

    fn take_hit(&mut self, me: &mut Me, attack: Attack) {
        if self.reel_ticks > 0 {
            return;
        }
        let (centre, scale) = (me.bounds().centre(), me.scale());
        self.health -= 1;
        if self.health > 0 {
            self.reel_ticks = if self.is_boss { BOSS_REEL_TICKS } else { REEL_TICKS };
            return me.announce("hit");
        }
        self.target.signal(me, ON);
        if let Some(drops) = self.drops {
            toss(me, drops, centre, me.bounds().max.y);
        }
        if let Some(becomes) = self.becomes.filter(|_| attack == Attack::Stomp) {
            me.spawn(becomes, standing_room(me, becomes, centre, me.bounds().max.y), Vec2::ZERO);
            award(me, self.score);
            return me.remove();
        }
        if self.is_boss {
            me.announce("boom");
            for turn in (0..8).map(|eighth| Fx::ratio(eighth, 8)) {
                me.effect(
                    "puff",
                    centre,
                    Vec2::new(turn.cos_turns(), turn.sin_turns() - Fx::ONE) * (scale * 2),
                );
            }
        }
        knock_out(me, self.score);
    }
}
