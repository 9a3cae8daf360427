//! The move that most bodies make on most ticks: through open air, or along a flat floor, meeting nothing
//! new. It is only a short cut. A property test holds its results equal to the full sweep's.

use super::body::Footing;
use super::solids::Block;
use super::travel::{Grip, MAX_STEP};
use super::{Body, MAX_SPEED, Material, Moved, Response, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

impl Body {
    /// Makes the tick's move and returns its tile probes, or changes nothing if the sweep is needed.
    #[inline(always)]
    pub(crate) fn coast(&mut self, solids: Solids<'_>) -> Option<u32> {
        if !self.is_clear
            | self.gravity_after_move
            | (self.owed != Vec2::ZERO)
            | self.responses().contains(&Response::Pass)
        {
            return None;
        }
        let (grid, start) = (&solids.terrain.grid, self.bounds);
        let fall = (self.velocity.y + self.gravity).min(self.max_fall);
        let movement = Vec2::new(self.velocity.x + self.ground.belt(), fall);
        if self.gravity.abs().max(self.velocity.x.abs()).max(fall.abs()) > MAX_SPEED {
            return None;
        }
        let is_resting = self.grip_at(fall) == Grip::Firm;
        let end = start.shifted(if is_resting { Vec2::along(Axis::X, movement.x) } else { movement });
        // One step lower too, where a floor would be flush.
        let mut area = start.union(end);
        area.max.y += Fx::from_raw((is_resting | (fall == Fx::ZERO)).into());
        if !grid.holds(area) || solids.has_shapes_in(area) {
            return None;
        }

        let [x, y] = [Axis::X, Axis::Y].map(|axis| grid.ruler(axis));
        let (columns, rows) = (x.inner_span(area.min.x, area.max.x), y.inner_span(area.min.y, area.max.y));
        let (under, beside) = (x.inner_span(end.min.x, end.max.x), y.inner_span(start.min.y, start.max.y));
        let crossed = |axis: Axis| {
            let from = if movement[axis] > Fx::ZERO { start.max[axis] } else { end.min[axis] };
            let cells = grid.ruler(axis).inner_span(from, from + movement[axis].abs());
            (cells.end - cells.start) * u32::from(movement[axis] != Fx::ZERO)
        };
        let rows_crossed = if is_resting {
            let is_flush = rows.end > beside.end;
            let is_plain = (self.on_floor != Response::Vanish) & (movement.x.abs().max(fall) <= MAX_STEP);
            if !(is_flush & is_plain && grid.is_empty(columns, beside.clone())) {
                return None;
            }
            let holds =
                |floor: &Material| floor.is_solid() || floor.has(Material::ONEWAY) && !self.drops_through;
            self.ground = grid.only_material(under.clone(), beside.end).filter(holds)?;
            (self.footing, self.velocity.y) = (Footing::Terrain, Fx::ZERO);
            self.is_bouncing &= fall == Fx::ZERO;
            u32::from(fall > Fx::ZERO)
        } else {
            if !grid.is_empty(columns, rows) {
                return None;
            }
            (self.footing, self.ground, self.velocity.y) = (Footing::Air, Material::NONE, fall);
            crossed(Axis::Y)
        };
        self.bounds = end;
        Some(crossed(Axis::X) * (beside.end - beside.start) + rows_crossed * (under.end - under.start))
    }

    /// What a body that has just coasted has met: the cell that it stands on most, if any.
    pub(super) fn coasted(&self, solids: Solids<'_>, tile_probes: u32) -> Moved {
        let (mut moved, mut most) = (Moved { tile_probes, ..Moved::default() }, Fx::ZERO);
        if self.is_grounded() {
            let sole = Aabb::new(
                Vec2::new(self.bounds.min.x, self.bounds.max.y),
                Vec2::new(self.bounds.size().x, Fx::STEP),
            );
            solids.terrain.grid.each_in(sole, |bounds, material| {
                let width = bounds.intersection(sole).size().x;
                if width > most {
                    let floor = Block { gap: Fx::ZERO, normal: Vec2::UP, material, bounds, platform: None };
                    (moved.met[super::Side::Floor as usize], most) = (Some(floor), width);
                }
            });
        }
        moved
    }
}

impl Solids<'_> {
    /// Whether anything but whole cells may be in `area`.
    #[inline(always)]
    fn has_shapes_in(self, area: Aabb) -> bool {
        self.terrain.pieces.has_any_in(area) || self.platforms.has_any_in(area)
    }
}
