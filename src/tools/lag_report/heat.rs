//! What was spent in each square of a level.

use crate::lag::budget::Millis;
use crate::level::Level;
use crate::math::{Aabb, Fx, Vec2};

/// The side of a square, in screen pixels.
const SQUARE_PX: i32 = 32;
/// A larger level gets larger squares.
const MAX_SQUARES: usize = 20_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Heat {
    pub cost: u128,
    /// Of the costliest tick in which an actor was here.
    pub worst_tick: Millis,
}

pub(super) struct HeatGrid {
    bounds: Aabb,
    side: Fx,
    columns: usize,
    /// Row by row. None where no actor has been.
    squares: Vec<Option<Heat>>,
}

impl HeatGrid {
    pub fn over(level: &Level) -> HeatGrid {
        let (bounds, mut side) = (level.bounds(), level.scale * SQUARE_PX);
        let counts = |side: Fx| {
            [bounds.size().x, bounds.size().y].map(|it| (it.raw() as usize).div_ceil(side.raw() as usize))
        };
        while counts(side).iter().map(|count| *count as u64).product::<u64>() > MAX_SQUARES as u64 {
            side = side * 2;
        }
        let [columns, rows] = counts(side);
        HeatGrid { bounds, side, columns, squares: vec![None; columns * rows] }
    }

    pub fn add(&mut self, at: Vec2, cost: Millis, whole_tick: Millis) {
        if self.bounds.contains(at) {
            let offset = at - self.bounds.min;
            let [column, row] = [offset.x, offset.y].map(|it| (it.raw() / self.side.raw()) as usize);
            let heat = self.squares[row * self.columns + column].get_or_insert_default();
            heat.cost += u128::from(cost);
            heat.worst_tick = heat.worst_tick.max(whole_tick);
        }
    }

    /// Those where an actor has been.
    pub fn squares(&self) -> impl Iterator<Item = (Aabb, Heat)> {
        self.squares.iter().enumerate().filter_map(|(index, heat)| {
            let corner = Vec2::new(
                self.side * (index % self.columns) as i32,
                self.side * (index / self.columns) as i32,
            );
            let area = Aabb::new(self.bounds.min + corner, Vec2::new(self.side, self.side));
            Some((area.intersection(self.bounds), (*heat)?))
        })
    }
}
