//! Leaving a floor that slopes or moves, which could otherwise catch the body again at once.

use super::body::Body;
use super::solids::{Passes, Solids};
use super::{Material, Side};
use crate::math::{Aabb, Axis, Fx, Vec2};

impl Body {
    /// Makes a drop through a one-way relative to its surface, which sinks by `sinking` in each tick.
    pub(super) fn outrun_floor(&mut self, solids: Solids<'_>, sinking: Fx) {
        if sinking > Fx::ZERO && self.velocity.y > Fx::ZERO {
            self.shove(solids, Vec2::along(Axis::Y, sinking));
            self.velocity.y += sinking;
        }
    }

    /// For a body on a one-way: how far that slopes away from under it in one tick's walk.
    pub(super) fn oneway_descent(&self, solids: Solids<'_>) -> Fx {
        let step = self.velocity.x + self.ground.belt();
        let ahead = self.bounds.shifted(Vec2::along(Axis::X, step));
        let floor = solids.cast(ahead, Axis::Y, step.abs() + Fx::STEP, Passes::default());
        floor
            .filter(|floor| self.ground.has(Material::ONEWAY) && Side::facing(floor.normal) == Side::Floor)
            .map_or(Fx::ZERO, |floor| floor.gap)
    }

    /// Whether the edge that it has just gone over, by `step` from `start`, will be under it again after
    /// one more move. That takes a belt that it walks against, or a platform that overtakes it.
    pub(super) fn would_regain_floor(&self, solids: Solids<'_>, start: Aabb, step: Fx) -> bool {
        let mut closing = self.velocity.x;
        let mut carrier = None;
        solids.platforms.each_in(start.grown(Fx::STEP), |platform| {
            if platform.bounds.min.y == start.max.y && platform.bounds.overlaps_on(Axis::X, start) {
                carrier = carrier.max(Some((platform.id, platform.movement.x)));
            }
        });
        if let Some((_, speed)) = carrier {
            closing -= speed;
        }
        closing.sign() * step.sign() < 0
    }
}
