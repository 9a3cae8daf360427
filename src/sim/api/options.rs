//! What a run starts with, besides its level.

use super::tally::Tally;
use anyhow::{Context, Result, bail};
use std::fmt;
use std::str::FromStr;

/// How the player moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feel {
    /// The classic numbers, with coyote time, a jump buffer and corner correction.
    #[default]
    Forgiving,
    /// The classic numbers alone.
    Classic,
}

impl FromStr for Feel {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Feel> {
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "forgiving" => Feel::Forgiving,
            "classic" => Feel::Classic,
            _ => bail!("unknown feel `{text}`; the feels are forgiving and classic"),
        })
    }
}

impl fmt::Display for Feel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Feel::Classic { "classic" } else { "forgiving" })
    }
}

/// Ways in which NES games saved cycles, written as `alternate,slots=5,grid`. All but `grid` change play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tricks {
    /// Checks the player's pairs on even ticks, and all others on odd ones.
    pub alternate: bool,
    /// The most enemies awake at once. One that finds no slot does not appear.
    pub slots: Option<u16>,
    /// Counts only the pairs that share a cell of a grid, and one check for filing each actor.
    pub grid: bool,
    /// The opposite of a saving: every enemy bumps every other, which shows what all pairs cost.
    pub bumps: bool,
}

impl Tricks {
    /// What `slots` means with no number.
    pub const CLASSIC_SLOTS: u16 = 5;
}

impl FromStr for Tricks {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Tricks> {
        let mut tricks = Tricks::default();
        for word in text.to_ascii_lowercase().split([',', '+', ' ']) {
            match (word, word.strip_prefix("slots=")) {
                ("" | "none", _) => {}
                ("alternate", _) => tricks.alternate = true,
                ("grid", _) => tricks.grid = true,
                ("bumps", _) => tricks.bumps = true,
                ("slots", _) => tricks.slots = Some(Self::CLASSIC_SLOTS),
                (_, Some(count)) => {
                    let count = count.parse().ok();
                    tricks.slots =
                        Some(count.with_context(|| format!("`{word}` needs a count up to 65535"))?);
                }
                _ => {
                    bail!("unknown trick `{word}`; the tricks are alternate, slots, slots=N, grid and bumps")
                }
            }
        }
        Ok(tricks)
    }
}

impl fmt::Display for Tricks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = [(self.alternate, "alternate"), (self.grid, "grid"), (self.bumps, "bumps")];
        let mut words: Vec<String> =
            flags.iter().filter(|(on, _)| *on).map(|(_, word)| (*word).into()).collect();
        words.extend(self.slots.map(|count| format!("slots={count}")));
        if words.is_empty() { f.write_str("none") } else { f.write_str(&words.join(",")) }
    }
}

/// With a level and the buttons, these decide every tick of a run. A budget is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How the player moves.
    pub feel: Feel,
    /// Savings that a 6502 game might make.
    pub tricks: Tricks,
    /// What the player starts with.
    pub tally: Tally,
}
