//! The names of the variables that the bundled classes use.

/// Points.
pub const SCORE: &str = "score";
/// Coins toward the next life.
pub const COINS: &str = "coins";
/// Lives, this one included.
pub const LIVES: &str = "lives";
/// 0 for small, 1 for big, and 2 for fire.
pub const POWER: &str = "power";
