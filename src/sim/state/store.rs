//! The awake actors, in hecs. Its own order changes with every removal, so whatever depends on order
//! goes by id.

use crate::assets::Look;
use crate::collide::Body;
use crate::math::Aabb;
use crate::sim::api::behaviour::Mind;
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
pub(crate) struct Parts {
    pub tag: Tag,
    pub body: Body,
    pub role: Role,
    pub look: Look,
}

/// A component of actors that react. It is empty while its behaviour runs.
pub(crate) struct Seat(pub Option<Box<dyn Mind>>);

/// An actor outside the store: a prototype, or in a snapshot.
#[derive(Clone)]
pub(crate) struct Record {
    pub parts: Parts,
    pub mind: Option<Box<dyn Mind>>,
}

#[derive(Default)]
pub(crate) struct Store {
    pub world: World,
    /// In order of id, as is `minded`.
    all: Vec<(ActorId, Entity)>,
    minded: Vec<(ActorId, Entity)>,
    /// How many awake actors each has spawned, if any.
    children: BTreeMap<ActorId, u32>,
    /// Among those that do not react, whose roles never change.
    passive_platforms: usize,
    edition: u64,
}

impl Store {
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
        let bodies = self.world.query_mut::<&mut Parts>().into_iter().map(|parts| &mut parts.body);
        bodies.filter(|body| body.bounds().overlaps(area)).for_each(|body| body.place(body.bounds()));
        self.edition += 1;
    }

    pub fn children_of(&self, parent: ActorId) -> u32 {
        self.children.get(&parent).copied().unwrap_or(0)
    }

    /// Any actor that reacts may make itself one.
    pub fn may_have_platforms(&self) -> bool {
        self.passive_platforms > 0 || !self.minded.is_empty()
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.all.iter().map(|(_, entity)| *entity)
    }

    /// The `index`th of the actors that react.
    pub fn minded(&self, index: usize) -> Option<Entity> {
        self.minded.get(index).map(|(_, entity)| *entity)
    }

    pub fn entity(&self, id: ActorId) -> Option<Entity> {
        self.all.binary_search_by_key(&id, |(id, _)| *id).ok().map(|index| self.all[index].1)
    }

    pub fn parts(&self, entity: Entity) -> Option<Parts> {
        self.world.get::<&Parts>(entity).ok().map(|parts| *parts)
    }

    pub fn body_mut(&mut self, entity: Entity) -> Option<&mut Body> {
        self.world.query_one_mut::<&mut Parts>(entity).ok().map(|parts| &mut parts.body)
    }

    pub fn with_mind<T>(&self, entity: Entity, read: impl FnOnce(&dyn Mind) -> T) -> Option<T> {
        self.world.get::<&Seat>(entity).ok()?.0.as_deref().map(read)
    }

    /// Takes an actor's behaviour, and a copy of the rest, so that it can run while reading the store.
    pub fn check_out(&mut self, entity: Entity) -> Option<(Parts, Box<dyn Mind>)> {
        let (parts, seat) = self.world.query_one_mut::<(&Parts, &mut Seat)>(entity).ok()?;
        if parts.tag.is_removed {
            return None;
        }
        Some((*parts, seat.0.take()?))
    }

    pub fn check_in(&mut self, entity: Entity, parts: Parts, mind: Box<dyn Mind>) {
        if let Ok((stored, seat)) = self.world.query_one_mut::<(&mut Parts, &mut Seat)>(entity) {
            (*stored, seat.0) = (parts, Some(mind));
        }
    }

    /// For so many more that do not react. Growing by doubling could leave half of a crowd's memory unused.
    pub fn make_room(&mut self, count: usize) {
        if count > self.len() {
            self.world.reserve::<(Parts,)>(count as u32);
            self.all.reserve_exact(count);
        }
    }

    pub fn add(&mut self, Record { parts, mind }: Record) {
        let Parts { tag, role, .. } = parts;
        let reacts = mind.is_some();
        if let Some(parent) = tag.parent {
            *self.children.entry(parent).or_default() += 1;
        }
        self.edition += u64::from(!reacts);
        self.passive_platforms += usize::from(!reacts && role.is_platform());
        let entity = match reacts {
            true => self.world.spawn((parts, Seat(mind))),
            false => self.world.spawn((parts,)),
        };
        for list in [Some(&mut self.all), reacts.then_some(&mut self.minded)].into_iter().flatten() {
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
            let Ok((Parts { tag, role, .. }, seat)) =
                self.world.query_one_mut::<(&Parts, Option<&Seat>)>(entity)
            else {
                continue;
            };
            self.edition += u64::from(seat.is_none());
            self.passive_platforms -= usize::from(seat.is_none() && role.is_platform());
            if let Some(Entry::Occupied(mut count)) = tag.parent.map(|parent| self.children.entry(parent)) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
            let _ = self.world.despawn(entity);
        }
        self.all.retain(|(_, entity)| self.world.contains(*entity));
        self.minded.retain(|(_, entity)| self.world.contains(*entity));
    }

    pub fn records(&self) -> Vec<Record> {
        let mut query = self.world.query::<(&Parts, Option<&Seat>)>();
        let view = query.view();
        let mut records = Vec::with_capacity(self.len());
        records.extend(
            self.entities()
                .filter_map(|entity| view.get(entity))
                .map(|(&parts, seat)| Record { parts, mind: seat.and_then(|seat| seat.0.clone()) }),
        );
        records
    }

    pub fn restore(&mut self, records: &[Record]) {
        self.world.clear();
        self.all.clear();
        self.minded.clear();
        self.children.clear();
        self.passive_platforms = 0;
        records.iter().for_each(|record| self.add(record.clone()));
    }
}
