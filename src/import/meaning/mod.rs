//! What a map's layers, tiles and objects are in play.

mod painted;
mod start;
mod terrain;

use super::Outcome;
use super::map::Map;
use super::reader::Reader;
use super::text::quoted;
use crate::level::{Content, Kit, Level, Severity, Value, Wake};
use crate::math::Fx;
use std::path::Path;
use std::sync::Arc;

const SCALES: std::ops::RangeInclusive<Fx> = Fx::ratio(1, 16)..=Fx::int(64);

pub(super) fn interpret(mut map: Map, kit: Kit, reader: Reader, _path: &Path) -> Outcome<Level> {
    map.level.kit = Arc::new(kit);
    map.level.notes = reader.notes;
    read_map_properties(&mut map)?;
    let materials = terrain::stated_by_layers(&map);
    terrain::apply_to_tile_layers(&mut map, &materials);
    let top_actors = terrain::sort_objects(&mut map, &materials);
    map.level.actor_depth = actor_depth(&map.level, top_actors);
    painted::lift_actors(&mut map)?;
    start::ensure_player(&mut map);
    map.level.objects.sort_by_key(|object| object.id);
    Ok(map.level)
}

fn read_map_properties(Map { level, place, .. }: &mut Map) -> Outcome<()> {
    let wrong = |name: &str, value: &Value, expected: &str| {
        let value = quoted(&value.to_string());
        place.note(Severity::Error, format!("the map's property `{name}` is {value}, but must be {expected}"))
    };
    // Other engines use these names too, so a value that is not ours at all is only warned about.
    let mut ignore = |note| level.notes.push(crate::level::Note { severity: Severity::Warning, ..note });
    level.has_player = level.properties.get("player").is_none_or(|value| {
        value.as_bool().unwrap_or_else(|| {
            ignore(wrong("player", value, "true or false"));
            true
        })
    });
    if let Some(value) = level.properties.get("wake") {
        match value.as_text().map(str::to_ascii_lowercase).as_deref() {
            Some("all") => level.wake = Wake::All,
            Some("near" | "") => {}
            _ => ignore(wrong("wake", value, "near or all")),
        }
    }
    level.scale = match level.properties.get("scale") {
        None => level.scale.min(*SCALES.end()),
        Some(value) => (value.as_fx().filter(|scale| SCALES.contains(scale))).ok_or_else(|| {
            wrong("scale", value, &format!("a number from {} to {}", SCALES.start(), SCALES.end()))
        })?,
    };
    Ok(())
}

/// Actors go in front of the last layer that holds any, and of all that they can stand on.
fn actor_depth(level: &Level, top_actors: Option<usize>) -> usize {
    let Some(top_actors) = top_actors else { return level.layers.len() };
    let in_the_way = |index: &usize| match &level.layers[*index].content {
        Content::Tiles(layer) => {
            let mut materials =
                layer.cells.iter().filter_map(|cell| Some(layer.material_of(level.tile(*cell)?)));
            materials.any(|it| start::is_floor(it))
        }
        _ => false,
    };
    (top_actors..level.layers.len()).rfind(in_the_way).unwrap_or(top_actors) + 1
}
