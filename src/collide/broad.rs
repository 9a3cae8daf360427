//! The broad phase: which of many boxes overlap. It is sort and sweep, in rows, with counting sorts.
//!
//! The plane is cut into rows a few average boxes tall, and each row is sorted into narrow columns.
//! A box is listed once in each row that it crosses, and is compared only with those that start in
//! the columns it spans. Empty space costs nothing, and a large or fast box costs only its own area.

use crate::math::{Aabb, Fx};
use std::ops::ControlFlow;

/// Finds overlapping pairs. Keep one and reuse it: after the first call it does not allocate.
///
/// ```
/// use vblank::{Aabb, collide::BroadPhase};
///
/// let boxes = [Aabb::int(0, 0, 8, 8), Aabb::int(50, 0, 8, 8), Aabb::int(4, 4, 8, 8)];
/// let mut pairs = Vec::new();
/// BroadPhase::default().each_pair(&boxes, |a, b| pairs.push((a, b)));
/// assert_eq!(pairs, [(0, 2)]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct BroadPhase {
    by_column: Vec<IndexedBox>,
    column_ends: Vec<u32>,
    row_ends: Vec<u32>,
    entries: Vec<IndexedBox>,
    comparisons: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct IndexedBox {
    bounds: Aabb,
    index: u32,
}

/// Up to this many, comparing all pairs is quicker than sorting.
const FEW: usize = 16;
/// Columns are 8 px wide.
const COLUMN_BITS: u32 = 15;

impl BroadPhase {
    /// Calls `found` once for each two of `boxes` that overlap, with the lower index first.
    pub fn each_pair(&mut self, boxes: &[Aabb], mut found: impl FnMut(usize, usize)) {
        let visit = |a, b| {
            found(a, b);
            ControlFlow::Continue(())
        };
        let _ = self.search(boxes, |bounds| *bounds, u64::MAX, visit);
    }

    /// How many pairs of boxes the last search compared.
    pub(crate) fn comparisons(&self) -> u64 {
        self.comparisons
    }

    /// As [`each_pair`](Self::each_pair), but breaks off when `found` does or after `max_comparisons`, with
    /// the index of the item that it had come to.
    pub(crate) fn search<T>(
        &mut self,
        items: &[T],
        bounds_of: impl Fn(&T) -> Aabb + Copy,
        max_comparisons: u64,
        mut found: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        self.comparisons = 0;
        if items.len() <= FEW {
            for (a, first) in items.iter().map(bounds_of).enumerate() {
                for b in (a + 1..items.len()).filter(|&b| first.overlaps(bounds_of(&items[b]))) {
                    found(a, b).map_break(|()| a)?;
                }
            }
            return ControlFlow::Continue(());
        }
        let (extent, heights) = (items.iter().map(bounds_of))
            .fold((bounds_of(&items[0]), 0), |(extent, sum), next| {
                (extent.union(next), sum + next.size().y.wide())
            });
        let mean_height = (heights / items.len() as i64).max(Fx::int(8).wide()) as u64;
        let rows = Rows { top: extent.min.y, bits: (3 * mean_height).next_power_of_two().ilog2().min(31) };
        self.sort(items, bounds_of, extent, rows);
        self.sweep_rows(rows, max_comparisons, &mut found)
    }

