//! The names of the signals that the bundled classes send each other.

/// To the player: lose a power-up, or a life.
pub const HURT: &str = "hurt";
/// To the player: lose a life, whatever protects it.
pub const KILL: &str = "kill";
/// To the player: rebound as from a stomp.
pub const BOUNCE: &str = "bounce";
/// To the player: rebound as from a spring.
pub const SPRING: &str = "spring";
/// To the player: move to stand on the point in the signal's value.
pub const WARP: &str = "warp";
/// To the player: be invincible for a while.
pub const SHIELD: &str = "shield";
/// To an enemy: take a hit that no armour stops, from an invincible player or a bumped block.
pub const STRIKE: &str = "strike";
/// To a shot: armour has stopped it.
pub const BLOCKED: &str = "blocked";
/// From a switch, or a defeated enemy, to its target.
pub const ON: &str = "on";
/// From a switch whose time has run out.
pub const OFF: &str = "off";
