//! What changes in play, besides the actors.

use super::activation::Activation;
use super::camera::Camera;
use super::limits::Overrun;
use super::store::ActorSnapshot;
use super::terrain::EditedTerrain;
use crate::collide::Platforms;
use crate::input::Buttons;
use crate::level::TileEdit;
use crate::math::{Random, Tick};
use crate::sim::api::id::ActorId;
use crate::sim::api::messages::{Outcome, Signal};
use crate::sim::api::options::{Feel, Options, Tricks};
use crate::sim::api::tally::Tally;
use crate::sim::load::loaded_level::LoadedLevel;
use crate::sim::systems::particles::Particle;
use crate::variables::Variables;
use std::sync::Arc;

/// All that lasts from tick to tick, besides the actors and the rules. A snapshot clones it.
#[derive(Clone)]
pub(crate) struct WorldState {
    pub now: Tick,
    pub held: Buttons,
    pub pressed: Buttons,
    pub feel: Feel,
    pub tricks: Tricks,
    pub variables: Variables,
    pub checkpoint: Option<ActorId>,
    /// What `Scene::tally_mut` last handed out, until it is written back.
    pub lent_tally: Option<Tally>,
    pub outcome: Outcome,
    pub random: Random,
    /// For the next actor that is spawned.
    pub next_id: u32,
    pub player: Option<ActorId>,
    pub camera: Camera,
    pub activation: Activation,
    pub ground: Arc<EditedTerrain>,
    pub platforms: Platforms,
    pub particles: Vec<Particle>,
    /// The tune that this tick has asked for.
    pub music: Option<&'static str>,
    /// Toward [`EXCESS_CONTACTS`](super::limits::EXCESS_CONTACTS).
    pub excess_contacts: usize,
    /// Toward [`TERRAIN_LOAD`](super::limits::TERRAIN_LOAD), as it was last measured.
    pub terrain_load: u64,
    /// The limit that stopped the run, and when.
    pub overrun: Option<(Tick, Overrun)>,
}

impl WorldState {
    pub fn new(loaded: &LoadedLevel, options: Options, variables: Variables) -> WorldState {
        WorldState {
            now: Tick(0),
            held: Buttons::NONE,
            pressed: Buttons::NONE,
            feel: options.feel,
            tricks: options.tricks,
            variables,
            checkpoint: options.tally.checkpoint,
            lent_tally: None,
            outcome: Outcome::Playing,
            random: Random::new(1),
            next_id: loaded.level.objects.last().map_or(1, |object| object.id.saturating_add(1)),
            player: None,
            camera: Camera::new(&loaded.level),
            activation: Activation::new(loaded.placed().len()),
            ground: loaded.ground.clone(),
            platforms: Platforms::default(),
            particles: Vec::new(),
            music: None,
            excess_contacts: 0,
            terrain_load: 0,
            overrun: None,
        }
    }

    /// Stops the run, unless it has stopped already.
    pub fn stop(&mut self, overrun: Overrun) {
        self.overrun.get_or_insert((self.now, overrun));
    }

    /// Applies what a game has changed through `Scene::tally_mut`.
    pub fn write_back_tally(&mut self) {
        if let Some(tally) = self.lent_tally.take() {
            tally.write_changes(&mut self.variables);
            self.checkpoint = tally.checkpoint;
        }
    }
}

/// Changes that wait until no behaviour is running. All are empty between ticks.
#[derive(Default)]
pub(crate) struct Queues {
    pub signals: Vec<(ActorId, Signal)>,
    /// In order of id.
    pub spawns: Vec<ActorSnapshot>,
    pub removals: Vec<ActorId>,
    pub edits: Vec<TileEdit>,
}
