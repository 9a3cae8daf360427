//! The command line, for the bundled game or for yours.

mod check;
mod levels;
mod new;
mod output;
mod render;
mod run;
mod settings;
mod solve;
mod trace;

use crate::import::{Entry, Project};
use crate::level::Level;
use crate::sim::Game;
use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

/// A NES-style platformer engine with swept collision, Tiled levels and slowdown you can switch on.
#[derive(Parser)]
#[command(name = "vblank", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level with no window, as fast as possible
    Run(run::Arguments),
    /// List the bundled levels
    Levels,
    /// Make a Tiled project with a starter level
    New(new::Arguments),
    /// List a level's or a project's errors and warnings, and what was inferred
    Check(check::Arguments),
    /// Draw a whole map as Tiled shows it
    Render(render::Arguments),
    /// Search for a replay that clears a level
    Solve(solve::Arguments),
}

/// What the commands work on.
struct App {
    game: Game,
    /// What is played when no path is given, and where a bare level name is looked up.
    project: Project,
}

impl App {
    /// The project that a `LEVEL` argument belongs to, and its map.
    fn locate(&self, level: &Path) -> Result<(Project, Entry)> {
        match self.project.entry(&level.to_string_lossy()).filter(|_| !level.is_file()) {
            Some(entry) => Ok((self.project.clone(), entry.clone())),
            None => Project::holding(level),
        }
    }

    fn load(&self, level: &Path) -> Result<Level> {
        let (project, entry) = self.locate(level)?;
        let level = project.load_entry(&entry)?;
        check::tell(&level.notes);
        Ok(level)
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
    let app = App { game, project };
    let result = match Arguments::parse().command {
        Command::Run(arguments) => run::run(&app, &arguments),
        Command::New(arguments) => new::create(&app, &arguments),
        Command::Check(arguments) => check::check(&app, &arguments),
        Command::Render(arguments) => render::render(&app, &arguments),
        Command::Solve(arguments) => solve::run(&app, &arguments),
        Command::Levels => levels::list(&app.project),
    };
    match result {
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
