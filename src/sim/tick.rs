//! The tick, snapshots and the state hash.

use super::api::behaviour::{Callback, DynRules};
use super::api::scene::{Queues, WorldState};
use super::load::loaded_level::LoadedLevel;
use super::state::limits;
use super::state::limits::{Limit, Overrun};
use super::state::store::{ActorCore, ActorSnapshot, ActorStore};
use super::systems::contacts::Contacts;
use super::systems::movement::Moves;
use super::systems::work::WorkCounter;
use super::{Contact, Event, Game, Options, Outcome, Scene};
use crate::collide::Loss;
use crate::input::Buttons;
use crate::lag::budget::Work;
use crate::level::{Level, Severity};
use crate::math::{Fx, State, StateHash, StateHasher, Tick};
use anyhow::Result;
use std::ops::Deref;
use std::sync::Arc;

/// Signals may be answered with signals. Past this many in one tick the rest are dropped, so that two
/// actors cannot talk for ever.
const MAX_SIGNALS: usize = 1 << 20;

/// A level being played, with no window and no clock. It can be read as a [`Scene`].
///
/// ```
/// use vblank::{Buttons, Level, Options, Simulation};
///
/// let mut run = Simulation::new(&vblank::game::stock(), Level::load("1-1")?, Options::default())?;
/// let start = run.snapshot();
/// run.tick(Buttons::RIGHT);
/// let hash = run.hash();
///
/// run.restore(&start);
/// run.tick(Buttons::RIGHT);
/// assert_eq!(run.hash(), hash);
/// # anyhow::Ok(())
/// ```
pub struct Simulation {
    pub(crate) scene: Scene,
    rules: Box<dyn DynRules>,
    pub(crate) moves: Moves,
    pub(crate) contacts: Contacts,
    pub(crate) work_counter: WorkCounter,
    pub(crate) due: Vec<u32>,
}

/// A whole run at one tick.
#[derive(Clone)]
pub struct Snapshot {
    loaded: Arc<LoadedLevel>,
    state: WorldState,
    actors: Vec<ActorSnapshot>,
    rules: Box<dyn DynRules>,
}

impl Snapshot {
    /// A guess at the size of a behaviour.
    const BEHAVIOUR_BYTES: usize = 160;

    /// The tick that it was taken after.
    pub fn now(&self) -> Tick {
        self.state.now
    }

    /// Roughly what it holds that it does not share with `earlier`.
    pub(crate) fn bytes_beyond(&self, earlier: &Snapshot) -> usize {
        let is_shared = Arc::ptr_eq(&self.state.ground, &earlier.state.ground);
        let ground = if is_shared { 0 } else { self.bytes_of_ground() };
        let actors = self.actors.len() * (size_of::<ActorSnapshot>() + Self::BEHAVIOUR_BYTES);
        size_of::<Snapshot>()
            + actors
            + ground
            + self.state.activation.bytes_beyond(&earlier.state.activation)
    }

    /// Roughly what changing one tile adds to the next snapshot.
    pub(crate) fn bytes_of_ground(&self) -> usize {
        self.state.ground.terrain.bytes_to_clone() + size_of_val(&self.state.ground.edits[..])
    }
}

impl Deref for Simulation {
    type Target = Scene;
    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl Clone for Simulation {
    fn clone(&self) -> Simulation {
        let Snapshot { loaded, state, actors, rules } = self.snapshot();
        let mut store = ActorStore::default();
        store.restore(&actors);
        Simulation::of(Scene { loaded, store, state, queues: Queues::default(), events: Vec::new() }, rules)
    }
}

impl Simulation {
    /// Fails if an object's properties do not suit its class.
    pub fn new(game: &Game, level: impl Into<Arc<Level>>, options: Options) -> Result<Simulation> {
        let (loaded, notes) = LoadedLevel::build(game, level.into());
        if let Some(fault) = notes.into_iter().find(|note| note.severity == Severity::Error) {
            return Err(fault.into());
        }
        let mut run = Simulation::of(Scene::new(loaded, options), game.rules.clone());
        if let Some(player) = run.loaded.player {
            run.scene.state.player = Some(run.loaded.prototypes[player as usize].id);
            run.scene.wake(player);
        }
        match options.tally.checkpoint.and_then(|id| run.level().object(id.0)) {
            Some(checkpoint) => run.place_player(checkpoint.outline.bounds().foot()),
            None => run.scene.follow_player(),
        }
        run.scene.wake_near_camera(&mut run.due);
        Ok(run)
    }

