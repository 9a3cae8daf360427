//! The engine's own words for terrain, and which classes are actors.

use crate::collide::{MAX_SPEED, Material};
use crate::level::{ProjectAssets, Properties, Value};
use crate::math::Fx;

/// Each is a class, a true-or-false property, or a layer's name.
pub(crate) const TERRAIN: [(&str, Material); 11] = [
    ("solid", Material::SOLID),
    ("oneway", Material::ONEWAY),
    ("oneway_down", Material::ONEWAY_DOWN),
    ("oneway_left", Material::ONEWAY_LEFT),
    ("oneway_right", Material::ONEWAY_RIGHT),
    ("hazard", Material::HAZARD),
    ("lethal", Material::LETHAL),
    ("ladder", Material::LADDER),
    ("ice", Material::ICE),
    ("conveyor", Material::CONVEYOR),
    ("water", Material::WATER),
];

/// Whether `word`, in lower case, is a kind of terrain or `scenery`.
pub(super) fn is_word(word: &str) -> bool {
    word == "scenery" || TERRAIN.iter().any(|(known, _)| *known == word)
}

pub(super) fn is_actor(class: &str, assets: &ProjectAssets) -> bool {
    class == "player"
        || assets.hints.actor_classes.contains(&class)
        || assets.templates.contains_key(class)
        || assets.tuning.contains_key(class)
        || assets.classes.contains(class)
}

/// The terrain stated by a thing's `names` and properties. A property that is false overrules a name.
/// A conveyor with no `speed` of its own is left still.
pub(super) fn material(names: &[&str], properties: &Properties) -> Material {
    let stated = |word: &str| {
        properties
            .flag(word)
            .unwrap_or_else(|| names.iter().any(|name| name.trim().eq_ignore_ascii_case(word)))
    };
    let direction = properties.text("direction").map(str::to_ascii_lowercase);
    let detailed = |kind: Material| match (kind, direction.as_deref()) {
        (Material::ONEWAY, Some("down")) => Material::ONEWAY_DOWN,
        (Material::ONEWAY, Some("left")) => Material::ONEWAY_LEFT,
        (Material::ONEWAY, Some("right")) => Material::ONEWAY_RIGHT,
        (Material::LETHAL, _) => Material::LETHAL | Material::HAZARD,
        (Material::CONVEYOR, _) => Material::conveyor(belt_speed(properties).unwrap_or_default()),
        _ => kind,
    };
    TERRAIN
        .iter()
        .filter(|(word, _)| stated(word))
        .fold(Material::NONE, |all, (_, kind)| all | detailed(*kind))
}

pub(super) fn belt_speed(properties: &Properties) -> Option<Fx> {
    properties.get("speed").and_then(Value::as_fx).map(|speed| speed.clamp(-MAX_SPEED, MAX_SPEED))
}
