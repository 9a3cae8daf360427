//! The command line, for the bundled game or for yours.

mod app;
mod check;
mod compare;
mod export;
mod from_tiled;
mod lag;
mod levels;
mod messages;
mod new;
mod play;
mod render;
mod run;
mod settings;
mod solve;
#[cfg(test)]
mod tests;
mod trace;

use crate::import::Project;
use crate::sim::Game;
use anyhow::Result;
use app::App;
use clap::{CommandFactory, Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  vblank                                    Play the game; B switches slowdown on and off
  vblank new mygame && vblank play mygame   Start a game of your own, to edit in Tiled
  vblank compare lab-crowd                  Watch a crowd with and without slowdown
  vblank lag 1-1 --budget nes -o lag.html   Find where a level lags, and why
  vblank run 1-1 --input right:120 --json   Play with no window";

/// A NES-style platformer engine with swept collision, Tiled levels and slowdown you can switch on.
#[derive(Parser)]
#[command(name = "vblank", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a level or a project in a window
    Play(play::PlayArguments),
    /// Play a level with no window, as fast as possible
    Run(run::RunArguments),
    /// List the bundled levels
    Levels,
    /// Make a Tiled project with a starter level
    New(new::NewArguments),
    /// List a level's or a project's errors and warnings, and what was inferred
    Check(check::CheckArguments),
    /// Draw a whole map as Tiled shows it
    Render(render::RenderArguments),
    /// Search for a replay that clears a level
    Solve(solve::SolveArguments),
    /// Show a level under two budgets, side by side
    Compare(compare::CompareArguments),
    /// Write a report on where a level lags, and who is to blame
    Lag(lag::LagArguments),
    /// Save a project as one HTML file that plays in a browser
    Export(export::ExportArguments),
    /// Print every class and its properties, as Markdown
    Classes,
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // The library panics if it cannot write, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "vblank", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

fn execute(app: &App, command: CliCommand) -> Result<()> {
    match command {
        CliCommand::Play(arguments) => play::play(app, &arguments),
        CliCommand::Compare(arguments) => compare::compare(app, &arguments),
        CliCommand::Lag(arguments) => lag::report(app, &arguments),
        CliCommand::Export(arguments) => export::export(app, &arguments),
        CliCommand::Classes => {
            write!(std::io::stdout(), "{}", new::reference::reference(&app.game)).map_err(Into::into)
        }
        CliCommand::Completions { shell } => print_completions(shell),
        CliCommand::Run(arguments) => run::run(app, &arguments),
        CliCommand::New(arguments) => new::create(app, &arguments),
        CliCommand::Check(arguments) => check::check(app, &arguments),
        CliCommand::Render(arguments) => render::render(app, &arguments),
        CliCommand::Solve(arguments) => solve::run(app, &arguments),
        CliCommand::Levels => levels::list(&app.project),
    }
}

/// Reads the program's arguments and runs any of vblank's commands on `game`. With no arguments, it
/// plays `project`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     vblank::cli::main(vblank::game::stock(), vblank::Project::bundled())
/// }
/// ```
pub fn main(game: Game, project: Project) -> ExitCode {
    #[cfg(target_arch = "wasm32")]
    if cfg!(target_os = "unknown") {
        crate::platform::web::install(game);
        return ExitCode::SUCCESS;
    }
    let command = Arguments::parse().command.unwrap_or(CliCommand::Play(Default::default()));
    match execute(&App::new(game, project), command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(error)
            if error.root_cause().downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            // With stderr closed too, there is nobody left to tell.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
