//! The states worth going on from, filed by place and world, and the choice of which to try next.
//!
//! Worlds multiply: ten things that are on or off make a thousand. So at each place only a few lead, those that no other there
//! covers, and most tries go to them. A new gain thus spreads over the level as one wave.

use super::trail::Trail;
use super::world::World;
use crate::math::{Random, StateHash, Tick, Vec2};
use crate::sim::Snapshot;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Past this the archive takes nothing that would make it grow.
const MAX_BYTES: usize = 400 << 20;
/// For a place where the player has a footing, and for one in mid-air.
const STATES_A_PLACE: [usize; 2] = [40, 6];
/// At most, for a place in a world that does not lead there.
const STATES_WHEN_OUTDONE: usize = 8;
/// How many tries a place gets for each square that it is nearer to the goal than another.
const TRIES_A_SQUARE: i64 = 3;
/// How many squares a step of progress is worth.
const SQUARES_A_STEP: i64 = 60;

/// How a queue orders its shelves. Newer ones win ties.
#[derive(Clone, Copy)]
enum Order {
    /// Nearest to the goal, until they have been tried too often.
    Nearest,
    /// Least tried, and of those the nearest. It takes a new gain straight to the goal.
    FreshThenNearest,
    /// Least tried. It finds the routes that first lead away.
    Fresh,
}

#[derive(Clone, Copy)]
struct Queue {
    order: Order,
    /// The other worlds need some tries too, since a gain may be a trap.
    leaders_only: bool,
}

const QUEUES: [Queue; 5] = [
    Queue { order: Order::Nearest, leaders_only: true },
    Queue { order: Order::FreshThenNearest, leaders_only: true },
    Queue { order: Order::Fresh, leaders_only: true },
    Queue { order: Order::Nearest, leaders_only: false },
    Queue { order: Order::Fresh, leaders_only: false },
];
/// Indices into those, taken in turn.
const TURNS: [usize; 8] = [0, 1, 2, 3, 0, 1, 2, 4];

/// A square of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub square: [i32; 2],
    pub is_airborne: bool,
}

/// What tells states apart, without the cost of a snapshot.
#[derive(Clone, Debug)]
pub(super) struct Sighting {
    pub place: Place,
    pub world: World,
    /// The finer position and speed, and where the actors nearby are.
    pub detail: StateHash,
    pub small_changes: usize,
    pub foot: Vec2,
    pub distance: u32,
    pub tick: Tick,
}

#[derive(Clone)]
pub(super) struct Find {
    pub sighting: Sighting,
    pub snapshot: Snapshot,
    pub trail: Trail,
    /// An estimate.
    pub bytes: usize,
}

/// The states of one place in one world.
struct Shelf {
    first: Sighting,
    /// Never empty.
    finds: Vec<Find>,
    leads: bool,
    /// From each queue.
    tries: [i64; QUEUES.len()],
    replaced: usize,
}

/// Indices of the shelves of one place.
#[derive(Default)]
struct Site {
    by_world: HashMap<World, usize>,
    leaders: Vec<usize>,
}

/// A shelf, and a state on it.
#[derive(Clone, Copy)]
pub(super) struct Pick(usize, usize);

/// The lowest is tried first.
type Priority = Reverse<(i64, i64)>;

pub(super) struct Archive {
    shelves: Vec<Shelf>,
    /// The maps are only looked into, so their order does not matter.
    sites: HashMap<Place, Site>,
    queues: [BinaryHeap<(Priority, usize)>; QUEUES.len()],
    turn: usize,
    /// The state with the most small changes.
    richest: Find,
    /// How many shelves have ever led at a footing.
    advances: usize,
    bytes: usize,
}

