//! The states worth going on from, filed by place and gains, and the choice of which to try next.
//!
//! Sets of gains multiply: ten things that are on or off make a thousand. So most tries go to
//! the leaders at each place: the Pareto front, whose gains no other set there includes.

use super::gains::Gains;
use super::history::InputHistory;
use crate::math::{Random, StateHash, Tick, Vec2};
use crate::sim::Snapshot;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Past this the archive takes nothing that would make it grow.
const MAX_BYTES: usize = 400 << 20;
/// The most states that a bucket keeps: for a place on the ground, and for one in mid-air.
const STATES_A_PLACE: [usize; 2] = [40, 6];
/// The same, for a bucket that does not lead at its place.
const STATES_WHEN_OUTDONE: usize = 8;
/// How many tries a place gets for each square that it is nearer to the goal than another.
const TRIES_A_SQUARE: i64 = 3;
/// How many squares a step of progress is worth.
const SQUARES_A_STEP: i64 = 60;

/// How a queue orders its buckets. Newer ones win ties.
#[derive(Clone, Copy)]
enum QueueOrder {
    /// Nearest to the goal, until they have been tried too often.
    Nearest,
    /// Least tried, and of those the nearest. It takes a new gain straight to the goal.
    FreshThenNearest,
    /// Least tried. It finds the routes that first lead away.
    Fresh,
}

#[derive(Clone, Copy)]
struct Queue {
    order: QueueOrder,
    /// The other sets of gains need some tries too, since a gain may be a trap.
    leaders_only: bool,
}

const QUEUES: [Queue; 5] = [
    Queue { order: QueueOrder::Nearest, leaders_only: true },
    Queue { order: QueueOrder::FreshThenNearest, leaders_only: true },
    Queue { order: QueueOrder::Fresh, leaders_only: true },
    Queue { order: QueueOrder::Nearest, leaders_only: false },
    Queue { order: QueueOrder::Fresh, leaders_only: false },
];
/// Indices into [`QUEUES`], taken in turn.
const TURNS: [usize; 8] = [0, 1, 2, 3, 0, 1, 2, 4];

/// A square of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Location {
    pub square: [i32; 2],
    pub is_airborne: bool,
}

/// What tells states apart, without the cost of a snapshot.
#[derive(Clone, Debug)]
pub(super) struct StateSummary {
    pub place: Location,
    pub gains: Gains,
    /// The finer position and speed, and where the actors nearby are.
    pub detail: StateHash,
    pub small_changes: usize,
    pub foot: Vec2,
    pub distance: u32,
    pub tick: Tick,
}

#[derive(Clone)]
pub(super) struct SavedState {
    pub summary: StateSummary,
    pub snapshot: Snapshot,
    pub history: InputHistory,
    /// An estimate.
    pub bytes: usize,
}

/// The states of one place with one set of gains.
struct Bucket {
    first: StateSummary,
    /// Never empty.
    states: Vec<SavedState>,
    leads: bool,
    /// How often each queue has picked it.
    tries: [i64; QUEUES.len()],
    replaced: usize,
}

/// Indices of the buckets of one place.
#[derive(Default)]
struct LocationBuckets {
    by_gains: HashMap<Gains, usize>,
    leaders: Vec<usize>,
}

/// A bucket, and a state in it.
#[derive(Clone, Copy)]
pub(super) struct Pick(usize, usize);

/// The lowest is tried first.
type Priority = Reverse<(i64, i64)>;

pub(super) struct Archive {
    buckets: Vec<Bucket>,
    /// The maps are only looked into, so their order does not matter.
    sites: HashMap<Location, LocationBuckets>,
    queues: [BinaryHeap<(Priority, usize)>; QUEUES.len()],
    turn: usize,
    /// The state with the most small changes.
    most_changed: SavedState,
    /// How many buckets have ever led at a footing.
    advances: usize,
    bytes: usize,
}

