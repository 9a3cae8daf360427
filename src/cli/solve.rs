//! `vblank solve`.

use super::App;
use super::settings::RuleFlags;
use crate::files::{check_folder_of, write_whole};
use crate::lab::solve::{Progress, Solver};
use crate::replay::Replay;
use crate::sim::Simulation;
use anyhow::{Context, Result, bail};
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(super) struct Arguments {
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

pub(super) fn run(app: &App, arguments: &Arguments) -> Result<()> {
    let began = Instant::now();
    let allowed = Duration::try_from_secs_f64(arguments.seconds).context("--seconds must be 0 or more")?;
    let options = arguments.rules.options()?;
    let start = Simulation::new(&app.game, app.load(&arguments.level)?, options)?;
    let (name, output) = (start.level().name(), &arguments.output);
    check_folder_of(output)?;

    let (mut solver, mut stderr) = (Solver::new(&start), std::io::stderr());
    let (between_reports, ending) = if stderr.is_terminal() { (0.25, "\r") } else { (5.0, "\n") };
    let mut next_report = 0.0;
    while began.elapsed() < allowed {
        let found = solver.round(|| began.elapsed() >= allowed);
        let seconds = began.elapsed().as_secs_f64();
        if let Some(script) = found {
            write_whole(output, Replay::record(&start, options, &script).to_string().as_bytes())?;
            let (ticks, searched) = (script.buttons().len(), solver.progress().ticks);
            let result =
                format!("cleared in {ticks} ticks, found in {seconds:.1} s among {searched} ticks of play");
            return Ok(writeln!(stderr, "{name}: {result}; wrote {}", output.display())?);
        }
        if seconds >= next_report {
            next_report = seconds + between_reports;
            write!(stderr, "{name}: searching, {seconds:.0} s, {}  {ending}", describe(solver.progress()))?;
        }
    }

    let picture = output.with_extension("png");
    write_whole(&picture, &solver.picture().encode_png()?)?;
    let nearest = match solver.nearest_px() {
        Some([x, y]) => format!("It stood nearest to the goal at x {x}, y {y}"),
        None => "The level has no `goal`".to_owned(),
    };
    bail!(
        "{name}: a way to clear it was not found in {} s ({}). {nearest}. {} shows where it could reach; a longer search may do better",
        arguments.seconds,
        describe(solver.progress()),
        picture.display()
    )
}

fn describe(Progress { ticks, places, share_done }: Progress) -> String {
    let way = share_done.map(|share| format!("{}% of the way, ", (share * 100).floor().max(0)));
    format!("{}{places} places, {ticks} ticks", way.unwrap_or_default())
}
