//! The variables that the bundled classes use.

use vblank::Scene;

/// Points.
pub const SCORE: &str = "score";
/// Coins toward the next life.
pub const COINS: &str = "coins";
/// Lives, this one included.
pub const LIVES: &str = "lives";
/// 0 for small, 1 for big, and 2 for fire.
pub const POWER: &str = "power";

/// The values of [`POWER`].
pub(super) const SMALL: u32 = 0;
pub(super) const BIG: u32 = 1;
pub(super) const FIRE: u32 = 2;

/// A variable as a count. A value outside a `u32` reads as the nearest inside.
pub(super) fn count(scene: &Scene, name: &str) -> u32 {
    scene.variable(name).clamp(0, u32::MAX.into()) as u32
}

/// Sets a variable unless its [`count`] is `value` already, so that a value outside a `u32` is not cut short.
pub(super) fn set_count(scene: &mut Scene, name: &str, value: u32) {
    if count(scene, name) != value {
        scene.set_variable(name, value.into());
    }
}

pub(super) fn add_score(scene: &mut Scene, points: u32) {
    set_count(scene, SCORE, count(scene, SCORE).saturating_add(points));
}
