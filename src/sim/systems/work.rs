//! What a plain 6502 game would have done for a tick. It never depends on what this engine did, so
//! making the engine faster cannot change a bill.

use super::contacts::Contacts;
use super::filters::{Filter, Pairing};
use super::movement::Mover;
use crate::collide::BroadPhase;
use crate::lag::budget::{Millis, Prices, Work};
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::load::loaded_level::LoadedLevel;
use crate::sim::state::limits;
use crate::sim::state::limits::{Limit, Overrun};
use crate::sim::state::store::ActorCore;
use crate::sim::{ActorId, Layers, Scene, Simulation};
use std::ops::ControlFlow;

/// The cells of the `grid` trick, in screen pixels.
const GRID_CELL: i32 = 32;

/// Kept between ticks for its memory.
#[derive(Default)]
pub(crate) struct WorkCounter {
    pub work: Work,
    /// Set if the last tick was billed by the grid.
    cells: Option<Vec<Aabb>>,
    broad: BroadPhase,
}

/// One actor's part of a tick's work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share<'a> {
    pub id: ActorId,
    /// The map's actor that it is, or that began its chain of spawns.
    pub origin: Option<ActorId>,
    /// Its template's name, or else its class's.
    pub kind: &'a str,
    pub centre: Vec2,
    /// Each check between two actors gives a half to both.
    pub half_box_checks: u64,
    pub tile_probes: u64,
    filter: Filter,
}

impl Share<'_> {
    pub fn cost(&self, prices: &Prices) -> Millis {
        let boxes = self.half_box_checks.saturating_mul(prices.box_check) / 2;
        prices.actor.saturating_add(boxes).saturating_add(self.tile_probes.saturating_mul(prices.tile_probe))
    }
}

fn is_filed(mover: &Mover) -> bool {
    mover.filter.layers != Layers::NONE
}

impl WorkCounter {
    pub fn add_up(&mut self, scene: &Scene, movers: &[Mover], contacts: &Contacts) -> Result<(), Overrun> {
        self.work = Work::default();
        let pairs = match scene.state.tricks.grid {
            true => self.pairs_by_grid(&scene.loaded, movers, contacts.pairing)?,
            false => {
                self.cells = None;
                contacts.filter_counts.pairs(contacts.pairing)
            }
        };
        self.work = Work {
            actors: movers.len() as u64,
            box_checks: pairs
                + contacts.part_checks.iter().map(|(_, checks)| u64::from(*checks)).sum::<u64>(),
            tile_probes: contacts.filter_counts.tile_probes,
        };
        Ok(())
    }

    pub fn forget(&mut self) {
        self.work = Work::default();
        if let Some(cells) = &mut self.cells {
            cells.clear();
        }
    }

    fn pairs_by_grid(
        &mut self,
        loaded: &LoadedLevel,
        movers: &[Mover],
        pairing: Pairing,
    ) -> Result<u64, Overrun> {
        let size = (loaded.level.scale * GRID_CELL).raw();
        let down = |at: Fx| Fx::from_raw(at.raw() - at.raw().rem_euclid(size));
        let cells = self.cells.get_or_insert_default();
        cells.clear();
        cells.extend(movers.iter().map(|mover| mover.swept).map(|Aabb { min, max }| Aabb {
            min: Vec2::new(down(min.x), down(min.y)),
            max: -Vec2::new(down(-max.x), down(-max.y)),
        }));
        let mut checks = movers.iter().filter(|mover| is_filed(mover)).count() as u64;
        let count = |a: usize, b: usize| {
            checks += u64::from(pairing.checks(movers[a].filter, movers[b].filter));
            ControlFlow::Continue(())
        };
        match self.broad.search(cells, |cell| *cell, limits::COMPARISONS, count) {
            ControlFlow::Continue(()) => Ok(checks),
            ControlFlow::Break(index) => Err(movers[index].past(Limit::Comparisons)),
        }
    }
}

/// The last tick's bill, explained. Nothing here is worked out unless it is asked for.
impl Simulation {
    /// In order of id. They add up to the tick's [`Work`].
    pub(crate) fn shares(&self) -> Vec<Share<'_>> {
        let (movers, pairing) = (&self.moves.movers, self.contacts.pairing);
        let share = |mover: &Mover| Share {
            id: mover.id,
            origin: self.state.lineage.origin(mover.id),
            centre: mover.swept.centre(),
            half_box_checks: match self.work_counter.cells {
                Some(_) => 2 * u64::from(is_filed(mover)),
                None => self.contacts.filter_counts.partners(mover.filter, pairing),
            },
            tile_probes: mover.tile_probes.into(),
            filter: mover.filter,
            kind: &self.loaded.prototypes[mover.prototype as usize].shared.kind,
        };
        let mut shares: Vec<_> = movers.iter().map(share).collect();
        BroadPhase::default().each_pair(self.work_counter.cells.as_deref().unwrap_or_default(), |a, b| {
            for index in [a, b] {
                shares[index].half_box_checks +=
                    u64::from(pairing.checks(movers[a].filter, movers[b].filter));
            }
        });
        for (pair, checks) in &self.contacts.part_checks {
            pair.iter().for_each(|index| shares[*index as usize].half_box_checks += u64::from(*checks));
        }
        shares.sort_unstable_by_key(|share| share.id);
        shares
    }

    /// An empty share, for billing the player where it is not. None if the level has no player.
    pub(crate) fn share_of_player_at(&self, centre: Vec2) -> Option<Share<'_>> {
        let prototype = &self.loaded.prototypes[self.loaded.player? as usize];
        let ActorCore { tag, role, .. } = prototype.parts();
        let kind = &prototype.shared.kind;
        let (id, filter) = (tag.id, Filter { layers: role.layers, mask: role.mask });
        Some(Share { id, origin: Some(id), centre, half_box_checks: 0, tile_probes: 0, filter, kind })
    }

    /// Roughly what the last tick cost this engine, in units of one actor's share of a quiet tick. Tools
    /// pace themselves by it, since a clock would make their results vary.
    pub(crate) fn effort(&self) -> u64 {
        const STEPS_AN_ACTOR: u64 = 32;
        let (Work { actors, tile_probes, .. }, contacts) = (self.work_counter.work, &self.contacts);
        let by_grid =
            if self.work_counter.cells.is_some() { 2 * self.work_counter.broad.comparisons() } else { 0 };
        let steps =
            contacts.comparisons + by_grid + actors * contacts.filter_counts.groups() as u64 + tile_probes;
        actors
            + self.state.terrain_load
            + (contacts.records.len() + 16 * contacts.massive.len()) as u64
            + steps / STEPS_AN_ACTOR
    }

    /// Whether the last tick would have billed a check between that actor and a player with this role.
    pub(crate) fn would_check_player(&self, player: &Share<'_>, other: &Share<'_>) -> bool {
        let meets =
            other.filter.mask.has(player.filter.layers) && player.filter.mask.has(other.filter.layers);
        meets && self.contacts.pairing.player_only != Some(false)
    }

    /// The centres of each pair that was billed, among the first so many actors.
    pub(crate) fn checked_pairs(&self, actors: usize) -> impl Iterator<Item = [Vec2; 2]> {
        let movers = &self.moves.movers[..actors.min(self.moves.movers.len())];
        let all = (0..movers.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        all.filter(|&[a, b]| {
            self.contacts.pairing.checks(movers[a].filter, movers[b].filter)
                && self.work_counter.cells.as_ref().is_none_or(|cells| cells[a].overlaps(cells[b]))
        })
        .map(|pair| pair.map(|index| movers[index].swept.centre()))
    }
}
