//! Flags that several commands share. Their values are parsed late, since a bad one is bad input (exit
//! status 1) and not wrong usage (2).

use crate::budget::Budget;
use crate::input::Script;
use crate::sim::Options;
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub(super) struct RuleFlags {
    /// How the player moves: forgiving (the default) or classic
    #[arg(long, value_name = "F")]
    feel: Option<String>,
    /// The period's savings, separated by commas: alternate, slots (or slots=N), grid; and bumps
    #[arg(long, value_name = "LIST")]
    tricks: Option<String>,
}

impl RuleFlags {
    pub fn options(&self) -> Result<Options> {
        Ok(Options {
            feel: self.feel.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            tricks: self.tricks.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
            ..Options::default()
        })
    }
}

pub(super) const BUDGET_HELP: &str =
    "off, a number of checks a frame, nes, nes-pal, nes-c, or a TOML price list";

pub(super) fn budget(text: &str) -> Result<Budget> {
    text.parse()
}

pub(super) fn script(text: &str) -> Result<Script> {
    text.parse().context("bad input script")
}
