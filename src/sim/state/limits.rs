//! The most that a run may ask for, and how it stops when it asks for more. `docs/limits.md` states the
//! same figures.

use super::core::PrototypeIndex;
use super::store::LATE_GENERATION;
use crate::math::Vec2;

/// Contacts in one tick.
pub(crate) const CONTACTS: usize = 2_000_000;
/// Contacts that every tick may have without end, besides one for each actor.
pub(crate) const STEADY_CONTACTS: usize = 100_000;
/// Contacts past the steady number add up, and quieter ticks take them off again.
pub(crate) const EXCESS_CONTACTS: usize = 50_000_000;
/// Near pairs of bodies with mass in one tick. Each may be resolved many times over.
pub(crate) const PAIRS_WITH_MASS: usize = 250_000;
/// Comparisons of boxes and their parts, in one search for pairs.
pub(crate) const COMPARISONS: u64 = 100_000_000;
/// Shapes, platforms and cells against an actor, summed over the actors.
pub(crate) const TERRAIN_LOAD: u64 = 4_000_000;
/// Different combinations of layers and mask, awake at once.
pub(crate) const FILTERS: usize = 4096;
/// Spawned actors that are awake at once.
pub(crate) const SPAWNED: usize = 250_000;
/// Spawned actors of [`LATE_GENERATION`] and later that are awake at once.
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
    pub prototype: PrototypeIndex,
    pub centre: Vec2,
}

impl Limit {
    pub fn cause_and_cure(self) -> (String, &'static str) {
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
