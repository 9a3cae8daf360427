//! `vblank solve`.

use super::app::App;
use super::messages;
use super::settings::RuleFlags;
use crate::io::{Output, OutputGuard, OutputKind};
use crate::replay::Replay;
use crate::sim::Simulation;
use crate::tools::solver::{SearchProgress, Solver};
use anyhow::{Context, Result, bail};
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(super) struct SolveArguments {
    /// A bundled level's name, or the path of a Tiled map
    level: PathBuf,
    /// The replay to write. If none is found, a picture of where it could reach goes beside it, as a PNG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value_t = 60.0)]
    seconds: f64,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(app: &App, arguments: &SolveArguments) -> Result<()> {
    let began = Instant::now();
    let allowed = Duration::try_from_secs_f64(arguments.seconds).context("--seconds must be 0 or more")?;
    let options = arguments.rules.options()?;
    let start = Simulation::new(&app.game, app.load(&arguments.level, &arguments.rules, false)?, options)?;
    let (name, mut gate) = (start.level().name(), OutputGuard::default());
    let output = gate.approve(&arguments.output, OutputKind::Replay)?;

    let (mut solver, mut stderr) = (Solver::new(&app.game, &start), std::io::stderr());
    let (between_reports, ending) = if stderr.is_terminal() { (0.25, "\r") } else { (5.0, "\n") };
    let mut next_report = 0.0;
    while began.elapsed() < allowed {
        let found = solver.round(|| began.elapsed() >= allowed);
        let seconds = began.elapsed().as_secs_f64();
        if let Some(script) = found {
            output.write(Replay::record(&start, options, &script).to_string().as_bytes())?;
            let (ticks, searched) = (script.buttons().len(), solver.progress().ticks);
            let result =
                format!("cleared in {ticks} ticks, found in {seconds:.1} s among {searched} ticks of play");
            return Ok(writeln!(stderr, "{name}: {result}; wrote {}", output.name().display())?);
        }
        solver.check_limits()?;
        if seconds >= next_report {
            next_report = seconds + between_reports;
            write!(stderr, "{name}: searching, {seconds:.0} s, {}  {ending}", describe(solver.progress()))?;
        }
    }

    let mut advice = "A longer search may do better".to_owned();
    if let Some(picture) = picture_beside(&output, &mut gate) {
        picture.write(&solver.picture().encode_png()?)?;
        advice =
            format!("{} shows where it could reach; a longer search may do better", picture.name().display());
    }
    let nearest = match solver.nearest_px() {
        Some([x, y]) => format!("It stood nearest to the goal at x {x}, y {y}"),
        None => format!("The level has no `{}`", solver.goal_class()),
    };
    bail!(
        "{name}: a way to clear it was not found in {} s ({}). {nearest}. {advice}",
        arguments.seconds,
        describe(solver.progress()),
    )
}

/// A level's tileset often has the replay's stem too, so there is a second name to fall back on.
fn picture_beside(replay: &Output, gate: &mut OutputGuard) -> Option<Output> {
    if !replay.is_file() {
        return None;
    }
    for ending in ["png", "reach.png"] {
        match gate.approve(&replay.name().with_extension(ending), OutputKind::Picture) {
            Ok(picture) => return Some(picture),
            Err(error) => messages::warn(Some(format!("{error:#}"))),
        }
    }
    None
}

fn describe(SearchProgress { ticks, places, share_done }: SearchProgress) -> String {
    let way = share_done.map(|share| format!("{}% of the way, ", (share * 100).floor().max(0)));
    format!("{}{places} places, {ticks} ticks", way.unwrap_or_default())
}
