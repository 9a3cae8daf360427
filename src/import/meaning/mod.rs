//! What a map's layers, tiles and objects are in play.

mod census;
mod coverage;
mod ignored;
mod infer;
mod markers;
mod overrides;
mod painted;
mod reading;
mod start;
mod terrain;
mod unnamed;
mod words;

use super::Outcome;
use super::map::Map;
use super::reader::Reader;
use super::settings::Settings;
use crate::io::text::quoted;
use crate::level::{Content, Kit, Level, Notes, Severity, Value, Wake};
use crate::math::Fx;
use census::Census;
use infer::Stated;
use reading::Reading;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

const SCALES: std::ops::RangeInclusive<Fx> = Fx::ratio(1, 16)..=Fx::int(64);

/// The engine's own words come first, then the override file, and then guesses fill in what is missing.
pub(super) fn interpret(
    mut map: Map,
    kit: Kit,
    reader: Reader,
    path: &Path,
    in_project: bool,
) -> Outcome<Level> {
    let overrides = Settings::read(&reader.files, &path.with_extension(overrides::ENDING))?;
    map.level.kit = Arc::new(kit);
    map.level.notes = reader.notes;
    let infers = overrides.as_ref().map_or(Ok(true), |file| overrides::apply_to_map(file, &mut map))?;
    read_map_properties(&mut map, overrides.as_ref())?;

    terrain::apply_marked_figures(&mut map);
    let (terrains, census) = (terrain::stated_by_layers(&map), Census::of(&map.level));
    let mut reading = Reading { map, terrains, census, overridden: BTreeSet::new(), states_player: false };
    let stated = Stated::by(&reading, in_project);
    overrides.iter().try_for_each(|file| overrides::apply(file, &mut reading))?;
    reading.states_player = reading.has("player");
    if infers {
        if reading.map.level.has_player {
            let start = if reading.states_player { None } else { markers::start(&mut reading)? };
            if let Some(class) = reading.hints().goal_class
                && !stated.is_complete()
                && !reading.has(class)
            {
                markers::goals(&mut reading, class, start)?;
            }
        }
        infer::terrain(&mut reading, stated);
    }
    reading.map.level.is_foreign =
        !stated.is_ours && !terrain::is_floor(stated.kinds) && terrain::is_floor(reading.kinds_in_use());
    let (ignored, unread) = ignored::find(&reading, infers && !stated.is_complete());
    (reading.map.level.ignored, reading.map.level.unread_properties) = (ignored, unread);

    let Reading { mut map, terrains, states_player, .. } = reading;
    terrain::apply_to_tile_layers(&mut map, &terrains);
    let top_actors = terrain::sort_objects(&mut map, &terrains);
    map.level.actor_depth = actor_depth(&map.level, top_actors);
    painted::lift_actors(&mut map)?;
    start::ensure_player(&mut map, !states_player);
    map.level.objects.sort_by_key(|object| object.id);
    map.level.notes = Notes::grouped(std::mem::take(&mut map.level.notes));
    Ok(map.level)
}

fn read_map_properties(Map { level, place, .. }: &mut Map, overrides: Option<&Settings>) -> Outcome<()> {
    let wrong = |name: &str, value: &Value, expected: &str| {
        let value = quoted(&value.to_string());
        let overridden = overrides.and_then(|file| file.get("map")?.get(name));
        let place = overridden.map_or(&*place, |setting| &setting.place);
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
            materials.any(terrain::is_floor)
        }
        _ => false,
    };
    (top_actors..level.layers.len()).rfind(in_the_way).unwrap_or(top_actors) + 1
}
