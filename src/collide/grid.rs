//! The grid of whole cells.

use super::Material;
use crate::math::{Aabb, Axis, Fx, Vec2};
use std::ops::Range;

/// How many cells are read at once.
const WORD_CELLS: usize = size_of::<u64>();

/// One axis of the grid: converts between pixels and cell numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridAxis {
    start_px: i32,
    cell_px: i32,
    count: i32,
    /// 2^40 / cell_px, rounded up: a multiplication is several times quicker than a division.
    inverse: i64,
}

impl GridAxis {
    /// The distance from the grid's start up to which multiplying by `inverse` is relied on.
    const MAX_OFFSET_PX: i32 = 1 << 20;

    fn new(first_cell: i32, cell_px: u32, count: u32) -> GridAxis {
        let cell_px = cell_px.clamp(1, 1 << 16);
        let inverse = (1u64 << 40).div_ceil(cell_px.into()) as i64;
        GridAxis {
            start_px: first_cell * cell_px as i32,
            cell_px: cell_px as i32,
            count: count as i32,
            inverse,
        }
    }

    /// The cell that holds `at`, which may be outside the grid.
    #[inline]
    pub fn cell(self, at: Fx) -> i32 {
        let px = at.floor() - self.start_px;
        debug_assert!(px.abs() < Self::MAX_OFFSET_PX);
        // Flooring a negative quotient is the complement of flooring the complement's.
        let sign = px >> 31;
        ((i64::from(px ^ sign) * self.inverse) >> 40) as i32 ^ sign
    }

    /// The cells that the half-open stretch `from..to` overlaps, in the grid or not.
    #[inline]
    pub fn span(self, from: Fx, to: Fx) -> Range<i32> {
        self.cell(from)..self.cell(to - Fx::STEP) + 1
    }

    #[inline]
    pub fn clip(self, cells: Range<i32>) -> Range<i32> {
        cells.start.max(0)..cells.end.min(self.count)
    }

    /// Where `cell` begins.
    #[inline]
    pub fn edge(self, cell: i32) -> Fx {
        Fx::from_raw((self.start_px + cell * self.cell_px).wrapping_mul(Fx::ONE.raw()))
    }