    /// Compares each entry with those after it in its row that start in the columns it spans.
    #[inline(never)]
    fn sweep_rows(
        &mut self,
        rows: Rows,
        max_comparisons: u64,
        found: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<usize> {
        let (mut start, mut comparisons) = (0, 0);
        for (row, &end) in self.row_ends.iter().enumerate() {
            let entries = &self.entries[std::mem::replace(&mut start, end as usize)..end as usize];
            for (at, first) in entries.iter().enumerate() {
                let last_column = first.bounds.max.x.raw() >> COLUMN_BITS;
                for second in entries[at + 1..]
                    .iter()
                    .take_while(|next| next.bounds.min.x.raw() >> COLUMN_BITS <= last_column)
                {
                    comparisons += 1;
                    // Two boxes may share several rows; the pair belongs to the first.
                    if first.bounds.overlaps(second.bounds)
                        & (rows.of(first.bounds.min.y.max(second.bounds.min.y)) == row)
                    {
                        let (a, b) = (first.index.min(second.index), first.index.max(second.index));
                        found(a as usize, b as usize).map_break(|()| a as usize)?;
                    }
                    if comparisons > max_comparisons {
                        return ControlFlow::Break(first.index as usize);
                    }
                }
            }
        }
        self.comparisons = comparisons;
        ControlFlow::Continue(())
    }

    /// Two counting sorts: by column, and then into rows.
    #[inline(never)]
    fn sort<T>(&mut self, items: &[T], bounds_of: impl Fn(&T) -> Aabb + Copy, extent: Aabb, rows: Rows) {
        let BroadPhase { by_column, column_ends, row_ends, entries, .. } = self;
        let column = |x: Fx| ((x.raw() >> COLUMN_BITS) - (extent.min.x.raw() >> COLUMN_BITS)) as usize;
        // Counting would spend its time on empty columns.
        let is_sparse = column(extent.max.x) >= 16 * items.len();
        reset_counts(column_ends, if is_sparse { 1 } else { column(extent.max.x) + 1 });
        reset_counts(row_ends, rows.of(extent.max.y) + 1);
        let last_column = column_ends.len() - 1;
        for bounds in items.iter().map(bounds_of) {
            column_ends[column(bounds.min.x).min(last_column)] += 1;
            rows.each_under(bounds, |row| row_ends[row] += 1);
        }
        counts_to_starts(column_ends);
        by_column.resize(items.len(), IndexedBox::default());
        for (bounds, index) in items.iter().map(bounds_of).zip(0..) {
            let next = &mut column_ends[column(bounds.min.x).min(last_column)];
            by_column[*next as usize] = IndexedBox { bounds, index };
            *next += 1;
        }
        if is_sparse {
            by_column.sort_unstable_by_key(|entry| entry.bounds.min.x);
        }

        let total = counts_to_starts(row_ends);
        if total > entries.len() {
            // A little to spare, so that it need not grow again each time a box crosses into a row.
            entries.reserve_exact(total + total / 8 - entries.len());
            entries.resize(entries.capacity(), IndexedBox::default());
        }
        for entry in by_column.iter() {
            rows.each_under(entry.bounds, |row| {
                entries[row_ends[row] as usize] = *entry;
                row_ends[row] += 1;
            });
        }
    }
}

/// Rows that start at `top`, each `2^bits` raw units of [`Fx`] tall.
#[derive(Clone, Copy)]
struct Rows {
    top: Fx,
    bits: u32,
}

impl Rows {
    #[inline(always)]
    fn of(self, y: Fx) -> usize {
        (y.raw().wrapping_sub(self.top.raw()) as u32 >> self.bits) as usize
    }

    #[inline(always)]
    fn each_under(self, bounds: Aabb, mut visit: impl FnMut(usize)) {
        let (mut row, last) =
            (self.of(bounds.min.y), self.of(bounds.max.y.max(bounds.min.y + Fx::STEP) - Fx::STEP));
        visit(row);
        while row < last {
            row += 1;
            visit(row);
        }
    }
}

/// With room to spare, so that it need not grow again each time the boxes spread a little.
fn reset_counts(counts: &mut Vec<u32>, length: usize) {
    counts.clear();
    if counts.capacity() < length {
        counts.reserve_exact(length + length / 2 + 16);
    }
    counts.resize(length, 0);
}

/// An exclusive prefix sum, in place. Returns the total.
fn counts_to_starts(counts: &mut [u32]) -> usize {
    counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start)) as usize
}
