//! Who ran up what: each kind of actor, and each of the map's objects with all that it spawned.

use crate::budget::Millis;
use crate::level::{Level, Object};
use crate::sim::{ActorId, Share};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Default)]
pub(super) struct Account {
    pub actor_ticks: u64,
    pub half_box_checks: u64,
    pub tile_probes: u64,
    pub cost: u128,
    /// The part of `cost` that fell in ticks that lagged.
    pub cost_in_lag: u128,
    /// The part of `cost` that spawned actors ran up.
    pub spawned_cost: u128,
}

/// One of the map's objects that was billed.
#[derive(Clone, Copy)]
pub(super) struct Culprit<'a> {
    pub object: &'a Object,
    /// Its template's name, or else its class's.
    pub kind: &'a str,
    pub account: &'a Account,
}

pub(super) struct Ledger {
    level: Arc<Level>,
    kinds: BTreeMap<String, Account>,
    /// For each of the level's objects: its kind, once it has been seen, and its account.
    objects: Vec<(Option<Box<str>>, Account)>,
    /// Of the objects, packed so that searching them is quick.
    ids: Vec<ActorId>,
    last_found: usize,
    pub total: Account,
}

impl Account {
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

    /// What costs most while the level lags comes first, whatever it costs elsewhere.
    fn rank(&self) -> impl Ord + use<> {
        Reverse((self.cost_in_lag, self.cost))
    }
}

impl Culprit<'_> {
    /// Such as `walker 12 "Bob"`.
    pub fn name(&self) -> String {
        let Object { id, name, .. } = self.object;
        let is_told = name.is_empty() || name == self.kind;
        if is_told { format!("{} {id}", self.kind) } else { format!("{} {id} \"{name}\"", self.kind) }
    }

    /// The top left of its object, in whole pixels.
    pub fn place_px(&self) -> [i32; 2] {
        let corner = self.object.outline.bounds().min;
        [corner.x.round(), corner.y.round()]
    }
}

impl Ledger {
    pub fn new(level: Arc<Level>) -> Ledger {
        let ids: Vec<_> = level.objects.iter().map(|object| ActorId(object.id)).collect();
        let objects = vec![Default::default(); ids.len()];
        Ledger { level, kinds: BTreeMap::new(), objects, ids, last_found: 0, total: Account::default() }
    }

    pub fn add(&mut self, share: &Share<'_>, cost: Millis, lagged: bool) {
        self.total.add(share, cost, lagged);
        match self.kinds.get_mut(share.kind) {
            Some(account) => account.add(share, cost, lagged),
            None => self.kinds.entry(share.kind.into()).or_default().add(share, cost, lagged),
        }
        if let Some(index) = share.origin.and_then(|id| self.index_of(id)) {
            let (kind, account) = &mut self.objects[index];
            account.add(share, cost, lagged);
            if kind.is_none() && share.origin == Some(share.id) {
                *kind = Some(share.kind.into());
            }
        }
    }

    /// Shares come in order of id, so in a crowd the next object is usually the one.
    fn index_of(&mut self, id: ActorId) -> Option<usize> {
        let next = self.last_found + 1;
        self.last_found =
            if self.ids.get(next) == Some(&id) { next } else { self.ids.binary_search(&id).ok()? };
        Some(self.last_found)
    }

    /// Ranked. A spawned actor counts under its own kind.
    pub fn kinds(&self) -> Vec<(&str, &Account)> {
        let mut kinds: Vec<_> = self.kinds.iter().map(|(kind, account)| (kind.as_str(), account)).collect();
        kinds.sort_by_key(|(_, account)| account.rank());
        kinds
    }

    /// Ranked.
    pub fn culprits(&self) -> Vec<Culprit<'_>> {
        let mut culprits = Vec::new();
        for (object, (kind, account)) in self.level.objects.iter().zip(&self.objects) {
            if account.actor_ticks > 0 {
                culprits.push(Culprit { object, kind: kind.as_deref().unwrap_or(&object.class), account });
            }
        }
        culprits.sort_by_key(|culprit| culprit.account.rank());
        culprits
    }
}

/// To the nearest.
pub(super) fn percent(part: u128, whole: u128) -> u128 {
    (part * 100 + whole / 2).checked_div(whole).unwrap_or(0)
}

/// As text. Only nothing at all is `0%`.
pub(super) fn share(part: u128, whole: u128) -> String {
    match percent(part, whole) {
        0 if part > 0 => "<1%".into(),
        percent => format!("{percent}%"),
    }
}
