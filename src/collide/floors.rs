//! Floors that are made of several pieces, but must act as one.

use super::Material;
use super::solids::{Block, Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

impl Solids<'_> {
    /// What a box on the conveyor `floor` stands on. If it stands equally on two, their speeds are averaged.
    pub(super) fn blended_conveyor(self, bounds: Aabb, floor: Block) -> Material {
        let width_on = |piece: Aabb| piece.intersection(bounds).size().x;
        let kinds = floor.material.kinds_only();
        let (mut least, mut most) = (floor.material.belt(), floor.material.belt());
        self.each_in(bounds.swept(Vec2::along(Axis::Y, Fx::STEP)), Passes::default(), |other| {
            if (other.material.kinds_only(), other.platform) == (kinds, floor.platform)
                && width_on(other.bounds) == width_on(floor.bounds)
                && other.crossing(bounds, Axis::Y, 1).is_some_and(|crossing| crossing.enter == Fx::ZERO)
            {
                (least, most) = (least.min(other.material.belt()), most.max(other.material.belt()));
            }
        });
        kinds | Material::conveyor((least + most) / 2)
    }

    /// Whether `block` is only the top corner of one piece of a one-way slope that `mover` is already
    /// passing through.
    #[inline]
    pub(super) fn is_slope_seam(self, block: &Block, mover: Aabb) -> bool {
        // Judged where they meet, or it could land on a corner that it falls through in the next tick.
        let mover = mover.shifted(Vec2::along(Axis::Y, block.gap));
        let is_seam_toward = |way: i32| {
            let (mut is_slope, mut has_entered) = (false, false);
            self.each_in(block.bounds.grown(Fx::STEP), Passes::default(), |piece| {
                if piece.material.has(Material::ONEWAY) && piece.slopes_toward(way) {
                    is_slope |= piece.bounds == block.bounds;
                    has_entered |= piece.overlaps(mover);
                }
            });
            is_slope && has_entered
        };
        !block.material.is_solid()
            && block.normal == Vec2::UP
            && self.terrain.pieces.has_any_in(mover)
            && (is_seam_toward(-1) || is_seam_toward(1))
    }
}
