//! What a project gives each of its levels.

use super::{ImportHints, Object, Properties, Tileset};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The stock art and templates, overlaid with the project's. Every key is in lower case.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProjectAssets {
    /// Actors' art by name, such as `goat`.
    pub sprites: BTreeMap<String, Arc<Tileset>>,
    /// Tiled templates by file stem: what actors can spawn, and classes in their own right.
    pub templates: BTreeMap<String, Object>,
    /// The classes that those templates have.
    pub classes: BTreeSet<String>,
    /// For each class, defaults that replace the engine's.
    pub tuning: BTreeMap<String, Properties>,
    /// The values that variables start with. Of two for one name, the later counts.
    pub variables: Vec<(String, i64)>,
    /// For each actor's class, its defaults in the map's Tiled project.
    pub editor_defaults: BTreeMap<String, Properties>,
    /// The import hints of the game that the project is read for.
    pub hints: ImportHints,
    /// The stock assets under a project's own. None if there is nothing but stock.
    pub stock: Option<Arc<ProjectAssets>>,
}
