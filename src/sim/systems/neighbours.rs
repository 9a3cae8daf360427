//! Which of a tick's actors have paths that come near each other.

use super::mover::{Filter, Mover};
use crate::collide::{Bounded, BoxTree, BroadPhase};
use crate::math::{Aabb, Axis, Fx};
use crate::sim::state::limits;
use std::ops::ControlFlow;

/// Up to this many actors are each compared with all the rest sooner than the broad phase would run.
const FEW_OTHERS: u64 = 24;
/// A heap is at least so many times all the other actors.
const HEAP_RATIO: u64 = 4;
/// A tick is searched in one slice of time for each so many pixels that a typical actor travels.
const SLICE_PX: i32 = 32;
const MAX_SLICES: i32 = 16;
/// A typical actor's travel is judged from this many of them.
const SAMPLES: usize = 32;

/// Which pairs a search must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nearness {
    /// Those whose swept boxes overlap. They might meet if either were held back on its way.
    AnyTime,
    /// Only those of them that may be in one place at one time.
    SameTime,
}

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
    /// Each mover's box over one slice of the tick.
    slice: Vec<Aabb>,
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
        nearness: Nearness,
        inert: Option<(Filter, u64)>,
        visit: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        self.comparisons = 0;
        let others = |count: u64| movers.len() as u64 - count;
        match inert {
            Some((heap, count)) if others(count) <= FEW_OTHERS => by_scanning(movers, heap, visit),
            Some((heap, count)) if others(count) * HEAP_RATIO <= count => self.by_tree(movers, heap, visit),
            _ => {
                let slices = if nearness == Nearness::SameTime { slices_for(movers) } else { 1 };
                if slices > 1 {
                    return self.by_slices(movers, slices, visit);
                }
                self.broad.search(movers, |mover| mover.swept, limits::COMPARISONS, visit)?;
                self.comparisons = self.broad.comparisons();
                ControlFlow::Continue(())
            }
        }
    }

    /// The swept box of a fast actor overlaps many that it never meets. Over a slice of the tick, it is small.
    fn by_slices(
        &mut self,
        movers: &[Mover],
        slices: i32,
        mut visit: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        for slice in 0..slices {
            let visit_once = |first: usize, second: usize| {
                let (a, b) = (&movers[first], &movers[second]);
                let overlap_in = |slice| slice_of(a, slice, slices).overlaps(slice_of(b, slice, slices));
                let is_new = a.swept.overlaps(b.swept) && !(0..slice).rev().any(overlap_in);
                if is_new { visit(first, second) } else { ControlFlow::Continue(()) }
            };
            self.slice.clear();
            self.slice.extend(movers.iter().map(|mover| slice_of(mover, slice, slices)));
            let allowed = limits::COMPARISONS.saturating_sub(self.comparisons);
            self.broad.search(&self.slice, |bounds| *bounds, allowed, visit_once)?;
            self.comparisons += self.broad.comparisons();
        }
        ControlFlow::Continue(())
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

fn slices_for(movers: &[Mover]) -> i32 {
    let sample = movers.iter().step_by(movers.len() / SAMPLES + 1);
    let count = sample.len().max(1) as i32;
    let travel_px: i32 = sample.map(|it| it.motion.by.x.abs().max(it.motion.by.y.abs()).floor()).sum();
    (travel_px / count / SLICE_PX).min(MAX_SLICES)
}

/// All that its hit box covers in one of `slices` equal parts of the tick, with a pixel for rounding.
fn slice_of(mover: &Mover, slice: i32, slices: i32) -> Aabb {
    let mut bounds = mover.swept;
    for axis in [Axis::X, Axis::Y] {
        let stride = mover.motion.by[axis].abs() / slices;
        let (before, after) = (stride * slice, stride * (slices - 1 - slice));
        let (low, high) = if mover.motion.by[axis] > Fx::ZERO { (before, after) } else { (after, before) };
        bounds.min[axis] += low;
        bounds.max[axis] -= high;
    }
    bounds.grown(Fx::ONE)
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
