//! The states worth going on from, filed by place, and the choice of which to try next.

use super::trail::Trail;
use crate::math::{Random, StateHash, Tick, Vec2};
use crate::sim::Snapshot;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Past this the archive takes nothing that would make it grow.
const MAX_BYTES: usize = 400 << 20;
/// For a place where the player has a footing, and for one in mid-air.
const STATES_A_PLACE: [usize; 2] = [40, 6];
/// How many tries a place gets for each square that it is nearer to the goal than another.
const TRIES_A_SQUARE: i64 = 3;
/// How many squares a step of progress is worth.
const SQUARES_A_STEP: i64 = 60;

/// A square of the level, in one state of its switches and guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub square: [i32; 2],
    pub is_airborne: bool,
    pub world: StateHash,
    /// Hits on guards; in a level with no goal, the score.
    pub steps: u32,
}

/// What tells states apart, without the cost of a snapshot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub place: Place,
    /// The finer position and speed, and where the actors nearby are.
    pub detail: StateHash,
    pub foot: Vec2,
    pub distance: u32,
    pub tick: Tick,
}

pub(super) struct Find {
    pub sighting: Sighting,
    pub snapshot: Snapshot,
    pub trail: Trail,
    /// An estimate.
    pub bytes: usize,
}

struct Shelf {
    first: Sighting,
    /// Never empty.
    finds: Vec<Find>,
    /// From each of the two queues.
    tries: [i64; 2],
    replaced: usize,
}

/// A shelf, and a state on it.
#[derive(Clone, Copy)]
pub(super) struct Pick(usize, usize);

#[derive(Default)]
pub(super) struct Archive {
    shelves: Vec<Shelf>,
    /// Only looked into, so its order does not matter.
    by_place: HashMap<Place, usize>,
    /// Every shelf is in each once: by tries alone, and by tries and distance. Newer shelves win ties.
    queues: [BinaryHeap<(Reverse<i64>, usize)>; 2],
    bytes: usize,
}

impl Shelf {
    fn priority(&self, guided: bool) -> Reverse<i64> {
        let Sighting { place, distance, .. } = self.first;
        // Most states in mid-air are past saving, so they get fewer tries.
        let tries = if place.is_airborne {
            6 * self.tries[usize::from(guided)] + 2
        } else {
            self.tries[usize::from(guided)]
        };
        let distance = i64::from(distance) - SQUARES_A_STEP * i64::from(place.steps);
        Reverse(if guided { tries + TRIES_A_SQUARE * distance } else { tries })
    }

    /// Where a state would go, if it is wanted.
    fn slot_for(&self, sighting: &Sighting, has_room: bool) -> Option<usize> {
        let tick_of = |slot: usize| self.finds[slot].sighting.tick;
        if let Some(twin) = self.finds.iter().position(|find| find.sighting.detail == sighting.detail) {
            return (sighting.tick < tick_of(twin)).then_some(twin);
        }
        let count = self.finds.len();
        if has_room && count < STATES_A_PLACE[usize::from(sighting.place.is_airborne)] {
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
        let mut archive = Archive::default();
        archive.add(start);
        archive
    }

    pub fn wants(&self, sighting: &Sighting) -> bool {
        let has_room = self.bytes < MAX_BYTES;
        let shelf = self.by_place.get(&sighting.place);
        shelf.map_or(has_room, |&shelf| self.shelves[shelf].slot_for(sighting, has_room).is_some())
    }

    pub fn add(&mut self, find: Find) {
        let Some(&index) = self.by_place.get(&find.sighting.place) else {
            let index = self.shelves.len();
            self.bytes += find.bytes;
            self.by_place.insert(find.sighting.place, index);
            self.shelves.push(Shelf { first: find.sighting, finds: vec![find], tries: [0; 2], replaced: 0 });
            for (queue, guided) in self.queues.iter_mut().zip([false, true]) {
                queue.push((self.shelves[index].priority(guided), index));
            }
            return;
        };
        let shelf = &mut self.shelves[index];
        // The other half of the memory is kept for places not yet reached.
        let Some(slot) = shelf.slot_for(&find.sighting, self.bytes < MAX_BYTES / 2) else { return };
        self.bytes += find.bytes;
        match shelf.finds.get_mut(slot) {
            Some(old) => {
                self.bytes -= std::mem::replace(old, find).bytes;
                shelf.replaced += 1;
            }
            None => shelf.finds.push(find),
        }
    }

    pub fn pick(&mut self, guided: bool, random: &mut Random) -> Pick {
        let queue = &mut self.queues[usize::from(guided)];
        let index = queue.pop().map_or(0, |(_, index)| index);
        let shelf = &mut self.shelves[index];
        shelf.tries[usize::from(guided)] += 1;
        queue.push((shelf.priority(guided), index));
        let draws = [(); 2].map(|()| random.below(shelf.finds.len() as u32) as usize);
        // The earlier of two makes for a brisker replay, but waiting must get its turn.
        let is_brisk = shelf.tries[usize::from(guided)] < 8 || random.below(2) == 0;
        let earlier = usize::from(shelf.finds[draws[1]].sighting.tick < shelf.finds[draws[0]].sighting.tick);
        Pick(index, draws[if is_brisk { earlier } else { 0 }])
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
