//! What the props that wait for the player have in common.

use vblank::collide::Response;
use vblank::{Layers, Setup};

/// Makes an actor a trigger: it ignores terrain, is touched only by the player, and is drawn behind others.
pub fn make_trigger(setup: &mut Setup) {
    setup.body.respond_with(Response::Pass);
    setup.role.meet(Layers::PROP, Layers::PLAYER);
    setup.look.depth = -2;
}
