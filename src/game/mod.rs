//! The bundled game: its classes and rules, and the signals and variables that they use.
//!
//! This module uses only the public API, so any of it can be copied as the start of another game.

mod common;
mod enemies;
mod flow;
mod import_hints;
mod items;
mod lab;
mod player;
mod props;
mod rules;
mod signals;
mod status_bar;
pub mod variables;

pub use flow::ArcadeFlow;
pub use import_hints::import_hints;
pub use signals::{BLOCKED, BOUNCE, HURT, KILL, OFF, ON, SHIELD, SPRING, STRIKE, WARP};

use vblank::{Game, SolverHints};

/// Every bundled class, with the bundled rules.
pub fn stock() -> Game {
    Game::empty()
        .with::<player::Player>()
        .with::<props::Goal>()
        .with::<enemies::Walker>()
        .with::<props::Platform>()
        .with::<lab::FreeBody>()
        .with::<enemies::Enemy>()
        .with::<items::Coin>()
        .with::<items::Pickup>()
        .with::<items::Fireball>()
        .with::<props::Switch>()
        .with::<props::Gate>()
        .with::<props::Door>()
        .with::<props::Checkpoint>()
        .with::<props::Spring>()
        .with::<props::Spawner>()
        .with::<lab::Bouncer>()
        .with_rules(rules::ArcadeRules::default())
}

/// What the bundled classes mean to the solver.
#[allow(clippy::field_reassign_with_default, reason = "another crate cannot build it with a literal")]
pub fn solver_hints() -> SolverHints {
    let mut hints = SolverHints::default();
    hints.goal_class = "goal";
    hints.score_variable = variables::SCORE;
    hints.progress_variables = &[variables::POWER];
    hints.reward_properties = &["boss", "drops"];
    hints.trivial_rewards = &["coin"];
    hints.closing_properties = &["open"];
    hints.kind_properties = &["gives"];
    hints
}
