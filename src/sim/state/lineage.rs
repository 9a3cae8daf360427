//! Where each spawned actor came from. Play never reads this: it is for limits and reports.

use super::limits::LATE_GENERATION;
use crate::sim::ActorId;

#[derive(Clone, Copy, Debug)]
struct Descent {
    id: ActorId,
    /// The map's actor that began its chain of spawns. None if the rules or a tool did.
    origin: Option<ActorId>,
    generation: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lineage {
    /// In order of id.
    spawned: Vec<Descent>,
    late: usize,
}

impl Lineage {
    pub fn len(&self) -> usize {
        self.spawned.len()
    }

    /// How many are of [`LATE_GENERATION`] or later.
    pub fn late(&self) -> usize {
        self.late
    }

    /// `id` must be the highest yet.
    pub fn add(&mut self, id: ActorId, parent: Option<ActorId>) {
        let descent = match parent.and_then(|parent| self.descent(parent)) {
            Some(parent) => Descent { id, generation: parent.generation.saturating_add(1), ..parent },
            None => Descent { id, origin: parent, generation: 1 },
        };
        self.late += usize::from(descent.generation >= LATE_GENERATION);
        self.spawned.push(descent);
    }

    pub fn retain(&mut self, is_awake: impl Fn(ActorId) -> bool) {
        self.spawned.retain(|it| is_awake(it.id));
        self.late = self.spawned.iter().filter(|it| it.generation >= LATE_GENERATION).count();
    }

    /// The map's actor that answers for `id`: itself, or the one that began its chain of spawns.
    pub fn origin(&self, id: ActorId) -> Option<ActorId> {
        self.descent(id).map_or(Some(id), |it| it.origin)
    }

    fn descent(&self, id: ActorId) -> Option<Descent> {
        self.spawned.binary_search_by_key(&id, |it| it.id).ok().map(|at| self.spawned[at])
    }
}
