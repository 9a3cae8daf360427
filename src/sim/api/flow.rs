//! What a game does between levels.

use super::messages::Outcome;
use crate::variables::Variables;

/// Decides what follows each attempt at a level. Give one to [`Game::with_flow`](super::game::Game::with_flow);
/// the default is [`game::ArcadeFlow`](crate::game::ArcadeFlow).
///
/// ```
/// use vblank::{Flow, LevelEnd, Next, Outcome, Variables};
///
/// /// No lives, and every level leads back to the map `town`.
/// struct Hub;
///
/// impl Flow for Hub {
///     fn after(&self, end: &LevelEnd<'_>, variables: &mut Variables) -> Next {
///         if end.outcome == Outcome::Dead {
///             return Next::Retry;
///         }
///         variables.set(&format!("cleared_{}", end.level), 1);
///         Next::Level("town".into())
///     }
/// }
///
/// let game = vblank::game::stock().with_flow(Hub);
/// ```
pub trait Flow: Send + Sync + 'static {
    /// `variables` are as the attempt left them. The next one starts with what this leaves.
    fn after(&self, end: &LevelEnd<'_>, variables: &mut Variables) -> Next;

    /// Runs when the player restarts a level from the menu, on the variables that its last attempt began with.
    fn restart(&self, _variables: &mut Variables) {}

    /// The lives to show on a level's card, if the game has lives.
    fn lives(&self, _variables: &Variables) -> Option<i64> {
        None
    }

    /// The points to show at the end and to keep as the top score, if the game has points.
    fn score(&self, _variables: &Variables) -> Option<i64> {
        None
    }
}

/// How an attempt at a level ended.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LevelEnd<'a> {
    /// The stem of its map's file name.
    pub level: &'a str,
    /// Cleared or dead.
    pub outcome: Outcome,
    /// Whether the player has asked never to run out of lives.
    pub has_endless_lives: bool,
}

/// What follows an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// The same level, from its checkpoint.
    Retry,
    /// The project's next level, or the ending after its last.
    NextLevel,
    /// The project's level or scene of this name.
    Level(String),
    /// The game is lost.
    GameOver,
    /// The game is won.
    Ending,
}
