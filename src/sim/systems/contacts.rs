//! Finding which hit boxes met during a tick, and telling their actors.

use super::filters::{FilterCounts, Pairing};
use super::movement::Mover;
use super::neighbours::Neighbours;
use crate::collide::{HitBox, Impact, Part, sweep_boxes};
use crate::math::{Fx, Vec2};
use crate::sim::api::behaviour::Callback;
use crate::sim::load::loaded_level::LoadedLevel;
use crate::sim::state::limits;
use crate::sim::state::limits::{Limit, Overrun};
use crate::sim::state::store::ActorCore;
use crate::sim::{ActorId, Scene, Touch};
use std::ops::ControlFlow;

/// Two actors whose hit boxes overlapped at some moment of a tick.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Contact<'a> {
    /// The two, lower id first.
    pub actors: [ActorId; 2],
    /// The name of the part of each that touched first.
    pub parts: [&'a str; 2],
    /// When and where. The normal points toward the first.
    pub impact: Impact,
}

/// Indices into the tick's movers, lower id first.
pub(crate) type Pair = [u32; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactRecord {
    pub pair: Pair,
    pub ids: [ActorId; 2],
    pub parts: [Part; 2],
    pub impact: Impact,
}

/// Kept between ticks for its memory.
#[derive(Default)]
pub(crate) struct Contacts {
    pub pairing: Pairing,
    pub filter_counts: FilterCounts,
    pub records: Vec<ContactRecord>,
    /// For each meeting its time, ids and index, in one number, which sorts much faster than it would.
    order: Vec<u128>,
    /// The checks of further parts, for each pair of groups whose bounds met.
    pub part_checks: Vec<(Pair, u32)>,
    /// Pairs with mass that may meet.
    pub massive: Vec<Pair>,
    /// Of boxes and their parts, in finding all those.
    pub comparisons: u64,
    neighbours: Neighbours,
}

fn hit_box<'a>(loaded: &'a LoadedLevel, mover: &Mover) -> &'a HitBox {
    &loaded.library.hit_boxes[mover.hit_box as usize]
}

#[inline]
fn bounds_meet(loaded: &LoadedLevel, a: &Mover, b: &Mover) -> Option<Impact> {
    let start = |mover: &Mover| hit_box(loaded, mover).bounds().shifted(mover.motion.from);
    sweep_boxes(start(a), a.motion.by, start(b), b.motion.by)
}

#[inline]
pub(crate) fn contact(loaded: &LoadedLevel, movers: &[Mover], pair: Pair) -> Option<ContactRecord> {
    let [a, b] = pair.map(|index| &movers[index as usize]);
    let (impact, parts) = match [hit_box(loaded, a), hit_box(loaded, b)] {
        [mine, theirs] if mine.is_one_rect() && theirs.is_one_rect() => {
            (bounds_meet(loaded, a, b)?, [Part::default(); 2])
        }
        [mine, theirs] => mine.sweep(a.motion, theirs, b.motion)?,
    };
    Some(ContactRecord { pair, ids: [a.id, b.id], parts, impact })
}

impl Contacts {
    /// Bodies with mass go first, since settling them shortens moves that others might have met.
    pub fn find(&mut self, scene: &mut Scene, movers: &mut [Mover]) -> Result<(), Overrun> {
        self.pairing = Pairing::new(scene.state.tricks, scene.state.now);
        self.forget();
        self.filter_counts.take(movers)?;
        if self.filter_counts.pairs(self.pairing) > 0 {
            self.find_records(scene, movers)?;
        }
        let excess = &mut scene.state.excess_contacts;
        *excess = (*excess + self.records.len()).saturating_sub(limits::STEADY_CONTACTS + movers.len());
        match self.records.get(self.records.len() / 2) {
            Some(typical) if *excess > limits::EXCESS_CONTACTS => {
                Err(movers[typical.pair[1] as usize].past(Limit::ExcessContacts))
            }
            _ => Ok(()),
        }
    }

