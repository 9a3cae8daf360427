//! A wall that a switch removes, or a bridge that it makes.

use super::super::signals::{OFF, ON};
use anyhow::Result;
use vblank::collide::{Material, Response};
use vblank::{Behaviour, Class, Layers, Me, Setup, Signal, Vec2};

#[derive(Clone)]
pub struct Gate {
    starts_open: bool,
}
vblank::state!(Gate { starts_open });

impl Behaviour for Gate {
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        Class::new("gate", "A solid rectangle that is gone while it is switched on.")
            .fills_object()
            .sprite("gate")
            .flag("open", false, "Reverses it: it is there only while it is switched on.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        let starts_open = setup.flag("open");
        setup.body.respond_with(Response::Pass);
        setup.role.material = if starts_open { Material::NONE } else { Material::SOLID };
        (setup.look.visible, setup.look.depth) = (!starts_open, -1);
        Ok(Gate { starts_open })
    }

    fn think(&mut self, me: &mut Me) {
        // Its memory, which outlasts sleep, is 1 while it is switched on.
        let should_be_shut = self.starts_open == (me.memory() != 0);
        let is_in_the_way = || me.actors_in(me.bounds(), Layers::PLAYER).next().is_some();
        if should_be_shut != me.look.visible && !(should_be_shut && is_in_the_way()) {
            me.role.material = if should_be_shut { Material::SOLID } else { Material::NONE };
            me.look.visible = should_be_shut;
            me.effect("puff", me.bounds().centre(), Vec2::ZERO);
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        if let ON | OFF = signal.name {
            me.remember((signal.name == ON).into());
        }
    }
}
