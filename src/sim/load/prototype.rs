//! Actors as they are before they wake.

use crate::math::{Aabb, Vec2};
use crate::sim::ActorId;
use crate::sim::state::store::{ActorCore, ActorSnapshot};
use std::sync::Arc;

/// How many of the latest prototypes a new one may share its mould with.
const KIN_SEARCHED: usize = 16;

/// All of an actor that its like may have in common with it.
pub(crate) struct SharedPrototype {
    pub record: ActorSnapshot,
    pub class: &'static str,
    /// What reports call it: its template or art, where its class says too little.
    pub kind: Arc<str>,
    /// It is awake while the camera is near this, wherever it is itself.
    pub reach: Option<Aabb>,
    pub is_dormant: bool,
}

pub(crate) struct Prototype {
    pub id: ActorId,
    pub bounds: Aabb,
    velocity: Vec2,
    index: u32,
    /// Its record's id, place and velocity may be another's: [`record`](Self::record) gives the right ones.
    pub shared: Arc<SharedPrototype>,
}

impl Prototype {
    /// Sharing moulds keeps a crowd of a few kinds small in memory.
    pub fn after(earlier: &[Prototype], shared: SharedPrototype) -> Prototype {
        let ActorCore { tag, body, .. } = shared.record.parts;
        let like = |shared| Prototype {
            id: tag.id,
            bounds: body.bounds(),
            velocity: body.velocity,
            index: earlier.len() as u32,
            shared,
        };
        let is_same = |other: &Prototype| {
            let (ours, theirs, parts) = (&shared, &other.shared, other.parts());
            (ours.class, &ours.kind, ours.reach, ours.is_dormant)
                == (theirs.class, &theirs.kind, theirs.reach, theirs.is_dormant)
                && (body, ours.record.parts.role, ours.record.parts.look)
                    == (parts.body, parts.role, parts.look)
        };
        // Behaviours cannot be compared.
        let kin = earlier
            .iter()
            .rev()
            .take(KIN_SEARCHED)
            .filter(|it| it.shared.record.behaviour.is_none() && shared.record.behaviour.is_none());
        let twin = kin.map(|it| like(it.shared.clone())).find(is_same);
        twin.unwrap_or_else(|| like(Arc::new(shared)))
    }

    pub fn parts(&self) -> ActorCore {
        let mut parts = self.shared.record.parts;
        (parts.tag.id, parts.tag.prototype, parts.body.velocity) = (self.id, self.index, self.velocity);
        parts.body.place(self.bounds);
        parts
    }

    pub fn record(&self) -> ActorSnapshot {
        ActorSnapshot { parts: self.parts(), behaviour: self.shared.record.behaviour.clone() }
    }
}
