//! Counts of what a map's tile layers use.

use crate::level::{Cell, Content, Flip, Level, Tile};
use std::collections::BTreeMap;
use std::sync::Arc;

/// For each layer, how many cells hold each tile, whatever its flips.
pub(super) struct TileCounts(Vec<BTreeMap<Cell, usize>>);

impl TileCounts {
    pub fn of(level: &Level) -> TileCounts {
        let count = |content: &Content| match content {
            Content::Tiles(layer) => tally(&layer.cells),
            _ => BTreeMap::new(),
        };
        TileCounts(level.layers.iter().map(|layer| count(&layer.content)).collect())
    }

    pub fn tiles(&self, layer: usize) -> impl Iterator<Item = (Cell, usize)> {
        self.0[layer].iter().map(|(cell, count)| (*cell, *count))
    }

    pub fn filled(&self, layer: usize) -> usize {
        self.0[layer].values().sum()
    }

    /// How many cells of `layer` hold a tile that is `wanted`.
    pub fn count(&self, level: &Level, layer: usize, wanted: impl Fn(&Tile) -> bool) -> usize {
        self.tiles(layer).filter(|(cell, _)| level.tile(*cell).is_some_and(&wanted)).map(|(_, n)| n).sum()
    }
}

pub(super) fn unflipped(cell: Cell) -> Cell {
    cell.tileset().map_or(cell, |tileset| Cell::new(tileset, cell.id(), Flip::default()))
}

pub(super) fn tally(cells: &[Cell]) -> BTreeMap<Cell, usize> {
    let mut counts = BTreeMap::new();
    for run in cells.chunk_by(Cell::eq).filter(|run| run[0] != Cell::EMPTY) {
        *counts.entry(unflipped(run[0])).or_default() += run.len();
    }
    counts
}

pub(super) fn tile_mut(level: &mut Level, cell: Cell) -> Option<&mut Tile> {
    let tiles = &mut Arc::make_mut(level.tilesets.get_mut(cell.tileset()?)?).tiles;
    let index = tiles.binary_search_by_key(&cell.id(), |tile| tile.id).ok()?;
    Some(&mut tiles[index])
}
