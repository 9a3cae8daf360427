//! The player: what happens to it, and what it shows. `movement` is how it gets about.

mod ladder;
mod movement;
mod tuning;

use super::spawning::muzzle;
use super::{BOUNCE, HURT, KILL, SHIELD, SPRING, STRIKE, WARP, blocks};
use anyhow::Result;
use movement::Movement;
use tuning::Tuning;
use vblank::collide::{Loss, Material, Moved, Side};
use vblank::{Aabb, Behaviour, Buttons, Class, Fx, Layers, Me, Outcome, Prefab, Setup, Signal, Vec2};

const MAX_SHOTS: usize = 2;
const MERCY_TICKS: u16 = 120;
const SHIELD_TICKS: u16 = 600;
const THROW_TICKS: u8 = 8;

#[derive(Clone)]
pub struct Player {
    movement: Movement,
    /// What it throws without and with fire.
    shots: [Option<Prefab>; 2],
    /// The power that its art shows, and that art's size.
    worn: (u8, Vec2),
    small_size: Vec2,
    is_crouching: bool,
    /// Left of being unhurtable after a hurt, of invincibility, and of the throwing pose.
    mercy_ticks: u16,
    shield_ticks: u16,
    throw_ticks: u8,
}
vblank::state!(Player {
    movement,
    shots,
    worn,
    small_size,
    is_crouching,
    mercy_ticks,
    shield_ticks,
    throw_ticks
});

