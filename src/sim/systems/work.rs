//! Counting what a plain 6502 game would have done for a tick. The count never depends on what this engine
//! did, so making the engine faster cannot change where a level lags.

use super::contacts::Contacts;
use super::filters::Pairing;
use super::mover::Mover;
use crate::collide::BroadPhase;
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::state::limits::{self, Limit, Overrun};
use crate::sim::{Layers, Scene};
use std::ops::ControlFlow;

/// What a plain 6502 game would have done for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// All that were awake, the player included.
    pub actors: u64,
    /// One for each pair that can affect each other, and one for each further pair of their parts.
    pub box_checks: u64,
    /// One for each cell that a leading edge touched or crossed.
    pub tile_probes: u64,
}

/// The cells of the `grid` trick, in screen pixels.
const GRID_CELL: i32 = 32;

#[derive(Default)]
pub(crate) struct WorkCounter {
    pub work: Work,
    /// Each mover's cells, if the last tick used the `grid` trick.
    pub cells: Option<Vec<Aabb>>,
    pub broad: BroadPhase,
}

/// Whether the `grid` trick files it in a cell, at the price of one check.
pub(super) fn is_in_grid(mover: &Mover) -> bool {
    mover.filter.layers != Layers::NONE
}

impl WorkCounter {
    /// Stops the run if counting passes a limit.
    pub fn count(&mut self, scene: &mut Scene, movers: &[Mover], contacts: &Contacts) -> Work {
        let pairs = if scene.state.tricks.grid {
            self.pairs_by_grid(scene.scale(), movers, contacts.pairing)
        } else {
            self.cells = None;
            Ok(contacts.filter_counts.pairs(contacts.pairing))
        };
        let of_parts: u64 = contacts.part_checks.iter().map(|(_, checks)| u64::from(*checks)).sum();
        let (actors, tile_probes) = (contacts.filter_counts.actors, contacts.filter_counts.tile_probes);
        self.work = match pairs {
            Ok(pairs) => Work { actors, box_checks: pairs + of_parts, tile_probes },
            Err(overrun) => {
                scene.state.stop(overrun);
                Work::default()
            }
        };
        self.work
    }

    pub fn forget(&mut self) {
        self.work = Work::default();
        if let Some(cells) = &mut self.cells {
            cells.clear();
        }
    }

    fn pairs_by_grid(&mut self, scale: Fx, movers: &[Mover], pairing: Pairing) -> Result<u64, Overrun> {
        let down = |at: Fx| at.round_down_to(scale * GRID_CELL);
        let cells = self.cells.get_or_insert_default();
        cells.clear();
        cells.extend(movers.iter().map(|mover| mover.swept).map(|Aabb { min, max }| Aabb {
            min: Vec2::new(down(min.x), down(min.y)),
            max: -Vec2::new(down(-max.x), down(-max.y)),
        }));
        let mut checks = movers.iter().filter(|mover| is_in_grid(mover)).count() as u64;
        let count = |a: usize, b: usize| {
            checks += u64::from(pairing.checks(movers[a].filter, movers[b].filter));
            ControlFlow::Continue(())
        };
        match self.broad.search(cells, |cell| *cell, limits::COMPARISONS, count) {
            ControlFlow::Continue(()) => Ok(checks),
            ControlFlow::Break(index) => Err(movers[index].past(Limit::Comparisons)),
        }
    }
}
