//! Checks and repairs a document before the `tiled` crate reads it.
//!
//! The crate refuses much that Tiled opens, and aborts on sizes that it trusts. So it never sees a user's
//! file, only a copy written here: current TMX, with every number checked and all tile data decoded.
//! Objects and properties are left out of the copy, since the crate would round them to `f32`.

use super::document::Element;
use super::{ImportResult, cells, limits};
use crate::collide::MAX_COORDINATE;
use crate::level::{Cell, Note};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::path::Path;

const LAYER_TAGS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];
/// The three flips, and a turn that only hexagonal maps use.
pub(super) const FLAG_BITS: u32 = 0xf000_0000;
const HEXAGONAL_TURN: u32 = 0x1000_0000;
/// Tiled and the crate keep an infinite layer in square blocks of this many cells, whatever the file's chunks.
const BLOCK: u32 = 16;

pub(super) fn layers_of(parent: &Element) -> impl Iterator<Item = &Element> {
    parent.children.iter().filter(|child| LAYER_TAGS.contains(&child.tag()))
}

/// Adds a layer's name to a note that has none.
pub(super) fn in_layer(mut note: Note, layer: &Element) -> Note {
    note.place.layer.get_or_insert_with(|| layer.raw("name").unwrap_or_default().into());
    note
}

fn loader(xml: &str) -> tiled::Loader<tiled::DefaultResourceCache, impl tiled::ResourceReader> {
    tiled::Loader::with_reader(move |_: &Path| std::io::Result::Ok(xml.as_bytes()))
}

