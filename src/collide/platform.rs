//! Solid rectangles that move.

use super::Material;
use super::piece::Obstacle;
use super::tree::{Bounded, BoxTree};
use crate::math::{Aabb, Axis, Vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) struct KinematicPlatform {
    pub id: u32,
    /// After this tick's movement.
    pub bounds: Aabb,
    pub movement: Vec2,
    pub material: Material,
}

pub(crate) type Platforms = BoxTree<KinematicPlatform>;

impl Bounded for KinematicPlatform {
    fn bounds(&self) -> Aabb {
        self.bounds.swept(-self.movement)
    }
}

impl KinematicPlatform {
    pub(super) fn is_moving(&self) -> bool {
        self.movement != Vec2::ZERO
    }

    pub(super) fn obstacle(&self) -> Obstacle<'static> {
        Obstacle { platform: Some(self.id), ..Obstacle::rect(self.bounds, self.material) }
    }

    /// Its bounds before this tick's movement.
    pub(super) fn before(&self) -> Aabb {
        self.bounds.shifted(-self.movement)
    }

    /// Whether `bounds` stood on it before it moved.
    pub(super) fn was_under(&self, bounds: Aabb) -> bool {
        let before = self.before();
        before.min.y == bounds.max.y && before.overlaps_on(Axis::X, bounds)
    }
}
