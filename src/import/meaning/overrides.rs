//! `MAP.vblank.toml`: what a map means, said beside it, so that the map itself stays unedited.

use super::interpretation::Interpretation;
use super::painted;
use super::tile_counts::tile_mut;
use crate::collide::Material;
use crate::import::ImportResult;
use crate::import::map::Map;
use crate::import::settings::TomlNode;
use crate::import::vocabulary::{self, TERRAIN, is_actor};
use crate::io::text::quoted;
use crate::level::{Cell, Content, Flip, LayerTerrain, Object, Outline, Properties, Severity, did_you_mean};
use crate::math::{Aabb, Vec2};

pub(super) const ENDING: &str = "vblank.toml";

/// What a word in the file makes something.
enum Meaning {
    Scenery,
    Terrain(Material),
    Actor(String),
}

fn meaning(word: &str, setting: &TomlNode, map: &Map) -> ImportResult<Meaning> {
    let (word, assets) = (word.to_lowercase(), &map.level.assets);
    match vocabulary::material(&[&word], &Properties::default()) {
        _ if word == "scenery" => Ok(Meaning::Scenery),
        Material::NONE if is_actor(&word, assets) => Ok(Meaning::Actor(word)),
        Material::NONE => {
            let terrain = TERRAIN.iter().map(|(word, _)| *word).chain(["scenery"]);
            let hint = did_you_mean(&word, terrain.chain(assets.templates.keys().map(String::as_str)));
            Err(setting
                .error(format!("{} is not a kind of terrain, a class or \"scenery\"{hint}", quoted(&word))))
        }
        material => Ok(Meaning::Terrain(material)),
    }
}

/// Sets the map's properties, and returns whether to infer what the file leaves unsaid.
pub(super) fn apply_to_map(file: &TomlNode, map: &mut Map) -> ImportResult<bool> {
    let goal = map.level.assets.hints.goal_class;
    file.expect_keys(
        &[&["version", "infer", "start"], goal.as_slice(), &["map", "layers", "tiles", "objects"]].concat(),
    )?;
    for (name, value) in file.table("map")? {
        map.level.properties.set(name, value.value()?);
    }
    let Some(infer) = file.get("infer") else { return Ok(true) };
    infer.value()?.as_bool().ok_or_else(|| infer.error("`infer` must be true or false"))
}

pub(super) fn apply(file: &TomlNode, interpretation: &mut Interpretation) -> ImportResult<()> {
    for (name, table) in file.table("tiles")? {
        tiles(name, table, interpretation)?;
    }
    for (name, setting) in file.table("layers")? {
        layers(name, setting, interpretation)?;
    }
    for (name, setting) in file.table("objects")? {
        objects(name, setting, interpretation)?;
    }
    let goal = interpretation.hints().goal_class.map(|class| (class, class, "[x, y, width, height]"));
    for (key, class, shape) in [("start", "player", "[x, y]")].into_iter().chain(goal) {
        let Some(setting) = file.get(key) else { continue };
        let numbers: Option<Vec<f64>> = setting.list().iter().map(|it| it.value().ok()?.as_f64()).collect();
        let point = |at| crate::import::object::exact(at, Vec2::ZERO).map_err(|cause| setting.error(cause));
        let area = match (key, numbers.as_deref()) {
            ("start", Some(&[x, y])) => Aabb::new(point([x, y])?, Vec2::ZERO),
            (_, Some(&[x, y, width, height])) if key != "start" && width > 0.0 && height > 0.0 => {
                Aabb::around([point([x, y])?, point([x + width, y + height])?])
            }
            _ => return Err(setting.error(format!("`{key}` must be {shape}, in the map's pixels"))),
        };
        let placed = interpretation.map.layers.iter_mut().flat_map(|source| &mut source.objects);
        for it in placed.filter(|it| it.object.class == class) {
            it.object.class.clear();
        }
        let (id, place) = (interpretation.map.fresh_id(), setting.place.clone());
        let object =
            Object { id, class: class.into(), outline: Outline::Rect(area), place, ..Object::default() };
        interpretation.map.level.objects.push(object);
    }
    Ok(())
}

fn is_named(name: &str, key: &str) -> bool {
    name.trim().to_lowercase() == key
}

