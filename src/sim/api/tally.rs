//! Four variables and the checkpoint, as one struct. Released programs use it; the engine does not.

use super::id::ActorId;
use crate::variables::Variables;

/// A view of the variables `score`, `coins`, `lives` and `power`, and of the checkpoint. A value that
/// does not fit its field reads as the nearest that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u32,
    /// Coins toward the next life.
    pub coins: u32,
    /// Lives, this one included.
    pub lives: u32,
    /// How powered up the player is. A death sets it to 0.
    pub power: u8,
    /// The object that the player starts on, in place of its own.
    pub checkpoint: Option<ActorId>,
}
crate::state!(Tally { score, coins, lives, power, checkpoint });

impl Default for Tally {
    fn default() -> Tally {
        Tally { score: 0, coins: 0, lives: 5, power: 0, checkpoint: None }
    }
}

impl Tally {
    pub(crate) fn of(variables: &Variables, checkpoint: Option<ActorId>) -> Tally {
        let read = |name| variables.get(name).clamp(0, u32::MAX.into()) as u32;
        let power = read("power").min(u8::MAX.into()) as u8;
        Tally { score: read("score"), coins: read("coins"), lives: read("lives"), power, checkpoint }
    }

    pub(crate) fn values(self) -> [(&'static str, i64); 4] {
        let Tally { score, coins, lives, power, checkpoint: _ } = self;
        [("score", score.into()), ("coins", coins.into()), ("lives", lives.into()), ("power", power.into())]
    }

    fn changes_from(self, before: Tally) -> impl Iterator<Item = (&'static str, i64)> {
        self.values().into_iter().zip(before.values()).filter(|(new, old)| new != old).map(|(new, _)| new)
    }

    /// What `name` will be once this is written to `variables`.
    pub(crate) fn read_through(self, variables: &Variables, name: &str) -> i64 {
        let mut changes = self.changes_from(Tally::of(variables, None));
        changes
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map_or(variables.get(name), |(_, value)| value)
    }

    /// Sets only the variables that it shows differently, so that one too large for its field is kept.
    pub(crate) fn write_changes(self, variables: &mut Variables) {
        for (name, value) in self.changes_from(Tally::of(variables, None)) {
            variables.set(name, value);
        }
    }

    /// The default tally, then a project's values, then whatever this changes from the default.
    pub(crate) fn starting_variables(self, of_project: &[(String, i64)]) -> Variables {
        let mut variables = Variables::default();
        Tally::default().write_changes(&mut variables);
        for (name, value) in of_project {
            variables.set(name, *value);
        }
        for (name, value) in self.changes_from(Tally::default()) {
            variables.set(name, value);
        }
        variables
    }
}
