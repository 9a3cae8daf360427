//! Waking and retiring by the camera. A sleeping actor is one bit, and costs nothing a tick.

use crate::level::{Object, Wake};
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::state::store::Parts;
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
pub(crate) struct Sleepers {
    /// A bit for each: set while it is awake, and for good once it is removed.
    is_up: Arc<Vec<u64>>,
    /// In order of id.
    memories: Arc<Vec<(ActorId, i32)>>,
    window: Option<Aabb>,
}
crate::state!(Sleepers { is_up, memories, window });

impl Sleepers {
    pub fn new(count: usize) -> Sleepers {
        Sleepers { is_up: vec![0; count.div_ceil(64)].into(), memories: Arc::default(), window: None }
    }

    /// Roughly what it holds that it does not share with `earlier`.
    pub fn bytes_beyond(&self, earlier: &Sleepers) -> usize {
        let bits = if Arc::ptr_eq(&self.is_up, &earlier.is_up) { 0 } else { size_of_val(&self.is_up[..]) };
        bits + if Arc::ptr_eq(&self.memories, &earlier.memories) {
            0
        } else {
            size_of_val(&self.memories[..])
        }
    }

    fn is_up(&self, prototype: u32) -> bool {
        self.is_up[prototype as usize / 64] >> (prototype % 64) & 1 == 1
    }

    fn toggle(&mut self, prototype: u32) {
        Arc::make_mut(&mut self.is_up)[prototype as usize / 64] ^= 1 << (prototype % 64);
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
        self.facts.sleepers.memories.iter().copied().filter(|(_, value)| *value != 0)
    }

    /// Each of the map's objects that makes an actor, the role that it starts with, and whether it is dormant.
    pub(crate) fn cast(&self) -> impl Iterator<Item = (&Object, Role, bool)> {
        self.stage.prototypes[..self.stage.placed].iter().filter_map(|it| {
            Some((self.level().object(it.id.0)?, it.mould.record.parts.role, it.mould.is_dormant))
        })
    }

    pub(crate) fn presence(&self, id: ActorId) -> Presence {
        if self.store.entity(id).is_some() {
            Presence::Awake
        } else if self.stage.placed_as(id).is_some_and(|prototype| self.facts.sleepers.is_up(prototype)) {
            Presence::Gone
        } else {
            Presence::Asleep
        }
    }

    /// How many of the map's actors are [`Presence::Gone`].
    pub(crate) fn gone_count(&self) -> usize {
        let up: usize = self.facts.sleepers.is_up.iter().map(|bits| bits.count_ones() as usize).sum();
        let last = self.stage.prototypes[..self.stage.placed].last();
        up - last.map_or(0, |last| self.store.count_up_to(last.id))
    }

    pub(crate) fn has_slot_for(&self, role: Role) -> bool {
        let Some(slots) = self.facts.tricks.slots.filter(|_| role.layers.has(Layers::ENEMY)) else {
            return true;
        };
        let mut awake = self.store.world.query::<&Parts>();
        let roles = awake
            .iter()
            .map(|parts| &parts.role)
            .chain(self.queues.spawns.iter().map(|record| &record.parts.role));
        roles.filter(|role| role.layers.has(Layers::ENEMY)).take(slots.into()).count() < slots.into()
    }

    /// Wakes one of the map's actors, unless it is awake or has been removed.
    pub(crate) fn wake(&mut self, prototype: u32) {
        let sleeper = &self.stage.prototypes[prototype as usize];
        if !self.facts.sleepers.is_up(prototype) && self.has_slot_for(sleeper.mould.record.parts.role) {
            self.facts.sleepers.toggle(prototype);
            self.store.add(sleeper.record());
        }
    }

    /// Wakes those that the camera has newly come near. One that was retired with its bed in view
    /// stays away until the camera has left and returned, so nothing appears from thin air.
    pub(crate) fn wake_near_camera(&mut self, due: &mut Vec<u32>) {
        let window = match self.stage.level.wake {
            Wake::All => Aabb { min: -Vec2::new(Fx::MAX, Fx::MAX), max: Vec2::new(Fx::MAX, Fx::MAX) },
            Wake::Near => {
                let (view, step) = (self.view(), (self.scale() * WINDOW_STEP).raw());
                let snap = |at: Fx| Fx::from_raw(at.raw() - at.raw().rem_euclid(step));
                Aabb::new(Vec2::new(snap(view.min.x), snap(view.min.y)), view.size())
                    .grown(self.scale() * WAKE_MARGIN)
            }
        };
        let before = self.facts.sleepers.window.replace(window);
        if before == Some(window) {
            return;
        }
        self.stage.beds.each_in(window, |bed| {
            if !before.is_some_and(|before| before.overlaps(bed.area)) {
                due.push(bed.prototype);
            }
        });
        due.sort_unstable();
        let is_passive =
            |prototype: &&u32| self.stage.prototypes[**prototype as usize].mould.record.mind.is_none();
        self.store.make_room(due.iter().filter(is_passive).count());
        due.drain(..).for_each(|prototype| self.wake(prototype));
    }

    pub(crate) fn retire_far_from_camera(&mut self) {
        if self.stage.level.wake == Wake::All {
            return;
        }
        let near = self.view().grown(self.scale() * RETIRE_MARGIN);
        for Parts { tag, body, role, .. } in self.store.world.query_mut::<&Parts>() {
            if body.bounds().overlaps(near) || role.stays_awake || Some(tag.id) == self.facts.player {
                continue;
            }
            let prototype = &self.stage.prototypes[tag.prototype as usize];
            let is_placed = prototype.id == tag.id;
            // One that a switch called would never come back.
            if is_placed
                && (prototype.mould.is_dormant
                    || prototype.mould.reach.is_some_and(|reach| reach.overlaps(near)))
            {
                continue;
            }
            if is_placed {
                self.facts.sleepers.toggle(tag.prototype);
            }
            self.queues.removals.push(tag.id);
        }
        self.store.remove(&mut self.queues.removals);
    }
}
