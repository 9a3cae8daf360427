//! Terrain in a map that does not mark any, because its game lists tile ids in code.

use super::coverage::cells_of;
use super::interpretation::Interpretation;
use super::tile_counts::{tally, tile_mut, unflipped};
use super::words::Sense;
use crate::collide::Material;
use crate::import::vocabulary::is_actor;
use crate::io::text::quoted;
use crate::level::{Cell, LayerTerrain, Level, Rgba, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// Pixels looked at along each side of a tile.
const SAMPLES: u32 = 8;

/// Makes the layer that looks most like ground solid. With `floors` cells to stand on already, it has
/// to be much larger than they are.
pub(super) fn choose_layer(interpretation: &mut Interpretation, senses: &[Option<Sense>], floors: usize) {
    let level = &interpretation.map.level;
    let objects = || interpretation.map.layers.iter().flat_map(|source| &source.objects).map(|it| &it.object);
    // A map in our own words, with a layer that is called scenery, simply has no ground.
    let is_foreign = !interpretation.states_player
        || objects().any(|object| !object.class.is_empty() && !is_actor(&object.class, &level.assets));
    let score = |index: usize| {
        let layer = &level.layers[index];
        let likelihood = match senses[index] {
            None | Some(Sense::Front) if interpretation.tile_counts.filled(index) > floors * 3 => 1,
            Some(Sense::Scenery)
                if floors == 0 && is_foreign && layer.parallax == crate::math::Vec2::int(1, 1) =>
            {
                0
            }
            _ => return None,
        };
        let ledges = ledges(level, cells_of(level, index), &air_of(interpretation, index, true));
        (ledges > 0).then_some((likelihood, layer.visible, ledges, index))
    };
    let Some((.., index)) =
        (0..senses.len()).filter(|it| interpretation.is_open(*it)).filter_map(score).max()
    else {
        return;
    };
    let message =
        format!("the layer {} is `solid`, as the one most like ground", quoted(&level.layers[index].name));
    interpretation.terrains[index] = LayerTerrain::All(Material::SOLID);
    interpretation.infer(&interpretation.map.layers[index].place.clone(), message);
    clear_air(interpretation, index, true);
}

/// How many pairs of cells lie side by side with room above them.
fn ledges(level: &Level, cells: &[Cell], air: &BTreeSet<Cell>) -> usize {
    let columns = level.cells[0] as usize;
    let open = |index: usize| cells[index] == Cell::EMPTY || air.contains(&unflipped(cells[index]));
    let is_top = |index: usize| !open(index) && index.checked_sub(columns).is_some_and(open);
    (1..cells.len()).filter(|index| is_top(*index) && (columns == 1 || is_top(index - 1))).count()
}

/// Exempts from a solid layer the tiles that are its sky. `is_art` says that a blank tile is one.
pub(super) fn clear_air(interpretation: &mut Interpretation, layer: usize, is_art: bool) {
    let air = air_of(interpretation, layer, is_art);
    for cell in &air {
        if let Some(tile) = tile_mut(&mut interpretation.map.level, *cell) {
            tile.is_air = true;
        }
    }
    if !air.is_empty() {
        let ids: Vec<String> = air.iter().take(12).map(|cell| cell.id().to_string()).collect();
        let more = if air.len() > ids.len() { " and more" } else { "" };
        let message =
            format!("these tiles look like open air, so they are `scenery`: {}{more}", ids.join(", "));
        interpretation.infer(&interpretation.map.layers[layer].place.clone(), message);
    }
}

fn air_of(interpretation: &Interpretation, layer: usize, is_art: bool) -> BTreeSet<Cell> {
    let level = &interpretation.map.level;
    let sky = sky_of(interpretation, layer);
    let sky_tile = sky.and_then(|cell| level.tile(cell));
    let sky_colour = sky_tile.and_then(|tile| commonest(samples(tile)));
    let is_air = |cell: &Cell| {
        let Some(tile) = level.tile(*cell).filter(|tile| tile.material == Material::NONE) else {
            return false;
        };
        // Tiles with no picture all share one, which says nothing about them.
        let has_picture = sky_tile.is_some_and(|sky| sky.source != tile.source || sky.image != tile.image);
        let like_sky = samples(tile).filter(|pixel| Some(*pixel) == sky_colour).count() as u32;
        Some(*cell) == sky
            || (is_art && tile.source.width > 1 && samples(tile).all(|pixel| pixel[3] == 0) && is_blank(tile))
            || (has_picture && like_sky * 2 >= SAMPLES * SAMPLES)
    };
    interpretation.tile_counts.tiles(layer).map(|(cell, _)| cell).filter(is_air).collect()
}

/// In a layer with hardly an empty cell, the commonest tile that its bottom row is not made of.
fn sky_of(interpretation: &Interpretation, layer: usize) -> Option<Cell> {
    let cells = cells_of(&interpretation.map.level, layer);
    let filled = interpretation.tile_counts.filled(layer);
    if filled * 100 < cells.len() * 85 {
        return None;
    }
    let bottom = tally(cells.rchunks(interpretation.map.level.cells[0] as usize).next()?);
    let floor = bottom.into_iter().max_by_key(|(_, count)| *count).map(|(cell, _)| cell);
    let others = interpretation.tile_counts.tiles(layer).filter(|(cell, _)| Some(*cell) != floor);
    others.max_by_key(|(_, count)| *count).filter(|(_, count)| count * 10 >= filled).map(|(cell, _)| cell)
}

fn pixel(tile: &Tile, x: u32, y: u32) -> Rgba {
    let index = (tile.source.y as u32 + y) * tile.image.width + tile.source.x as u32 + x;
    tile.image.pixels.get(index as usize).copied().unwrap_or_default()
}

fn samples(tile: &Tile) -> impl Iterator<Item = Rgba> {
    let along = |step: u32, side: u32| (2 * step + 1) * side / (2 * SAMPLES);
    (0..SAMPLES * SAMPLES).map(move |at| {
        pixel(tile, along(at % SAMPLES, tile.source.width), along(at / SAMPLES, tile.source.height))
    })
}

/// A tile past the end of its tileset is blank too, but its author meant something by it.
fn is_blank(tile: &Tile) -> bool {
    let (width, height) = (tile.source.width, tile.source.height);
    (width, height) != (tile.image.width, tile.image.height)
        && (0..height).all(|y| (0..width).all(|x| pixel(tile, x, y)[3] == 0))
}

fn commonest(pixels: impl Iterator<Item = Rgba>) -> Option<Rgba> {
    let mut counts = BTreeMap::<Rgba, u32>::new();
    for pixel in pixels {
        *counts.entry(pixel).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(pixel, _)| pixel)
}
