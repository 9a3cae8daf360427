//! From the title through the levels to the ending, and back in after an edit.

use super::Shell;
use super::cards::Pictures;
use super::menu::Menu;
use super::pages::Page;
use super::play::Play;
use crate::import::Entry;
use crate::level::Level;
use crate::math::Tick;
use crate::replay::{Deck, Replay};
use crate::sim::{Options, Outcome, Tally};
use anyhow::{Context, Result};
use std::sync::Arc;

const CARD_FRAMES: u32 = 100;

pub(super) enum Stage {
    Title,
    Play(Box<Play>),
    /// The level would not load. It is tried again when a file changes.
    Stuck,
    GameOver,
    Ending,
}

/// A game in progress.
#[derive(Clone)]
pub(super) struct Journey {
    pub entry: Entry,
    /// Its place among the project's levels; `None` for a level that is played alone, with endless lives.
    pub index: Option<usize>,
    pub tally: Tally,
    /// Spent on this level in lives that reached its checkpoint; `None` if they were not fair.
    earlier: Option<Tick>,
}

impl Journey {
    pub fn new(entry: Entry, index: Option<usize>, tally: Tally) -> Journey {
        Journey { entry, index, tally, earlier: Some(Tick(0)) }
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
        self.journey = Some(journey);
        match self.attempt(None) {
            Err(error) => {
                self.enter(Stage::Stuck);
                self.notices.fault = Some(self.describe(&error));
            }
            Ok(()) => self.card_frames = if has_card { CARD_FRAMES } else { 0 },
        }
    }

    fn deck(&self, level: Arc<Level>, tally: Tally, playback: Option<Arc<Replay>>) -> Result<Deck> {
        Deck::new(&self.game, level, Options { tally, ..self.rules }, self.switches.budget(), playback)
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
                play.deck.run().shared_level()
            }
            _ => {
                self.notices.fault = None;
                self.load()?
            }
        };
        let mut deck = self.deck(level, tally, playback)?;
        if self.recorder.is_wanted() {
            deck.start_recording();
        }
        self.enter(self.stage_for(deck));
        Ok(())
    }

    fn stage_for(&self, deck: Deck) -> Stage {
        let path = self.journey.as_ref().map(|journey| journey.entry.path.clone());
        Stage::Play(Play::new(deck, path.unwrap_or_default()).into())
    }

    /// Goes on from an attempt that has ended.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        let (Stage::Play(play), Some(mut journey)) = (&self.stage, self.journey.clone()) else { return };
        let (tally, is_endless) = (play.deck.run().tally(), self.has_endless_lives());
        let time = journey
            .earlier
            .zip(play.decided_on.filter(|_| play.is_fair))
            .map(|(earlier, now)| Tick(earlier.0.saturating_add(now)));
        if outcome == Outcome::Dead {
            journey.tally =
                Tally { power: 0, lives: tally.lives.saturating_sub((!is_endless).into()), ..tally };
            journey.earlier = if tally.checkpoint.is_some() { time } else { Some(Tick(0)) };
            if journey.tally.lives > 0 || is_endless {
                return self.set_out(journey);
            }
            self.saves.update(&mut self.progress, |it| it.high_score = it.high_score.max(tally.score));
            self.journey = Some(journey);
            return self.enter(Stage::GameOver);
        }

        let next =
            journey.index.and_then(|index| Some((index + 1, self.project.levels().get(index + 1)?.clone())));
        let is_listed = self.project.entries().any(|entry| entry.path == journey.entry.path);
        if is_listed {
            self.saves.update(&mut self.progress, |progress| {
                time.into_iter().for_each(|time| progress.record_time(&journey.entry.name, time));
                if journey.index.is_some() {
                    progress.high_score = progress.high_score.max(tally.score);
                    progress.next_level = next.as_ref().map(|(_, entry)| entry.name.clone());
                }
            });
        }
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
    fn describe(&self, error: &anyhow::Error) -> String {
        let (text, folder) = (format!("{error:#}"), self.project.folder().join("").display().to_string());
        text.strip_prefix(&folder).unwrap_or(&text).into()
    }

    fn read_again(&mut self) -> Result<()> {
        self.project = self.project.reopened()?;
        match &self.stage {
            Stage::Stuck => self.attempt(None)?,
            Stage::Play(play) => {
                let run = play.deck.run();
                let is_alive = run.outcome() == Outcome::Playing;
                let place = run.player().filter(|_| is_alive).map(|player| player.body());
                let (tally, view) = (if is_alive { run.tally() } else { play.tally }, run.view());
                let level = self.load()?;
                let mut deck = self.deck(level, tally, None)?;
                place.into_iter().for_each(|body| deck.console.simulation.carry_over(&body, view));
                // No replay could start from here, so the recording ends with what it has.
                self.save_recording();
                self.stage = self.stage_for(deck);
                self.play().into_iter().for_each(|play| play.is_fair = false);
                if self.menu.top().is_some_and(|(page, _)| page == Page::Cleared) {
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
        if let Err(error) = self.recorder.save(&play.deck) {
            self.notices.tell(format!("{error:#}. Recording has stopped."));
        }
    }
}
