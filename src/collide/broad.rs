//! The broad phase: which of many boxes overlap.
//!
//! The plane is cut into rows a few average boxes tall, and each row is sorted into narrow columns.
//! A box is listed once in each row that it crosses, and is compared only with those that start in
//! the columns it spans. Empty space costs nothing, and a large or fast box costs only its own area.

use crate::math::{Aabb, Fx};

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
    by_column: Vec<u32>,
    column_ends: Vec<u32>,
    row_ends: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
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
        if boxes.len() <= FEW {
            for (a, first) in boxes.iter().enumerate() {
                (a + 1..boxes.len()).filter(|&b| first.overlaps(boxes[b])).for_each(|b| found(a, b));
            }
            return;
        }
        let (extent, heights) = boxes
            .iter()
            .fold((boxes[0], 0), |(extent, sum), next| (extent.union(*next), sum + next.size().y.wide()));
        let mean_height = (heights / boxes.len() as i64).max(Fx::int(8).wide()) as u64;
        let row_bits = (3 * mean_height).next_power_of_two().ilog2().min(31);
        let row = |y: Fx| (y.raw().abs_diff(extent.min.y.raw()) >> row_bits) as usize;

        self.sort_by_column(boxes, extent);
        self.deal_into_rows(boxes, row(extent.max.y) + 1, row);

        let mut start = 0;
        for (this_row, &end) in self.row_ends.iter().enumerate() {
            let mut rest = &self.entries[start..end as usize];
            start = end as usize;
            while let [first, later @ ..] = rest {
                let last_column = first.bounds.max.x.raw() >> COLUMN_BITS;
                for second in
                    later.iter().take_while(|next| next.bounds.min.x.raw() >> COLUMN_BITS <= last_column)
                {
                    // Two boxes may share several rows; the pair belongs to the first.
                    let is_first_row = row(first.bounds.min.y.max(second.bounds.min.y)) == this_row;
                    if first.bounds.overlaps(second.bounds) & is_first_row {
                        found(first.index.min(second.index) as usize, first.index.max(second.index) as usize);
                    }
                }
                rest = later;
            }
        }
    }

    fn sort_by_column(&mut self, boxes: &[Aabb], extent: Aabb) {
        let column = |x: Fx| ((x.raw() >> COLUMN_BITS) - (extent.min.x.raw() >> COLUMN_BITS)) as usize;
        let columns = column(extent.max.x) + 1;
        self.by_column.clear();
        self.by_column.extend(0..boxes.len() as u32);
        if columns > 16 * boxes.len() {
            // Counting would spend its time on empty columns.
            return self.by_column.sort_unstable_by_key(|&index| boxes[index as usize].min.x);
        }
        self.column_ends.clear();
        self.column_ends.resize(columns, 0);
        boxes.iter().for_each(|bounds| self.column_ends[column(bounds.min.x)] += 1);
        counts_to_starts(&mut self.column_ends);
        for (index, bounds) in boxes.iter().enumerate() {
            let next = &mut self.column_ends[column(bounds.min.x)];
            self.by_column[*next as usize] = index as u32;
            *next += 1;
        }
    }

    fn deal_into_rows(&mut self, boxes: &[Aabb], rows: usize, row: impl Fn(Fx) -> usize) {
        let rows_of =
            |bounds: &Aabb| row(bounds.min.y)..row(bounds.max.y.max(bounds.min.y + Fx::STEP) - Fx::STEP) + 1;
        self.row_ends.clear();
        self.row_ends.resize(rows, 0);
        boxes
            .iter()
            .for_each(|bounds| self.row_ends[rows_of(bounds)].iter_mut().for_each(|count| *count += 1));
        let total = counts_to_starts(&mut self.row_ends);
        self.entries.resize(total.max(self.entries.len()), Entry::default());
        for &index in &self.by_column {
            let bounds = boxes[index as usize];
            for next in &mut self.row_ends[rows_of(&bounds)] {
                self.entries[*next as usize] = Entry { bounds, index };
                *next += 1;
            }
        }
    }
}

/// Returns the total.
fn counts_to_starts(counts: &mut [u32]) -> usize {
    counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start)) as usize
}
