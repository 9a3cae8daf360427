//! The move that most bodies make on most ticks: through open air, or along a flat floor, meeting nothing
//! new. It is only a short cut. A property test holds its results equal to the full sweep's.

use super::body::{Footing, SweptPath};
use super::solids::Block;
use super::travel::{Grip, MAX_STEP};
use super::{Body, MAX_SPEED, Material, Moved, Response, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};
use std::ops::Range;

impl Body {
    /// Makes the tick's move, or changes nothing if the sweep is needed.
    #[inline(always)]
    pub(crate) fn coast(&mut self, solids: Solids<'_>) -> Option<SweptPath> {
        if !self.is_clear
            | self.gravity_after_move
            | (self.correction != Vec2::ZERO)
            | self.responses().contains(&Response::Pass)
        {
            return None;
        }
        let (grid, start) = (&solids.terrain.grid, self.bounds);
        let fall = (self.velocity.y + self.gravity).min(self.max_fall);
        let movement = Vec2::new(self.velocity.x + self.ground.belt(), fall);
        let is_too_fast = |speed: Fx| (speed + MAX_SPEED).raw() as u32 > 2 * MAX_SPEED.raw() as u32;
        if is_too_fast(self.gravity) | is_too_fast(self.velocity.x) | is_too_fast(fall) {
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

        let [x, y] = [Axis::X, Axis::Y].map(|axis| grid.axis(axis));
        let (columns, rows) = (x.inner_span(area.min.x, area.max.x), y.inner_span(area.min.y, area.max.y));
        let (under, beside) = (x.inner_span(end.min.x, end.max.x), y.inner_span(start.min.y, start.max.y));
        if is_resting {
            let is_flush = rows.end > beside.end;
            let is_plain = (self.on_floor != Response::Vanish) & (movement.x.abs().max(fall) <= MAX_STEP);
            if !(is_flush & is_plain && grid.is_empty(columns, beside.clone())) {
                return None;
            }
            let holds =
                |floor: &Material| floor.is_solid() || floor.has(Material::ONEWAY) && !self.drops_through;
            self.ground = grid.only_material(under, beside.end).filter(holds)?;
            (self.footing, self.velocity.y) = (Footing::Terrain, Fx::ZERO);
            self.is_bouncing &= fall == Fx::ZERO;
        } else {
            if !grid.is_empty(columns, rows) {
                return None;
            }
            (self.footing, self.ground, self.velocity.y) = (Footing::Air, Material::NONE, fall);
        }
        self.bounds = end;
        Some(SweptPath { start, end, wanted: movement })
    }

    /// For a body that has just coasted `step` along a floor: how many more ticks will go just the same,
    /// because it stays over the same cells.
    #[inline(always)]
    pub(crate) fn steady_ticks(&self, solids: Solids<'_>, step: Fx) -> u8 {
        let (axis, Aabb { min, max }) = (solids.terrain.grid.axis(Axis::X), self.bounds);
        let Range { start, end } = axis.inner_span(min.x, max.x);
        let edge = |cell: u32| axis.edge(cell as i32);
        let room = if step > Fx::ZERO {
            (edge(start + 1) - Fx::STEP - min.x).min(edge(end) - max.x)
        } else {
            (min.x - edge(start)).min(max.x - Fx::STEP - edge(end - 1))
        };
        let cells = Aabb { min: Vec2::new(edge(start), min.y), max: Vec2::new(edge(end), max.y + Fx::STEP) };
        if step != self.velocity.x + self.ground.belt() || solids.has_shapes_in(cells) {
            return 0;
        }
        room.raw().checked_div(step.abs().raw()).map_or(u8::MAX, |ticks| ticks.min(u8::MAX.into()) as u8)
    }

    /// Makes one of the moves that [`steady_ticks`](Self::steady_ticks) counted.
    #[inline(always)]
    pub(crate) fn repeat_coast(&mut self, step: Fx) {
        self.bounds = self.bounds.shifted(Vec2::along(Axis::X, step));
    }

    /// What a body that has just coasted has met: the cell that it stands on most, if any.
    #[inline(always)]
    pub(crate) fn coasted(&self, solids: Solids<'_>, path: SweptPath) -> Moved {
        let (mut moved, mut most) = (Moved { path: Some(path), ..Moved::default() }, Fx::ZERO);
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