impl Bucket {
    fn priority(&self, queue: usize) -> Priority {
        let StateSummary { place, gains, distance, .. } = &self.first;
        // Most states in mid-air are past saving, so they get fewer tries.
        let tries = if place.is_airborne { 6 * self.tries[queue] + 2 } else { self.tries[queue] };
        let distance = i64::from(*distance) - SQUARES_A_STEP * i64::from(gains.steps());
        Reverse(match QUEUES[queue].order {
            QueueOrder::Nearest => (tries + TRIES_A_SQUARE * distance, 0),
            QueueOrder::FreshThenNearest => (tries, distance),
            QueueOrder::Fresh => (tries, 0),
        })
    }

    /// Where a state would go, if it is wanted.
    fn slot_for(&self, summary: &StateSummary, has_room: bool) -> Option<usize> {
        let tick_of = |slot: usize| self.states[slot].summary.tick;
        if let Some(twin) = self.states.iter().position(|state| state.summary.detail == summary.detail) {
            return (summary.tick < tick_of(twin)).then_some(twin);
        }
        let count = self.states.len();
        let most = STATES_A_PLACE[usize::from(summary.place.is_airborne)];
        if has_room && count < if self.leads { most } else { most.min(STATES_WHEN_OUTDONE) } {
            return Some(count);
        }
        // Half of a full bucket keeps the earliest arrivals, which leaves time on the clock. The rest is
        // turned over, so that a lift or an enemy is met at ever new moments.
        let latest = (0..count.div_ceil(2))
            .max_by_key(|&slot| tick_of(slot))
            .filter(|&slot| summary.tick < tick_of(slot));
        latest.or((count > 1 && !summary.place.is_airborne).then(|| count - 1 - self.replaced % (count / 2)))
    }
}

impl Archive {
    pub fn new(start: SavedState) -> Archive {
        let (buckets, sites, queues) = Default::default();
        let mut archive =
            Archive { buckets, sites, queues, turn: 0, most_changed: start.clone(), advances: 0, bytes: 0 };
        archive.add_bucket(start);
        archive
    }

    pub fn wants(&self, summary: &StateSummary) -> bool {
        let has_slot = match self.bucket_of(summary) {
            Some(bucket) => self.buckets[bucket].slot_for(summary, self.has_room(false)).is_some(),
            None => self.has_room(self.would_lead(summary)),
        };
        has_slot || self.is_most_changed(summary)
    }

    pub fn add(&mut self, state: SavedState) {
        if self.is_most_changed(&state.summary) {
            self.most_changed = state.clone();
        }
        let Some(index) = self.bucket_of(&state.summary) else {
            if self.has_room(self.would_lead(&state.summary)) {
                self.add_bucket(state);
            }
            return;
        };
        let Some(slot) = self.buckets[index].slot_for(&state.summary, self.has_room(false)) else { return };
        let bucket = &mut self.buckets[index];
        let freed = bucket.states.get(slot).map_or(0, |old| old.bytes);
        if state.bytes > freed && self.bytes >= MAX_BYTES {
            return;
        }
        self.bytes = self.bytes + state.bytes - freed;
        match bucket.states.get_mut(slot) {
            Some(old) => {
                *old = state;
                bucket.replaced += 1;
            }
            None => bucket.states.push(state),
        }
    }

    /// Half of the memory is kept for the first states of buckets that lead.
    fn has_room(&self, is_new_leader: bool) -> bool {
        self.bytes < if is_new_leader { MAX_BYTES } else { MAX_BYTES / 2 }
    }

    fn bucket_of(&self, summary: &StateSummary) -> Option<usize> {
        self.sites.get(&summary.place)?.by_gains.get(&summary.gains).copied()
    }

    fn is_most_changed(&self, summary: &StateSummary) -> bool {
        let rank = |it: &StateSummary| (it.small_changes, Reverse(it.tick));
        !summary.place.is_airborne && rank(summary) > rank(&self.most_changed.summary)
    }

