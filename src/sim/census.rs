//! A tick's actors, counted by whom they can meet.

use super::Layers;
use super::contacts::Pairing;
use super::motion::Mover;

/// What decides whether two actors are a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Filter {
    pub layers: Layers,
    pub mask: Layers,
}

#[derive(Default)]
pub(super) struct Census {
    /// Each filter, and how many have it.
    groups: Vec<(Filter, u64)>,
    pub tile_probes: u64,
    pub has_mass: bool,
}

impl Census {
    pub fn take(&mut self, movers: &[Mover]) {
        self.groups.clear();
        let (mut tile_probes, mut has_mass, mut rest) = (0, false, movers);
        while let Some(&Mover { filter, .. }) = rest.first() {
            let run = rest.iter().take_while(|mover| mover.filter == filter);
            let length = run
                .inspect(|mover| {
                    (tile_probes, has_mass) =
                        (tile_probes + u64::from(mover.tile_probes), has_mass | mover.has_mass)
                })
                .count();
            match self.groups.iter_mut().find(|(known, _)| *known == filter) {
                Some((_, count)) => *count += length as u64,
                None => self.groups.push((filter, length as u64)),
            }
            rest = &rest[length..];
        }
        (self.tile_probes, self.has_mass) = (tile_probes, has_mass);
    }

    /// How many others one actor with `filter` is checked against.
    pub fn partners(&self, filter: Filter, pairing: Pairing) -> u64 {
        let checked = self.groups.iter().filter(|(other, _)| pairing.checks(filter, *other));
        checked.map(|(other, count)| count - u64::from(filter == *other)).sum()
    }

    pub fn pairs(&self, pairing: Pairing) -> u64 {
        self.groups.iter().map(|(filter, count)| count * self.partners(*filter, pairing)).sum::<u64>() / 2
    }

    /// The commonest filter whose actors ignore each other, as coins do, and how many have it.
    pub fn largest_aloof(&self, pairing: Pairing) -> Option<(Filter, u64)> {
        let aloof = self.groups.iter().filter(|(filter, _)| !pairing.checks(*filter, *filter));
        aloof.max_by_key(|(_, count)| *count).copied()
    }
}
