//! Total costs: of each kind of actor, and of each of the map's objects with all that it spawned.

use crate::lag::budget::{Millis, Prices};
use crate::level::{Level, Object};
use crate::sim::{ActorId, Share};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Work and its cost, summed over ticks. Costs are in [`Millis`].
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub actor_ticks: u64,
    /// Each of the two actors in a check is charged half of it.
    pub half_box_checks: u64,
    pub tile_probes: u64,
    pub cost: u128,
    /// The part of `cost` that fell in ticks that lagged.
    pub cost_in_lag: u128,
    /// The part of `cost` that is due to spawned actors.
    pub spawned_cost: u128,
}

/// One of the map's objects that was charged.
#[derive(Clone, Copy)]
pub(super) struct ObjectCost<'a> {
    pub object: &'a Object,
    /// Its template's name, or else its class's.
    pub kind: &'a str,
    pub totals: Totals,
}

/// What a cost is kept for: one of the map's actors, or one kind of actor that it spawns.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CostOwner {
    origin: Option<ActorId>,
    is_spawned: bool,
    kind: Arc<str>,
}

pub(super) struct CostTable {
    level: Arc<Level>,
    /// In order of first use, which keeps those of the awake actors together in memory.
    costs: Vec<Totals>,
    /// Indices into `costs`.
    owners: BTreeMap<CostOwner, usize>,
    /// The last tick's actors and their indices into `costs`, in order of id. It saves looking each up again.
    awake: Vec<(ActorId, usize)>,
    pub total: Totals,
}

impl Totals {
    fn add(&mut self, share: &Share<'_>, cost: Millis, lagged: bool) {
        self.actor_ticks += 1;
        self.half_box_checks += share.half_box_checks;
        self.tile_probes += share.tile_probes;
        self.cost += u128::from(cost);
        if lagged {
            self.cost_in_lag += u128::from(cost);
        }
        if share.origin != Some(share.id) {
            self.spawned_cost += u128::from(cost);
        }
    }

    fn merge(&mut self, other: &Totals) {
        self.actor_ticks += other.actor_ticks;
        self.half_box_checks += other.half_box_checks;
        self.tile_probes += other.tile_probes;
        self.cost += other.cost;
        self.cost_in_lag += other.cost_in_lag;
        self.spawned_cost += other.spawned_cost;
    }

    /// What costs most while the level lags comes first, whatever it costs elsewhere.
    fn rank(&self) -> impl Ord + use<> {
        Reverse((self.cost_in_lag, self.cost))
    }
}

impl ObjectCost<'_> {
    /// Such as `goat 12 "Bob"`.
    pub fn name(&self) -> String {
        let Object { id, name, .. } = self.object;
        let adds_nothing = name.is_empty() || name == self.kind;
        if adds_nothing { format!("{} {id}", self.kind) } else { format!("{} {id} \"{name}\"", self.kind) }
    }

    /// The top left of its object, in whole pixels.
    pub fn place_px(&self) -> [i32; 2] {
        let corner = self.object.outline.bounds().min;
        [corner.x.round(), corner.y.round()]
    }
}

impl CostTable {
    pub fn new(level: Arc<Level>) -> CostTable {
        let (costs, owners, awake, total) = Default::default();
        CostTable { level, costs, owners, awake, total }
    }

    /// `shares` are in order of id.
    pub fn add_tick(&mut self, shares: &[Share<'_>], prices: &Prices, lagged: bool) {
        let mut before =
            std::mem::replace(&mut self.awake, Vec::with_capacity(shares.len())).into_iter().peekable();
        for share in shares {
            while before.next_if(|(id, _)| *id < share.id).is_some() {}
            let index = match before.next_if(|(id, _)| *id == share.id) {
                Some((_, index)) => index,
                None => self.index_of_owner(share),
            };
            self.awake.push((share.id, index));
            let cost = prices.cost_of_share(share);
            self.costs[index].add(share, cost, lagged);
            self.total.add(share, cost, lagged);
        }
    }

    fn index_of_owner(&mut self, share: &Share<'_>) -> usize {
        let owner = CostOwner {
            origin: share.origin,
            is_spawned: share.origin != Some(share.id),
            kind: share.kind.clone(),
        };
        *self.owners.entry(owner).or_insert_with(|| {
            self.costs.push(Totals::default());
            self.costs.len() - 1
        })
    }

    /// The totals of each kind of actor, costliest first. A spawned actor counts under its own kind.
    pub fn kinds(&self) -> Vec<(&str, Totals)> {
        let mut kinds: BTreeMap<&str, Totals> = BTreeMap::new();
        for (owner, index) in &self.owners {
            kinds.entry(&owner.kind).or_default().merge(&self.costs[*index]);
        }
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|(_, totals)| totals.rank());
        kinds
    }

    /// The totals of each of the map's objects, costliest first.
    pub fn object_costs(&self) -> Vec<ObjectCost<'_>> {
        let mut object_costs: Vec<ObjectCost<'_>> = Vec::new();
        for (owner, index) in &self.owners {
            let Some(object) = owner.origin.and_then(|id| self.level.object(id.0)) else { continue };
            let totals = self.costs[*index];
            match object_costs.last_mut().filter(|last| last.object.id == object.id) {
                Some(last) => last.totals.merge(&totals),
                None => {
                    let kind = if owner.is_spawned { object.class.as_str() } else { &owner.kind };
                    object_costs.push(ObjectCost { object, kind, totals });
                }
            }
        }
        object_costs.sort_by_key(|object_cost| object_cost.totals.rank());
        object_costs
    }
}

/// `part` as a percentage of `whole`, to the nearest whole number.
pub(super) fn percent(part: u128, whole: u128) -> u128 {
    (part * 100 + whole / 2).checked_div(whole).unwrap_or(0)
}

/// The same as text. A small part is `<1%`, so that `0%` means none at all.
pub(super) fn share(part: u128, whole: u128) -> String {
    match percent(part, whole) {
        0 if part > 0 => "<1%".into(),
        percent => format!("{percent}%"),
    }
}