    fn find_records(&mut self, scene: &mut Scene, movers: &mut [Mover]) -> Result<(), Overrun> {
        if self.filter_counts.has_mass {
            self.each_near(&scene.loaded, movers, true, |contacts, pair| {
                contacts.massive.push(pair);
                (contacts.massive.len() > limits::PAIRS_WITH_MASS).then_some(Limit::PairsWithMass)
            })?;
            super::masses::settle(self, scene, movers);
            movers
                .iter_mut()
                .filter(|mover| mover.has_mass)
                .for_each(|mover| mover.update_swept_box(&scene.loaded));
        }
        let loaded = &scene.loaded;
        self.each_near(loaded, movers, false, |contacts, pair| {
            contacts.records.extend(contact(loaded, movers, pair));
            (contacts.records.len().max(contacts.part_checks.len()) > limits::CONTACTS)
                .then_some(Limit::Contacts)
        })?;
        self.order.extend(self.records.iter().zip(0..).map(|(ContactRecord { impact, ids, .. }, index)| {
            [impact.time.raw(), ids[0].0, ids[1].0, index]
                .into_iter()
                .fold(0, |key, field| key << 32 | u128::from(field))
        }));
        self.order.sort_unstable();
        Ok(())
    }

    pub fn forget(&mut self) {
        self.records.clear();
        self.order.clear();
        self.part_checks.clear();
        self.massive.clear();
        self.comparisons = 0;
        self.filter_counts.forget();
    }

    /// By time, and then by ids.
    pub fn in_order(&self) -> impl ExactSizeIterator<Item = &ContactRecord> {
        self.order.iter().map(|key| &self.records[*key as u32 as usize])
    }

    /// Visits each checked pair whose paths come near: those where both have mass, or all the others.
    /// `visit` ends the search by returning a limit that it has passed.
    fn each_near(
        &mut self,
        loaded: &LoadedLevel,
        movers: &[Mover],
        massive: bool,
        mut visit: impl FnMut(&mut Self, Pair) -> Option<Limit>,
    ) -> Result<(), Overrun> {
        let mut neighbours = std::mem::take(&mut self.neighbours);
        let (pairing, aloof) = (self.pairing, self.filter_counts.largest_inert_group(self.pairing));
        let mut passed = None;
        let searched = neighbours.search(movers, aloof, |first, second| {
            let (a, b) = (&movers[first], &movers[second]);
            if (a.has_mass && b.has_mass) != massive || !pairing.checks(a.filter, b.filter) {
                return ControlFlow::Continue(());
            }
            let pair = if a.id < b.id { [first, second] } else { [second, first] }.map(|index| index as u32);
            let parts = hit_box(loaded, a).part_count().saturating_mul(hit_box(loaded, b).part_count());
            if parts > 1 && bounds_meet(loaded, a, b).is_some() {
                self.part_checks.push((pair, parts - 1));
                self.comparisons += u64::from(parts);
                if self.comparisons > limits::COMPARISONS {
                    return ControlFlow::Break(());
                }
            }
            passed = visit(self, pair);
            if passed.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        self.comparisons += neighbours.comparisons;
        self.neighbours = neighbours;
        match searched {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(index) => Err(movers[index].past(passed.unwrap_or(Limit::Comparisons))),
        }
    }

    pub fn describe<'a>(loaded: &'a LoadedLevel, movers: &[Mover], contact: &ContactRecord) -> Contact<'a> {
        let name =
            |side: usize| hit_box(loaded, &movers[contact.pair[side] as usize]).name(contact.parts[side]);
        Contact { actors: contact.ids, parts: [name(0), name(1)], impact: contact.impact }
    }

    pub fn deliver(&self, scene: &mut Scene, movers: &[Mover]) {
        if scene.store.reactive(0).is_none() {
            return;
        }
        let loaded = scene.loaded.clone();
        for contact in self.in_order() {
            let pair = contact.pair.map(|index| &movers[index as usize]);
            let mut is_removed = |mover: &Mover| {
                scene.store.world.query_one_mut::<&ActorCore>(mover.entity).is_ok_and(|it| it.tag.is_removed)
            };
            // A shot spent on one enemy must not go on to hit the next.
            if !(pair[0].reacts || pair[1].reacts) || is_removed(pair[0]) || is_removed(pair[1]) {
                continue;
            }
            let Contact { parts, impact, .. } = Self::describe(&loaded, movers, contact);
            let approaching = (pair[0].motion.by - pair[1].motion.by).dot(impact.normal) < 0;
            for (side, normal) in [(0, impact.normal), (1, -impact.normal)] {
                let (me, other) = (pair[side], pair[1 - side]);
                let after = me.motion.by - impact.time.of(me.motion.by);
                let touch = Touch {
                    other: other.id,
                    layers: other.filter.layers,
                    part: parts[side],
                    other_part: parts[1 - side],
                    normal,
                    point: impact.point,
                    approaching,
                    overshoot: if impact.depth > Fx::ZERO { Vec2::ZERO } else { after },
                };
                scene.callback(me.entity, Callback::Touch(&touch));
            }
        }
    }
}
