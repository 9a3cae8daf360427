//! `vblank run`.

use super::settings::{self, BUDGET_HELP, RuleFlags};
use super::{App, output, trace};
use crate::console::Console;
use crate::files::write_whole;
use crate::sim::{Outcome, Simulation};
use crate::video::Canvas;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A bundled level's name, or the path of a Tiled map
    level: PathBuf,
    /// Buttons and tick counts, such as "right+b:60 right+b+a:20 none:30"
    #[arg(long, value_name = "SCRIPT")]
    input: Option<String>,
    /// Stop after this many ticks [default: the input's length]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    #[arg(long, value_name = "B", default_value = "off", allow_negative_numbers = true, help = BUDGET_HELP)]
    budget: String,
    #[command(flatten)]
    rules: RuleFlags,
    /// Write one line of JSON after each tick; - for stdout
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Save the last picture
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Draw hit boxes and contact normals in pictures
    #[arg(long)]
    hit_boxes: bool,
}

pub(super) fn run(app: &App, arguments: &Arguments) -> Result<()> {
    let script = settings::script(arguments.input.as_deref().unwrap_or_default())?;
    let (budget, options) = (settings::budget(&arguments.budget)?, arguments.rules.options()?);
    let mut console = Console::new(Simulation::new(&app.game, app.load(&arguments.level)?, options)?, budget);
    console.overlays.hit_boxes = arguments.hit_boxes;
    let mut trace = arguments.trace.as_deref().map(output::stream).transpose()?;
    let cannot_trace = || format!("cannot write {}", arguments.trace.clone().unwrap_or_default().display());

    let ticks = arguments.ticks.unwrap_or(script.buttons().len() as u32);
    let mut contact_count = 0;
    while console.simulation.now().0 < ticks && console.simulation.outcome() == Outcome::Playing {
        let frames = console.tick(script.after(console.simulation.now()));
        contact_count += console.simulation.contacts().len() as u64;
        if let Some(out) = &mut trace {
            trace::write_tick(out, &console, frames).with_context(cannot_trace)?;
        }
    }
    trace.as_mut().map(Write::flush).transpose().with_context(cannot_trace)?;

    if let Some(path) = &arguments.shot {
        let mut screen = Canvas::screen();
        console.draw(&mut screen);
        write_whole(path, &screen.encode_png()?)?;
    }
    let run = &console.simulation;
    if arguments.json {
        let mut out = std::io::BufWriter::new(std::io::stdout());
        trace::write_result(&mut out, &console, contact_count)?;
        out.flush()?;
    } else {
        let (frames, lag) = (console.frames().0, console.lag_frames().0);
        let summary = format!(
            "{} after {} ticks, in {frames} frames of which {lag} lagged",
            run.outcome(),
            run.now().0
        );
        writeln!(std::io::stderr(), "{}: {summary}; hash {}", run.level().name(), run.hash())?;
    }
    Ok(())
}
