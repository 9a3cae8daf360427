//! A console that can play a replay, record one, and rewind.

use super::Replay;
use super::rewind::Rewinder;
use crate::input::Buttons;
use crate::lag::budget::Budget;
use crate::lag::console::Console;
use crate::level::Level;
use crate::math::Frame;
use crate::sim::{Command, Game, Options, Simulation};
use anyhow::Result;
use std::sync::Arc;

pub(crate) struct Recorder {
    pub console: Console,
    playback: Option<Arc<Replay>>,
    recording: Option<Replay>,
    rewinder: Option<Rewinder>,
    has_diverged: bool,
    /// What to say of that, until it is taken.
    divergence: Option<String>,
}

impl Recorder {
    /// A replay brings its own options.
    pub fn new(
        game: &Game,
        level: Arc<Level>,
        options: Options,
        budget: Budget,
        playback: Option<Arc<Replay>>,
    ) -> Result<Recorder> {
        let run = match &playback {
            Some(replay) => replay.start(game, level)?,
            None => Simulation::new(game, level, options)?,
        };
        Ok(Recorder { playback, ..Recorder::of(run, budget) })
    }

    /// `run` must be new.
    pub fn of(run: Simulation, budget: Budget) -> Recorder {
        let console = Console::new(run, budget);
        Recorder {
            console,
            playback: None,
            recording: None,
            rewinder: None,
            has_diverged: false,
            divergence: None,
        }
    }

    pub fn run(&self) -> &Simulation {
        &self.console.simulation
    }

    /// Only before the first tick.
    pub fn start_recording(&mut self) {
        let options = Options { feel: self.run().feel(), tricks: self.run().tricks(), ..Options::default() };
        self.recording = Some(Replay::begin(self.run(), options));
    }

    pub fn recording(&self) -> Option<&Replay> {
        self.recording.as_ref()
    }

    /// From now on, ticks can be undone.
    pub fn allow_rewind(&mut self) {
        self.rewinder = Some(Rewinder::starting_at(self.run()));
    }

    /// Whether the next tick's buttons come from a replay.
    pub fn is_playing_back(&self) -> bool {
        self.playback.as_ref().is_some_and(|replay| self.run().now() < replay.ticks())
    }

    /// Says, once, where the replay stopped matching.
    pub fn take_divergence(&mut self) -> Option<String> {
        self.divergence.take()
    }

    pub fn apply(&mut self, command: Command) {
        self.console.simulation.apply(command);
        if let Some(recording) = &mut self.recording {
            recording.note_command(command);
        }
        if let Some(rewinder) = &mut self.rewinder {
            rewinder.note_command(command);
        }
    }

    /// One refresh of the screen; false if it was a lag frame. `pad` counts unless a replay is playing.
    pub fn frame(&mut self, pad: Buttons) -> bool {
        if self.console.is_lagging() {
            return self.console.frame(pad);
        }
        let (done, playback) = (self.run().now(), self.playback.clone().filter(|_| self.is_playing_back()));
        for command in playback.iter().flat_map(|replay| replay.commands_after(done)) {
            self.apply(command);
        }
        self.console.frame(playback.as_ref().map_or(pad, |replay| replay.buttons_after(done)));

        if let Some(recording) = &mut self.recording {
            recording.note_tick(&self.console.simulation);
        }
        if let Some(rewinder) = &mut self.rewinder {
            rewinder.note_tick(&self.console);
        }
        if let Some(replay) = playback.filter(|_| !self.has_diverged) {
            self.divergence = replay.divergence(self.run());
            self.has_diverged = self.divergence.is_some();
        }
        true
    }

    /// One whole tick with its lag frames. Returns how many frames it took.
    pub fn tick(&mut self, pad: Buttons) -> Frame {
        self.console.finish_tick();
        self.frame(pad);
        Frame(1 + self.console.finish_tick().0)
    }

    /// Undoes the last tick, in the recording too. False if there is none left to undo.
    pub fn step_back(&mut self) -> bool {
        let stepped = self.rewinder.as_mut().is_some_and(|rewinder| rewinder.step_back(&mut self.console));
        if let Some(recording) = self.recording.as_mut().filter(|_| stepped) {
            recording.cut_back_to(&self.console.simulation);
        }
        stepped
    }
}
