//! A tileset as the importer holds it, and the look-up from a global id to a tile.

use super::repair;
use crate::level::{Flip, Note, Tile, Tileset};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A tileset, with what is needed only while reading.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub tileset: Arc<Tileset>,
    /// Where a tile object's position is on its tile, in halves of its size from the top left.
    pub anchor: [u8; 2],
    /// Stands in for a tile that is used but not defined.
    pub spare: Tile,
    /// Whether it has pictures, so that using the spare tile is a mistake.
    pub has_pictures: bool,
    /// Why a collection's tile has no picture. It is an error only for a map that uses the tile.
    pub unreadable: BTreeMap<u32, Note>,
}

impl Sheet {
    pub fn tile(&self, id: u32) -> &Tile {
        self.tileset.tile(id).unwrap_or(&self.spare)
    }
}

/// One tile of a sheet, as an object shows it.
#[derive(Clone, Debug)]
pub(super) struct SheetTile {
    pub sheet: Arc<Sheet>,
    pub id: u32,
    pub flip: Flip,
}

/// The tilesets of a map or template, each with its first global id, in rising order.
#[derive(Default)]
pub(super) struct Sheets(pub Vec<(u32, Arc<Sheet>)>);

impl Sheets {
    pub fn tile(&self, global_id: u32) -> Option<SheetTile> {
        let flag = |bit: u32| global_id >> bit & 1 == 1;
        let id = global_id & !repair::FLAG_BITS;
        let (first, sheet) = self.0.iter().rfind(|(first, _)| *first <= id)?;
        Some(SheetTile {
            sheet: sheet.clone(),
            id: id - first,
            flip: Flip { x: flag(31), y: flag(30), diagonal: flag(29) },
        })
    }
}
