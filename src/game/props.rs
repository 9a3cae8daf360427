//! Still things that the player uses: the goal, checkpoints, doors and springs.

use super::fighting::is_from_above;
use super::{SPRING, WARP};
use anyhow::Result;
use vblank::collide::Response;
use vblank::{Behaviour, Buttons, Class, Layers, Me, Outcome, Setup, Touch, Vec2};

fn wait_for_player(setup: &mut Setup) {
    setup.body.respond_with(Response::Pass);
    setup.role.meet(Layers::PROP, Layers::PLAYER);
    setup.look.depth = -2;
}

#[derive(Clone)]
pub struct Goal {}
vblank::state!(Goal {});

impl Behaviour for Goal {
    fn class() -> Class {
        Class::new("goal", "A rectangle that clears the level.").fills_object().sprite("goal")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        wait_for_player(setup);
        Ok(Goal {})
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        me.finish(Outcome::Cleared);
        me.play("lit");
    }
}

#[derive(Clone)]
pub struct Checkpoint {}
vblank::state!(Checkpoint {});

impl Behaviour for Checkpoint {
    fn class() -> Class {
        Class::new(
            "checkpoint",
            "A rectangle. Once it is touched, the next life starts on its bottom centre.",
        )
        .fills_object()
        .sprite("checkpoint")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        wait_for_player(setup);
        Ok(Checkpoint {})
    }

    fn think(&mut self, me: &mut Me) {
        me.play(if me.tally().checkpoint == Some(me.id()) { "lit" } else { "idle" });
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        let id = me.id();
        if me.tally_mut().checkpoint.replace(id) != Some(id) {
            me.announce("checkpoint");
        }
    }
}

#[derive(Clone)]
pub struct Door {
    exit: Option<Vec2>,
}
vblank::state!(Door { exit });

impl Behaviour for Door {
    fn class() -> Class {
        Class::new("door", "Pressing up at it takes the player to its target.")
            .fills_object()
            .sprite("door")
            .object("target", "Any object, often another door. The player arrives on its bottom centre.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        wait_for_player(setup);
        Ok(Door { exit: setup.place_of("target").map(|place| place.foot()) })
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        if let Some(exit) = self.exit.filter(|_| me.pressed().has(Buttons::UP)) {
            me.send(touch.other, WARP, exit);
            me.announce("door");
        }
    }
}

#[derive(Clone)]
pub struct Spring {
    pressed_ticks: u8,
}
vblank::state!(Spring { pressed_ticks });

impl Behaviour for Spring {
    fn class() -> Class {
        Class::new("spring", "Throws a player who lands on it, and much higher if jump is pressed then.")
            .sprite("spring")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        wait_for_player(setup);
        Ok(Spring { pressed_ticks: 0 })
    }

    fn think(&mut self, me: &mut Me) {
        self.pressed_ticks = self.pressed_ticks.saturating_sub(1);
        me.play(if self.pressed_ticks > 0 { "press" } else { "idle" });
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        if is_from_above(touch) && touch.approaching {
            self.pressed_ticks = 8;
            me.signal(touch.other, SPRING);
            me.announce("spring");
        }
    }
}
