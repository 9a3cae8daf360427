//! The awake actors, in hecs. Its own order changes with every removal, so whatever depends on order
//! goes by id.

use crate::assets::Look;
use crate::collide::Body;
use crate::math::Aabb;
use crate::sim::api::behaviour::DynBehaviour;
use crate::sim::{ActorId, Role};
use hecs::{Entity, World};
use std::collections::btree_map::{BTreeMap, Entry};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    pub id: ActorId,
    /// An index into the stage's prototypes.
    pub prototype: u32,
    pub parent: Option<ActorId>,
    /// It reacts to nothing more, and goes at the end of this tick.
    pub is_removed: bool,
}

/// The component that every actor has. It is one and not four, since each look-up by type is slow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ActorCore {
    pub tag: Tag,
    pub body: Body,
    pub role: Role,
    pub look: Look,
}

/// A component of actors that react. It is empty while its behaviour runs.
pub(crate) struct BehaviourSlot(pub Option<Box<dyn DynBehaviour>>);

/// An actor outside the store: a prototype, or in a snapshot.
#[derive(Clone)]
pub(crate) struct ActorSnapshot {
    pub parts: ActorCore,
    pub behaviour: Option<Box<dyn DynBehaviour>>,
}

#[derive(Default)]
pub(crate) struct ActorStore {
    pub world: World,
    /// In order of id, as is `reactive`.
    all: Vec<(ActorId, Entity)>,
    reactive: Vec<(ActorId, Entity)>,
    /// How many awake actors each has spawned, if any.
    children: BTreeMap<ActorId, u32>,
    /// Among those that do not react, whose roles never change.
    passive_platforms: usize,
    edition: u64,
}

impl ActorStore {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// How many have an id of `last` or lower.
    pub fn count_up_to(&self, last: ActorId) -> usize {
        self.all.partition_point(|(id, _)| *id <= last)
    }

    /// Changes whenever those that do not react may be in another order, or may no longer move as they did.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// Makes the bodies in `area` look for a way out, since the terrain there has changed.
    pub fn unsettle(&mut self, area: Aabb) {
        let bodies = self.world.query_mut::<&mut ActorCore>().into_iter().map(|parts| &mut parts.body);
        bodies.filter(|body| body.bounds().overlaps(area)).for_each(|body| body.place(body.bounds()));
        self.edition += 1;
    }

    pub fn children_of(&self, parent: ActorId) -> u32 {
        self.children.get(&parent).copied().unwrap_or(0)
    }

    /// Any actor that reacts may make itself one.
    pub fn may_have_platforms(&self) -> bool {
        self.passive_platforms > 0 || !self.reactive.is_empty()
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.all.iter().map(|(_, entity)| *entity)
    }

    /// The `index`th of the actors that react.
    pub fn reactive(&self, index: usize) -> Option<Entity> {
        self.reactive.get(index).map(|(_, entity)| *entity)
    }

    pub fn entity(&self, id: ActorId) -> Option<Entity> {
        self.all.binary_search_by_key(&id, |(id, _)| *id).ok().map(|index| self.all[index].1)
    }

    pub fn parts(&self, entity: Entity) -> Option<ActorCore> {
        self.world.get::<&ActorCore>(entity).ok().map(|parts| *parts)
    }

    pub fn body_mut(&mut self, entity: Entity) -> Option<&mut Body> {
        self.world.query_one_mut::<&mut ActorCore>(entity).ok().map(|parts| &mut parts.body)
    }

    pub fn with_behaviour<T>(&self, entity: Entity, read: impl FnOnce(&dyn DynBehaviour) -> T) -> Option<T> {
        self.world.get::<&BehaviourSlot>(entity).ok()?.0.as_deref().map(read)
    }

    /// Takes an actor's behaviour, and a copy of the rest, so that it can run while reading the store.
    pub fn check_out(&mut self, entity: Entity) -> Option<(ActorCore, Box<dyn DynBehaviour>)> {
        let (parts, slot) = self.world.query_one_mut::<(&ActorCore, &mut BehaviourSlot)>(entity).ok()?;
        if parts.tag.is_removed {
            return None;
        }
        Some((*parts, slot.0.take()?))
    }

    pub fn check_in(&mut self, entity: Entity, parts: ActorCore, behaviour: Box<dyn DynBehaviour>) {
        if let Ok((stored, slot)) = self.world.query_one_mut::<(&mut ActorCore, &mut BehaviourSlot)>(entity) {
            (*stored, slot.0) = (parts, Some(behaviour));
        }
    }

    /// For so many more that do not react. Growing by doubling could leave half of a crowd's memory unused.
    pub fn make_room(&mut self, count: usize) {
        if count > self.len() {
            self.world.reserve::<(ActorCore,)>(count as u32);
            self.all.reserve_exact(count);
        }
    }

    pub fn add(&mut self, ActorSnapshot { parts, behaviour }: ActorSnapshot) {
        let ActorCore { tag, role, .. } = parts;
        let reacts = behaviour.is_some();
        if let Some(parent) = tag.parent {
            *self.children.entry(parent).or_default() += 1;
        }
        self.edition += u64::from(!reacts);
        self.passive_platforms += usize::from(!reacts && role.is_platform());
        let entity = match reacts {
            true => self.world.spawn((parts, BehaviourSlot(behaviour))),
            false => self.world.spawn((parts,)),
        };
        for list in [Some(&mut self.all), reacts.then_some(&mut self.reactive)].into_iter().flatten() {
            let at = match list.last() {
                Some((last, _)) if *last > tag.id => list.partition_point(|(id, _)| *id < tag.id),
                _ => list.len(),
            };
            list.insert(at, (tag.id, entity));
        }
    }

    /// Removes the actors in `ids`, which may repeat, and empties it.
    pub fn remove(&mut self, ids: &mut Vec<ActorId>) {
        if ids.is_empty() {
            return;
        }
        for id in ids.drain(..) {
            // It is already gone if its id came twice.
            let Some(entity) = self.entity(id) else { continue };
            let Ok((ActorCore { tag, role, .. }, slot)) =
                self.world.query_one_mut::<(&ActorCore, Option<&BehaviourSlot>)>(entity)
            else {
                continue;
            };
            self.edition += u64::from(slot.is_none());
            self.passive_platforms -= usize::from(slot.is_none() && role.is_platform());
            if let Some(Entry::Occupied(mut count)) = tag.parent.map(|parent| self.children.entry(parent)) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
            let _ = self.world.despawn(entity);
        }
        self.all.retain(|(_, entity)| self.world.contains(*entity));
        self.reactive.retain(|(_, entity)| self.world.contains(*entity));
    }

    pub fn records(&self) -> Vec<ActorSnapshot> {
        let mut query = self.world.query::<(&ActorCore, Option<&BehaviourSlot>)>();
        let view = query.view();
        let mut records = Vec::with_capacity(self.len());
        records.extend(
            self.entities().filter_map(|entity| view.get(entity)).map(|(&parts, slot)| ActorSnapshot {
                parts,
                behaviour: slot.and_then(|slot| slot.0.clone()),
            }),
        );
        records
    }

    pub fn restore(&mut self, records: &[ActorSnapshot]) {
        self.world.clear();
        self.all.clear();
        self.reactive.clear();
        self.children.clear();
        self.passive_platforms = 0;
        records.iter().for_each(|record| self.add(record.clone()));
    }
}
