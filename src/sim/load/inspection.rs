//! A level as it would start, for tools that look for its faults.

use super::loaded_level::LoadedLevel;
use crate::collide::{Body, Terrain};
use crate::level::{Level, Note, Object};
use crate::sim::Game;
use std::sync::Arc;

pub(crate) struct Inspection {
    loaded: LoadedLevel,
    /// Every fault and warning that playing would meet, besides the level's own notes.
    pub notes: Vec<Note>,
}

impl Inspection {
    pub fn of(game: &Game, level: Arc<Level>) -> Inspection {
        let (loaded, notes) = LoadedLevel::build(game, level);
        Inspection { loaded, notes }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.loaded.ground.terrain
    }

    /// Each of the map's objects that makes an actor, with the body that it starts with.
    pub fn placed(&self) -> impl Iterator<Item = (&Object, Body)> {
        self.loaded
            .placed()
            .iter()
            .filter_map(|it| Some((self.loaded.level.object(it.id.0)?, it.core().body)))
    }
}
