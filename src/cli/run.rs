//! `vblank run`.

use super::settings::{self, BUDGET_HELP, InputFlags, RuleFlags};
use super::{App, output, trace};
use crate::console::SpriteLimits;
use crate::files::{check_folder_of, write_whole};
use crate::math::{Frame, Tick};
use crate::replay::Deck;
use crate::sim::Outcome;
use crate::video::{Canvas, Film};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A bundled level's name, or the path of a Tiled map
    level: PathBuf,
    #[command(flatten)]
    input: InputFlags,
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
    /// Save the run as an animation, in real time
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Draw hit boxes and contact normals in pictures
    #[arg(long)]
    hit_boxes: bool,
    /// Draw the cost graph and the pairs being checked in pictures
    #[arg(long)]
    costs: bool,
    /// Keep pictures to a NES's sprite limits. This can flash
    #[arg(long)]
    flicker: bool,
}

pub(super) fn run(app: &App, arguments: &Arguments) -> Result<()> {
    let input = arguments.input.read()?;
    let (budget, options) = (settings::budget(&arguments.budget)?, arguments.rules.options()?);
    let ticks = arguments.ticks.map(Tick).or(input.length()).unwrap_or_default();
    let mut deck = Deck::new(&app.game, app.load(&arguments.level)?, options, budget, input.replay)?;
    for path in [&arguments.record, &arguments.shot, &arguments.gif].into_iter().flatten() {
        check_folder_of(path)?;
    }
    if arguments.record.is_some() {
        deck.start_recording();
    }
    let overlays = &mut deck.console.overlays;
    (overlays.hit_boxes, overlays.costs) = (arguments.hit_boxes, arguments.costs);
    overlays.sprite_limits = if arguments.flicker { SpriteLimits::Flicker } else { SpriteLimits::Off };
    let film = arguments.gif.as_ref().map(|_| Film::new(Canvas::screen(), budget.frame_rate_millihertz()));
    let mut film = film.transpose()?;
    let mut trace = arguments.trace.as_deref().map(output::stream).transpose()?;
    let cannot_trace = || format!("cannot write {}", arguments.trace.clone().unwrap_or_default().display());

    let mut contact_count = 0;
    while deck.run().now() < ticks && deck.run().outcome() == Outcome::Playing {
        let frames = deck.tick(input.script.after(deck.run().now()));
        super::warn(deck.take_divergence());
        contact_count += deck.run().contacts().len() as u64;
        if let Some(out) = &mut trace {
            trace::write_tick(out, &deck.console, frames).with_context(cannot_trace)?;
        }
        if let Some(film) = &mut film {
            film.add(frames, |canvas| deck.console.draw(canvas))?;
        }
    }
    trace.as_mut().map(Write::flush).transpose().with_context(cannot_trace)?;

    let console = &deck.console;
    if let Some((path, recording)) = arguments.record.as_ref().zip(deck.recording()) {
        write_whole(path, recording.to_string().as_bytes())?;
    }
    if let Some((path, mut film)) = arguments.gif.as_ref().zip(film) {
        // A run of no ticks still has a picture.
        film.add(Frame((console.frames().0 == 0).into()), |canvas| console.draw(canvas))?;
        write_whole(path, &film.finish()?)?;
    }
    if let Some(path) = &arguments.shot {
        let mut screen = Canvas::screen();
        console.draw(&mut screen);
        write_whole(path, &screen.encode_png()?)?;
    }
    let run = &console.simulation;
    if arguments.json {
        let mut out = std::io::BufWriter::new(std::io::stdout());
        trace::write_result(&mut out, console, contact_count)?;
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
