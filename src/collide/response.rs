//! What meeting a surface does to a velocity. Only the part aimed into the surface ever changes.

use super::body::{Body, Loss, Response};
use super::piece::{Side, is_slanted};
use super::solids::{Block, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

impl Body {
    /// Whether it bounces off a slanted `side` along the true normal, as a ball does. Any other body
    /// reverses on one axis and keeps its speed on the other.
    pub(super) fn ricochets(&self, side: Side) -> bool {
        let is_ball = self.on_floor == Response::Bounce && self.rebound <= Fx::ZERO && !self.keeps_pace;
        self.responses()[side as usize] == Response::Bounce
            && (is_ball || self.gravity == Fx::ZERO && side != Side::Floor)
    }

    /// Whether a slanted `side` ends its move.
    pub(super) fn leaves_slants(&self, side: Side) -> bool {
        self.ricochets(side) || self.responses()[side as usize] == Response::Vanish
    }

    /// Changes the velocity for each surface in `met`. `was_rolling` is true if it began the move on the ground.
    pub(super) fn respond(&mut self, met: &[Option<Block>; 3], was_rolling: bool) -> Option<Loss> {
        for block in met.iter().flatten() {
            let side = Side::facing(block.normal);
            let is_slanted = is_slanted(block.normal);
            match (self.responses()[side as usize], side) {
                (Response::Vanish, _) => return Some(Loss::Vanished),
                (_, Side::Floor) if self.rebound > Fx::ZERO => {
                    self.velocity.y = -self.rebound;
                    self.stand_on(None);
                }
                (Response::Bounce, _) if is_slanted && self.ricochets(side) && !was_rolling => {
                    self.ricochet(block.normal)
                }
                (Response::Bounce, Side::Wall) if self.aims_into(block.normal, Axis::X) => {
                    self.velocity.x = -self.velocity.x * self.elasticity();
                }
                (Response::Bounce, Side::Floor | Side::Ceiling) if self.aims_into(block.normal, Axis::Y) => {
                    self.bounce_vertically();
                }
                (_, Side::Wall) if self.aims_into(block.normal, Axis::X) => self.velocity.x = Fx::ZERO,
                // An uphill slope can catch a body that is still rising.
                (Response::Stop, Side::Floor) if is_slanted => self.velocity.y = Fx::ZERO,
                (_, Side::Floor | Side::Ceiling) if self.aims_into(block.normal, Axis::Y) => {
                    self.velocity.y = Fx::ZERO;
                    self.is_bouncing = false;
                }
                _ => {}
            }
        }
        None
    }

    /// For a ball that `wall` has kept from falling in this tick. Between two steep walls, gravity would
    /// go on adding speed with no loss of height, and it would rattle for ever.
    pub(super) fn settle_in_wedge(&mut self, solids: Solids<'_>, wall: Block) {
        let speed = self.velocity.length();
        let Some(sunk) = self.bottom_of_wedge(solids, wall, speed * 2 + Fx::ONE) else { return };
        if speed > self.gravity * 2 {
            self.velocity = self.velocity.with_length(speed - self.gravity);
        } else {
            (self.bounds, self.velocity) = (sunk, Vec2::ZERO);
            self.stand_on(Some(Block { normal: Vec2::UP, ..wall }));
        }
    }

    /// For a ball that has rolled down a slope onto the foot of a steep `wall`, just above the floor.
    pub(super) fn roll_off_wall(&mut self, solids: Solids<'_>, wall: Block) {
        if let Some(sunk) = self.bottom_of_wedge(solids, wall, self.gravity) {
            (self.bounds, self.velocity.y) = (sunk, Fx::ZERO);
            self.stand_on(Some(Block { normal: Vec2::UP, ..wall }));
        }
    }

    /// Where a ball would stop if it slid down a slanted `wall`, if that is less than `reach` below it.
    fn bottom_of_wedge(&self, solids: Solids<'_>, wall: Block, reach: Fx) -> Option<Aabb> {
        if !(is_slanted(wall.normal) && self.gravity > Fx::ZERO && self.ricochets(Side::Wall)) {
            return None;
        }
        let sunk = solids.shove(self.bounds, Vec2::along(Axis::Y, reach), self.passes());
        (sunk.min.y - self.bounds.min.y < reach).then_some(sunk)
    }

    fn aims_into(&self, normal: Vec2, axis: Axis) -> bool {
        self.velocity[axis].sign() * normal[axis].sign() < 0
    }

    pub(super) fn elasticity(&self) -> Fx {
        self.restitution.clamp(Fx::ZERO, Fx::ONE)
    }

    fn bounce_vertically(&mut self) {
        let falls_this_way = self.gravity.sign() == self.velocity.y.sign();
        let away = -self.velocity.y * self.elasticity();
        // A ball that only skims the floor still has its energy, which it would not keep by rolling.
        let skims = self.is_bouncing && self.velocity.x != Fx::ZERO && !self.keeps_pace;
        if falls_this_way && away.abs() <= self.gravity.abs() && !skims {
            (self.velocity.y, self.is_bouncing) = (Fx::ZERO, false);
            return;
        }
        self.is_bouncing = self.elasticity() == Fx::ONE && self.gravity != Fx::ZERO;
        self.velocity.y = away;
        self.stand_on(None);
    }

    fn ricochet(&mut self, normal: Vec2) {
        let closing = -self.velocity.dot(normal);
        if closing <= 0 {
            return;
        }
        self.is_bouncing = false;
        let away = Fx::saturate(closing / normal.length().wide().max(1)) * self.elasticity();
        // A mere graze must not stop a perfect bounce.
        if Side::facing(normal) == Side::Floor && away <= self.gravity && self.elasticity() < Fx::ONE {
            self.velocity.y = Fx::ZERO;
            return;
        }
        let strength = i128::from(closing) * i128::from((Fx::ONE + self.elasticity()).raw());
        self.velocity = with_impulse(self.velocity, normal, strength, Fx::ONE.raw().into());
        self.stand_on(None);
    }
}

/// `velocity + normal * strength / (divisor * |normal|^2)`. The exact result is rounded toward zero
/// as a whole, so rounding can never add energy.
pub(super) fn with_impulse(velocity: Vec2, normal: Vec2, strength: i128, divisor: i128) -> Vec2 {
    let divisor = divisor * i128::from(normal.dot(normal));
    let part = |speed: Fx, toward: Fx| {
        Fx::saturate(
            ((i128::from(speed.raw()) * divisor + i128::from(toward.raw()) * strength) / divisor) as i64,
        )
    };
    Vec2::new(part(velocity.x, normal.x), part(velocity.y, normal.y))
}
