//! Where the player starts.

use crate::collide::Material;
use crate::import::map::Map;
use crate::level::{Object, Outline, Severity};
use crate::math::{Aabb, Vec2};

pub(super) fn is_floor(material: Material) -> bool {
    material.is_solid() || material.has(Material::ONEWAY)
}

pub(super) fn ensure_player(map: &mut Map) {
    if !map.level.has_player || map.level.objects.iter().any(|object| object.class == "player") {
        return;
    }
    let foot = map.level.bounds().min + Vec2::int(24, 32) * map.level.scale;
    let (id, place) = (map.fresh_id(), map.place.clone());
    map.level
        .notes
        .push(place.note(Severity::Inferred, "there is no `player` object, so the start is the top left"));
    let outline = Outline::Rect(Aabb::new(foot, Vec2::ZERO));
    map.level.objects.push(Object { id, class: "player".into(), outline, place, ..Object::default() });
}