    fn of(scene: Scene, rules: Box<dyn DynRules>) -> Simulation {
        let (moves, contacts, work_counter, due) = Default::default();
        Simulation { scene, rules, moves, contacts, work_counter, due }
    }

    /// Runs one step of game logic, and returns what it would have cost a NES.
    /// See [`check_limits`](Scene::check_limits) for a run that asks for too much.
    pub fn tick(&mut self, buttons: Buttons) -> Work {
        let Simulation { scene, rules, moves, contacts, work_counter, due } = self;
        scene.latch(buttons);
        if scene.has_stopped() {
            self.forget_last_tick();
            return self.work_counter.work;
        }
        scene.retire_far_from_camera();
        scene.wake_near_camera(due);
        scene.state.lineage.retain(|id| scene.store.entity(id).is_some());

        scene.think();
        scene.move_platforms();
        scene.measure_terrain_load();
        if scene.has_stopped() {
            scene.queues = Queues::default();
            self.forget_last_tick();
            return self.work_counter.work;
        }
        scene.move_bodies(moves);

        if let Err(overrun) = contacts.find(scene, &mut moves.movers) {
            contacts.forget();
            scene.stop(overrun);
        }
        contacts.deliver(scene, &moves.movers);
        // After the touches, so that a shot still hits what it passed on its way into a wall.
        scene.lose(moves);
        scene.deliver_signals();
        scene.apply_queues();

        rules.update_rules(scene);
        scene.deliver_signals();
        scene.apply_queues();
        scene.follow_player();
        scene.end_particles();

        if let Err(overrun) = work_counter.add_up(scene, &moves.movers, contacts) {
            scene.stop(overrun);
        }
        work_counter.work
    }

    /// Each pair that overlapped in the last tick, in order of time and then of ids.
    pub fn contacts(&self) -> impl ExactSizeIterator<Item = Contact<'_>> {
        self.contacts.in_order().map(|contact| Contacts::describe(&self.loaded, &self.moves.movers, contact))
    }

    /// The status bar that the rules give.
    pub fn status(&self) -> Vec<(&'static str, String)> {
        self.rules.columns(&self.scene)
    }

    /// Everything needed to come back to this tick.
    pub fn snapshot(&self) -> Snapshot {
        let Scene { loaded, store, state, .. } = &self.scene;
        Snapshot {
            loaded: loaded.clone(),
            state: state.clone(),
            actors: store.records(),
            rules: self.rules.clone(),
        }
    }

