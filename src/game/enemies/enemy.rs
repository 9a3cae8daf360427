//! The enemy that authors put together in Tiled.

use super::super::common::sensing::{has_sunk, is_from_above};
use super::super::common::spawning::{above_floor, toss, vanish};
use super::super::common::targets::Targets;
use super::super::signals::{BLOCKED, BOUNCE, HURT, ON, STRIKE};
use super::super::variables::add_score;
use super::combat::{knock_out, mask, turn_away};
use super::defences::{Attack, Defences, Reaction};
use super::locomotion::Locomotion;
use super::steering::Steering;
use super::weapon::Weapon;
use anyhow::Result;
use std::sync::Arc;
use vblank::collide::{Loss, Moved};
use vblank::{Behaviour, Class, Fx, Layers, Me, Prefab, Setup, Signal, Touch, Vec2};

/// How long after a hit it can neither be hit nor hurt the player. A boss is stunned for the first half.
const MERCY_TICKS: u8 = 16;
const BOSS_MERCY_TICKS: u8 = 70;
/// How long after a kick or a stomp it ignores the player, who still overlaps it.
const GRACE_TICKS: u8 = 12;

/// All that never changes.
struct EnemyTuning {
    locomotion: Locomotion,
    defences: Defences,
    weapon: Option<Weapon>,
    max_health: u8,
    is_boss: bool,
    score: u32,
    drops: Option<Prefab>,
    becomes: Option<Prefab>,
    targets: Targets,
}
vblank::state!(EnemyTuning {
    locomotion,
    defences,
    weapon,
    max_health,
    is_boss,
    score,
    drops,
    becomes,
    targets
});

#[derive(Clone)]
pub struct Enemy {
    tuning: Arc<EnemyTuning>,
    steering: Steering,
    health: u8,
    /// Until its next shot. It has fractions, since a weakened boss counts faster.
    reload_ticks: Fx,
    /// Until it vanishes; 0 for no limit.
    life_ticks: u32,
    mercy_ticks: u8,
    grace_ticks: u8,
}
vblank::state!(Enemy { tuning, steering, health, reload_ticks, life_ticks, mercy_ticks, grace_ticks });

impl Behaviour for Enemy {
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        let class = Class::new("enemy", "An enemy of your own. Its tile gives its animations and hit boxes.")
            .sprite("beetle");
        Weapon::declare(Defences::declare(Locomotion::declare(class)))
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
        let tuning = EnemyTuning {
            defences: Defences::read(setup)?,
            locomotion: Locomotion::read(setup)?,
            weapon: Weapon::read(setup),
            max_health: setup.whole("health") as u8,
            is_boss: setup.flag("boss"),
            score: setup.whole("score") as u32,
            drops: setup.prefab("drops"),
            becomes: setup.prefab("becomes"),
            targets: Targets::read(setup, &["target"]),
        };
        if tuning.defences.lets_shots_pass() {
            setup.role.meet(Layers::PROP, Layers::PLAYER);
        } else {
            setup.role.meet(Layers::ENEMY, mask(setup.flag("bumps")));
        }
        Ok(Enemy {
            steering: Steering::new(&tuning.locomotion, setup),
            health: tuning.max_health,
            reload_ticks: tuning.weapon.as_ref().map_or(Fx::ZERO, |weapon| weapon.first_shot_ticks),
            life_ticks: setup.whole("lifetime") as u32,
            mercy_ticks: 0,
            // A shell appears under the feet of whoever stomped its owner.
            grace_ticks: if setup.choice("on_touch") == "kick" { GRACE_TICKS } else { 0 },
            tuning: Arc::new(tuning),
        })
    }

    fn think(&mut self, me: &mut Me) {
        self.mercy_ticks = self.mercy_ticks.saturating_sub(1);
        self.grace_ticks = self.grace_ticks.saturating_sub(1);
        me.look.faded = self.mercy_ticks > 0;
        if self.tuning.is_boss {
            me.request_music("boss");
        }
        let animation = self.act(me);
        me.play(animation);
        if self.life_ticks == 1 {
            vanish(me, "puff");
        }
        self.life_ticks = self.life_ticks.saturating_sub(1);
        if self.only_walks(me) {
            me.pause_thinking();
        }
    }

    fn moved(&mut self, me: &mut Me, moved: &Moved) {
        let tuning = &self.tuning;
        self.steering.react_to_walls(me, &tuning.locomotion, moved);
        let can_sink = me.body.gravity > Fx::ZERO && !tuning.is_boss && !tuning.defences.lets_shots_pass();
        if can_sink && has_sunk(me) {
            vanish(me, "puff");
        }
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        if touch.layers.has(Layers::SHOT) {
            self.defend(me, touch, Attack::Shot);
        } else if !touch.layers.has(Layers::PLAYER) {
            if !self.steering.is_sliding {
                turn_away(me, touch);
            }
        } else if self.grace_ticks == 0 {
            self.defend(me, touch, if is_from_above(touch) { Attack::Stomp } else { Attack::Touch });
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        match signal.name {
            STRIKE if !self.tuning.defences.lets_shots_pass() => self.take_hit(me, Attack::Touch),
            // It was sliding, and rebounds off another enemy's armour.
            BLOCKED => {
                let armour_x =
                    signal.from.and_then(|id| me.actor(id)).map(|other| other.body().bounds().centre().x);
                self.steering.slide(me, if armour_x > Some(me.bounds().centre().x) { -1 } else { 1 });
            }
            _ => {}
        }
    }

    fn lost(&mut self, me: &mut Me, _: Loss) {
        me.effect("puff", me.bounds().centre(), Vec2::ZERO);
        // Otherwise a gate that waits for its defeat would never open.
        self.tuning.targets.signal(me, ON);
    }
}

