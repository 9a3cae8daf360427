//! A game's own program, which has every command. This file is that program, and runs itself to test it.

#[path = "common/mod.rs"]
pub mod common;

use common::sketch::Sketch;
use std::path::Path;
use std::process::{Command, ExitCode};
use vblank::{Behaviour, Class, Game, Layers, Me, Outcome, Project, Setup, Touch, game};

/// Makes this the game: `hinted` for one that tells the solver of its exits.
const ROLE: &str = "OWN_PROGRAM";

#[derive(Clone)]
struct Hatch {}
vblank::state!(Hatch {});

impl Behaviour for Hatch {
    fn class() -> Class {
        Class::new("hatch", "Clears the level.").fills_object()
    }

    fn spawn(setup: &mut Setup) -> anyhow::Result<Hatch> {
        setup.role.meet(Layers::ENEMY, Layers::PLAYER);
        Ok(Hatch {})
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        me.finish(Outcome::Cleared);
    }
}

fn own_game(is_hinted: bool) -> Game {
    let mut hints = game::solver_hints();
    if is_hinted {
        hints.goal_class = "hatch";
    }
    game::stock().on_load(|game, _| Ok(game.with::<Hatch>())).with_solver_hints(hints)
}

/// Whether the command succeeded, and its messages.
fn run(role: &str, folder: &Path, arguments: &str) -> (bool, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.env(ROLE, role).current_dir(folder).args(arguments.split(' ')).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

fn the_solver_heads_for_what_the_hints_name(folder: &Path) {
    let (_, hinted) = run("hinted", folder, "solve a.tmx -o a.replay --seconds 0");
    let (_, plain) = run("plain", folder, "solve a.tmx -o a.replay --seconds 0");
    assert!(
        hinted.contains("nearest to the goal") && !plain.contains("nearest to the goal"),
        "{hinted}{plain}"
    );

    let (is_solved, messages) = run("hinted", folder, "solve a.tmx -o a.replay --seconds 240");
    assert!(is_solved, "{messages}");
    let (_, messages) = run("plain", folder, "run a.tmx --replay a.replay");
    assert!(messages.contains("a: cleared") && !messages.contains("diverge"), "{messages}");
}

fn commands_know_a_class_that_is_made_at_load(folder: &Path) {
    for arguments in ["check a.tmx", "run a.tmx", "lag a.tmx -o a.html"] {
        let (is_done, messages) = run("hinted", folder, arguments);
        assert!(is_done && !messages.contains("hatch"), "{arguments}: {messages}");
    }
}

fn main() -> ExitCode {
    if let Some(role) = std::env::var_os(ROLE) {
        return vblank::cli::main(own_game(role == "hinted"), Project::bundled());
    }
    if std::env::args().any(|argument| argument == "--list" || argument == "--ignored") {
        return ExitCode::SUCCESS;
    }
    let map = Sketch::new(&["", "P...#...........", "#######..#######"]).object(
        "",
        "hatch",
        [224.0, 16.0, 16.0, 16.0],
        "",
    );
    let folder = common::project("", &[("a", &map)]);
    the_solver_heads_for_what_the_hints_name(folder.path());
    commands_know_a_class_that_is_made_at_load(folder.path());
    ExitCode::SUCCESS
}