    /// [`span`](Self::span), quicker for knowing that both ends are on the map.
    #[inline(always)]
    pub fn inner_span(self, from: Fx, to: Fx) -> Range<u32> {
        let cell = |at: Fx| ((i64::from(at.floor() - self.start_px) * self.inverse) >> 40) as u32;
        cell(from)..cell(to - Fx::STEP).wrapping_add(1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    axes: [GridAxis; 2],
    /// Indices into `palette`, row by row. A byte each keeps a large map in the cache.
    cells: Vec<u8>,
    palette: Vec<Material>,
    pub bounds: Aabb,
}

impl Grid {
    pub fn new(cell_px: [u32; 2], first_cell: [i32; 2], cells: [u32; 2]) -> Grid {
        let axes = [0, 1].map(|axis| GridAxis::new(first_cell[axis], cell_px[axis], cells[axis]));
        let [x, y] = axes;
        let bounds =
            Aabb { min: Vec2::new(x.edge(0), y.edge(0)), max: Vec2::new(x.edge(x.count), y.edge(y.count)) };
        Grid {
            axes,
            // A word can be read from any cell on.
            cells: vec![0; cells[0] as usize * cells[1] as usize + WORD_CELLS],
            palette: vec![Material::NONE],
            bounds,
        }
    }

    /// A copy that can say where cells are, but not what they hold.
    pub fn without_cells(&self) -> Grid {
        Grid { cells: Vec::new(), palette: Vec::new(), ..*self }
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.axes[0].count as usize * self.axes[1].count as usize
    }

    #[inline]
    pub fn axis(&self, axis: Axis) -> GridAxis {
        self.axes[axis as usize]
    }

    /// Where a cell is in the layers' lists, if it is in the grid.
    #[inline]
    pub fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let [x, y] = self.axes;
        ((0..x.count).contains(&column) && (0..y.count).contains(&row))
            .then(|| row as usize * x.count as usize + column as usize)
    }

    /// Whether all of `area` is on the map.
    #[inline(always)]
    pub fn holds(&self, area: Aabb) -> bool {
        let Aabb { min, max } = self.bounds;
        (area.min.x >= min.x) & (area.min.y >= min.y) & (area.max.x <= max.x) & (area.max.y <= max.y)
    }

    /// From one to eight cells of a row, as the low bytes of a word.
    #[inline(always)]
    fn word(&self, columns: Range<u32>, row: u32) -> u64 {
        let start = row as usize * self.axes[0].count as usize + columns.start as usize;
        let word = self.cells[start..].first_chunk().map_or(0, |cells| u64::from_le_bytes(*cells));
        word & u64::MAX >> (8 * (WORD_CELLS as u32 - (columns.end - columns.start)))
    }

    /// Whether every cell in the ranges is air. The ranges must be on the map, and not empty.
    #[inline(always)]
    pub fn is_empty(&self, columns: Range<u32>, rows: Range<u32>) -> bool {
        if (columns.end - columns.start <= WORD_CELLS as u32) & (rows.end - rows.start <= 2) {
            return self.word(columns.clone(), rows.start) | self.word(columns, rows.end - 1) == 0;
        }
        self.is_large_area_empty(columns, rows)
    }

    fn is_large_area_empty(&self, columns: Range<u32>, mut rows: Range<u32>) -> bool {
        let start = |row: u32| row as usize * self.axes[0].count as usize + columns.start as usize;
        rows.all(|row| self.cells[start(row)..][..columns.len()].iter().fold(0, |any, cell| any | cell) == 0)
    }

    /// What one or two cells of a row are made of, unless both are air or they are of different materials.
    #[inline(always)]
    pub fn only_material(&self, columns: Range<u32>, row: u32) -> Option<Material> {
        let [left, right, ..] =
            (columns.end - columns.start <= 2).then(|| self.word(columns, row))?.to_le_bytes();
        let is_one = ((left == right) | (left == 0) | (right == 0)) & (left | right != 0);
        is_one.then(|| self.palette[usize::from(left | right)])
    }

    /// Every kind of terrain in `area`, which must be on the map.
    #[inline(always)]
    pub fn kinds_in(&self, area: Aabb) -> Material {
        let [x, y] = self.axes;
        let (columns, rows) = (x.inner_span(area.min.x, area.max.x), y.inner_span(area.min.y, area.max.y));
        let mut found = Material::NONE;
        for row in rows {
            let start = row as usize * x.count as usize + columns.start as usize;
            for &entry in self.cells[start..][..columns.len()].iter().filter(|entry| **entry != 0) {
                found = found | self.palette[usize::from(entry)].kinds_only();
            }
        }
        found
    }

    pub fn cell_size(&self) -> Vec2 {
        Vec2::int(self.axes[0].cell_px, self.axes[1].cell_px)
    }

    pub fn cell_at(&self, point: Vec2) -> [i32; 2] {
        [self.axes[0].cell(point.x), self.axes[1].cell(point.y)]
    }

    #[inline]
    pub fn material(&self, cell: [i32; 2]) -> Material {
        match self.index(cell).map(|index| self.cells[index]) {
            None | Some(0) => Material::NONE,
            Some(entry) => self.palette[usize::from(entry)],
        }
    }

    /// False if the palette is full.
    pub fn set(&mut self, cell: [i32; 2], material: Material) -> bool {
        let known = self.palette.iter().position(|&entry| entry == material);
        let Ok(entry) = u8::try_from(known.unwrap_or(self.palette.len())) else { return false };
        if known.is_none() {
            self.palette.push(material);
        }
        if let Some(index) = self.index(cell) {
            self.cells[index] = entry;
        }
        true
    }

    #[inline]
    pub fn cell_bounds(&self, [column, row]: [i32; 2]) -> Aabb {
        let [x, y] = self.axes;
        Aabb {
            min: Vec2::new(x.edge(column), y.edge(row)),
            max: Vec2::new(x.edge(column + 1), y.edge(row + 1)),
        }
    }

    /// How many cells are in `area`, empty or not.
    pub fn count_in(&self, area: Aabb) -> u64 {
        let [x, y] = self.axes;
        x.clip(x.span(area.min.x, area.max.x)).len() as u64
            * y.clip(y.span(area.min.y, area.max.y)).len() as u64
    }

    /// Visits each cell in `area` that is not empty.
    #[inline]
    pub fn each_in(&self, area: Aabb, mut visit: impl FnMut(Aabb, Material)) {
        let [x, y] = self.axes;
        let columns = x.clip(x.span(area.min.x, area.max.x));
        for row in y.clip(y.span(area.min.y, area.max.y)) {
            for column in columns.clone() {
                let entry = self.cells[row as usize * x.count as usize + column as usize];
                if entry != 0 {
                    visit(self.cell_bounds([column, row]), self.palette[usize::from(entry)]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_multiplication_equals_a_division() {
        for cell_px in [1, 7, 16, 24, 31, 68, 1000, 4095] {
            let axis = GridAxis::new(-3, cell_px, 10);
            for px in (-260_000..260_000).step_by(13).chain(-300..300) {
                assert_eq!(axis.cell(Fx::int(px)), px.div_euclid(cell_px as i32) + 3, "{px} / {cell_px}");
            }
        }
    }
}
