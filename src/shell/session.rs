//! One sitting at the game: what it holds, and what it does with each event and frame.

use super::bindings::Action;
use super::cards::{self, Pictures};
use super::controls::Controls;
use super::disk::Watcher;
use super::flow::{Journey, Stage};
use super::menu::{Menu, Nudge};
use super::notice::{self, Notices};
use super::pages::Page;
use super::progress::Progress;
use super::recorder::{self, Recorder};
use super::saved::Saves;
use super::settings::Settings;
use super::sound::{Cue, Sound};
use super::switches::Switches;
use super::{Event, Key, Request, Screen, Store};
use crate::budget::Budget;
use crate::files::Output;
use crate::import::{Entry, Project};
use crate::replay::Replay;
use crate::sim::{Feel, Game, Options, Outcome, Tricks};
use crate::video::Canvas;
use crate::video::colour::BLACK;
use anyhow::Result;
use std::collections::VecDeque;
use std::sync::Arc;

const WATCH_PERIOD_FRAMES: u64 = 5;
/// How long a level starts with a hint, and how long the ending ignores keys that were meant for the boss.
const HINT_FRAMES: u64 = 600;
const ENDING_FRAMES: u64 = 180;
/// A paused game stays lively this long after a key, for the next key and for its sound.
const RESTLESS_FRAMES: u64 = 60;

/// What the command line asks for. Where it is silent, the saved settings decide.
#[derive(Default)]
pub struct Launch {
    /// Play this alone, with no title.
    pub level: Option<Entry>,
    pub budget: Option<Budget>,
    pub feel: Option<Feel>,
    pub tricks: Tricks,
    pub replay: Option<Arc<Replay>>,
    pub record: Option<Output>,
    pub store: Option<Box<dyn Store>>,
}

pub struct Shell {
    pub(super) game: Game,
    pub(super) project: Project,
    pub(super) pictures: Pictures,
    pub(super) watcher: Watcher,
    pub(super) saves: Saves,
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(super) switches: Switches,
    /// The feel and tricks. In play they follow the run, which a replay or a rewind may change.
    pub(super) rules: Options,
    pub(super) journey: Option<Journey>,
    pub(super) stage: Stage,
    pub(super) stage_frames: u64,
    /// How long the level's card still covers it.
    pub(super) card_frames: u32,
    pub(super) menu: Menu,
    pub(super) controls: Controls,
    pub(super) notices: Notices,
    pub(super) sound: Sound,
    pub(super) recorder: Recorder,
    pub(super) requests: VecDeque<Request>,
    /// Paused by a loss of focus. No menu opens, so that an author in the editor still sees the level.
    is_away: bool,
    frames: u64,
    last_event_frame: u64,
    canvas: Canvas,
}

impl Shell {
    pub fn new(game: Game, project: Project, launch: Launch) -> Result<Shell> {
        let mut saves = Saves::new(launch.store);
        let settings: Settings = saves.load().unwrap_or_default();
        let mut shell = Shell {
            game,
            pictures: Pictures::of(&project)?,
            project,
            watcher: Watcher::default(),
            progress: saves.load().unwrap_or_default(),
            saves,
            switches: Switches::new(launch.budget.unwrap_or(settings.budget.0)),
            rules: Options {
                feel: launch.feel.unwrap_or(settings.feel.0),
                tricks: launch.tricks,
                ..Options::default()
            },
            settings,
            journey: launch.level.map(|entry| Journey::new(entry, None, Default::default())),
            stage: Stage::Title,
            stage_frames: 0,
            card_frames: 0,
            menu: Menu::showing(Page::Title),
            controls: Controls::default(),
            notices: Notices::default(),
            sound: Sound::default(),
            recorder: Recorder::new(launch.record),
            requests: VecDeque::new(),
            is_away: false,
            frames: 0,
            last_event_frame: 0,
            canvas: Canvas::screen(),
        };
        if shell.journey.is_some() {
            shell.attempt(launch.replay)?;
        }
        shell.watcher.watch(&shell.project);
        Ok(shell)
    }

    fn is_paused(&self) -> bool {
        self.is_away || matches!(self.stage, Stage::Play(_) | Stage::Stuck) && self.menu.top().is_some()
    }

