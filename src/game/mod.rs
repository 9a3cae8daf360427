//! The bundled cast and rules, and the signals that they understand.
//!
//! This module uses only the public API, so any of it can be copied as the start of another game.

mod blocks;
mod body;
mod bouncer;
mod enemy;
mod fighting;
mod fireball;
mod flow;
mod gate;
mod import_hints;
mod pickup;
mod platform;
mod player;
mod props;
mod rules;
mod sensing;
mod spawner;
mod spawning;
mod switch;
pub mod variables;
mod walker;

pub use flow::ArcadeFlow;
pub use import_hints::import_hints;

use vblank::{Game, SolverHints};

/// To the player: lose a power-up, or a life.
pub const HURT: &str = "hurt";
/// To the player: lose a life, whatever protects it.
pub const KILL: &str = "kill";
/// To the player: rebound as from a stomp.
pub const BOUNCE: &str = "bounce";
/// To the player: rebound as from a spring.
pub const SPRING: &str = "spring";
/// To the player: stand on the signal's value.
pub const WARP: &str = "warp";
/// To the player: be invincible for a while.
pub const SHIELD: &str = "shield";
/// To an enemy: take a blow that no armour stops, from an invincible player or a bumped block.
pub const STRIKE: &str = "strike";
/// To a shot: armour has stopped it.
pub const BLOCKED: &str = "blocked";
/// From a switch, or a defeated enemy, to its target.
pub const ON: &str = "on";
/// From a switch whose time has run out.
pub const OFF: &str = "off";

/// Every bundled class, with the bundled rules.
pub fn stock() -> Game {
    Game::empty()
        .with::<player::Player>()
        .with::<props::Goal>()
        .with::<walker::Walker>()
        .with::<platform::Platform>()
        .with::<body::FreeBody>()
        .with::<enemy::Enemy>()
        .with::<pickup::Coin>()
        .with::<pickup::Pickup>()
        .with::<fireball::Fireball>()
        .with::<switch::Switch>()
        .with::<gate::Gate>()
        .with::<props::Door>()
        .with::<props::Checkpoint>()
        .with::<props::Spring>()
        .with::<spawner::Spawner>()
        .with::<bouncer::Bouncer>()
        .with_rules(rules::Arcade::default())
}

/// What the bundled classes mean to the solver.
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
