//! Terrain from the words on layers, tiles and objects.

use crate::collide::Material;
use crate::import::map::{LayerFacts, Map, Placed};
use crate::import::vocabulary::{self, belt_speed, is_actor};
use crate::level::{Content, LayerTerrain, Object, Outline, TerrainShape, Value};
use crate::math::{Fx, Vec2};
use std::collections::BTreeSet;

pub(super) fn is_floor(material: Material) -> bool {
    material.is_solid() || material.has(Material::ONEWAY)
}

/// What each layer's name, class and properties say, in the engine's own words.
pub(super) fn stated_by_layers(map: &Map) -> Vec<LayerTerrain> {
    let stated = |(layer, facts): (&crate::level::Layer, &LayerFacts)| {
        let scenery = facts.properties.flag("scenery").unwrap_or_else(|| facts.class == "scenery");
        match vocabulary::material(&[&layer.name, &facts.class], &facts.properties) {
            _ if scenery => LayerTerrain::Scenery,
            Material::NONE => LayerTerrain::ByTile,
            material => LayerTerrain::All(material),
        }
    };
    map.level.layers.iter().zip(&map.layers).map(stated).collect()
}

pub(super) fn apply_to_tile_layers(map: &mut Map, terrains: &[LayerTerrain]) {
    for ((layer, facts), terrain) in map.level.layers.iter_mut().zip(&map.layers).zip(terrains) {
        if let Content::Tiles(tiles) = &mut layer.content {
            tiles.terrain = *terrain;
            tiles.belt = belt_speed(&facts.properties).unwrap_or(map.level.scale);
        }
    }
}

/// Moves each object into the level, as terrain or as itself. Returns the last layer with an actor.
pub(super) fn sort_objects(map: &mut Map, terrains: &[LayerTerrain]) -> Option<usize> {
    let all = map.layers.iter().flat_map(|facts| &facts.objects);
    let paths: BTreeSet<u32> = all.filter_map(|placed| path_of(&placed.object)).collect();
    let (level, mut top_actors) = (&mut map.level, None);
    for (index, (facts, terrain)) in map.layers.iter_mut().zip(terrains).enumerate() {
        let belt = belt_speed(&facts.properties).unwrap_or(level.scale);
        for Placed { object, footprint, is_text } in std::mem::take(&mut facts.objects) {
            let acts = is_actor(&object.class, &level.kit);
            top_actors = if acts { Some(index) } else { top_actors };
            let is_marker =
                is_text || paths.contains(&object.id) || object.outline.bounds().size() == Vec2::ZERO;
            if object.class == "scenery" {
                continue;
            }
            let material =
                if acts || is_marker { Material::NONE } else { material_of(&object, *terrain, belt) };
            if material == Material::NONE {
                level.objects.push(object);
                continue;
            }
            let shape = |outline: Outline| TerrainShape { outline, material, place: object.place.clone() };
            level.shapes.extend(footprint.unwrap_or(vec![object.outline]).into_iter().map(shape));
        }
    }
    top_actors
}

fn path_of(object: &Object) -> Option<u32> {
    match object.properties.get("path")? {
        Value::Object(id) => Some(*id),
        other => other.as_f64().map(|id| id as u32),
    }
}

pub(super) fn material_of(object: &Object, layer: LayerTerrain, belt: Fx) -> Material {
    let own = vocabulary::material(&[&object.class], &object.properties);
    let material = match layer {
        LayerTerrain::Scenery => Material::NONE,
        LayerTerrain::ByTile => own,
        LayerTerrain::All(material) => material.refined_by(own),
    };
    let stated_belt = belt_speed(&object.properties);
    let material = match material.has(Material::CONVEYOR) {
        true => material | Material::conveyor(stated_belt.unwrap_or(belt)),
        false => material,
    };
    object.tile.as_ref().map_or(material, |tile| material.turned(|way| tile.flip.turn(way)))
}
