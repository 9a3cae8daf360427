//! What every command shares: the game, its project, and how a `LEVEL` argument is loaded.

use super::messages::tell;
use super::settings::RuleFlags;
use crate::import::{Entry, Project};
use crate::level::Level;
use crate::shell::Screen;
use crate::sim::Game;
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;

/// What the commands work on.
pub(super) struct App {
    pub game: Game,
    /// What is played when no path is given, and where a bare level name is looked up.
    pub project: Project,
}

impl App {
    pub(super) fn new(game: Game, project: Project) -> App {
        App { project: project.for_game(&game), game }
    }

    /// The project in `folder`, to be read for this game.
    pub(super) fn open(&self, folder: impl AsRef<Path>) -> Result<Project> {
        Ok(Project::open(folder)?.for_game(&self.game))
    }

    /// The project that a `LEVEL` argument belongs to, and its map.
    pub(super) fn locate(&self, level: &Path) -> Result<(Project, Entry)> {
        match self.project.entry(&level.to_string_lossy()).filter(|_| !level.is_file()) {
            Some(entry) => Ok((self.project.clone(), entry.clone())),
            None => Project::holding(level).map(|(project, entry)| (project.for_game(&self.game), entry)),
        }
    }

    pub(super) fn load(&self, level: &Path, rules: &RuleFlags, has_replay: bool) -> Result<Arc<Level>> {
        let (project, entry) = self.locate(level)?;
        load(&rules.applied_to(project, has_replay)?, &entry)
    }
}

/// Reads a level, and tells of its warnings and of what was inferred.
pub(super) fn load(project: &Project, entry: &Entry) -> Result<Arc<Level>> {
    let level = project.load_entry(entry)?;
    tell(&level.notes);
    Ok(level.into())
}

#[cfg(feature = "window")]
pub(super) fn show(screen: impl Screen + 'static) -> Result<()> {
    crate::platform::window::run(Box::new(screen))
}

#[cfg(not(feature = "window"))]
pub(super) fn show(_: impl Screen) -> Result<()> {
    anyhow::bail!("cannot open a window: this vblank was built without its `window` feature")
}
