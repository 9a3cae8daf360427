//! The player's shot.

use super::BLOCKED;
use anyhow::Result;
use vblank::collide::{Loss, Moved, Response};
use vblank::{Behaviour, Class, Fx, Layers, Me, Setup, Signal, Touch, Vec2};

/// In a closed pit one could bounce for ever, and the player would be a shot short.
const LIFETIME_TICKS: u16 = 240;

#[derive(Clone)]
pub struct Fireball {
    speed: Fx,
    pierces: bool,
    age_ticks: u16,
}
vblank::state!(Fireball { speed, pierces, age_ticks });

fn go_out(me: &mut Me) {
    me.effect("spark", me.bounds().centre(), Vec2::ZERO);
    me.remove();
}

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
        // What cannot be seen should not be shot.
        if self.age_ticks > LIFETIME_TICKS || !me.bounds().overlaps(me.view()) {
            me.remove();
        }
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        if !self.pierces {
            go_out(me);
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        if signal.name == BLOCKED {
            go_out(me);
        }
    }

    fn lost(&mut self, me: &mut Me, _: Loss) {
        go_out(me);
    }
}
