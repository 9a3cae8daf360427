//! A whole game, from map to map.

mod position;

pub(crate) use position::{Position, Step, flow_of};

use crate::import::Project;
use crate::input::Buttons;
use crate::sim::{Game, Options, Outcome, Simulation, Snapshot, Work};
use crate::variables::Variables;
use anyhow::{Context, Result};

/// A project being played from its first level to its end, with no window. It owns the variables and the
/// current map, and follows the game's [`Flow`](crate::Flow).
///
/// ```
/// use vblank::{Options, Outcome, Playthrough, Project, Replay};
///
/// let mut game = Playthrough::new(&vblank::game::stock(), Project::bundled(), Options::default())?;
/// let start = game.snapshot();
/// for buttons in Replay::load("levels/1-1.replay")?.script().buttons() {
///     game.tick(*buttons);
/// }
/// game.advance()?;
/// assert!(game.map() == "1-2" && game.variables().get("score") > 0);
///
/// game.restore(&start);
/// assert!(game.map() == "1-1" && game.variables().get("score") == 0);
/// # anyhow::Ok(())
/// ```
#[derive(Clone)]
pub struct Playthrough {
    game: Game,
    project: Project,
    options: Options,
    /// Where the current attempt started or, once the game is over, where it ended.
    position: Position,
    run: Simulation,
    outcome: Outcome,
}

/// A whole [`Playthrough`] at one tick.
#[derive(Clone)]
pub struct PlaythroughSnapshot {
    position: Position,
    run: Snapshot,
    outcome: Outcome,
}

impl Playthrough {
    /// Starts the project's first level, with its variables and whatever `options.tally` changes from its default.
    pub fn new(game: &Game, project: Project, options: Options) -> Result<Playthrough> {
        let project = project.for_game(game);
        let mut position = Position::at_level(&project, 0).context("the project has no level")?;
        position.variables = options.tally.starting_variables(&project.variables());
        position.checkpoint = options.tally.checkpoint;
        let run = position.start(game, project.load_entry(&position.entry)?.into(), options)?;
        Ok(Playthrough { game: game.clone(), project, options, position, run, outcome: Outcome::Playing })
    }

    /// The current attempt.
    pub fn simulation(&self) -> &Simulation {
        &self.run
    }

    /// The stem of the current map's file name.
    pub fn map(&self) -> &str {
        &self.position.entry.name
    }

    /// Every variable, as it is now.
    pub fn variables(&self) -> &Variables {
        if self.outcome == Outcome::Playing { self.run.variables() } else { &self.position.variables }
    }

    /// How the whole game stands: cleared at its ending, and dead once it is over.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// One tick of the current attempt. Ticks go on once that is decided, until [`advance`](Self::advance).
    pub fn tick(&mut self, buttons: Buttons) -> Work {
        self.run.tick(buttons)
    }

    /// If the current attempt is decided, goes on to what follows it. On an error, nothing has changed.
    pub fn advance(&mut self) -> Result<()> {
        if self.run.outcome() == Outcome::Playing || self.outcome != Outcome::Playing {
            return Ok(());
        }
        let (step, position) = self.position.after(&self.game, &self.project, &self.run, false)?;
        match step {
            Step::Retry => self.run = position.start(&self.game, self.run.shared_level(), self.options)?,
            Step::AnotherLevel => {
                let level = self.project.load_entry(&position.entry)?;
                self.run = position.start(&self.game, level.into(), self.options)?;
            }
            Step::GameOver => self.outcome = Outcome::Dead,
            Step::Ending => self.outcome = Outcome::Cleared,
        }
        self.position = position;
        Ok(())
    }

    /// Everything needed to come back to this tick of this map.
    pub fn snapshot(&self) -> PlaythroughSnapshot {
        PlaythroughSnapshot {
            position: self.position.clone(),
            run: self.run.snapshot(),
            outcome: self.outcome,
        }
    }

    /// Goes back, or forward, to a snapshot. It reads no file.
    pub fn restore(&mut self, snapshot: &PlaythroughSnapshot) {
        self.position.clone_from(&snapshot.position);
        self.run.restore(&snapshot.run);
        self.outcome = snapshot.outcome;
    }
}