    /// Goes back, or forward, to a snapshot. Its tick's contacts and events are not restored.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        if !Arc::ptr_eq(&self.scene.loaded, &snapshot.loaded) {
            self.scene.loaded = snapshot.loaded.clone();
        }
        self.scene.state.clone_from(&snapshot.state);
        self.scene.store.restore(&snapshot.actors);
        self.rules = snapshot.rules.clone();
        self.scene.events.clear();
        self.forget_last_tick();
    }

    fn forget_last_tick(&mut self) {
        self.moves.forget();
        self.contacts.forget();
        self.work_counter.forget();
    }

    /// A digest of all that can affect a later tick, except the level and the options.
    pub fn hash(&self) -> StateHash {
        let hasher = &mut StateHasher::default();
        let WorldState {
            now,
            held,
            tally,
            outcome,
            random,
            next_id,
            player,
            camera,
            activation,
            ground,
            // Options.
            feel: _,
            tricks: _,
            // Made anew in each tick.
            pressed: _,
            platforms: _,
            music: _,
            // Only drawn.
            particles: _,
            // These can stop a run, but not change it.
            lineage: _,
            excess_contacts: _,
            terrain_load: _,
            overrun: _,
        } = &self.state;
        let state: [&dyn State; 10] =
            [now, held, tally, outcome, random, next_id, player, camera, activation, &ground.edits];
        state.iter().for_each(|fact| fact.feed(hasher));
        self.rules.feed_rules(hasher);
        for actor in self.actors() {
            let ActorCore { tag, body, role, look } = actor.parts;
            let (class, hit_box) = (actor.class(), actor.hit_box().bounds());
            let fields: [&dyn State; 7] = [&tag.id, &tag.parent, &class, &body, &role, &look, &hit_box];
            fields.iter().for_each(|field| field.feed(hasher));
            self.store.with_behaviour(actor.entity, |behaviour| behaviour.feed_state(hasher));
        }
        hasher.finish()
    }
}

/// The smaller steps of a tick.
impl Scene {
    fn latch(&mut self, buttons: Buttons) {
        let state = &mut self.state;
        state.now.0 = state.now.0.saturating_add(1);
        (state.pressed, state.held, state.music) = (buttons.without(state.held), buttons, None);
        self.events.clear();
    }

    fn think(&mut self) {
        for index in 0.. {
            let Some(entity) = self.store.reactive(index) else { break };
            self.callback(entity, Callback::Think);
        }
    }

    fn lose(&mut self, moves: &mut Moves) {
        moves.losses.sort_unstable_by_key(|(id, _)| *id);
        for (id, loss) in moves.losses.drain(..) {
            let kind = match loss {
                Loss::Crushed => "crushed",
                Loss::Vanished => "vanished",
                Loss::Gone => "gone",
            };
            self.events.push(Event { kind, actor: Some(id) });
            self.queues.removals.push(id);
            if let Some(entity) = self.store.entity(id) {
                self.callback(entity, Callback::Lost(loss));
            }
        }
    }

    fn deliver_signals(&mut self) {
        for index in 0..MAX_SIGNALS {
            let Some(&(to, signal)) = self.queues.signals.get(index) else { break };
            if let Some(prototype) = self.loaded.placed_as(to) {
                self.wake(prototype);
            }
            self.wake_scenery(to);
            if let Some(entity) = self.store.entity(to) {
                self.callback(entity, Callback::Signal(signal));
            }
        }
        self.queues.signals.clear();
    }

    pub(crate) fn apply_queues(&mut self) {
        if self.state.player.is_some_and(|player| self.queues.removals.contains(&player)) {
            self.finish(Outcome::Dead);
        }
        self.store.remove(&mut self.queues.removals);
        self.add_spawned();
        for edit in self.queues.edits.drain(..) {
            let cell = Arc::make_mut(&mut self.state.ground).apply(&self.loaded.level, edit).grown(Fx::ONE);
            self.store.unsettle(cell);
        }
    }

    fn add_spawned(&mut self) {
        let mut overrun = None;
        for record in self.queues.spawns.drain(..) {
            let ActorCore { tag, body, .. } = record.parts;
            self.state.lineage.add(tag.id, tag.parent);
            self.store.add(record);
            if overrun.is_none() && self.state.lineage.late() > limits::LATE_SPAWNED {
                let centre = body.bounds().centre();
                overrun = Some(Overrun { limit: Limit::LateSpawned, prototype: tag.prototype, centre });
            }
        }
        if let Some(overrun) = overrun {
            self.stop(overrun);
        }
    }

    pub(crate) fn follow_player(&mut self) {
        if let Some(body) = self.player().map(|player| player.body()) {
            self.state.camera.follow(&body, &self.loaded.level, &self.loaded.rooms);
        }
    }
}
