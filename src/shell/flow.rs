//! From the title through the levels to the ending, and back in after an edit.

use super::cards::Pictures;
use super::menu::{Menu, Page};
use super::play::Play;
use super::session::Shell;
use super::switches::Switches;
use super::timing::{Assist, Clear, Verdict};
use crate::import::Entry;
use crate::level::Level;
use crate::math::Tick;
use crate::replay::{Recorder, Replay};
use crate::sim::{Options, Outcome, Tally};
use crate::tools::compare::Comparison;
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;

const CARD_FRAMES: u32 = 100;

pub(super) enum Stage {
    Title,
    Play(Box<Play>),
    /// The level would not load. It is tried again when a file changes.
    Stuck,
    GameOver,
    Ending,
    Compare(Box<Comparison>),
}

/// What the compare view was opened over.
pub(super) struct Suspended {
    pub stage: Stage,
    pub menu: Menu,
    pub switches: Switches,
}

/// A game in progress.
#[derive(Clone)]
pub(super) struct Journey {
    pub entry: Entry,
    /// Its place among the project's levels; `None` for a level that is played alone, with endless lives.
    pub index: Option<usize>,
    pub tally: Tally,
    /// Spent on this level in lives that reached its checkpoint.
    earlier: Tick,
    /// The first help that those lives had.
    assist: Option<Assist>,
}

impl Journey {
    pub fn new(entry: Entry, index: Option<usize>, tally: Tally) -> Journey {
        Journey { entry, index, tally, earlier: Tick(0), assist: None }
    }
}

impl Shell {
    pub(super) fn play(&mut self) -> Option<&mut Play> {
        match &mut self.stage {
            Stage::Play(play) => Some(play),
            _ => None,
        }
    }

    pub(super) fn has_endless_lives(&self) -> bool {
        self.settings.endless_lives || self.journey.as_ref().is_none_or(|journey| journey.index.is_none())
    }

    fn enter(&mut self, stage: Stage) {
        self.save_score();
        self.save_recording();
        self.menu = match stage {
            Stage::Title => Menu::showing(Page::Title),
            Stage::GameOver => Menu::showing(Page::GameOver),
            _ => Menu::default(),
        };
        (self.stage, self.card_frames, self.stage_frames, self.switches.is_frozen) = (stage, 0, 0, false);
        self.controls.forget_taps();
        self.sound.restart_music();
    }

    pub(super) fn show_title(&mut self) {
        self.enter(Stage::Title);
        (self.journey, self.notices.fault) = (None, None);
    }

    /// Starts afresh on one of the project's levels or scenes.
    pub(super) fn begin(&mut self, index: usize) {
        let Some(entry) = self.project.entries().nth(index).cloned() else { return };
        let index = Some(index).filter(|index| *index < self.project.levels().len());
        self.set_out(Journey::new(entry, index, Tally::default()));
    }

    /// From the level's start, as small as after a death.
    pub(super) fn restart(&mut self) {
        let Some(Journey { entry, index, tally, .. }) = self.journey.clone() else { return };
        let is_afresh = tally.lives == 0 || index.is_none();
        let tally = if is_afresh { Tally::default() } else { Tally { power: 0, checkpoint: None, ..tally } };
        self.set_out(Journey::new(entry, index, tally));
    }

    fn set_out(&mut self, journey: Journey) {
        let has_card = journey.index.is_some();
        self.save_score();
        self.journey = Some(journey);
        match self.attempt(None) {
            Err(error) => {
                self.enter(Stage::Stuck);
                self.notices.fault = Some(self.describe(&error));
            }
            Ok(()) => self.card_frames = if has_card { CARD_FRAMES } else { 0 },
        }
    }

    fn recorder(&self, level: Arc<Level>, tally: Tally, playback: Option<Arc<Replay>>) -> Result<Recorder> {
        Recorder::new(&self.game, level, Options { tally, ..self.rules }, self.switches.budget(), playback)
    }

    fn load(&mut self) -> Result<Arc<Level>> {
        let level =
            self.project.load_entry(&self.journey.as_ref().context("no level is being played")?.entry);
        self.watcher.watch(&self.project);
        level.map(Arc::new)
    }

    pub(super) fn attempt(&mut self, playback: Option<Arc<Replay>>) -> Result<()> {
        self.save_recording();
        let tally = self.journey.as_ref().map(|journey| journey.tally).unwrap_or_default();
        let level = match &self.stage {
            // The last good copy serves for another life, even while its file is broken.
            Stage::Play(play) if self.journey.as_ref().is_some_and(|it| it.entry.path == play.path) => {
                play.recorder.run().shared_level()
            }
            _ => {
                self.notices.fault = None;
                self.load()?
            }
        };
        let mut recorder = self.recorder(level, tally, playback)?;
        if self.recording_file.is_wanted() {
            recorder.start_recording();
        }
        self.enter(self.stage_for(recorder));
        Ok(())
    }

    fn stage_for(&self, recorder: Recorder) -> Stage {
        let journey = self.journey.as_ref();
        let mut play = Play::new(recorder, journey.map(|it| it.entry.path.clone()).unwrap_or_default());
        play.assist = journey.and_then(|it| it.assist).or(play.assist);
        Stage::Play(play.into())
    }

