//! Everything that changes during play, and the ways that game code may change it.

use super::behaviour::Callback;
use crate::collide::{Platforms, Solids};
use crate::input::Buttons;
use crate::level::{Level, TileEdit};
use crate::math::{Aabb, Fx, Random, Tick, Vec2};
use crate::sim::load::loaded_level::LoadedLevel;
use crate::sim::state::limits;
use crate::sim::state::limits::{Limit, Overrun};
use crate::sim::state::lineage::Lineage;
use crate::sim::state::store::{ActorSnapshot, ActorStore};
use crate::sim::state::terrain::EditedTerrain;
use crate::sim::systems::activation::Activation;
use crate::sim::systems::camera::Camera;
use crate::sim::systems::drawing::Particle;
use crate::sim::{Actor, ActorId, Feel, Me, Options, Prefab, Signal, Tally, Tricks};
use hecs::Entity;
use std::fmt;
use std::sync::Arc;

/// How a run stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Not decided.
    #[default]
    Playing,
    /// Won.
    Cleared,
    /// Lost.
    Dead,
}
crate::state!(enum Outcome);

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["playing", "cleared", "dead"][*self as usize])
    }
}

/// Something that happened in a tick. If the project has a sound effect of that name, it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The engine's own are `crushed`, `vanished`, `gone`, `cleared` and `dead`.
    pub kind: &'static str,
    /// Whom it happened to.
    pub actor: Option<ActorId>,
}

/// All that lasts from tick to tick, besides the actors and the rules. A snapshot clones it.
#[derive(Clone)]
pub(crate) struct WorldState {
    pub now: Tick,
    pub held: Buttons,
    pub pressed: Buttons,
    pub feel: Feel,
    pub tricks: Tricks,
    pub tally: Tally,
    pub outcome: Outcome,
    pub random: Random,
    pub next_id: u32,
    pub player: Option<ActorId>,
    pub camera: Camera,
    pub activation: Activation,
    pub ground: Arc<EditedTerrain>,
    pub platforms: Platforms,
    pub particles: Vec<Particle>,
    pub music: Option<&'static str>,
    pub lineage: Lineage,
    /// Toward [`limits::EXCESS_CONTACTS`].
    pub excess_contacts: usize,
    /// As it was last measured.
    pub terrain_load: u64,
    pub overrun: Option<(Tick, Overrun)>,
}

/// Changes that wait for the end of the tick. All are empty between ticks.
#[derive(Default)]
pub(crate) struct Queues {
    pub signals: Vec<(ActorId, Signal)>,
    pub spawns: Vec<ActorSnapshot>,
    pub removals: Vec<ActorId>,
    pub edits: Vec<TileEdit>,
}

/// A level in play. A [`Simulation`](crate::sim::Simulation) can be read as one, and a behaviour reaches it
/// through [`Me`].
pub struct Scene {
    pub(crate) loaded: Arc<LoadedLevel>,
    pub(crate) store: ActorStore,
    pub(crate) state: WorldState,
    pub(crate) queues: Queues,
    pub(crate) events: Vec<Event>,
}

impl Scene {
    pub(crate) fn new(loaded: LoadedLevel, options: Options) -> Scene {
        let state = WorldState {
            now: Tick(0),
            held: Buttons::NONE,
            pressed: Buttons::NONE,
            feel: options.feel,
            tricks: options.tricks,
            tally: options.tally,
            outcome: Outcome::Playing,
            random: Random::new(1),
            next_id: loaded.level.objects.last().map_or(1, |object| object.id.saturating_add(1)),
            player: None,
            camera: Camera::new(&loaded.level),
            activation: Activation::new(loaded.placed),
            ground: loaded.ground.clone(),
            platforms: Platforms::default(),
            particles: Vec::new(),
            music: None,
            lineage: Lineage::default(),
            excess_contacts: 0,
            terrain_load: 0,
            overrun: None,
        };
        Scene {
            loaded: loaded.into(),
            store: ActorStore::default(),
            state,
            queues: Queues::default(),
            events: Vec::new(),
        }
    }

    /// The map.
    pub fn level(&self) -> &Level {
        &self.loaded.level
    }

    /// Map pixels to each pixel of the screen. Multiply your own sizes and speeds by it.
    pub fn scale(&self) -> Fx {
        self.loaded.level.scale
    }

    /// The tick that is running or has just run, counted from 1.
    pub fn now(&self) -> Tick {
        self.state.now
    }

    /// The buttons held in this tick.
    pub fn held(&self) -> Buttons {
        self.state.held
    }

    /// Those that were not held in the tick before.
    pub fn pressed(&self) -> Buttons {
        self.state.pressed
    }

