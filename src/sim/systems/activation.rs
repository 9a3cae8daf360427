//! Waking and retiring by the camera. A sleeping actor is one bit, and costs nothing a tick.

use crate::level::{Object, Wake};
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::state::store::ActorCore;
use crate::sim::{ActorId, Layers, Role, Scene};
use std::sync::Arc;

/// In screen pixels past the view. The gap between the two keeps an actor from flickering in and out.
const WAKE_MARGIN: i32 = 48;
const RETIRE_MARGIN: i32 = 96;
/// The wake window moves in steps of this many screen pixels, and is searched only when it has.
const WINDOW_STEP: i32 = 4;

/// How one of the map's actors stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Or dormant.
    Asleep,
    Awake,
    /// Taken, defeated or lost, for good.
    Gone,
}

/// What is known of the map's actors, awake or not. Snapshots share it until it changes.
#[derive(Clone, Debug)]
pub(crate) struct Activation {
    /// A bit for each: set while it is awake, and for good once it is removed.
    is_active: Arc<Vec<u64>>,
    /// In order of id.
    memories: Arc<Vec<(ActorId, i32)>>,
    window: Option<Aabb>,
}
crate::state!(Activation { is_active, memories, window });

impl Activation {
    pub fn new(count: usize) -> Activation {
        Activation { is_active: vec![0; count.div_ceil(64)].into(), memories: Arc::default(), window: None }
    }

    /// Roughly what it holds that it does not share with `earlier`.
    pub fn bytes_beyond(&self, earlier: &Activation) -> usize {
        let bits = if Arc::ptr_eq(&self.is_active, &earlier.is_active) {
            0
        } else {
            size_of_val(&self.is_active[..])
        };
        bits + if Arc::ptr_eq(&self.memories, &earlier.memories) {
            0
        } else {
            size_of_val(&self.memories[..])
        }
    }

    fn is_active(&self, prototype: u32) -> bool {
        self.is_active[prototype as usize / 64] >> (prototype % 64) & 1 == 1
    }

    fn toggle(&mut self, prototype: u32) {
        Arc::make_mut(&mut self.is_active)[prototype as usize / 64] ^= 1 << (prototype % 64);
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

impl Scene {
    /// What the map's actors remember, such as which switches are on.
    pub(crate) fn memories(&self) -> impl Iterator<Item = (ActorId, i32)> {
        self.state.activation.memories.iter().copied().filter(|(_, value)| *value != 0)
    }

    /// Each of the map's objects that makes an actor, the role that it starts with, and whether it is dormant.
    pub(crate) fn cast(&self) -> impl Iterator<Item = (&Object, Role, bool)> {
        self.loaded.prototypes[..self.loaded.placed].iter().filter_map(|it| {
            Some((self.level().object(it.id.0)?, it.shared.record.parts.role, it.shared.is_dormant))
        })
    }

    pub(crate) fn presence(&self, id: ActorId) -> Presence {
        if self.store.entity(id).is_some() {
            Presence::Awake
        } else if self
            .loaded
            .placed_as(id)
            .is_some_and(|prototype| self.state.activation.is_active(prototype))
        {
            Presence::Gone
        } else {
            Presence::Asleep
        }
    }

    /// How many of the map's actors are [`Presence::Gone`].
    pub(crate) fn gone_count(&self) -> usize {
        let up: usize = self.state.activation.is_active.iter().map(|bits| bits.count_ones() as usize).sum();
        let last = self.loaded.prototypes[..self.loaded.placed].last();
        up - last.map_or(0, |last| self.store.count_up_to(last.id))
    }

    pub(crate) fn has_slot_for(&self, role: Role) -> bool {
        let Some(slots) = self.state.tricks.slots.filter(|_| role.layers.has(Layers::ENEMY)) else {
            return true;
        };
        let mut awake = self.store.world.query::<&ActorCore>();
        let roles = awake
            .iter()
            .map(|parts| &parts.role)
            .chain(self.queues.spawns.iter().map(|record| &record.parts.role));
        roles.filter(|role| role.layers.has(Layers::ENEMY)).take(slots.into()).count() < slots.into()
    }

    /// Wakes one of the map's actors, unless it is awake or has been removed.
    pub(crate) fn wake(&mut self, prototype: u32) {
        let sleeper = &self.loaded.prototypes[prototype as usize];
        if !self.state.activation.is_active(prototype) && self.has_slot_for(sleeper.shared.record.parts.role)
        {
            self.state.activation.toggle(prototype);
            self.store.add(sleeper.record());
        }
    }

    /// Wakes those that the camera has newly come near. One that was retired with its bed in view
    /// stays away until the camera has left and returned, so nothing appears from thin air.
    pub(crate) fn wake_near_camera(&mut self, due: &mut Vec<u32>) {
        let window = match self.loaded.level.wake {
            Wake::All => Aabb { min: -Vec2::new(Fx::MAX, Fx::MAX), max: Vec2::new(Fx::MAX, Fx::MAX) },
            Wake::Near => {
                let (view, step) = (self.view(), (self.scale() * WINDOW_STEP).raw());
                let snap = |at: Fx| Fx::from_raw(at.raw() - at.raw().rem_euclid(step));
                Aabb::new(Vec2::new(snap(view.min.x), snap(view.min.y)), view.size())
                    .grown(self.scale() * WAKE_MARGIN)
            }
        };
        let before = self.state.activation.window.replace(window);
        if before == Some(window) {
            return;
        }
        self.loaded.wake_regions.each_in(window, |region| {
            if !before.is_some_and(|before| before.overlaps(region.area)) {
                due.push(region.prototype);
            }
        });
        due.sort_unstable();
        let is_passive =
            |prototype: &&u32| self.loaded.prototypes[**prototype as usize].shared.record.behaviour.is_none();
        self.store.make_room(due.iter().filter(is_passive).count());
        due.drain(..).for_each(|prototype| self.wake(prototype));
    }

    pub(crate) fn retire_far_from_camera(&mut self) {
        if self.loaded.level.wake == Wake::All {
            return;
        }
        let near = self.view().grown(self.scale() * RETIRE_MARGIN);
        for ActorCore { tag, body, role, .. } in self.store.world.query_mut::<&ActorCore>() {
            if body.bounds().overlaps(near) || role.stays_awake || Some(tag.id) == self.state.player {
                continue;
            }
            let prototype = &self.loaded.prototypes[tag.prototype as usize];
            let is_placed = prototype.id == tag.id;
            // One that a switch called would never come back.
            if is_placed
                && (prototype.shared.is_dormant
                    || prototype.shared.reach.is_some_and(|reach| reach.overlaps(near)))
            {
                continue;
            }
            if is_placed {
                self.state.activation.toggle(tag.prototype);
            }
            self.queues.removals.push(tag.id);
        }
        self.store.remove(&mut self.queues.removals);
    }
}
