//! Where the next life starts.

use super::trigger::make_trigger;
use anyhow::Result;
use vblank::{Behaviour, Class, Me, Setup, Touch};

#[derive(Clone)]
pub struct Checkpoint {}
vblank::state!(Checkpoint {});

impl Behaviour for Checkpoint {
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        Class::new(
            "checkpoint",
            "A rectangle. Once it is touched, the next life starts on its bottom centre.",
        )
        .fills_object()
        .sprite("checkpoint")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        make_trigger(setup);
        Ok(Checkpoint {})
    }

    fn think(&mut self, me: &mut Me) {
        me.play(if me.checkpoint() == Some(me.id()) { "lit" } else { "idle" });
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        let id = me.id();
        if me.checkpoint() != Some(id) {
            me.set_checkpoint(Some(id));
            me.announce("checkpoint");
        }
    }
}