impl Behaviour for Player {
    fn class() -> Class {
        Tuning::declare(Class::new("player", "Where the player starts.").sprite("hero"))
            .prefab("throws", "fireball", "What `b` throws; empty for nothing.")
            .prefab("throws_with_fire", "blaze", "What it throws once it has fire.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.gravity_after_move = true;
        setup.role.meet(Layers::PLAYER, Layers::ALL);
        setup.look.depth = 1;
        let size = setup.body.bounds().size();
        Ok(Player {
            movement: Movement::new(Tuning::read(setup)),
            shots: [setup.prefab("throws"), setup.prefab("throws_with_fire")],
            worn: (0, size),
            small_size: size,
            is_crouching: false,
            mercy_ticks: 0,
            shield_ticks: 0,
            throw_ticks: 0,
        })
    }

    fn think(&mut self, me: &mut Me) {
        let (held, pressed) = match me.outcome() {
            Outcome::Playing => (me.held(), me.pressed()),
            Outcome::Dead => return fall_off_screen(me),
            _ => (Buttons::NONE, Buttons::NONE),
        };
        self.count_down(me);
        self.change_shape(me, held);
        self.movement.steer(me, held, pressed, self.is_crouching);
        if pressed.has(Buttons::B) {
            self.throw(me);
        }
    }

    fn moved(&mut self, me: &mut Me, moved: &Moved) {
        let mut touched = me.material_in(me.bounds());
        for hit in moved.hits() {
            touched = touched | hit.material;
            if hit.side == Side::Ceiling {
                me.announce("bump");
                blocks::knock(me, hit.bounds.centre(), self.worn.0 > 0);
            }
        }
        self.movement.settle(me);
        me.play(self.pose(me));
        if touched.has(Material::LETHAL) {
            die(me);
        } else if touched.has(Material::HAZARD) && self.shield_ticks == 0 {
            self.be_hurt(me);
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        match signal.name {
            HURT if self.shield_ticks > 0 => {
                signal.from.into_iter().for_each(|enemy| me.signal(enemy, STRIKE))
            }
            HURT => self.be_hurt(me),
            KILL => die(me),
            BOUNCE => self.movement.bounce(me),
            SPRING => self.movement.spring(me),
            SHIELD => self.shield_ticks = SHIELD_TICKS,
            WARP => {
                me.body.place(Aabb::standing_on(signal.value, me.bounds().size()));
                me.body.velocity = Vec2::ZERO;
            }
            _ => {}
        }
    }

    fn lost(&mut self, me: &mut Me, loss: Loss) {
        die(me);
        if loss == Loss::Crushed {
            fall_off_screen(me);
        }
    }
}

impl Player {
    fn count_down(&mut self, me: &mut Me) {
        self.mercy_ticks = self.mercy_ticks.saturating_sub(1);
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
        self.throw_ticks = self.throw_ticks.saturating_sub(1);
        me.look.faded = self.mercy_ticks > 0;
        // The music ends early, as a warning.
        if self.shield_ticks > 90 {
            me.request_music("halo");
        }
        if self.shield_ticks % 4 == 1 {
            let turn = Fx::ratio(self.shield_ticks.into(), 22);
            let around = Vec2::new(turn.cos_turns(), turn.sin_turns()) * (me.scale() * 10);
            me.effect("twinkle", me.bounds().centre() + around, Vec2::ZERO);
        }
    }

    /// Grows, shrinks and crouches. Where there is no room to stand, it stays crouched.
    fn change_shape(&mut self, me: &mut Me, held: Buttons) {
        let power = me.tally().power;
        if power != self.worn.0 {
            self.worn = (power, me.wear_variant(["", "big", "blaze"][usize::from(power.min(2))]));
        }
        let stays_down = held.has(Buttons::DOWN) && (self.is_crouching || me.body.is_grounded());
        let standing = Aabb::standing_on(me.bounds().foot(), self.worn.1);
        let is_cramped = standing != me.bounds() && me.material_in(standing).is_solid();
        self.is_crouching = is_cramped || stays_down && held.horizontal() == 0 && !self.movement.is_climbing;
        let bounds =
            if self.is_crouching { Aabb::standing_on(standing.foot(), self.small_size) } else { standing };
        if bounds != me.bounds() {
            me.body.place(bounds);
        }
    }

    fn throw(&mut self, me: &mut Me) {
        let Some(shot) = self.shots[usize::from(self.worn.0 > 1)] else { return };
        let is_own_shot =
            |actor: &vblank::Actor| actor.parent() == Some(me.id()) && actor.role().layers.has(Layers::SHOT);
        if me.actors().filter(is_own_shot).count() < MAX_SHOTS {
            let hand = me.bounds().foot() - Vec2::new(Fx::ZERO, self.small_size.y / 2);
            me.spawn(shot, muzzle(me, shot, hand), Vec2::new(me.scale() * 4 * me.look.facing(), Fx::ZERO));
            me.announce("throw");
            self.throw_ticks = THROW_TICKS;
        }
    }

    fn be_hurt(&mut self, me: &mut Me) {
        match me.tally().power {
            _ if self.mercy_ticks > 0 || me.outcome() != Outcome::Playing => {}
            0 => die(me),
            power => {
                me.tally_mut().power = power - 1;
                self.mercy_ticks = MERCY_TICKS;
                me.announce("hurt");
            }
        }
    }

    fn pose(&self, me: &Me) -> &'static str {
        let (velocity, is_grounded) = (me.body.velocity, me.body.is_grounded());
        match () {
            () if me.outcome() == Outcome::Cleared && is_grounded => "cheer",
            () if self.is_crouching => "crouch",
            () if self.mercy_ticks > MERCY_TICKS - 20 => "hurt",
            () if self.throw_ticks > 0 => "throw",
            () if self.movement.is_climbing => "climb",
            () if self.movement.is_swimming && !is_grounded => "swim",
            () if !is_grounded && velocity.y < Fx::ZERO => "jump",
            () if !is_grounded => "fall",
            () if self.movement.is_skidding => "skid",
            () if velocity.x != Fx::ZERO || me.held().horizontal() != 0 => "run",
            () => "idle",
        }
    }
}

fn die(me: &mut Me) {
    if me.outcome() == Outcome::Playing {
        me.tally_mut().power = 0;
        me.finish(Outcome::Dead);
    }
}

fn fall_off_screen(me: &mut Me) {
    me.play("dead");
    me.look.faded = false;
    me.leave_remains(Vec2::int(0, -5) * me.scale(), false);
    me.remove();
}
