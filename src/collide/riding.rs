//! How moving platforms carry, push and crush a body.
//!
//! All platforms move first, and each body then settles against all of them at once. Moving them one
//! by one would crush a body between two that are going the same way.

use super::MAX_SPEED;
use super::body::{Body, Footing, Loss, Response};
use super::piece::{Obstacle, Side};
use super::platform::KinematicPlatform;
use super::solids::{Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

/// Pushes that one body may take in a tick. Needing more means that they contradict each other.
const MAX_PUSHES: usize = 8;

impl Body {
    /// Lets this tick's platform movements act on it.
    pub(crate) fn ride(&mut self, solids: Solids<'_>) -> Option<Loss> {
        if self.is_ghost() {
            return None;
        }
        let start = self.bounds;
        let passes = Passes { moving_platforms: true, ..self.passes() };
        if let Some(carrier) = self.carrier(solids) {
            self.bounds = solids.shove(start, carrier.movement, passes);
        }
        if self.drops_through && self.footing == Footing::Platform {
            self.outrun_floor(solids, self.oneway_sinking(solids));
        }
        let carried = self.bounds.min;
        // A one-way cannot crush: once the body has no room, it is let through.
        let mut let_through = [None; MAX_PUSHES];
        for slot in 0..MAX_PUSHES {
            let Some((platform, normal)) = self.first_pusher(solids, start, &let_through) else {
                self.deduct_push(self.bounds.min - carried);
                return None;
            };
            let side = Side::facing(normal);
            if self.responses()[side as usize] == Response::Vanish {
                return Some(Loss::Vanished);
            }
            let axis = if side == Side::Wall { Axis::X } else { Axis::Y };
            let needed = |bounds: Aabb| match normal[axis].sign() {
                1 => (platform.bounds.max[axis] - bounds.min[axis]).max(Fx::ZERO),
                _ => (platform.bounds.min[axis] - bounds.max[axis]).min(Fx::ZERO),
            };
            let is_solid = platform.material.is_solid();
            let way = if is_solid { passes } else { self.passes() };
            self.bounds = solids.shove(self.bounds, Vec2::along(axis, needed(self.bounds)), way);
            match needed(self.bounds) {
                Fx::ZERO if side == Side::Floor => {
                    self.land_on_lift(platform, self.bounds.min.y - start.min.y)
                }
                Fx::ZERO => {}
                _ if is_solid => break,
                _ => let_through[slot] = Some(platform.id),
            }
        }
        Some(Loss::Crushed)
    }

    /// The platform that it stood on, or stood on most.
    fn carrier<'a>(&mut self, solids: Solids<'a>) -> Option<&'a KinematicPlatform> {
        let can_ride = match self.footing {
            Footing::Platform => true,
            Footing::Air => self.velocity.y >= Fx::ZERO && self.gravity >= Fx::ZERO,
            _ => false,
        };
        let (bounds, passes) = (self.bounds, self.passes());
        let rank =
            |platform: &KinematicPlatform| (-platform.before().intersection(bounds).size().x, platform.id);
        let mut best: Option<&KinematicPlatform> = None;
        solids.platforms.each_in(bounds.grown(Fx::STEP), |platform| {
            let before = platform.before();
            // A platform can wake, or turn solid, on top of a body.
            self.is_clear &= !(platform.material.is_solid() && before.overlaps(bounds));
            if platform.was_under(bounds)
                && passes.stopped_by(platform.material, Vec2::UP)
                && best.is_none_or(|best| rank(platform) < rank(best))
            {
                best = Some(platform);
            }
        });
        best.filter(|_| can_ride)
    }

    /// How far the fastest of the one-ways that it stood on has sunk.
    fn oneway_sinking(&self, solids: Solids<'_>) -> Fx {
        let mut sinking = Fx::ZERO;
        solids.platforms.each_in(self.bounds.grown(Fx::STEP), |platform| {
            if platform.was_under(self.bounds) && !platform.material.is_solid() {
                sinking = sinking.max(platform.movement.y);
            }
        });
        sinking
    }

    /// The moving platform that first runs into it on its way from `start` to where it is now.
    fn first_pusher<'a>(
        &self,
        solids: Solids<'a>,
        start: Aabb,
        ignored: &[Option<u32>],
    ) -> Option<(&'a KinematicPlatform, Vec2)> {
        let mut first = None;
        solids.platforms.each_in(start.union(self.bounds), |platform| {
            let relative = self.bounds.min - start.min - platform.movement;
            let entry = Obstacle::rect(platform.before(), platform.material).entry(start, relative);
            let pushes = platform.is_moving() && !ignored.contains(&Some(platform.id));
            if let Some(entry) =
                entry.filter(|entry| pushes && self.passes().stopped_by(platform.material, entry.normal))
            {
                let order = (entry.time.moment(), platform.id);
                if first.is_none_or(|(best, _)| order < best) {
                    first = Some((order, (platform, entry.normal)));
                }
            }
        });
        first.map(|(_, pusher)| pusher)
    }

    /// Stands the body on `platform`, unless it is rising faster than the platform has `lifted` it.
    fn land_on_lift(&mut self, platform: &KinematicPlatform, lifted: Fx) {
        if self.on_floor == Response::Stop && self.rebound <= Fx::ZERO && self.velocity.y >= lifted {
            self.velocity.y = self.velocity.y.max(Fx::ZERO);
            (self.footing, self.ground) = (Footing::Platform, platform.material);
        }
    }

    /// A push in the direction that it was going anyway replaces that much of its own move.
    fn deduct_push(&mut self, pushed: Vec2) {
        for axis in [Axis::X, Axis::Y] {
            let own = self.velocity[axis].clamp(-MAX_SPEED, MAX_SPEED);
            if own.sign() == pushed[axis].sign() {
                self.correction[axis] -= own.abs().min(pushed[axis].abs()) * own.sign();
            }
        }
    }
}
