//! The player's shot.

use super::super::common::spawning::vanish;
use super::super::signals::BLOCKED;
use anyhow::Result;
use vblank::collide::{Loss, Moved, Response};
use vblank::{Behaviour, Class, Fx, Layers, Me, Setup, Signal, Touch};

/// Without a limit, one could bounce for ever in a closed pit and use up one of the player's shots.
const LIFETIME_TICKS: u16 = 240;

#[derive(Clone)]
pub struct Fireball {
    speed: Fx,
    pierces: bool,
    age_ticks: u16,
}
vblank::state!(Fireball { speed, pierces, age_ticks });

impl Behaviour for Fireball {
    fn class() -> Class {
        Class::new("fireball", "What the player throws. It bounces along floors and goes out at walls.")
            .sprite("ember")
            .length("speed", 4.0, "Its sideways speed.")
            .length("gravity", 0.3125, "Added to its downward speed on each tick.")
            .length("max_fall", 3.0, "The cap on that speed.")
            .length("rebound", 3.0, "Its speed off a floor.")
            .flag("pierces", false, "Whether it flies on through what it defeats.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.gravity = setup.length("gravity");
        setup.body.max_fall = setup.length("max_fall");
        setup.body.rebound = setup.length("rebound");
        setup.body.on_wall = Response::Vanish;
        setup.role.meet(Layers::SHOT, Layers::ENEMY | Layers::SHOT_TARGET);
        setup.look.depth = 2;
        Ok(Fireball { speed: setup.length("speed"), pierces: setup.flag("pierces"), age_ticks: 0 })
    }

    fn think(&mut self, me: &mut Me) {
        me.body.velocity.x = self.speed * me.look.facing();
    }

    fn moved(&mut self, me: &mut Me, _: &Moved) {
        self.age_ticks += 1;
        // Off the screen, it would hit enemies that the player cannot see.
        if self.age_ticks > LIFETIME_TICKS || !me.bounds().overlaps(me.view()) {
            me.remove();
        }
        // Nothing changes its sideways speed once `think` has set it.
        me.pause_thinking();
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        if !self.pierces {
            vanish(me, "spark");
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        if signal.name == BLOCKED {
            vanish(me, "spark");
        }
    }

    fn lost(&mut self, me: &mut Me, _: Loss) {
        vanish(me, "spark");
    }
}
