//! The state that the steps of interpreting a map share.

use super::terrain::material_of;
use super::tile_counts::TileCounts;
use super::words::{Sense, Words, sense_of_properties};
use crate::collide::Material;
use crate::import::map::Map;
use crate::import::vocabulary::is_actor;
use crate::level::{Content, ImportHints, LayerTerrain, Object, Place, Severity};
use crate::math::{Fx, Vec2};
use std::collections::BTreeSet;

/// A map whose meaning is being settled.
pub(super) struct Interpretation {
    pub map: Map,
    /// One for each layer.
    pub terrains: Vec<LayerTerrain>,
    pub tile_counts: TileCounts,
    /// The layers that the override file names.
    pub overridden: BTreeSet<usize>,
    pub states_player: bool,
}

impl Interpretation {
    pub fn hints(&self) -> &ImportHints {
        &self.map.level.assets.hints
    }

    /// Adds a note that says what was guessed.
    pub fn infer(&mut self, place: &Place, message: String) {
        self.map.level.notes.push(place.note(Severity::Inferred, message));
    }

    /// Whether any object or painted tile is of `class`.
    pub fn has(&self, class: &str) -> bool {
        let level = &self.map.level;
        let placed = self.map.layers.iter().flat_map(|source| &source.objects).map(|it| &it.object);
        placed.chain(&level.objects).any(|object| object.class == class)
            || (0..level.layers.len())
                .any(|layer| self.tile_counts.count(level, layer, |it| it.class == class) > 0)
    }

    pub fn kinds_in_use(&self) -> Material {
        let level = &self.map.level;
        let of_layer = |(index, terrain): (usize, &LayerTerrain)| {
            let tiles = self.tile_counts.tiles(index).filter_map(|(cell, _)| level.tile(cell));
            let objects = self.map.layers[index].objects.iter().map(|placed| &placed.object);
            let shapes = objects.filter(|object| self.may_be_terrain(object));
            (tiles.map(|tile| terrain.of(tile)))
                .chain(shapes.map(|object| material_of(object, *terrain, Fx::ZERO)))
                .fold(Material::NONE, |all, kind| {
                    all | kind | if kind.is_solid() { Material::SOLID } else { Material::NONE }
                })
        };
        self.terrains.iter().enumerate().map(of_layer).fold(Material::NONE, |all, kind| all | kind)
    }

    pub fn may_be_terrain(&self, object: &Object) -> bool {
        !is_actor(&object.class, &self.map.level.assets)
            && object.class != "scenery"
            && object.outline.bounds().size() != Vec2::ZERO
    }

    /// What a layer's name suggests, or failing that its class, properties or groups.
    pub fn sense_of_layer(&self, index: usize) -> Option<Sense> {
        let (layer, source) = (&self.map.level.layers[index], &self.map.layers[index]);
        if layer.parallax != Vec2::int(1, 1) {
            return Some(Sense::Scenery);
        }
        let names = [layer.name.as_str(), &source.written_class]
            .into_iter()
            .chain(source.groups.iter().map(|it| &**it));
        let is_main =
            matches!(layer.content, Content::Tiles(_)) && Words::of(&layer.name, self.hints()).is_main();
        (sense_of_properties(&source.properties, self.hints()).map(|(sense, _)| sense))
            .or_else(|| names.into_iter().find_map(|name| Words::of(name, self.hints()).sense()))
            .or(is_main.then_some(Sense::Ground))
    }

    /// Whether nothing has given the layer a meaning yet.
    pub fn is_open(&self, index: usize) -> bool {
        self.terrains[index] == LayerTerrain::ByTile && !self.overridden.contains(&index)
    }
}