    /// Keeps the score of a game in progress, if it is the top score.
    pub(super) fn save_score(&mut self) {
        let (Stage::Play(play), Some(Journey { index: Some(_), .. })) = (&self.stage, &self.journey) else {
            return;
        };
        let score = play.recorder.run().tally().score;
        if score > self.progress.high_score {
            self.saves.update(&mut self.progress, |it| it.high_score = it.high_score.max(score));
        }
    }

    /// Saves a clear on the tick that makes it, so that leaving during the jingle loses nothing.
    pub(super) fn save_clear(&mut self) {
        let (Stage::Play(play), Some(journey)) = (&mut self.stage, &self.journey) else { return };
        let project = &self.project;
        let time = Tick(journey.earlier.0.saturating_add(play.recorder.run().now().0));
        let mut verdict = Verdict::Unlisted;
        if let Some(listed) =
            project.entries().position(|entry| is_same_file(&entry.path, &journey.entry.path))
        {
            self.saves.update(&mut self.progress, |progress| {
                verdict = match (play.assist, progress.best_time(project, listed)) {
                    (Some(assist), _) => Verdict::Assisted(assist),
                    (None, Some(best)) if best <= time => Verdict::Slower(best),
                    (None, _) => Verdict::Best,
                };
                if verdict == Verdict::Best {
                    progress.record_time(project, listed, time);
                }
                if let Some(index) = journey.index {
                    progress.reach(project, (index + 1).min(project.levels().len().saturating_sub(1)));
                }
            });
        }
        play.clear = Some(Clear { time, verdict });
    }

    /// Goes on from an attempt that has ended.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        let (Stage::Play(play), Some(mut journey)) = (&self.stage, self.journey.clone()) else { return };
        let (tally, is_endless) = (play.recorder.run().tally(), self.has_endless_lives());
        if outcome == Outcome::Dead {
            journey.tally =
                Tally { power: 0, lives: tally.lives.saturating_sub((!is_endless).into()), ..tally };
            if tally.checkpoint.is_some() {
                journey.earlier.0 = journey.earlier.0.saturating_add(play.decided_on.unwrap_or_default().0);
                journey.assist = play.assist;
            }
            if journey.tally.lives > 0 || is_endless {
                return self.set_out(journey);
            }
            self.journey = Some(journey);
            return self.enter(Stage::GameOver);
        }

        let next =
            journey.index.and_then(|index| Some((index + 1, self.project.levels().get(index + 1)?.clone())));
        let tally = Tally { checkpoint: None, ..tally };
        match (next, journey.index) {
            (Some((index, entry)), _) => self.set_out(Journey::new(entry, Some(index), tally)),
            (None, Some(_)) => {
                self.journey = Some(Journey { tally, ..journey });
                self.enter(Stage::Ending);
            }
            (None, None) => {
                self.save_recording();
                self.menu = Menu::showing(Page::Cleared);
            }
        }
    }

    /// Takes in edited files. If they are faulty, what was last good keeps running.
    pub(super) fn reload(&mut self) {
        self.notices.fault = self.read_again().err().map(|error| self.describe(&error));
        self.watcher.watch(&self.project);
        if self.notices.fault.is_none() {
            self.notices.toast("Reloaded");
        }
    }

    /// With paths from the project's folder, since the screen is narrow.
    pub(super) fn describe(&self, error: &anyhow::Error) -> String {
        let (text, folder) = (format!("{error:#}"), self.project.folder().join("").display().to_string());
        text.strip_prefix(&folder).unwrap_or(&text).into()
    }

    fn read_again(&mut self) -> Result<()> {
        self.project = self.project.reopened()?;
        match &self.stage {
            Stage::Stuck => self.attempt(None)?,
            Stage::Play(play) => {
                let run = play.recorder.run();
                let is_alive = run.outcome() == Outcome::Playing;
                let place = run.player().filter(|_| is_alive).map(|player| player.body());
                let (tally, view) = (if is_alive { run.tally() } else { play.tally }, run.view());
                let level = self.load()?;
                let mut recorder = self.recorder(level, tally, None)?;
                place.into_iter().for_each(|body| recorder.console.simulation.carry_over(&body, view));
                // No replay could start from here, so the recording ends with what it has.
                self.save_recording();
                self.stage = self.stage_for(recorder);
                if let Some(play) = self.play() {
                    play.note_assist(Some(Assist::Edit));
                }
                if self.menu.page() == Some(Page::Cleared) {
                    self.menu = Menu::default();
                }
            }
            _ => {}
        }
        self.pictures = Pictures::of(&self.project)?;
        self.sound.load(&self.project)
    }

    pub(super) fn save_recording(&mut self) {
        let Stage::Play(play) = &self.stage else { return };
        if let Err(error) = self.recording_file.save(&play.recorder) {
            self.notices.tell(format!("{error:#}. Recording has stopped."));
        }
    }
}

/// A map that is named on the command line may be spelled another way than in its project.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