/// The map may have changed since the file was written, so this is not an error.
fn warn_of_absent(what: &str, name: &str, known: &[String], setting: &TomlNode, map: &mut Map) {
    let known: Vec<String> = known.iter().map(|it| it.to_lowercase()).collect();
    let hint = did_you_mean(name, known.iter().map(String::as_str));
    let message = format!("the map has no {what} {}{hint}", quoted(name));
    map.level.notes.push(setting.place.note(Severity::Warning, message));
}

fn layers(name: &str, setting: &TomlNode, interpretation: &mut Interpretation) -> ImportResult<()> {
    let meaning = meaning(&setting.text()?, setting, &interpretation.map)?;
    let names: Vec<String> = interpretation.map.level.layers.iter().map(|layer| layer.name.clone()).collect();
    let found: Vec<usize> = (0..names.len()).filter(|index| is_named(&names[*index], name)).collect();
    if found.is_empty() {
        warn_of_absent("layer", name, &names, setting, &mut interpretation.map);
    }
    for index in found {
        interpretation.overridden.insert(index);
        interpretation.terrains[index] = match meaning {
            Meaning::Terrain(material) => LayerTerrain::All(material),
            _ => LayerTerrain::Scenery,
        };
        let Meaning::Actor(class) = &meaning else { continue };
        for it in interpretation.map.layers[index].objects.iter_mut() {
            set_class(&mut it.object, class);
        }
        if let Content::Tiles(tiles) = &interpretation.map.level.layers[index].content {
            let cells: Vec<_> =
                tiles.cells.iter().copied().enumerate().filter(|it| it.1 != Cell::EMPTY).collect();
            painted::lift(&mut interpretation.map, index, &cells, Some(class))?;
        }
    }
    Ok(())
}

/// Its properties were meant for another game.
fn set_class(object: &mut Object, class: &str) {
    (object.class, object.properties) = (class.into(), Properties::default());
}

fn objects(name: &str, setting: &TomlNode, interpretation: &mut Interpretation) -> ImportResult<()> {
    let word = setting.text()?.to_lowercase();
    meaning(&word, setting, &interpretation.map)?;
    let (mut known, mut found) = (Vec::new(), false);
    for object in
        interpretation.map.layers.iter_mut().flat_map(|source| &mut source.objects).map(|it| &mut it.object)
    {
        if object.class != name && !is_named(&object.name, name) {
            known.extend([object.class.clone(), object.name.clone()]);
            continue;
        }
        found = true;
        set_class(object, &word);
    }
    if !found {
        warn_of_absent("object whose name or class is", name, &known, setting, &mut interpretation.map);
    }
    Ok(())
}

fn tiles(name: &str, table: &TomlNode, interpretation: &mut Interpretation) -> ImportResult<()> {
    let names: Vec<String> = interpretation.map.level.tilesets.iter().map(|it| it.name.clone()).collect();
    let Some(tileset) = names.iter().position(|known| is_named(known, name)) else {
        warn_of_absent("tileset", name, &names, table, &mut interpretation.map);
        return Ok(());
    };
    for (word, list) in table.entries()? {
        let meaning = meaning(word, list, &interpretation.map)?;
        let ranges = list.list().iter().map(id_range).collect::<ImportResult<Vec<_>>>()?;
        let ids = interpretation.map.level.tilesets[tileset].tiles.iter().map(|tile| tile.id);
        let ids: Vec<u32> = ids.filter(|id| ranges.iter().any(|range| range.contains(id))).collect();
        for id in ids {
            let Some(tile) = tile_mut(&mut interpretation.map.level, Cell::new(tileset, id, Flip::default()))
            else {
                continue;
            };
            (tile.material, tile.class, tile.is_air) = match &meaning {
                Meaning::Terrain(material) => (*material, String::new(), false),
                Meaning::Scenery => (Material::NONE, String::new(), true),
                Meaning::Actor(class) => (Material::NONE, class.clone(), true),
            };
            tile.properties = Properties::default();
            tile.written_class.clone_from(&tile.class);
            tile.marks.fill(Default::default());
        }
    }
    Ok(())
}

/// An id, or text such as "4-11".
fn id_range(item: &TomlNode) -> ImportResult<std::ops::RangeInclusive<u32>> {
    let text = item.value()?.to_string();
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => {
            Err(item.error(format!("{} is neither a tile's id nor a range such as \"4-11\"", quoted(&text))))
        }
    }
}
