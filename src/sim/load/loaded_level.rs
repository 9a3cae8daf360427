//! A level made ready to play: every actor that it can ever hold is built here, once.

use super::builder::PrototypeBuilder;
use super::prototype::Prototype;
use crate::assets::library::SpriteLibrary;
use crate::collide::{Bounded, BoxTree};
use crate::level::{Level, Note, Object, Place};
use crate::math::{Aabb, StateHasher};
use crate::sim::api::game::{PLAYER, ROOM};
use crate::sim::state::terrain::EditedTerrain;
use crate::sim::{ActorId, Game};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The name of a class or template to spawn. Make one with `"name".into()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prefab(u64);
crate::state!(Prefab(_));

// A digest, not an index: adding a template to a project must not change the hashes in its replays.
impl From<&str> for Prefab {
    fn from(name: &str) -> Prefab {
        let mut hasher = StateHasher::default();
        name.trim()
            .chars()
            .flat_map(char::to_lowercase)
            .for_each(|it| hasher.bytes(&u32::from(it).to_le_bytes()));
        Prefab(hasher.finish().0)
    }
}

/// Where a sleeping actor waits.
pub(crate) struct WakeRegion {
    pub area: Aabb,
    pub prototype: u32,
}

impl Bounded for WakeRegion {
    fn bounds(&self) -> Aabb {
        self.area
    }
}

pub(crate) struct LoadedLevel {
    pub level: Arc<Level>,
    pub library: SpriteLibrary,
    /// The first `placed` are the map's own, in order of id. The rest are prefabs.
    pub prototypes: Vec<Prototype>,
    pub placed: usize,
    pub prefabs: BTreeMap<Prefab, u32>,
    pub wake_regions: BoxTree<WakeRegion>,
    pub player: Option<u32>,
    pub rooms: Vec<Aabb>,
    pub ground: Arc<EditedTerrain>,
}

impl LoadedLevel {
    pub fn build(game: &Game, level: Arc<Level>) -> (LoadedLevel, Vec<Note>) {
        let mut builder = PrototypeBuilder::new(game, &level);
        let mut prototypes: Vec<Prototype> = Vec::new();
        let mut player = None;
        for object in level.objects.iter().filter(|object| !object.class.is_empty()) {
            let Some(shared) = builder.shared(object, true) else { continue };
            if shared.class == PLAYER {
                if player.is_some() {
                    builder
                        .warn(object, "there is more than one `player`, and only the first is used".into());
                }
                if player.is_some() || !level.has_player {
                    continue;
                }
                player = Some(prototypes.len() as u32);
            }
            prototypes.push(Prototype::after(&prototypes, shared));
        }
        let placed = prototypes.len();
        let mut prefabs = BTreeMap::new();
        for name in builder.prefabs.clone() {
            let place = level.kit.templates.get(&name).map(|template| template.place.clone());
            let place = place.unwrap_or_else(|| Place::file(level.file.as_ref()));
            let object = Object { class: name, place, ..Object::default() };
            if let Some(shared) = builder.shared(&object, false) {
                prefabs.insert(object.class.as_str().into(), prototypes.len() as u32);
                prototypes.push(Prototype::after(&prototypes, shared));
            }
        }
        prototypes.shrink_to_fit();
        let mut wake_regions = BoxTree::default();
        let activation = prototypes[..placed]
            .iter()
            .zip(0..)
            .filter(|(it, _)| !it.shared.is_dormant && it.shared.class != PLAYER);
        wake_regions.edit(|wake_regions| {
            wake_regions.reserve_exact(placed);
            wake_regions.extend(
                activation.map(|(it, prototype)| WakeRegion {
                    area: it.shared.reach.unwrap_or(it.bounds),
                    prototype,
                }),
            );
        });
        let rooms =
            level.objects.iter().filter(|it| it.class == ROOM).map(|it| it.outline.bounds()).collect();
        let PrototypeBuilder { library, notes, .. } = builder;
        let ground = Arc::new(EditedTerrain::of(&level));
        (
            LoadedLevel { level, library, prototypes, placed, prefabs, wake_regions, player, rooms, ground },
            notes.into_vec(),
        )
    }

    /// The prototype of the map's object `id`.
    pub fn placed_as(&self, id: ActorId) -> Option<u32> {
        let found = self.prototypes[..self.placed].binary_search_by_key(&id, |it| it.id);
        found.ok().map(|index| index as u32)
    }
}