    fn press(&mut self, key: Key) {
        let nudge = Nudge::of(key, &self.settings.keys);
        match (&self.stage, self.settings.keys.action(key)) {
            _ if self.menu.top().is_some() => {
                self.steer_menu(key);
                self.controls.ignore_until_released(key, &self.settings.keys);
            }
            (Stage::Ending, _) if self.stage_frames < ENDING_FRAMES => {}
            (Stage::Ending, _) if matches!(nudge, Some(Nudge::Choose | Nudge::Back)) => self.show_title(),
            (Stage::Play(_), _) if self.card_frames > 0 && nudge == Some(Nudge::Choose) => {
                self.card_frames = 0;
                self.controls.ignore_until_released(key, &self.settings.keys);
            }
            (Stage::Play(_) | Stage::Stuck, Some(action)) => self.act(action),
            _ => {}
        }
    }

    /// One frame of the console. False if it lagged.
    pub(super) fn run_frame(&mut self) -> bool {
        let Stage::Play(play) = &mut self.stage else { return true };
        // On a lag frame the buttons are read and dropped, so a tap within it is lost, as on a NES.
        let ticked = play.frame(self.controls.read(&self.settings.keys));
        if ticked {
            self.sound.events(play.deck.run());
        }
        play.deck.take_divergence().into_iter().for_each(|message| self.notices.tell(message));
        ticked
    }

    /// Returns whether the frame lagged.
    fn advance(&mut self) -> bool {
        let (is_paused, rewinds) =
            (self.is_paused(), self.controls.holds(Action::Rewind, &self.settings.keys));
        let Stage::Play(play) = &mut self.stage else { return false };
        if play.deck.console.budget() != self.switches.budget() {
            play.deck.console.set_budget(self.switches.budget());
        }
        let mut lagged = false;
        if is_paused || self.card_frames > 0 {
            self.card_frames = self.card_frames.saturating_sub((!is_paused).into());
            self.controls.forget_taps();
        } else if rewinds {
            play.rewind(1);
        } else if let Some(outcome) = play.ending() {
            self.conclude(outcome);
        } else if play.is_due(&self.switches, self.settings.speed_tenths.0) {
            lagged = !self.run_frame();
        }
        if let Stage::Play(play) = &self.stage {
            (self.rules.feel, self.rules.tricks) = (play.deck.run().feel(), play.deck.run().tricks());
        }
        lagged
    }

    /// A line that says why the game is not moving as usual, or else what a newcomer should try.
    fn hint(&self) -> Option<String> {
        let Stage::Play(play) = &self.stage else { return None };
        let key = |action| self.settings.keys.label(action);
        Some(match () {
            () if self.is_away => "Paused. Press any key".into(),
            () if self.controls.holds(Action::Rewind, &self.settings.keys) => "<< Rewinding".into(),
            () if self.switches.is_frozen => format!(
                "Tick {}, frame {}.  {}: tick  {}: frame  {}: go on",
                play.deck.run().now().0,
                play.deck.console.frames().0,
                key(Action::StepTick),
                key(Action::StepFrame),
                key(Action::Freeze)
            ),
            () if play.deck.is_playing_back() => "Replay".into(),
            () if self.switches.has_meter => return None,
            () if self.stage_frames < HINT_FRAMES || Budget::USUAL.frames(play.deck.console.work()).0 > 1 => {
                let for_authors =
                    self.project.files().is_disk().then(|| format!("{}: jump arcs  ", key(Action::JumpArcs)));
                format!(
                    "Press {} for NES slowdown.  {}{}: menu",
                    key(Action::Budget),
                    for_authors.unwrap_or_default(),
                    key(Action::Menu)
                )
            }
            () => return None,
        })
    }

