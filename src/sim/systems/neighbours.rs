//! Which of a tick's actors have paths that come near each other.

use super::mover::{Filter, Mover};
use crate::collide::{Bounded, BoxTree, BroadPhase};
use crate::math::Aabb;
use crate::sim::state::limits;
use std::ops::ControlFlow;

/// Up to this many actors are each compared with all the rest sooner than the broad phase would run.
const FEW_OTHERS: u64 = 24;
/// A heap is at least so many times all the other actors.
const HEAP_RATIO: u64 = 4;

struct Swept {
    bounds: Aabb,
    mover: usize,
}

impl Bounded for Swept {
    fn bounds(&self) -> Aabb {
        self.bounds
    }
}

/// Kept between ticks for its memory.
#[derive(Default)]
pub(crate) struct Neighbours {
    broad: BroadPhase,
    others: BoxTree<Swept>,
    /// Made by the last search.
    pub comparisons: u64,
}

impl Neighbours {
    /// Visits each pair once, in no set order. `inert` is a filter whose actors ignore each other, and their
    /// number: a heap of them is not searched for its own pairs.
    ///
    /// Breaks off when `visit` does or at [`limits::COMPARISONS`], with the actor that it had come to.
    pub fn search(
        &mut self,
        movers: &[Mover],
        inert: Option<(Filter, u64)>,
        visit: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        self.comparisons = 0;
        let others = |count: u64| movers.len() as u64 - count;
        match inert {
            Some((heap, count)) if others(count) <= FEW_OTHERS => by_scanning(movers, heap, visit),
            Some((heap, count)) if others(count) * HEAP_RATIO <= count => self.by_tree(movers, heap, visit),
            _ => {
                self.broad.search(movers, |mover| mover.swept, limits::COMPARISONS, visit)?;
                self.comparisons = self.broad.comparisons();
                ControlFlow::Continue(())
            }
        }
    }

    /// Every actor is looked up in a tree of those that are not in the heap.
    fn by_tree(
        &mut self,
        movers: &[Mover],
        heap: Filter,
        mut visit: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        self.others.edit(|others| {
            let all = movers.iter().enumerate().filter(|(_, it)| it.filter != heap);
            others.clear();
            others.extend(all.map(|(mover, it)| Swept { bounds: it.swept, mover }));
        });
        for (index, mover) in movers.iter().enumerate() {
            let mut flow = ControlFlow::Continue(());
            self.others.each_in(mover.swept, |other| {
                self.comparisons += 1;
                if flow.is_continue() && (mover.filter == heap || other.mover > index) {
                    flow = visit(index, other.mover);
                }
            });
            if flow.is_break() || self.comparisons > limits::COMPARISONS {
                return ControlFlow::Break(index);
            }
        }
        ControlFlow::Continue(())
    }
}

/// Each actor that is not in the heap is compared with every other.
fn by_scanning(
    movers: &[Mover],
    heap: Filter,
    mut visit: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> ControlFlow<usize> {
    for (first, mover) in movers.iter().enumerate().filter(|(_, it)| it.filter != heap) {
        for (second, other) in movers.iter().enumerate() {
            if mover.swept.overlaps(other.swept) && (second > first || other.filter == heap) {
                visit(first, second).map_break(|()| second)?;
            }
        }
    }
    ControlFlow::Continue(())
}
