//! Where a map is solid already, as evidence of whether another layer is only the picture of that.

use super::interpretation::Interpretation;
use super::terrain::material_of;
use super::words::Sense;
use crate::level::{Cell, Content, Level};
use crate::math::{Aabb, Fx};
use std::ops::Range;

pub(super) struct Coverage {
    /// Row by row, whether a solid tile or shape is in the cell.
    cells: Vec<bool>,
    /// For each column, whether a solid tile, or a shape in a layer of terrain, is in it.
    layer_columns: Vec<bool>,
}

impl Coverage {
    pub fn of(interpretation: &Interpretation, senses: &[Option<Sense>]) -> Coverage {
        let level = &interpretation.map.level;
        let [width, height] = level.cells.map(|count| count as usize);
        let mut cells = vec![false; width * height];
        let mut layer_columns = vec![false; width];
        // Shapes are added up in a table of differences, so that a large one costs no more than a small one.
        let mut changes = vec![0i32; (width + 1) * (height + 1)];
        for (index, terrain) in interpretation.terrains.iter().enumerate() {
            for (at, cell) in cells_of(level, index).iter().enumerate() {
                if level.tile(*cell).is_some_and(|tile| terrain.of(tile).is_solid()) {
                    (cells[at], layer_columns[at % width]) = (true, true);
                }
            }
            let is_terrain_layer =
                !interpretation.is_open(index) || senses[index].is_some_and(Sense::is_terrain);
            for object in interpretation.map.layers[index].objects.iter().map(|placed| &placed.object) {
                if !interpretation.may_be_terrain(object)
                    || !material_of(object, *terrain, Fx::ZERO).is_solid()
                {
                    continue;
                }
                let [columns, rows] = cells_under(level, object.outline.bounds());
                for (row, sign) in [(rows.start, 1), (rows.end, -1)] {
                    changes[row * (width + 1) + columns.start] += sign;
                    changes[row * (width + 1) + columns.end] -= sign;
                }
                if is_terrain_layer {
                    layer_columns[columns].fill(true);
                }
            }
        }
        let mut shapes_in_row = vec![0; width];
        for (row, changes) in cells.chunks_mut(width).zip(changes.chunks(width + 1)) {
            let mut change = 0;
            for column in 0..width {
                change += changes[column];
                shapes_in_row[column] += change;
                row[column] |= shapes_in_row[column] > 0;
            }
        }
        Coverage { cells, layer_columns }
    }

    /// Whether at least half of a tile layer's surface, where one would stand, is solid already.
    pub fn covers(&self, level: &Level, layer: usize) -> bool {
        let (cells, width) = (cells_of(level, layer), self.layer_columns.len());
        let is_top = |at: &usize| {
            cells[*at] != Cell::EMPTY && at.checked_sub(width).is_none_or(|above| cells[above] == Cell::EMPTY)
        };
        // Grass is often drawn a cell above what blocks.
        let is_solid = |at: usize| self.cells[at] || self.cells.get(at + width) == Some(&true);
        is_mostly((0..cells.len()).filter(is_top).map(is_solid))
    }

    /// Whether layers of solid terrain reach across at least half of the columns that a tile layer does.
    pub fn spans(&self, level: &Level, layer: usize) -> bool {
        let (cells, width) = (cells_of(level, layer), self.layer_columns.len());
        let is_used =
            |column: &usize| cells.iter().skip(*column).step_by(width).any(|cell| *cell != Cell::EMPTY);
        is_mostly((0..width).filter(is_used).map(|column| self.layer_columns[column]))
    }

    /// Whether all that is solid is a few separate shapes, which cannot be the map's ground.
    pub fn is_stray(&self) -> bool {
        let width = self.layer_columns.len();
        let has_solid = |column: usize| self.cells.iter().skip(column).step_by(width).any(|solid| *solid);
        !self.layer_columns.contains(&true) && !is_mostly((0..width).map(has_solid))
    }
}

fn is_mostly(answers: impl Iterator<Item = bool>) -> bool {
    answers.map(|answer| if answer { 1 } else { -1 }).sum::<i64>() >= 0
}

/// A tile layer's cells. Other layers have none.
pub(super) fn cells_of(level: &Level, layer: usize) -> &[Cell] {
    match &level.layers[layer].content {
        Content::Tiles(tiles) => &tiles.cells,
        _ => &[],
    }
}

/// The columns and rows of the map that `area` is in. A line counts as a pixel thick.
fn cells_under(level: &Level, area: Aabb) -> [Range<usize>; 2] {
    [(0, area.min.x, area.max.x), (1, area.min.y, area.max.y)].map(|(axis, low, high)| {
        let cell = |at: Fx| at.floor().div_euclid(level.cell_px[axis] as i32) - level.first_cell[axis];
        let inside = |cell: i32| cell.clamp(0, level.cells[axis] as i32) as usize;
        inside(cell(low))..inside(cell((high - Fx::STEP).max(low)) + 1)
    })
}
