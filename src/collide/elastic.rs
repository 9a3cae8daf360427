//! Conservation of energy for a perfect bounce under gravity.
//!
//! A tick is semi-implicit Euler, which in free flight keeps `v.v + g * vy - 2 * g * y` exactly. A bounce
//! cuts the move short, which changes that sum, so this file restores it.

use super::body::{Body, Response};
use super::piece::{Side, is_slanted};
use super::solids::Block;
use crate::math::{Axis, Fx, Vec2};

/// The largest error in height, in pixels, that rounding a speed can cause.
const MAX_REMAINDER: Fx = Fx::ratio(1, 64);

/// A tick's move, as it would have gone had nothing been in the way.
#[derive(Clone, Copy)]
pub(super) struct FreeFlight {
    pub velocity: Vec2,
    pub gravity: Fx,
    /// How far below the body's real end it would have ended.
    pub shortfall: Fx,
    /// Whether it began with a perfect bounce.
    pub was_bouncing: bool,
}

impl Body {
    /// Whether it bounces perfectly off the side that gravity pulls it to.
    pub(super) fn is_elastic(&self) -> bool {
        let response = if self.gravity < Fx::ZERO { self.on_ceiling } else { self.on_floor };
        response == Response::Bounce
            && self.gravity != Fx::ZERO
            && self.rebound <= Fx::ZERO
            && self.elasticity() == Fx::ONE
    }

    /// Gives a body that has responded to `met` the energy that `flight` had.
    pub(super) fn conserve_energy(&mut self, flight: FreeFlight, met: &[Option<Block>; 3]) {
        let mut slant = None;
        for block in met.iter().flatten() {
            let side = Side::facing(block.normal);
            if is_slanted(block.normal) && self.ricochets(side) {
                slant = Some(*block);
            }
        }
        // A side that stops it absorbs energy. A wall absorbs only sideways speed, which counts only off a slant.
        let absorbs =
            |side: Side| met[side as usize].is_some() && self.responses()[side as usize] != Response::Bounce;
        if absorbs(Side::Floor) || absorbs(Side::Ceiling) || absorbs(Side::Wall) && slant.is_some() {
            return;
        }
        match slant {
            Some(slant) => self.leave_slant(flight, slant),
            None if self.is_grounded() && self.velocity.y == Fx::ZERO => {}
            // A slope is pushing it along.
            None if self.keeps_pace && self.velocity.y != -flight.velocity.y => {}
            // A fall that reaches its cap cannot be retraced. Starting afresh from the floor, the next can.
            None if !flight.was_bouncing && flight.velocity.y + flight.gravity > self.max_fall => {}
            // Its next move makes up the height, so that the way up retraces the way down exactly.
            None => {
                self.correction.y =
                    self.surplus_height(flight, Vec2::new(flight.velocity.x, self.velocity.y));
                self.stand_on(None);
            }
        }
    }

    /// Keeps the direction that the bounce gave it, at the speed that its height allows.
    fn leave_slant(&mut self, flight: FreeFlight, slant: Block) {
        let gravity = flight.gravity;
        // A velocity is the average over the last tick, so the true one is half a tick's gravity further on.
        let doubled_squared = 4 * flight.energy_at_end() + gravity.wide() * gravity.wide();
        let speed = Fx::saturate((doubled_squared.max(0).isqrt() + 1) / 2);
        if speed <= gravity && Side::facing(slant.normal) == Side::Floor {
            (self.velocity, self.is_bouncing) = (Vec2::ZERO, false);
            return self.stand_on(Some(slant));
        }
        let mut way = self.velocity;
        if slant.normal.y.sign() != gravity.sign() {
            // After a mere graze it would be pulled back in before it had moved, on every tick.
            let normal = slant.normal.with_length(Fx::ONE);
            let parting = Fx::saturate(way.dot(normal) / Fx::ONE.wide());
            way += normal * (gravity.abs() - parting).max(Fx::ZERO);
        }
        self.velocity = way.with_length(speed.max(gravity.abs())) - Vec2::along(Axis::Y, gravity / 2);
        self.correction.y = self.surplus_height(flight, self.velocity).clamp(-MAX_REMAINDER, MAX_REMAINDER);
        self.is_bouncing = true;
        self.stand_on(None);
    }

    /// How far down it must go to have the energy of `flight` at `velocity`.
    fn surplus_height(&self, flight: FreeFlight, velocity: Vec2) -> Fx {
        Fx::saturate(
            (kinetic(velocity, flight.gravity) - flight.energy_at_end()) / (2 * flight.gravity.wide()),
        )
    }
}

impl FreeFlight {
    /// What [`kinetic`] must come to where the body really ended.
    fn energy_at_end(self) -> i64 {
        kinetic(self.velocity, self.gravity) - 2 * self.gravity.wide() * self.shortfall.wide()
    }
}

/// Twice the kinetic energy of a unit mass, in 1/4096 px squared, less a constant.
fn kinetic(velocity: Vec2, gravity: Fx) -> i64 {
    velocity.dot(velocity) + gravity.wide() * velocity.y.wide()
}