impl Enemy {
    pub fn boss_health(&self) -> Option<u8> {
        self.tuning.is_boss.then_some(self.health)
    }

    /// Moves and fires, and returns the animation to show.
    fn act(&mut self, me: &mut Me) -> &'static str {
        let EnemyTuning { locomotion, weapon, max_health, is_boss, .. } = &*self.tuning;
        let mut pace = Fx::ONE;
        if *is_boss {
            if self.mercy_ticks > BOSS_MERCY_TICKS / 2 {
                self.steering.steer(me, locomotion, Fx::ZERO);
                return "hurt";
            }
            pace += Fx::ratio((max_health - self.health).into(), (*max_health).into());
        }
        self.steering.steer(me, locomotion, pace);
        let is_winding_up = match weapon {
            Some(weapon) => weapon.update(me, &mut self.reload_ticks, pace),
            None => false,
        };
        if is_winding_up {
            "throw"
        } else if locomotion.jump > Fx::ZERO && !me.body.is_grounded() {
            "jump"
        } else if me.body.velocity == Vec2::ZERO {
            "idle"
        } else {
            "walk"
        }
    }

    /// Whether `think` would change nothing until it next meets something.
    fn only_walks(&self, me: &Me) -> bool {
        let tuning = &self.tuning;
        let has_timers = self.life_ticks > 0 || self.mercy_ticks > 0 || self.grace_ticks > 0;
        tuning.locomotion.is_plain_walk(me.body.is_grounded())
            && tuning.weapon.is_none()
            && !tuning.is_boss
            && !self.steering.is_sliding
            && !has_timers
    }

    fn defend(&mut self, me: &mut Me, touch: &Touch, attack: Attack) {
        match (self.tuning.defences.reaction(attack, touch.part), attack) {
            (Reaction::Pass, _) => {}
            (Reaction::Hit, _) => {
                if attack == Attack::Stomp {
                    self.bounce_player(me, touch, "stomp");
                }
                self.take_hit(me, attack);
            }
            (Reaction::Block, Attack::Shot) => {
                me.signal(touch.other, BLOCKED);
                me.announce("clink");
            }
            (Reaction::Block, _) => self.bounce_player(me, touch, "clink"),
            (Reaction::Kick, Attack::Stomp) if self.steering.is_sliding => {
                self.bounce_player(me, touch, "stomp");
                self.steering.slide(me, 0);
            }
            (Reaction::Kick, _) if !self.steering.is_sliding => {
                let kicker =
                    me.actor(touch.other).map_or(touch.point, |other| other.body().bounds().centre());
                self.steering.slide(me, if kicker.x > me.bounds().centre().x { -1 } else { 1 });
                self.grace_ticks = GRACE_TICKS;
                if attack == Attack::Stomp {
                    self.bounce_player(me, touch, "kick")
                } else {
                    me.announce("kick")
                }
            }
            (Reaction::Kick | Reaction::Hurt, _) => {
                if !me.look.faded {
                    me.signal(touch.other, HURT);
                }
            }
        }
    }

    fn bounce_player(&mut self, me: &mut Me, touch: &Touch, sound: &'static str) {
        me.signal(touch.other, BOUNCE);
        me.announce(sound);
        self.grace_ticks = GRACE_TICKS;
    }

    fn take_hit(&mut self, me: &mut Me, attack: Attack) {
        if self.mercy_ticks > 0 {
            return;
        }
        self.health -= 1;
        if self.health == 0 {
            return self.die(me, attack);
        }
        self.mercy_ticks = if self.tuning.is_boss { BOSS_MERCY_TICKS } else { MERCY_TICKS };
        me.announce("hit");
    }

    fn die(&self, me: &mut Me, attack: Attack) {
        let (tuning, centre, floor_y) = (&self.tuning, me.bounds().centre(), me.bounds().max.y);
        tuning.targets.signal(me, ON);
        if let Some(drops) = tuning.drops {
            toss(me, drops, centre, floor_y);
        }
        if let (Some(becomes), Attack::Stomp) = (tuning.becomes, attack) {
            me.spawn(becomes, above_floor(me, becomes, centre, floor_y), Vec2::ZERO);
            add_score(me, tuning.score);
            return me.remove();
        }
        if tuning.is_boss {
            explode(me);
        }
        knock_out(me, tuning.score);
    }
}

/// Throws a ring of smoke upward.
fn explode(me: &mut Me) {
    me.announce("boom");
    for eighth in 0..8 {
        let angle = Fx::ratio(eighth, 8);
        let velocity = Vec2::new(angle.cos_turns(), angle.sin_turns() - Fx::ONE) * (me.scale() * 2);
        me.effect("puff", me.bounds().centre(), velocity);
    }
}
