//! The most that a run may ask for, and how it stops when it asks for more. `docs/limits.md` states the
//! same figures.

use super::store::ActorCore;
use crate::collide::Solids;
use crate::level::{Place, Severity};
use crate::math::{Fx, Vec2};
use crate::sim::Scene;
use anyhow::Result;

/// In one tick.
pub(crate) const CONTACTS: usize = 2_000_000;
/// What each tick may have for as long as it likes, besides one for each actor.
pub(crate) const STEADY_CONTACTS: usize = 100_000;
/// Contacts past the steady number add up, and quieter ticks take them off again.
pub(crate) const EXCESS_CONTACTS: usize = 50_000_000;
/// In one tick. Each may be resolved many times over.
pub(crate) const PAIRS_WITH_MASS: usize = 250_000;
/// Of boxes and their parts, in one search for pairs.
pub(crate) const COMPARISONS: u64 = 100_000_000;
/// [`Solids::load_in`], summed over the actors.
const TERRAIN_LOAD: u64 = 4_000_000;
/// Measuring that takes about as long as a tick, so it is done on one tick in so many.
const TERRAIN_LOAD_PERIOD: u32 = 32;
/// Different combinations of layers and mask, awake at once.
pub(crate) const FILTERS: usize = 4096;
/// Awake at once.
pub(crate) const SPAWNED: usize = 250_000;
/// What a map's actor spawns is generation 1. Little but a cycle reaches this one.
pub(crate) const LATE_GENERATION: u8 = 4;
/// Of that generation and later, awake at once.
pub(crate) const LATE_SPAWNED: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Contacts,
    ExcessContacts,
    PairsWithMass,
    Comparisons,
    TerrainLoad,
    Filters,
    Spawned,
    LateSpawned,
}

/// A limit that was passed, and one of the actors that passed it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overrun {
    pub limit: Limit,
    pub prototype: u32,
    pub centre: Vec2,
}

impl Limit {
    fn cause_and_cure(self) -> (String, &'static str) {
        const SPREAD: &str = "Spread the actors out, or use fewer";
        match self {
            Limit::Contacts => (format!("{CONTACTS} contacts in a tick"), SPREAD),
            Limit::ExcessContacts => {
                (format!("{EXCESS_CONTACTS} contacts beyond a steady {STEADY_CONTACTS} a tick"), SPREAD)
            }
            Limit::PairsWithMass => {
                (format!("{PAIRS_WITH_MASS} possible contacts between bodies with mass in a tick"), SPREAD)
            }
            Limit::Comparisons => (format!("{COMPARISONS} comparisons to find a tick's contacts"), SPREAD),
            Limit::TerrainLoad => (
                format!("{TERRAIN_LOAD} shapes, platforms and cells against actors"),
                "Use fewer that overlap, or fewer or smaller actors",
            ),
            Limit::Filters => {
                (format!("{FILTERS} combinations of `layer` and `mask`"), "Let more actors share one")
            }
            Limit::Spawned => (format!("{SPAWNED} spawned actors awake"), "Spawn fewer, or for less long"),
            Limit::LateSpawned => (
                format!("{LATE_SPAWNED} actors awake from a chain of {LATE_GENERATION} or more spawns"),
                "Look for something that spawns itself, directly or through others",
            ),
        }
    }
}

impl Scene {
    /// Fails once the run has passed one of the limits in `docs/limits.md`, naming the map and the cause.
    /// Such a run has stopped: its ticks still count, but nothing moves. Restoring an earlier snapshot
    /// starts it again.
    pub fn check_limits(&self) -> Result<()> {
        let Some((tick, Overrun { limit, prototype, centre })) = self.state.overrun else { return Ok(()) };
        let kind = self.loaded.prototypes[prototype as usize].shared.kind.escape_debug();
        let (cause, cure) = limit.cause_and_cure();
        let (x, y) = (centre.x.round(), centre.y.round());
        let message = format!(
            "the run stopped at tick {}, past the limit of {cause}: see the `{kind}` at x {x}, y {y}. {cure}",
            tick.0
        );
        Err(Place::file(self.level().file.as_ref()).note(Severity::Error, message).into())
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.state.overrun.is_some()
    }

    /// Stops the run if moving its actors would take too long.
    pub(crate) fn measure_terrain_load(&mut self) {
        if self.state.now.0 % TERRAIN_LOAD_PERIOD != 1 {
            return;
        }
        let (solids, mut load) = (Solids::new(&self.state.ground.terrain, &self.state.platforms), 0);
        let mut overrun = None;
        for ActorCore { tag, body, role, .. } in self.store.world.query_mut::<&ActorCore>() {
            if role.is_platform() || body.is_ghost() {
                continue;
            }
            load += solids.load_in(body.bounds().grown(Fx::ONE));
            if load > TERRAIN_LOAD {
                let centre = body.bounds().centre();
                overrun = Some(Overrun { limit: Limit::TerrainLoad, prototype: tag.prototype, centre });
                break;
            }
        }
        self.state.terrain_load = load;
        if let Some(overrun) = overrun {
            self.stop(overrun);
        }
    }

    pub(crate) fn stop(&mut self, overrun: Overrun) {
        self.state.overrun.get_or_insert((self.state.now, overrun));
    }
}
