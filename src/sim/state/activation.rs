//! Which of the map's actors have been woken, and what they remember while they sleep.

use super::core::PrototypeIndex;
use crate::math::Aabb;
use crate::sim::api::id::ActorId;
use std::sync::Arc;

/// Snapshots share it until it changes.
#[derive(Clone, Debug)]
pub(crate) struct Activation {
    /// A bit for each of the map's actors: set while it is awake, and for good once it is removed.
    woken: Arc<Vec<u64>>,
    /// In order of id.
    memories: Arc<Vec<(ActorId, i32)>>,
    /// The area that was last searched for actors to wake.
    pub window: Option<Aabb>,
}
crate::state!(Activation { woken, memories, window });

impl Activation {
    pub fn new(count: usize) -> Activation {
        Activation { woken: vec![0; count.div_ceil(64)].into(), memories: Arc::default(), window: None }
    }

    /// Roughly what it holds that it does not share with `earlier`.
    pub fn bytes_beyond(&self, earlier: &Activation) -> usize {
        fn unshared<T>(now: &Arc<Vec<T>>, before: &Arc<Vec<T>>) -> usize {
            if Arc::ptr_eq(now, before) { 0 } else { size_of_val(&now[..]) }
        }
        unshared(&self.woken, &earlier.woken) + unshared(&self.memories, &earlier.memories)
    }

    pub fn is_woken(&self, PrototypeIndex(index): PrototypeIndex) -> bool {
        self.woken[index as usize / 64] >> (index % 64) & 1 == 1
    }

    pub fn set_woken(&mut self, prototype: PrototypeIndex, is_woken: bool) {
        if self.is_woken(prototype) != is_woken {
            Arc::make_mut(&mut self.woken)[prototype.0 as usize / 64] ^= 1 << (prototype.0 % 64);
        }
    }

    pub fn woken_count(&self) -> usize {
        self.woken.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// Those that are not 0.
    pub fn memories(&self) -> impl Iterator<Item = (ActorId, i32)> {
        self.memories.iter().copied().filter(|(_, value)| *value != 0)
    }

    pub fn memory(&self, id: ActorId) -> i32 {
        self.memories.binary_search_by_key(&id, |(id, _)| *id).map_or(0, |at| self.memories[at].1)
    }

    pub fn remember(&mut self, id: ActorId, value: i32) {
        if self.memory(id) != value {
            let memories = Arc::make_mut(&mut self.memories);
            match memories.binary_search_by_key(&id, |(id, _)| *id) {
                Ok(at) => memories[at].1 = value,
                Err(at) => memories.insert(at, (id, value)),
            }
        }
    }
}
