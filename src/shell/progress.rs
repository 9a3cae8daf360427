//! How far the player has come in one project.

use super::saved::Saved;
use crate::import::{Entry, Project};
use crate::io::text::with_plain_spaces;
use crate::math::Tick;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Levels go by name, so that reordering a project loses nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    /// The furthest level that has been reached.
    next_level: Option<String>,
    pub high_score: u32,
    best_ticks: BTreeMap<String, u32>,
}

impl Saved for Progress {
    const FILE: &str = "progress.toml";
}

impl Progress {
    /// The index of the level that Continue starts. That is never the first.
    pub fn resume_at(&self, project: &Project) -> Option<usize> {
        let (saved, later) = (self.next_level.as_ref()?, 1..project.levels().len());
        let with_name = |name: fn(&LevelNames) -> &String| {
            later.clone().find(|index| name(&LevelNames::at(project, *index)) == saved)
        };
        with_name(|it| &it.listing).or_else(|| with_name(|it| &it.path)).or_else(|| with_name(|it| &it.stem))
    }

    /// Moves Continue to the level at `index`, unless it is further on already.
    pub fn reach(&mut self, project: &Project, index: usize) {
        if index > self.resume_at(project).unwrap_or(0) {
            self.next_level = Some(LevelNames::at(project, index).listing);
        }
    }

    /// `index` counts the project's levels and then its scenes.
    pub fn best_time(&self, project: &Project, index: usize) -> Option<Tick> {
        let LevelNames { stem, path, is_first_of_stem, .. } = LevelNames::at(project, index);
        let by_stem = self.best_ticks.get(&stem).filter(|_| is_first_of_stem);
        self.best_ticks.get(&path).into_iter().chain(by_stem).min().copied().map(Tick)
    }

    pub fn record_time(&mut self, project: &Project, index: usize, time: Tick) {
        if self.best_time(project, index).is_none_or(|best| time < best) {
            self.best_ticks.insert(LevelNames::at(project, index).map, time.0);
        }
    }
}

/// The names that a save may know a level by, in lower case, as the whole file is read.
struct LevelNames {
    stem: String,
    /// From the project's folder, with no ending.
    path: String,
    /// The stem, or the path if another map has that stem.
    map: String,
    /// `map`, with a count if the same map is listed earlier too.
    listing: String,
    is_first_of_stem: bool,
}

impl LevelNames {
    fn at(project: &Project, index: usize) -> LevelNames {
        let fold = |name: &str| with_plain_spaces(name).to_lowercase();
        let entries: Vec<&Entry> = project.entries().collect();
        let entry = entries[index];
        let relative = entry.path.strip_prefix(project.folder()).unwrap_or(&entry.path).with_extension("");
        let (stem, path) = (fold(&entry.name), fold(&relative.to_string_lossy().replace('\\', "/")));
        let mut namesakes = entries.iter().filter(|other| fold(&other.name) == stem);
        let is_first_of_stem = namesakes.clone().next().is_some_and(|first| first.path == entry.path);
        let map = if namesakes.all(|other| other.path == entry.path) { stem.clone() } else { path.clone() };
        let listing = match entries[..index].iter().filter(|other| other.path == entry.path).count() {
            0 => map.clone(),
            earlier => format!("{map} ({})", earlier + 1),
        };
        LevelNames { stem, path, map, listing, is_first_of_stem }
    }
}