/// Parses a tileset. `sheet_px` is its image's true size, which decides how many tiles it has.
pub(super) fn tileset(element: &Element, sheet_px: Option<[u32; 2]>) -> ImportResult<tiled::Tileset> {
    let length = |name, least| element.whole(name, least..=limits::TILE_PX);
    let (margin, spacing) = (length("margin", 0)?.unwrap_or(0), length("spacing", 0)?.unwrap_or(0));
    let side = |name| match sheet_px {
        Some(_) => element.required(name, 1..=limits::TILE_PX),
        None => Ok(element.whole(name, 0..=limits::IMAGE_SIDE_PX)?.unwrap_or(16).max(1)),
    };
    let (width, height) = (side("tilewidth")?, side("tileheight")?);
    let fitting = |sheet: u32, tile: u32| (sheet + spacing).saturating_sub(margin) / (tile + spacing);
    let [columns, rows] = sheet_px.map_or([0, 0], |[x, y]| [fitting(x, width), fitting(y, height)]);
    let count = columns * rows;
    if count > Cell::MAX_ID {
        return Err(
            element.error(format!("the tileset has {count} tiles, past the limit of {}", Cell::MAX_ID))
        );
    }
    let mut xml = format!(
        r#"<tileset tilewidth="{width}" tileheight="{height}" margin="{margin}" spacing="{spacing}" columns="{columns}" tilecount="{count}""#
    );
    copy_word::<tiled::TileRenderSize>(element, "tilerendersize", &mut xml);
    copy_word::<tiled::FillMode>(element, "fillmode", &mut xml);
    copy_word::<tiled::ObjectAlignment>(element, "objectalignment", &mut xml);
    xml += ">";
    if let Some(offset) = element.child("tileoffset") {
        let reach = f64::from(limits::TILE_PX);
        let along = |name| offset.number(name, -reach..=reach).map(|px| px.unwrap_or(0.0) as i32);
        xml += &format!(r#"<tileoffset x="{}" y="{}"/>"#, along("x")?, along("y")?);
    }
    for tile in element.all("tile") {
        let Some(animation) = tile.child("animation") else { continue };
        xml += &format!(r#"<tile id="{}"><animation>"#, tile.required("id", 0..=Cell::MAX_ID)?);
        for frame in animation.all("frame") {
            let id = frame.required("tileid", 0..=Cell::MAX_ID)?;
            let duration = frame.whole("duration", 0..=u32::MAX)?.unwrap_or(0);
            xml += &format!(r#"<frame tileid="{id}" duration="{duration}"/>"#);
        }
        xml += "</animation></tile>";
    }
    xml += "</tileset>";
    loader(&xml).load_tsx_tileset("repaired.tsx").map_err(|error| element.error(error.to_string()))
}

/// Copies an attribute if the crate knows its value. Tiled too falls back to the default.
fn copy_word<Word: std::str::FromStr>(element: &Element, name: &str, xml: &mut String) {
    if let Some(word) = element.get(name).filter(|word| word.parse::<Word>().is_ok()) {
        *xml += &format!(r#" {name}="{word}""#);
    }
}

/// A map's layers and cells, and the cells that it covers.
pub(super) struct ParsedMap {
    pub map: tiled::Map,
    pub first_cell: [i32; 2],
    pub cells: [u32; 2],
}

/// Parses a map whose tilesets start at `first_ids`, in rising order.
pub(super) fn map(element: &Element, first_ids: &[u32]) -> ImportResult<ParsedMap> {
    let side = |name| element.required(name, 1..=limits::TILE_PX);
    let cell_px = [side("tilewidth")?, side("tileheight")?];
    let infinite = element.flag("infinite").unwrap_or(false);
    let count = |name| match infinite {
        true => Ok(element.whole(name, 0..=u32::MAX)?.unwrap_or(0).max(1)),
        false => element.required(name, 1..=u32::MAX),
    };
    let size = [count("width")?, count("height")?];
    let xml = format!(
        r#"<map version="1.10" orientation="orthogonal" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="{}">"#,
        size[0],
        size[1],
        cell_px[0],
        cell_px[1],
        u8::from(infinite)
    );
    let lowest_id = first_ids.first().copied().unwrap_or(u32::MAX);
    let mut copy = MapCopy { xml, size, infinite, lowest_id, ..MapCopy::default() };
    for first in first_ids {
        copy.xml += &format!(
            r#"<tileset firstgid="{first}" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>"#
        );
    }
    copy.layers(element)?;
    copy.xml += "</map>";

    let [min, max] = copy.chunk_bounds.unwrap_or([[0, 0], size.map(i64::from)]);
    let [columns, rows] = [max[0] - min[0], max[1] - min[1]];
    let reach = i64::from(MAX_COORDINATE.floor());
    if (0..2).any(|axis| max[axis].max(-min[axis]) * i64::from(cell_px[axis]) > reach) {
        return Err(element.error(format!(
            "the map's size is {columns}x{rows} cells, and it reaches past the limit of {reach} px from the origin"
        )));
    }
    if (columns * rows) as u64 * copy.tile_layers.max(1) > limits::CELLS {
        return Err(element.error(too_many_cells(columns as u32, rows as u32)));
    }
    let map =
        loader(&copy.xml).load_tmx_map("repaired.tmx").map_err(|error| element.error(error.to_string()))?;
    Ok(ParsedMap { map, first_cell: min.map(|cell| cell as i32), cells: [columns as u32, rows as u32] })
}

fn too_many_cells(columns: u32, rows: u32) -> String {
    format!("a size of {columns}x{rows} cells is too large: the limit is {} over all layers", limits::CELLS)
}

#[derive(Default)]
struct MapCopy {
    xml: String,
    size: [u32; 2],
    infinite: bool,
    lowest_id: u32,
    layers: usize,
    tile_layers: u64,
    cells: u64,
    /// The first cell of any block that holds a tile, and one past the last.
    chunk_bounds: Option<[[i64; 2]; 2]>,
}

impl MapCopy {
    fn layers(&mut self, parent: &Element) -> ImportResult<()> {
        layers_of(parent).try_for_each(|layer| self.layer(layer).map_err(|note| in_layer(note, layer)))
    }

    fn layer(&mut self, layer: &Element) -> ImportResult<()> {
        self.layers += 1;
        if self.layers > limits::LAYERS {
            return Err(layer.error(format!("more layers and groups than the limit of {}", limits::LAYERS)));
        }
        self.xml += &format!("<{}", layer.tag());
        for name in ["opacity", "parallaxx", "parallaxy"] {
            self.xml += &format!(r#" {name}="{}""#, layer.number(name, -1000.0..=1000.0)?.unwrap_or(1.0));
        }
        for (name, default) in [("visible", true), ("repeatx", false), ("repeaty", false)] {
            self.xml += &format!(r#" {name}="{}""#, u8::from(layer.flag(name).unwrap_or(default)));
        }
        match layer.tag() {
            "layer" => self.tile_layer(layer)?,
            "group" => {
                self.xml += ">";
                self.layers(layer)?;
            }
            _ => self.xml += ">",
        }
        self.xml += &format!("</{}>", layer.tag());
        Ok(())
    }

    fn tile_layer(&mut self, layer: &Element) -> ImportResult<()> {
        self.tile_layers += 1;
        let blank = |data: &&Element| data.text.trim().is_empty() && data.children.is_empty();
        let Some(data) = layer.child("data").filter(|data| !(self.infinite && blank(data))) else {
            self.xml += r#" width="0" height="0">"#;
            return Ok(());
        };
        let [columns, rows] = self.size_of(layer)?;
        self.xml += &format!(r#" width="{columns}" height="{rows}"><data encoding="base64">"#);
        if !self.infinite {
            self.cells(data, data, [columns, rows])?;
        } else if data.child("chunk").is_none() {
            self.chunk(data, data, [columns, rows])?;
        } else {
            data.all("chunk").try_for_each(|chunk| self.chunk(data, chunk, self.size_of(chunk)?))?;
        }
        self.xml += "</data>";
        Ok(())
    }

    fn size_of(&self, element: &Element) -> ImportResult<[u32; 2]> {
        let count = |name, default| element.whole(name, 0..=u32::MAX).map(|it| it.unwrap_or(default));
        Ok([count("width", self.size[0])?, count("height", self.size[1])?])
    }

    fn chunk(&mut self, data: &Element, chunk: &Element, [columns, rows]: [u32; 2]) -> ImportResult<()> {
        let (x, y) = (chunk.pixels("x")?.unwrap_or(0.0) as i64, chunk.pixels("y")?.unwrap_or(0.0) as i64);
        if columns == 0 || rows == 0 {
            return Ok(());
        }
        self.xml += &format!(r#"<chunk x="{x}" y="{y}" width="{columns}" height="{rows}">"#);
        let ids = self.cells(data, chunk, [columns, rows])?;
        for index in (0..ids.len() as i64).filter(|index| ids[*index as usize] != 0) {
            let cell = [x + index % i64::from(columns), y + index / i64::from(columns)];
            let start = cell.map(|at| at - at.rem_euclid(BLOCK.into()));
            let end = start.map(|at| at + i64::from(BLOCK));
            let [min, max] = self.chunk_bounds.unwrap_or([start, end]);
            self.chunk_bounds =
                Some([[0, 1].map(|it| min[it].min(start[it])), [0, 1].map(|it| max[it].max(end[it]))]);
        }
        self.xml += "</chunk>";
        Ok(())
    }

    fn cells(
        &mut self,
        data: &Element,
        holder: &Element,
        [columns, rows]: [u32; 2],
    ) -> ImportResult<Vec<u32>> {
        let stored = |count: u32| u64::from(count).max(if self.infinite { BLOCK.into() } else { 0 });
        self.cells = self.cells.saturating_add(stored(columns) * stored(rows));
        if self.cells > limits::CELLS {
            return Err(holder.error(too_many_cells(columns, rows)));
        }
        let ids =
            cells::decode(data, &holder.text, (columns * rows) as usize).map_err(|it| holder.error(it))?;
        if let Some(id) = ids.iter().map(|id| id & !FLAG_BITS).find(|id| (1..self.lowest_id).contains(id)) {
            return Err(holder.error(format!("tile {id} is used, but the map has no tileset that holds it")));
        }
        let bytes: Vec<u8> = ids.iter().flat_map(|id| (id & !HEXAGONAL_TURN).to_le_bytes()).collect();
        BASE64_STANDARD.encode_string(bytes, &mut self.xml);
        Ok(ids)
    }
}
