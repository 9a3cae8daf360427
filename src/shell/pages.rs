//! What is on each page of the menu.

use super::Shell;
use super::bindings::Action;
use super::flow::Stage;

/// A caption shares the row with its level's name if the two are no longer than this.
const LEVEL_LETTERS: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Title,
    GameOver,
    Cleared,
    Pause,
    Levels,
    Options,
    Lab,
    Keys,
}

impl Page {
    /// A short list on a picture of its own, with no frame or heading.
    pub fn is_bare(self) -> bool {
        matches!(self, Page::Title | Page::GameOver)
    }

    pub fn has_small_values(self) -> bool {
        matches!(self, Page::Keys | Page::Levels)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Open(Page),
    Back,
    /// An index into the project's levels and scenes.
    Begin(usize),
    Restart,
    ToTitle,
    Quit,
    MusicVolume,
    EffectsVolume,
    Scale,
    FullScreen,
    Feel,
    UsualBudget,
    Speed,
    EndlessLives,
    ReducedFlashing,
    Budget,
    Count,
    MusicDrags,
    Alternate,
    Slots,
    Grid,
    /// What its key does.
    Act(Action),
    Bind(Action),
    ResetKeys,
}

pub(super) struct Row {
    pub item: Item,
    pub label: String,
    pub value: String,
    pub help: String,
}

fn row(item: Item, label: &str, value: impl ToString, help: &str) -> Row {
    Row { item, label: label.into(), value: value.to_string(), help: help.into() }
}

fn plain(item: Item, label: &str) -> Row {
    row(item, label, "", "")
}

pub(super) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// A browser's page is closed like any other.
fn quit() -> Option<Row> {
    cfg!(not(target_arch = "wasm32")).then(|| plain(Item::Quit, "Quit"))
}

impl Shell {
    pub(super) fn heading(&self, page: Page) -> String {
        match (page, &self.stage) {
            (Page::Cleared, Stage::Play(play)) => {
                format!("Cleared in {}", crate::math::Tick(play.decided_on.unwrap_or(0)).clock_face())
            }
            (Page::Pause, _) => "Paused".into(),
            _ => format!("{page:?}"),
        }
    }

    pub(super) fn rows(&self, page: Page) -> Vec<Row> {
        let has_title = self.project.entries().next().is_some();
        let to_title = has_title.then(|| plain(Item::ToTitle, "Title"));
        let levels = has_title.then(|| plain(Item::Open(Page::Levels), "Levels"));
        let options = Some(plain(Item::Open(Page::Options), "Options"));
        let rows = match page {
            Page::Title => {
                let name = self.progress.next_level.as_deref().unwrap_or_default();
                let next =
                    self.project.levels().iter().position(|entry| entry.name.eq_ignore_ascii_case(name));
                let resume =
                    next.filter(|index| *index > 0).map(|index| plain(Item::Begin(index), "Continue"));
                vec![resume, Some(plain(Item::Begin(0), "New game")), levels, options, quit()]
            }
            Page::GameOver => vec![Some(plain(Item::Restart, "Try again")), to_title],
            Page::Cleared => vec![Some(plain(Item::Restart, "Play again")), levels, to_title, quit()],
            Page::Pause => vec![
                Some(plain(Item::Back, "Resume")),
                Some(self.budget_row()),
                Some(row(
                    Item::Open(Page::Lab),
                    "Lab",
                    "",
                    "Overlays, the period's tricks, stepping and rewind.",
                )),
                options,
                Some(plain(Item::Open(Page::Keys), "Keys")),
                Some(plain(Item::Restart, "Restart level")),
                levels,
                to_title,
                quit(),
            ],
            Page::Levels => self.level_rows().map(Some).collect(),
            Page::Options => self.option_rows().map(Some).into(),
            Page::Lab => self.lab_rows().map(Some).into(),
            Page::Keys => self.key_rows().map(Some).collect(),
        };
        let back = matches!(page, Page::Levels | Page::Options | Page::Lab | Page::Keys)
            .then(|| plain(Item::Back, "Back"));
        rows.into_iter().chain([back]).flatten().collect()
    }

    fn budget_row(&self) -> Row {
        let help = "What fits in one frame: a count of checks, or CPU cycles as measured in real games.";
        row(Item::Budget, "Budget", self.switches.budget(), help)
    }

