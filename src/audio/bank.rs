//! The sounds of a project, by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Tune;

/// Music and effects in one namespace: the stems of their files. Cheap to clone.
#[derive(Clone, Debug, Default)]
pub(crate) struct SoundBank {
    tunes: Arc<BTreeMap<String, Arc<Tune>>>,
}

impl SoundBank {
    /// Adds a tune, replacing any other of that name.
    pub(crate) fn insert(&mut self, name: impl Into<String>, tune: Tune) {
        Arc::make_mut(&mut self.tunes).insert(name.into(), Arc::new(tune));
    }

    #[cfg(test)]
    pub(crate) fn contains(&self, name: &str) -> bool {
        self.tunes.contains_key(name)
    }

    /// Every name, sorted.
    #[cfg(test)]
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.tunes.keys().map(String::as_str)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Arc<Tune>> {
        self.tunes.get(name)
    }
}
