//! Actors painted on a tile layer.

use crate::collide::Material;
use crate::import::map::Map;
use crate::import::vocabulary::is_actor;
use crate::import::{ImportResult, limits};
use crate::level::{Cell, Content, LayerTerrain, Level, Object, ObjectTile, Outline, Severity, Tile};

/// A tile that is terrain stays a tile, as does one whose class other engines use for a floor.
fn acts(tile: &Tile, level: &Level) -> bool {
    tile.material == Material::NONE
        && !level.assets.hints.floor_classes.contains(&tile.class.as_str())
        && is_actor(&tile.class, &level.assets)
}

/// Turns each cell whose tile has an actor's class into an object.
pub(super) fn lift_actors(map: &mut Map) -> ImportResult<()> {
    if !map.level.tilesets.iter().flat_map(|tileset| &tileset.tiles).any(|tile| acts(tile, &map.level)) {
        return Ok(());
    }
    for index in 0..map.layers.len() {
        let Content::Tiles(layer) = &map.level.layers[index].content else { continue };
        let is_painted =
            |(_, cell): &(usize, Cell)| map.level.tile(*cell).is_some_and(|tile| acts(tile, &map.level));
        if layer.terrain != LayerTerrain::Scenery {
            let cells: Vec<_> = layer
                .cells
                .iter()
                .copied()
                .enumerate()
                .filter(is_painted)
                .take(limits::OBJECTS + 1)
                .collect();
            lift(map, index, &cells, None)?;
        }
    }
    Ok(())
}

/// Empties `cells` of a layer and adds a tile object for each, of `class` or else of its tile's.
pub(super) fn lift(
    map: &mut Map,
    layer: usize,
    cells: &[(usize, Cell)],
    class: Option<&str>,
) -> ImportResult<()> {
    let place = map.layers[layer].place.clone();
    if map.level.objects.len() + cells.len() > limits::OBJECTS {
        return Err(
            place.note(Severity::Error, format!("more objects than the limit of {}", limits::OBJECTS))
        );
    }
    for &(index, cell) in cells {
        let id = map.fresh_id();
        let level = &mut map.level;
        let (Some(tileset), Some(tile)) = (cell.tileset(), level.tile(cell)) else { continue };
        let object = Object {
            id,
            name: String::new(),
            transparency: 0,
            class: class.unwrap_or(&tile.class).into(),
            outline: Outline::Rect(level.tile_area(index, cell).shifted(level.layers[layer].offset)),
            tile: Some(ObjectTile {
                tileset: level.tilesets[tileset].clone(),
                id: cell.id(),
                flip: cell.flip(),
            }),
            properties: tile.properties.clone(),
            place: place.clone(),
        };
        level.objects.push(object);
        if let Content::Tiles(tiles) = &mut level.layers[layer].content {
            tiles.cells[index] = Cell::EMPTY;
        }
    }
    Ok(())
}
