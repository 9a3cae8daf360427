//! Depenetration: frees a box that was put inside a solid.

use super::piece::Obstacle;
use super::solids::{Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

/// How many shifts to try before giving up.
const MAX_TRIES: usize = 200;
/// How many cells further than its own size a box may be moved.
const REACH_CELLS: i32 = 2;

impl Solids<'_> {
    /// The shortest shift that leaves `bounds` clear of every solid, upward on a tie.
    /// It never leads out of the bottom of the map. None if it is buried too deeply.
    pub fn way_out(self, bounds: Aabb) -> Option<Vec2> {
        if self.exits(bounds).is_none() {
            return Some(Vec2::ZERO);
        }
        let reach = bounds.size() + self.terrain.grid.cell_size() * Fx::int(REACH_CELLS);
        let is_allowed = |shift: Vec2| {
            shift == shift.min(reach).max(-reach) && bounds.min.y + shift.y < self.terrain.grid.bounds.max.y
        };
        let straight = (0..4).filter_map(|way| {
            let mut shift = Vec2::ZERO;
            while let Some(exits) = self.exits(bounds.shifted(shift)) {
                shift = Some(shift + exits[way]).filter(|&next| next != shift && is_allowed(next))?;
            }
            Some(shift)
        });
        // The search can spend all its tries on ever smaller steps between two slants.
        straight.chain(self.search(bounds, is_allowed)).min_by_key(|&shift| cost(shift))
    }

    /// Best-first search. It tries the shortest shifts first, so it finds ways that turn a corner.
    fn search(self, bounds: Aabb, is_allowed: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let (mut open, mut tried) = (vec![Vec2::ZERO], Vec::new());
        while tried.len() < MAX_TRIES {
            let shift = open.swap_remove((0..open.len()).min_by_key(|&index| cost(open[index]))?);
            let Some(exits) = self.exits(bounds.shifted(shift)) else { return Some(shift) };
            tried.push(shift);
            for next in exits.map(|exit| shift + exit) {
                if is_allowed(next) && !tried.contains(&next) && !open.contains(&next) {
                    open.push(next);
                }
            }
        }
        None
    }

    /// The four straight shifts that leave one solid that `bounds` is in; None if it is in none.
    /// Any way out must leave that solid, so one is enough to branch on.
    fn exits(self, bounds: Aabb) -> Option<[Vec2; 4]> {
        let ways = |obstacle: Obstacle<'_>| {
            [(Axis::Y, -1), (Axis::X, -1), (Axis::X, 1), (Axis::Y, 1)].map(|(axis, sign)| {
                let leave = obstacle.crossing(bounds, axis, sign).map_or(Fx::ZERO, |crossing| crossing.leave);
                Vec2::along(axis, leave * sign)
            })
        };
        let lengths = |ways: &[Vec2; 4]| ways.map(|way| way.x.abs() + way.y.abs());
        let mut deepest: Option<[Vec2; 4]> = None;
        self.each_in(bounds, Passes::default(), |obstacle| {
            if obstacle.material.is_solid() && obstacle.overlaps(bounds) {
                let found = deepest.into_iter().chain([ways(obstacle)]);
                deepest = found.max_by_key(|ways| (lengths(ways).into_iter().min(), lengths(ways)));
            }
        });
        deepest
    }
}

fn cost(shift: Vec2) -> impl Ord {
    (shift.x.abs() + shift.y.abs(), shift.y, shift.x)
}