    fn draw(&mut self) {
        let (hint, is_endless) = (self.hint(), self.has_endless_lives());
        let menu = self.menu.top().map(|(page, _)| (self.heading(page), self.rows(page)));
        let (canvas, score) = (&mut self.canvas, self.journey.as_ref().map_or(0, |it| it.tally.score));
        match &mut self.stage {
            Stage::Title => self.pictures.draw_title(canvas, self.project.title(), self.progress.high_score),
            Stage::Play(play) if self.card_frames > 0 => {
                cards::draw_level_card(canvas, play.deck.run(), (!is_endless).then_some(play.tally.lives));
            }
            Stage::Play(play) => {
                play.draw(canvas, &self.switches, self.settings.reduced_flashing);
                hint.iter()
                    .filter(|_| !self.notices.has_toast())
                    .for_each(|hint| notice::strip(canvas, hint));
            }
            Stage::Stuck => canvas.clear(BLACK),
            Stage::GameOver => cards::draw_game_over(canvas, score),
            Stage::Ending => self.pictures.draw_ending(canvas, self.project.ending(), score),
        }
        menu.iter().for_each(|(heading, rows)| self.menu.draw(canvas, heading, rows));
        self.notices.draw(canvas, menu.is_some());
    }
}

impl Screen for Shell {
    fn title(&self) -> String {
        self.journey.as_ref().map_or(self.project.title(), |journey| &journey.entry.name).into()
    }

    fn scale(&self) -> u32 {
        self.settings.scale.0.into()
    }

    fn frame_rate_millihertz(&self) -> u32 {
        self.switches.budget().frame_rate_millihertz()
    }

    fn event(&mut self, event: Event) {
        self.controls.event(event, &self.settings.keys);
        self.last_event_frame = self.frames;
        match event {
            Event::Interrupted => self.is_away = true,
            Event::Down(key) => {
                // Enter means "go on" here, not "pause again".
                let is_spent = self.is_away
                    && self.menu.top().is_none()
                    && self.settings.keys.action(key) == Some(Action::Start);
                self.is_away = false;
                if !is_spent {
                    self.press(key);
                }
            }
            Event::Up(_) => {}
        }
    }

    fn start_sound(&mut self, sample_rate_hz: u32) {
        if let Err(error) = self.sound.start(&self.project, sample_rate_hz) {
            self.notices.tell(format!("{error:#}"));
        }
    }

    fn frame(&mut self, samples: &mut Vec<i16>) {
        self.frames += 1;
        if self.frames.is_multiple_of(WATCH_PERIOD_FRAMES) && self.watcher.changed(&self.project) {
            self.reload();
        }
        let lagged = self.advance();
        self.stage_frames += u64::from(!self.is_paused());
        if self.frames.is_multiple_of(recorder::SAVE_PERIOD_FRAMES) {
            self.save_recording();
        }
        self.saves.take_messages().into_iter().for_each(|message| self.notices.tell(message));
        self.notices.frame();

        let music = match &self.stage {
            Stage::Title => Some("title"),
            Stage::Play(_) if self.card_frames > 0 => None,
            Stage::Play(play) => match play.deck.run().outcome() {
                Outcome::Playing => play.deck.run().music(),
                Outcome::Cleared => Some("clear"),
                Outcome::Dead => Some("death"),
            },
            Stage::Stuck => None,
            Stage::GameOver => Some("gameover"),
            Stage::Ending => Some("ending"),
        };
        // Music plays on under Options, so that its volume can be judged.
        let is_setting_up = !self.is_away && self.menu.top().is_some_and(|(page, _)| page == Page::Options);
        let cue = Cue {
            music,
            is_paused: self.is_paused() && !is_setting_up || self.switches.is_frozen,
            drags: lagged && self.switches.music_drags,
            frame_rate_millihertz: self.frame_rate_millihertz(),
        };
        self.sound.frame(cue, &self.settings, samples);
    }

    fn picture(&mut self) -> &Canvas {
        self.draw();
        &self.canvas
    }

    fn is_still(&self) -> bool {
        let is_silent = self.is_away || self.menu.top().is_none_or(|(page, _)| page != Page::Options);
        let is_stopped = self.is_paused()
            || self.switches.is_frozen && !self.controls.holds(Action::Rewind, &self.settings.keys);
        is_stopped && is_silent && self.frames - self.last_event_frame > RESTLESS_FRAMES
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn console(&mut self) -> Option<&crate::console::Console> {
        self.play().map(|play| &play.deck.console)
    }

    fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    fn close(&mut self) -> Result<()> {
        match &self.stage {
            Stage::Play(play) => self.recorder.save(&play.deck),
            _ => Ok(()),
        }
    }
}
