//! Speeding up, slowing down and skidding.

use super::terrain::is_standing;
use super::tuning::Tuning;
use vblank::collide::Material;
use vblank::{Buttons, Fx, Me, Vec2};

// In 4096ths of a screen pixel a tick, each tick.
const WALK_ACCELERATION: Fx = Fx::from_raw(152);
const RUN_ACCELERATION: Fx = Fx::from_raw(228);
const WALK_DECELERATION: Fx = Fx::from_raw(152);
const RUN_DECELERATION: Fx = Fx::from_raw(208);
/// How long a run lasts after `b` is let go, so that throwing does not end it.
const RUN_GRACE_TICKS: u8 = 10;

#[derive(Clone, Default)]
pub struct Run {
    grace_ticks: u8,
    pub is_skidding: bool,
}
vblank::state!(Run { grace_ticks, is_skidding });

impl Run {
    /// Out of water and not crouching.
    pub fn top_speed(&self, me: &Me, tuning: &Tuning, held: Buttons) -> Fx {
        if self.is_running(me, tuning, held) { tuning.run_speed } else { tuning.walk_speed }
    }

    /// Takes the player one tick nearer to `top_speed` in the direction held, or to rest if none is.
    pub fn accelerate(&mut self, me: &mut Me, tuning: &Tuning, held: Buttons, top_speed: Fx) {
        let (way, speed) = (held.horizontal(), me.body.velocity.x);
        let (is_fast, is_turning) = (speed.abs() > tuning.walk_speed, way * speed.sign() < 0);
        let deceleration = if is_fast { RUN_DECELERATION } else { WALK_DECELERATION };
        let change = if is_turning {
            deceleration * 2
        } else if way == 0 || speed.abs() > top_speed {
            deceleration
        } else if self.is_running(me, tuning, held) {
            RUN_ACCELERATION
        } else {
            WALK_ACCELERATION
        };
        let grip = if me.body.ground().has(Material::ICE) { tuning.grip / 4 } else { tuning.grip };
        me.body.velocity.x = speed.approach(top_speed * way, change * grip);
        me.look.face(way);

        let is_skidding = is_turning && is_standing(me);
        if is_skidding && is_fast && !self.is_skidding {
            me.announce("skid");
            me.effect("dust", me.bounds().foot() - Vec2::int(0, 4) * me.scale(), Vec2::ZERO);
        }
        self.is_skidding = is_skidding;
        self.count_grace(held);
    }

    /// In place of [`accelerate`](Self::accelerate), for a tick that keeps the player's speed.
    pub fn coast(&mut self, held: Buttons) {
        self.is_skidding = false;
        self.count_grace(held);
    }

    fn count_grace(&mut self, held: Buttons) {
        self.grace_ticks =
            if held.has(Buttons::B) { RUN_GRACE_TICKS } else { self.grace_ticks.saturating_sub(1) };
    }

    /// A run can begin only on the ground, but is kept in the air.
    fn is_running(&self, me: &Me, tuning: &Tuning, held: Buttons) -> bool {
        if is_standing(me) {
            held.has(Buttons::B) || self.grace_ticks > 0
        } else {
            me.body.velocity.x.abs() > tuning.walk_speed
        }
    }
}
