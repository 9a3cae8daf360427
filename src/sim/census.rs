//! A tick's actors, counted by whom they can meet.

use super::Layers;
use super::contacts::Pairing;
use super::motion::Mover;

/// What decides whether two actors are a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Circle {
    pub layers: Layers,
    pub mask: Layers,
}

#[derive(Default)]
pub(super) struct Census {
    /// Each circle, and how many are in it.
    groups: Vec<(Circle, u64)>,
    pub tile_probes: u64,
    pub has_mass: bool,
}

impl Census {
    pub fn take(&mut self, movers: &[Mover]) {
        self.groups.clear();
        let (mut tile_probes, mut has_mass, mut rest) = (0, false, movers);
        while let Some(&Mover { circle, .. }) = rest.first() {
            let run = rest.iter().take_while(|mover| mover.circle == circle);
            let length = run
                .inspect(|mover| {
                    (tile_probes, has_mass) =
                        (tile_probes + u64::from(mover.tile_probes), has_mass | mover.has_mass)
                })
                .count();
            match self.groups.iter_mut().find(|(known, _)| *known == circle) {
                Some((_, count)) => *count += length as u64,
                None => self.groups.push((circle, length as u64)),
            }
            rest = &rest[length..];
        }
        (self.tile_probes, self.has_mass) = (tile_probes, has_mass);
    }

    /// How many others one member of `circle` is checked against.
    pub fn partners(&self, circle: Circle, pairing: Pairing) -> u64 {
        let checked = self.groups.iter().filter(|(other, _)| pairing.checks(circle, *other));
        checked.map(|(other, count)| count - u64::from(circle == *other)).sum()
    }

    pub fn pairs(&self, pairing: Pairing) -> u64 {
        self.groups.iter().map(|(circle, count)| count * self.partners(*circle, pairing)).sum::<u64>() / 2
    }

    /// The largest circle whose members ignore each other, as coins do, and how many it has.
    pub fn largest_aloof(&self, pairing: Pairing) -> Option<(Circle, u64)> {
        let aloof = self.groups.iter().filter(|(circle, _)| !pairing.checks(*circle, *circle));
        aloof.max_by_key(|(_, count)| *count).copied()
    }
}
