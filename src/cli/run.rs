//! `vblank run`.

use super::settings::{self, BUDGET_HELP, RuleFlags};
use super::{App, output, trace};
use crate::console::Console;
use crate::files::write_whole;
use crate::replay::Replay;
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
    /// Play a recording, under its own rules
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    replay: Option<PathBuf>,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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
    let replay = arguments.replay.as_deref().map(Replay::load).transpose()?;
    let level = app.load(&arguments.level)?;
    let mut recording = Replay::begin(&level, replay.as_ref().map_or(options, Replay::options));
    let (start, script) = match &replay {
        Some(replay) => (replay.start(&app.game, level)?, replay.script()),
        None => (Simulation::new(&app.game, level, options)?, script),
    };
    let mut console = Console::new(start, budget);
    let mut has_diverged = false;
    console.overlays.hit_boxes = arguments.hit_boxes;
    let mut trace = arguments.trace.as_deref().map(output::stream).transpose()?;
    let cannot_trace = || format!("cannot write {}", arguments.trace.clone().unwrap_or_default().display());

    let ticks = arguments.ticks.unwrap_or(script.buttons().len() as u32);
    let mut contact_count = 0;
    while console.simulation.now().0 < ticks && console.simulation.outcome() == Outcome::Playing {
        let done = console.simulation.now();
        for command in replay.iter().flat_map(|replay| replay.commands_after(done)) {
            console.simulation.apply(command);
            recording.note_command(command);
        }
        let frames = console.tick(script.after(done));
        let run = &console.simulation;
        if arguments.record.is_some() {
            recording.note_tick(run);
        }
        if let Some(replay) = replay.as_ref().filter(|replay| !has_diverged && !replay.agrees_with(run)) {
            has_diverged = true;
            writeln!(std::io::stderr(), "warning: {}", replay.divergence(run.level(), run.now()))?;
        }
        contact_count += console.simulation.contacts().len() as u64;
        if let Some(out) = &mut trace {
            trace::write_tick(out, &console, frames).with_context(cannot_trace)?;
        }
    }
    trace.as_mut().map(Write::flush).transpose().with_context(cannot_trace)?;

    if let Some(path) = &arguments.record {
        write_whole(path, recording.to_string().as_bytes())?;
    }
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
