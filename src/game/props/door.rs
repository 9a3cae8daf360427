//! A way to another place in the map.

use super::super::signals::WARP;
use super::trigger::make_trigger;
use anyhow::Result;
use vblank::{Behaviour, Buttons, Class, Me, Setup, Touch, Vec2};

#[derive(Clone)]
pub struct Door {
    exit: Option<Vec2>,
}
vblank::state!(Door { exit });

impl Behaviour for Door {
    const THINKS: bool = false;
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        Class::new("door", "Pressing up at it takes the player to its target.")
            .fills_object()
            .sprite("door")
            .object("target", "Any object, often another door. The player arrives on its bottom centre.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        make_trigger(setup);
        Ok(Door { exit: setup.place_of("target").map(|place| place.foot()) })
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        if let Some(exit) = self.exit
            && me.pressed().has(Buttons::UP)
        {
            me.send(touch.other, WARP, exit);
            me.announce("door");
        }
    }
}