    /// How the player should move.
    pub fn feel(&self) -> Feel {
        self.state.feel
    }

    /// The savings in force.
    pub fn tricks(&self) -> Tricks {
        self.state.tricks
    }

    /// What the screen shows.
    pub fn view(&self) -> Aabb {
        self.state.camera.view
    }

    /// Score, lives and the like.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    /// Score, lives and the like, to change.
    pub fn tally_mut(&mut self) -> &mut Tally {
        &mut self.state.tally
    }

    /// The run's own random numbers, which a snapshot includes.
    pub fn random(&mut self) -> &mut Random {
        &mut self.state.random
    }

    /// How the run stands.
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// Decides the run, unless it is already decided. Ticks go on, so that an ending can be shown.
    pub fn finish(&mut self, outcome: Outcome) {
        if self.state.outcome == Outcome::Playing && outcome != Outcome::Playing {
            self.state.outcome = outcome;
            let kind = if outcome == Outcome::Cleared { "cleared" } else { "dead" };
            self.events.push(Event { kind, actor: self.state.player });
        }
    }

    /// What has happened in this tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Adds an [`Event`], which plays the sound effect of that name.
    pub fn announce(&mut self, kind: &'static str) {
        self.events.push(Event { kind, actor: None });
    }

    /// Plays a tune in place of the level's own, for as long as each tick asks for it.
    pub fn request_music(&mut self, tune: &'static str) {
        self.state.music = Some(tune);
    }

    pub(crate) fn shared_level(&self) -> Arc<Level> {
        self.loaded.level.clone()
    }

    /// The name of the tune that should be playing.
    pub(crate) fn music(&self) -> Option<&str> {
        self.state.music.or(self.level().properties.text("music"))
    }

    /// Every awake actor, in order of id.
    pub fn actors(&self) -> impl Iterator<Item = Actor<'_>> {
        self.store.entities().filter_map(|entity| self.view_of(entity))
    }

    /// One actor, if it is awake.
    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        self.view_of(self.store.entity(id)?)
    }

    /// The actor of the class `player`.
    pub fn player(&self) -> Option<Actor<'_>> {
        self.actor(self.state.player?)
    }

    fn view_of(&self, entity: Entity) -> Option<Actor<'_>> {
        self.store.parts(entity).map(|parts| Actor { scene: self, entity, parts })
    }

    /// Sends a [`Signal`]. One of the map's actors that is asleep or dormant wakes to receive it.
    pub fn send(&mut self, to: ActorId, name: &'static str, value: Vec2) {
        self.queues.signals.push((to, Signal { name, from: None, value }));
    }

    /// Adds an actor at the end of this tick, with its centre at `centre`. None if no class or template
    /// has that name, or there is no slot for it.
    pub fn spawn(&mut self, prefab: impl Into<Prefab>, centre: Vec2, velocity: Vec2) -> Option<ActorId> {
        let prototype = *self.loaded.prefabs.get(&prefab.into())?;
        self.queue_spawn(prototype, centre, velocity).map(|record| record.parts.tag.id)
    }

    pub(crate) fn queue_spawn(
        &mut self,
        prototype: u32,
        centre: Vec2,
        velocity: Vec2,
    ) -> Option<&mut ActorSnapshot> {
        let mut record = self.loaded.prototypes[prototype as usize].record();
        if !self.has_slot_for(record.parts.role) {
            return None;
        }
        if self.state.lineage.len() + self.queues.spawns.len() >= limits::SPAWNED {
            self.stop(Overrun { limit: Limit::Spawned, prototype, centre });
            return None;
        }
        let crate::sim::state::store::ActorCore { tag, body, look, .. } = &mut record.parts;
        tag.id = ActorId(self.state.next_id);
        self.state.next_id = self.state.next_id.checked_add(1)?;
        body.place(body.bounds().shifted(centre - body.bounds().centre()));
        if velocity != Vec2::ZERO {
            body.velocity = velocity;
        }
        look.face(velocity.x.sign());
        look.since = self.state.now;
        self.queues.spawns.push(record);
        self.queues.spawns.last_mut()
    }

    pub(crate) fn solids(&self) -> Solids<'_> {
        Solids::new(&self.state.ground.terrain, &self.state.platforms)
    }

    /// Runs one of an actor's methods, if it has a behaviour and has not been removed.
    pub(crate) fn callback(&mut self, entity: Entity, callback: Callback) {
        let Some((parts, mut behaviour)) = self.store.check_out(entity) else { return };
        let mut me = Me::new(self, parts);
        behaviour.react(&mut me, callback);
        let parts = me.into_parts();
        self.store.check_in(entity, parts, behaviour);
    }
}
