//! What the shell is showing.

use super::menu::Menu;
use super::play::Play;
use super::switches::Switches;
use super::timing::Assist;
use crate::math::Tick;
use crate::playthrough::Position;
use crate::tools::compare::Comparison;

pub(super) enum ShellMode {
    Title,
    Play(Box<Play>),
    /// The level would not load. It is tried again when a file changes.
    LoadFailed,
    GameOver,
    Ending,
    Compare(Box<Comparison>),
}

/// What the compare view was opened over.
pub(super) struct Suspended {
    pub mode: ShellMode,
    pub menu: Menu,
    pub switches: Switches,
}

/// The level that a game in progress is on, over all the lives spent on it.
#[derive(Clone)]
pub(super) struct CurrentLevel {
    /// Where the current attempt started.
    pub position: Position,
    /// The time spent in earlier lives that reached the checkpoint.
    pub earlier_time: Tick,
    /// The first help that those lives had.
    pub assist: Option<Assist>,
}

impl CurrentLevel {
    pub fn new(position: Position) -> CurrentLevel {
        CurrentLevel { position, earlier_time: Tick(0), assist: None }
    }
}