    /// It must outdo a leader or bring a gain that none has. Another mix of the same gains does not lead.
    fn would_lead(&self, StateSummary { place, gains, .. }: &StateSummary) -> bool {
        let Some(site) = self.sites.get(place) else { return true };
        let leaders = site.leaders.iter().map(|leader| &self.buckets[*leader].first.gains);
        let rivals = leaders.filter(|leader| leader.is_comparable_with(gains));
        rivals.clone().next().is_none()
            || rivals.clone().any(|rival| gains.covers(rival))
            || gains.adds_to(rivals)
    }

    fn add_bucket(&mut self, state: SavedState) {
        let (index, first) = (self.buckets.len(), state.summary.clone());
        let leads = self.would_lead(&first);
        let site = self.sites.entry(first.place).or_default();
        site.by_gains.insert(first.gains.clone(), index);
        if leads {
            for &leader in &site.leaders {
                let bucket = &mut self.buckets[leader];
                bucket.leads = !(first.gains.is_comparable_with(&bucket.first.gains)
                    && first.gains.covers(&bucket.first.gains));
                // What it holds beyond a few states is better spent on the new leader.
                if !bucket.leads && bucket.states.len() > STATES_WHEN_OUTDONE {
                    self.bytes -=
                        bucket.states.drain(STATES_WHEN_OUTDONE..).map(|state| state.bytes).sum::<usize>();
                    bucket.states.shrink_to_fit();
                }
            }
            site.leaders.retain(|leader| self.buckets[*leader].leads);
            site.leaders.push(index);
            self.advances += usize::from(!first.place.is_airborne);
        }
        self.bytes += state.bytes + size_of::<Bucket>() + 2 * first.gains.bytes();
        let bucket = Bucket { first, states: vec![state], leads, tries: [0; QUEUES.len()], replaced: 0 };
        for (number, queue) in self.queues.iter_mut().enumerate() {
            if leads || !QUEUES[number].leaders_only {
                queue.push((bucket.priority(number), index));
            }
        }
        self.buckets.push(bucket);
    }

    pub fn pick(&mut self, random: &mut Random) -> Pick {
        let number = TURNS[self.turn % TURNS.len()];
        self.turn += 1;
        let queue = &mut self.queues[number];
        // A bucket that no longer leads drops out here.
        let mut popped = std::iter::from_fn(|| queue.pop()).map(|(_, index)| index);
        let index =
            popped.find(|index| self.buckets[*index].leads || !QUEUES[number].leaders_only).unwrap_or(0);
        let bucket = &mut self.buckets[index];
        bucket.tries[number] += 1;
        queue.push((bucket.priority(number), index));
        let draws = [(); 2].map(|()| random.below(bucket.states.len() as u32) as usize);
        // The earlier of two states gives a shorter replay, but some levels need waiting, so not always.
        let is_brisk = bucket.tries[number] < 8 || random.below(2) == 0;
        let earlier =
            usize::from(bucket.states[draws[1]].summary.tick < bucket.states[draws[0]].summary.tick);
        Pick(index, draws[if is_brisk { earlier } else { 0 }])
    }

    /// It rises whenever the search gets anywhere new.
    pub fn advances(&self) -> usize {
        self.advances
    }

    pub fn most_changed(&self) -> &SavedState {
        &self.most_changed
    }

    pub fn state(&self, Pick(bucket, slot): Pick) -> &SavedState {
        &self.buckets[bucket].states[slot]
    }

    pub fn places(&self) -> impl Iterator<Item = &StateSummary> {
        self.buckets.iter().map(|bucket| &bucket.first)
    }

    pub fn summaries(&self) -> impl Iterator<Item = &StateSummary> {
        self.buckets.iter().flat_map(|bucket| &bucket.states).map(|state| &state.summary)
    }

    pub fn start(&self) -> &StateSummary {
        &self.buckets[0].first
    }

    /// The footing that is nearest to the goal.
    pub fn nearest(&self) -> &StateSummary {
        let footings = self.places().filter(|it| !it.place.is_airborne);
        footings.min_by_key(|it| it.distance).unwrap_or(self.start())
    }
}