impl Shelf {
    fn priority(&self, queue: usize) -> Priority {
        let Sighting { place, world, distance, .. } = &self.first;
        // Most states in mid-air are past saving, so they get fewer tries.
        let tries = if place.is_airborne { 6 * self.tries[queue] + 2 } else { self.tries[queue] };
        let distance = i64::from(*distance) - SQUARES_A_STEP * i64::from(world.steps());
        Reverse(match QUEUES[queue].order {
            Order::Nearest => (tries + TRIES_A_SQUARE * distance, 0),
            Order::FreshThenNearest => (tries, distance),
            Order::Fresh => (tries, 0),
        })
    }

    /// Where a state would go, if it is wanted.
    fn slot_for(&self, sighting: &Sighting, has_room: bool) -> Option<usize> {
        let tick_of = |slot: usize| self.finds[slot].sighting.tick;
        if let Some(twin) = self.finds.iter().position(|find| find.sighting.detail == sighting.detail) {
            return (sighting.tick < tick_of(twin)).then_some(twin);
        }
        let count = self.finds.len();
        let most = STATES_A_PLACE[usize::from(sighting.place.is_airborne)];
        if has_room && count < if self.leads { most } else { most.min(STATES_WHEN_OUTDONE) } {
            return Some(count);
        }
        // Half of a full shelf keeps the earliest arrivals, which leaves time on the clock. The rest is
        // turned over, so that a lift or an enemy is met at ever new moments.
        let latest = (0..count.div_ceil(2))
            .max_by_key(|&slot| tick_of(slot))
            .filter(|&slot| sighting.tick < tick_of(slot));
        latest.or((count > 1 && !sighting.place.is_airborne).then(|| count - 1 - self.replaced % (count / 2)))
    }
}

impl Archive {
    pub fn new(start: Find) -> Archive {
        let (shelves, sites, queues) = Default::default();
        let mut archive =
            Archive { shelves, sites, queues, turn: 0, richest: start.clone(), advances: 0, bytes: 0 };
        archive.add_shelf(start);
        archive
    }

    pub fn wants(&self, sighting: &Sighting) -> bool {
        let has_slot = match self.shelf_of(sighting) {
            Some(shelf) => self.shelves[shelf].slot_for(sighting, self.has_room(false)).is_some(),
            None => self.has_room(self.would_lead(sighting)),
        };
        has_slot || self.is_richest(sighting)
    }

    pub fn add(&mut self, find: Find) {
        if self.is_richest(&find.sighting) {
            self.richest = find.clone();
        }
        let Some(index) = self.shelf_of(&find.sighting) else {
            if self.has_room(self.would_lead(&find.sighting)) {
                self.add_shelf(find);
            }
            return;
        };
        let Some(slot) = self.shelves[index].slot_for(&find.sighting, self.has_room(false)) else { return };
        let shelf = &mut self.shelves[index];
        let freed = shelf.finds.get(slot).map_or(0, |old| old.bytes);
        if find.bytes > freed && self.bytes >= MAX_BYTES {
            return;
        }
        self.bytes = self.bytes + find.bytes - freed;
        match shelf.finds.get_mut(slot) {
            Some(old) => {
                *old = find;
                shelf.replaced += 1;
            }
            None => shelf.finds.push(find),
        }
    }

    /// Half of the memory is kept for the first states of shelves that lead.
    fn has_room(&self, is_new_leader: bool) -> bool {
        self.bytes < if is_new_leader { MAX_BYTES } else { MAX_BYTES / 2 }
    }

    fn shelf_of(&self, sighting: &Sighting) -> Option<usize> {
        self.sites.get(&sighting.place)?.by_world.get(&sighting.world).copied()
    }

    fn is_richest(&self, sighting: &Sighting) -> bool {
        let wealth = |it: &Sighting| (it.small_changes, Reverse(it.tick));
        !sighting.place.is_airborne && wealth(sighting) > wealth(&self.richest.sighting)
    }

