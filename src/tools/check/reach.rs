//! What can appear in a level: what is placed, and all that it drops, fires, spawns or holds.

use crate::class::{Class, Property, PropertyKind};
use crate::level::{Level, Object, Tile, Tileset};
use crate::sim::Game;
use std::collections::BTreeSet;

/// A property, such as `drops`, and the class or template that it names.
pub(super) type SpawnLink = (&'static str, String);

/// Each tile that is painted somewhere, once.
pub(super) fn tiles(level: &Level) -> impl Iterator<Item = (&Tileset, &Tile)> {
    let mut used = BTreeSet::new();
    for (_, layer) in level.tile_layers() {
        for run in layer.cells.chunk_by(PartialEq::eq) {
            used.extend(run[0].tileset().map(|tileset| (tileset, run[0].id())));
        }
    }
    used.into_iter().filter_map(|(tileset, id)| {
        let tileset = level.tilesets.get(tileset)?;
        Some((&**tileset, tileset.tile(id)?))
    })
}

/// The class called `name`, or else that of the template called so.
pub(super) fn class_named<'a>(name: &str, level: &Level, game: &'a Game) -> Option<&'a Class> {
    let named = |name: &str| game.classes().find(|class| class.name.eq_ignore_ascii_case(name));
    named(name).or_else(|| named(&level.assets.templates.get(name)?.class))
}

/// The name of every class that can appear.
pub(super) fn classes(level: &Level, game: &Game) -> BTreeSet<&'static str> {
    let held = tiles(level).filter_map(|(_, tile)| tile.properties.text("holds"));
    let mut waiting: BTreeSet<String> = held.map(str::to_lowercase).collect();
    let (mut found, mut seen) = (BTreeSet::new(), BTreeSet::new());
    let mut visit = |object: &Object, waiting: &mut BTreeSet<String>| {
        if let Some(class) = class_named(&object.class, level, game) {
            found.insert(class.name);
            waiting.extend(spawns_of(object, level, game).into_iter().map(|(_, name)| name));
        }
    };
    for object in &level.objects {
        visit(object, &mut waiting);
    }
    while let Some(name) = waiting.pop_first() {
        if seen.insert(name.clone()) {
            visit(&spawned(name), &mut waiting);
        }
    }
    found
}

/// What is spawned as the class or template `name`.
pub(super) fn spawned(name: String) -> Object {
    Object { class: name, ..Object::default() }
}

pub(super) fn spawns_of(object: &Object, level: &Level, game: &Game) -> Vec<SpawnLink> {
    let Some(class) = class_named(&object.class, level, game) else { return Vec::new() };
    let assets = &level.assets;
    let template = assets.templates.get(&object.class).filter(|_| object.class != class.name);
    let sources = [
        Some(&object.properties),
        assets.tuning.get(&object.class),
        template.map(|template| &template.properties),
        assets.tuning.get(class.name),
        assets.editor_defaults.get(class.name),
    ];
    let prefabs = class.properties.iter().filter(|property| property.kind == PropertyKind::Prefab);
    let spawn = |property: &Property| {
        let stated = sources.iter().flatten().find_map(|source| source.get(property.name));
        Some((property.name, stated.or(property.default.as_ref())?.as_text()?.to_lowercase()))
    };
    prefabs.filter_map(spawn).collect()
}

/// Whether the game has classes written in Rust, which may use any property, tune or sprite by name.
pub(super) fn has_own_code(game: &Game) -> bool {
    !game.classes().map(|class| class.name).eq(crate::game::stock().classes().map(|class| class.name))
}
