//! Data that a game attaches to some of its actors.

use crate::math::State;

/// A value that any actor may carry, whatever its class, and that all others can read. Snapshots and
/// hashes include it. Like a behaviour's fields, it is forgotten when its actor goes back to sleep.
///
/// ```
/// use vblank::{Component, Rules, Scene};
///
/// #[derive(Clone)]
/// struct Marked { ticks: u32 }
/// vblank::state!(Marked { ticks });
/// impl Component for Marked {
///     const NAME: &str = "marked";
/// }
///
/// #[derive(Clone)]
/// struct MarkThePlayer {}
/// vblank::state!(MarkThePlayer {});
/// impl Rules for MarkThePlayer {
///     fn update(&mut self, scene: &mut Scene) {
///         let Some(player) = scene.player() else { return };
///         let (id, ticks) = (player.id(), player.component().map_or(0, |it: Marked| it.ticks));
///         scene.insert_component(id, Marked { ticks: ticks + 1 });
///     }
/// }
/// ```
pub trait Component: State + Clone + Send + Sync + 'static {
    /// Identifies it in hashes, so no two of a game's components may share it.
    const NAME: &str;
}
