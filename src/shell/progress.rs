//! How far the player has come in one project.

use super::saved::Saved;
use crate::math::Tick;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Levels go by their names in lower case, so that reordering a project loses nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    /// Where an unfinished game continues.
    pub next_level: Option<String>,
    pub high_score: u32,
    best_ticks: BTreeMap<String, u32>,
}

impl Saved for Progress {
    const FILE: &str = "progress.toml";
}

impl Progress {
    pub fn best_time(&self, level: &str) -> Option<Tick> {
        self.best_ticks.get(&level.to_lowercase()).copied().map(Tick)
    }

    pub fn record_time(&mut self, level: &str, time: Tick) {
        let best = self.best_ticks.entry(level.to_lowercase()).or_insert(time.0);
        *best = time.0.min(*best);
    }
}
