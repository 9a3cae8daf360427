//! `vblank lag`.

use super::App;
use super::settings::{self, BUDGET_HELP, InputFlags, RuleFlags};
use crate::files::write_whole;
use crate::lab::lag::{self, Study};
use crate::replay::Deck;
use crate::sim::Outcome;
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A bundled level's name, or the path of a Tiled map
    level: PathBuf,
    #[command(flatten)]
    input: InputFlags,
    #[arg(long, value_name = "B", default_value = "64", allow_negative_numbers = true, help = BUDGET_HELP)]
    budget: String,
    #[command(flatten)]
    rules: RuleFlags,
    /// The page to write. FILE.csv (each tick) and FILE.costs.csv (who cost what) go beside it
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub(super) fn report(app: &App, arguments: &Arguments) -> Result<()> {
    let (budget, options) = (settings::budget(&arguments.budget)?, arguments.rules.options()?);
    let (input, page) = (arguments.input.read()?, &arguments.output);
    let (ticks_file, costs_file) = (page.with_extension("csv"), page.with_extension("costs.csv"));
    ensure!(
        *page != ticks_file,
        "{}: the report is a page; give it a name that ends in .html",
        page.display()
    );
    let level = app.load(&arguments.level)?;
    let study = match input.length() {
        None => lag::survey(&app.game, level, options, budget)?,
        Some(length) => {
            ensure!(
                length <= lag::MAX_TICKS,
                "the input is longer than a report's limit of {} ticks",
                lag::MAX_TICKS.0
            );
            let mut deck = Deck::new(&app.game, level.clone(), options, budget, input.replay)?;
            let mut study = Study::new(level, budget);
            while deck.run().now() < length && deck.run().outcome() == Outcome::Playing {
                deck.tick(input.script.after(deck.run().now()));
                study.observe(deck.run(), deck.console.work());
            }
            super::warn(deck.take_divergence());
            study
        }
    };
    write_whole(page, study.page()?.as_bytes())?;
    // A device such as /dev/null has no place beside it.
    if page.is_file() {
        write_whole(&ticks_file, &study.ticks_csv()?)?;
        write_whole(&costs_file, &study.costs_csv()?)?;
    }
    Ok(writeln!(std::io::stdout(), "{}", study.summary())?)
}
