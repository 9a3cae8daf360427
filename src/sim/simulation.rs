//! Starting a run, and reading it between ticks.

use super::api::rules::DynRules;
use super::load::loaded_level::LoadedLevel;
use super::systems::contacts::Contacts;
use super::systems::movement::Movement;
use super::systems::work::WorkCounter;
use super::{Contact, Game, Options, Scene};
use crate::level::{Level, Severity};
use crate::variables::Variables;
use crate::video::Canvas;
use anyhow::Result;
use std::ops::Deref;
use std::sync::Arc;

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
    pub(super) scene: Scene,
    pub(super) rules: Box<dyn DynRules>,
    // These three describe the last tick, and their buffers serve for the next. No snapshot holds them.
    pub(super) movement: Movement,
    pub(super) contacts: Contacts,
    pub(super) work_counter: WorkCounter,
}

impl Deref for Simulation {
    type Target = Scene;
    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl Simulation {
    /// Starts with the variables of the level's project, and whatever `options.tally` changes from its
    /// default. Fails if an object's properties do not suit its class.
    pub fn new(game: &Game, level: impl Into<Arc<Level>>, options: Options) -> Result<Simulation> {
        let level = level.into();
        let variables = options.tally.starting_variables(&level.assets.variables);
        Simulation::with_variables(game, level, options, variables)
    }

    /// As [`new`](Self::new), with exactly these variables. Of `options.tally`, only the checkpoint is used.
    pub fn with_variables(
        game: &Game,
        level: impl Into<Arc<Level>>,
        options: Options,
        variables: Variables,
    ) -> Result<Simulation> {
        let (loaded, notes) = LoadedLevel::build(game, level.into());
        if let Some(fault) = notes.into_iter().find(|note| note.severity == Severity::Error) {
            return Err(fault.into());
        }
        let mut run = Simulation::of(Scene::new(loaded, options, variables), game.rules.clone());
        let scene = &mut run.scene;
        if let Some(player) = scene.loaded.player {
            scene.state.player = Some(scene.loaded.prototype(player).id);
            scene.wake(player);
        }
        match options.tally.checkpoint.and_then(|id| scene.level().object(id.0)) {
            Some(checkpoint) => scene.place_player(checkpoint.outline.bounds().foot()),
            None => scene.follow_player(),
        }
        scene.wake_near_camera();
        Ok(run)
    }

    pub(super) fn of(scene: Scene, rules: Box<dyn DynRules>) -> Simulation {
        let (movement, contacts, work_counter) = Default::default();
        Simulation { scene, rules, movement, contacts, work_counter }
    }

    pub(super) fn forget_last_tick(&mut self) {
        self.movement.forget();
        self.contacts.forget();
        self.work_counter.forget();
    }

    /// Each pair that overlapped in the last tick, in order of time and then of ids.
    pub fn contacts(&self) -> impl ExactSizeIterator<Item = Contact<'_>> {
        self.contacts.in_order().map(|record| Contact::of(record, &self.loaded, &self.movement.movers))
    }

    /// Every variable.
    pub fn variables(&self) -> &Variables {
        &self.state.variables
    }

    /// The status bar that the rules give.
    pub fn status(&self) -> Vec<(&'static str, String)> {
        self.rules.status(&self.scene)
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        self.rules.draw(&self.scene, canvas);
    }
}