    fn level_rows(&self) -> impl Iterator<Item = Row> {
        self.project.entries().enumerate().map(|(index, entry)| {
            let best = self.progress.best_time(&entry.name).map(crate::math::Tick::clock_face);
            let titled =
                Some(format!("{} {}", entry.name, entry.caption)).filter(|it| it.len() <= LEVEL_LETTERS);
            let help = if titled.is_some() { "" } else { &entry.caption };
            row(
                Item::Begin(index),
                titled.as_ref().unwrap_or(&entry.name).trim_end(),
                best.unwrap_or_default(),
                help,
            )
        })
    }

    fn option_rows(&self) -> [Row; 10] {
        let it = &self.settings;
        [
            row(Item::MusicVolume, "Music", it.music_volume.0, "Left and right change a value."),
            row(Item::EffectsVolume, "Effects", it.effects_volume.0, ""),
            row(Item::Scale, "Scale", format!("x{}", it.scale.0), "The size of the window."),
            row(Item::FullScreen, "Full screen", "", "F11 does this too."),
            row(
                Item::Feel,
                "Feel",
                self.rules.feel,
                "Forgiving allows a jump a little early or late. Classic does not.",
            ),
            row(
                Item::UsualBudget,
                "Budget",
                self.switches.budget(),
                "Slowdown as on a NES, from the start of every game.",
            ),
            row(Item::Speed, "Game speed", format!("{}0%", it.speed_tenths.0), "More time to react."),
            row(Item::EndlessLives, "Endless lives", on_or_off(it.endless_lives), ""),
            row(
                Item::ReducedFlashing,
                "Reduced flashing",
                on_or_off(it.reduced_flashing),
                "Sprites that would flicker are drawn faint instead.",
            ),
            plain(Item::Open(Page::Keys), "Keys"),
        ]
    }

    fn lab_rows(&self) -> [Row; 18] {
        let (tricks, mut switches) = (self.rules.tricks, self.switches);
        let mut act = |action: Action, help: &str| {
            let flag =
                switches.flag(action).map(|flag| *flag).or((action == Action::Bumps).then_some(tricks.bumps));
            let help = format!("{help} [{}]", self.settings.keys.label(action));
            row(Item::Act(action), action.label(), flag.map_or("", on_or_off), &help)
        };
        [
            self.budget_row(),
            row(
                Item::Count,
                "Checks a frame",
                self.switches.count(),
                "Box checks and tile probes, for the plain budget.",
            ),
            act(Action::Costs, "What each tick costs, and the pairs being checked."),
            act(Action::HitBoxes, "Shapes and contact normals."),
            act(Action::JumpArcs, "Walking jumps in white, running jumps in gold."),
            act(Action::Flicker, "64 sprites, 8 on a scanline. This flashes."),
            row(
                Item::MusicDrags,
                "Music drags",
                on_or_off(self.switches.music_drags),
                "Whether a lag frame holds the music back too.",
            ),
            row(
                Item::Alternate,
                "Alternate ticks",
                on_or_off(tricks.alternate),
                "Check the player's pairs on even ticks, and others on odd ones.",
            ),
            row(
                Item::Slots,
                "Enemy slots",
                tricks.slots.map_or("off".into(), |it| it.to_string()),
                "An enemy that finds no free slot does not appear.",
            ),
            row(Item::Grid, "Grid", on_or_off(tricks.grid), "Check only pairs that share a cell."),
            act(Action::Bumps, "Every enemy is checked against every other."),
            act(Action::SlowMotion, "A quarter of full speed."),
            act(Action::Freeze, "Stop the clock, to step through it."),
            act(Action::StepTick, "One tick, with all its lag frames."),
            act(Action::StepFrame, "One frame, which may be a lag frame."),
            act(Action::Rewind, "Back one second; the key rewinds while held."),
            act(Action::AddEnemy, "Drop one in."),
            act(Action::RemoveEnemy, "Take the newest away."),
        ]
    }

    fn key_rows(&self) -> impl Iterator<Item = Row> {
        let rows = Action::all().map(|action| {
            let labels = |is_pad: bool| {
                let keys = self.settings.keys.keys(action).filter(|key| key.is_pad() == is_pad);
                keys.map(|key| key.label()).collect::<Vec<_>>().join("  ")
            };
            let pad = Some(labels(true)).filter(|it| !it.is_empty()).map(|it| format!(" Gamepad: {it}"));
            row(
                Item::Bind(action),
                action.label(),
                labels(false),
                &format!("Enter changes it.{}", pad.unwrap_or_default()),
            )
        });
        rows.chain([plain(Item::ResetKeys, "Reset all")])
    }
}