    /// It must outdo a leader or bring a gain that none has. Another mix of the same gains does not lead.
    fn would_lead(&self, Sighting { place, world, .. }: &Sighting) -> bool {
        let Some(site) = self.sites.get(place) else { return true };
        let leaders = site.leaders.iter().map(|leader| &self.shelves[*leader].first.world);
        let rivals = leaders.filter(|leader| leader.rivals(world));
        rivals.clone().next().is_none()
            || rivals.clone().any(|rival| world.covers(rival))
            || world.adds_to(rivals)
    }

    fn add_shelf(&mut self, find: Find) {
        let (index, first) = (self.shelves.len(), find.sighting.clone());
        let leads = self.would_lead(&first);
        let site = self.sites.entry(first.place).or_default();
        site.by_world.insert(first.world.clone(), index);
        if leads {
            for &leader in &site.leaders {
                let shelf = &mut self.shelves[leader];
                shelf.leads =
                    !(first.world.rivals(&shelf.first.world) && first.world.covers(&shelf.first.world));
                // What it holds beyond a few states is better spent on the new leader.
                if !shelf.leads && shelf.finds.len() > STATES_WHEN_OUTDONE {
                    self.bytes -=
                        shelf.finds.drain(STATES_WHEN_OUTDONE..).map(|find| find.bytes).sum::<usize>();
                    shelf.finds.shrink_to_fit();
                }
            }
            site.leaders.retain(|leader| self.shelves[*leader].leads);
            site.leaders.push(index);
            self.advances += usize::from(!first.place.is_airborne);
        }
        self.bytes += find.bytes + size_of::<Shelf>() + 2 * first.world.bytes();
        let shelf = Shelf { first, finds: vec![find], leads, tries: [0; QUEUES.len()], replaced: 0 };
        for (number, queue) in self.queues.iter_mut().enumerate() {
            if leads || !QUEUES[number].leaders_only {
                queue.push((shelf.priority(number), index));
            }
        }
        self.shelves.push(shelf);
    }

    pub fn pick(&mut self, random: &mut Random) -> Pick {
        let number = TURNS[self.turn % TURNS.len()];
        self.turn += 1;
        let queue = &mut self.queues[number];
        // A shelf that no longer leads drops out here.
        let mut popped = std::iter::from_fn(|| queue.pop()).map(|(_, index)| index);
        let index =
            popped.find(|index| self.shelves[*index].leads || !QUEUES[number].leaders_only).unwrap_or(0);
        let shelf = &mut self.shelves[index];
        shelf.tries[number] += 1;
        queue.push((shelf.priority(number), index));
        let draws = [(); 2].map(|()| random.below(shelf.finds.len() as u32) as usize);
        // The earlier of two makes for a brisker replay, but waiting must get its turn.
        let is_brisk = shelf.tries[number] < 8 || random.below(2) == 0;
        let earlier = usize::from(shelf.finds[draws[1]].sighting.tick < shelf.finds[draws[0]].sighting.tick);
        Pick(index, draws[if is_brisk { earlier } else { 0 }])
    }

    /// It rises whenever the search gets anywhere new.
    pub fn advances(&self) -> usize {
        self.advances
    }

    pub fn richest(&self) -> &Find {
        &self.richest
    }

    pub fn find(&self, Pick(shelf, slot): Pick) -> &Find {
        &self.shelves[shelf].finds[slot]
    }

    pub fn places(&self) -> impl Iterator<Item = &Sighting> {
        self.shelves.iter().map(|shelf| &shelf.first)
    }

    pub fn sightings(&self) -> impl Iterator<Item = &Sighting> {
        self.shelves.iter().flat_map(|shelf| &shelf.finds).map(|find| &find.sighting)
    }

    pub fn start(&self) -> &Sighting {
        &self.shelves[0].first
    }

    /// The footing that is nearest to the goal.
    pub fn nearest(&self) -> &Sighting {
        let footings = self.places().filter(|it| !it.place.is_airborne);
        footings.min_by_key(|it| it.distance).unwrap_or(self.start())
    }
}
