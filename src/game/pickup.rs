//! Things to collect.

use super::fighting::{award, perish_if_sunk};
use super::switch::Targets;
use super::{ON, SHIELD};
use anyhow::Result;
use vblank::collide::{Moved, Response};
use vblank::{Behaviour, Class, Fx, Layers, Me, Setup, Touch, Vec2};

const COINS_A_LIFE: u32 = 100;
const MAX_LIVES: u32 = 99;

pub fn add_coins(me: &mut Me, count: u32) {
    let coins = me.tally().coins.saturating_add(count);
    me.tally_mut().coins = coins % COINS_A_LIFE;
    award(me, 10 * count);
    if coins >= COINS_A_LIFE { add_lives(me, coins / COINS_A_LIFE) } else { me.announce("coin") }
}

fn add_lives(me: &mut Me, count: u32) {
    me.tally_mut().lives = me.tally().lives.saturating_add(count).min(MAX_LIVES);
    me.announce("life");
}

fn power_up(me: &mut Me, power: u8) {
    me.tally_mut().power = me.tally().power.max(power);
    award(me, 500);
    me.announce("powerup");
}

fn be_taken(me: &mut Me) {
    me.effect("twinkle", me.bounds().centre(), Vec2::ZERO);
    me.remove();
}

#[derive(Clone)]
pub struct Coin {}
vblank::state!(Coin {});

impl Behaviour for Coin {
    fn class() -> Class {
        Class::new("coin", "A hundred of them make a life.").sprite("coin")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.respond_with(Response::Pass);
        setup.role.meet(Layers::PROP, Layers::PLAYER);
        Ok(Coin {})
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        add_coins(me, 1);
        be_taken(me);
    }
}

#[derive(Clone)]
pub struct Pickup {
    gives: &'static str,
    amount: u32,
    speed: Fx,
    target: Targets,
}
vblank::state!(Pickup { gives, amount, speed, target });

impl Behaviour for Pickup {
    fn class() -> Class {
        Class::new("pickup", "Something to collect. Its tile gives its art and hit box.")
            .sprite("coin")
            .choice(
                "gives",
                &["coins", "growth", "fire", "invincibility", "lives", "score"],
                "What it gives.",
            )
            .whole("amount", 1, 0..=100_000, "How many coins, lives or points.")
            .length("gravity", 0.0, "With none, it hangs in the air.")
            .length("speed", 0.0, "Its pace along the ground.")
            .length("rebound", 0.0, "Its speed off a floor.")
            .objects("target", "What is switched on when it is taken: so it can be a key.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.gravity = setup.length("gravity");
        setup.body.max_fall = setup.scale() * 3;
        setup.body.rebound = setup.length("rebound");
        setup.body.on_wall = Response::Bounce;
        setup.role.meet(Layers::PROP, Layers::PLAYER);
        let (gives, amount) = (setup.choice("gives"), setup.whole("amount") as u32);
        Ok(Pickup { gives, amount, speed: setup.length("speed"), target: Targets::of(setup, "target") })
    }

    fn think(&mut self, me: &mut Me) {
        // One that is tossed out of a block or an enemy must not float away.
        if me.body.gravity == Fx::ZERO {
            me.body.velocity.y = me.body.velocity.y.approach(Fx::ZERO, me.scale());
        }
        if me.body.velocity.x == Fx::ZERO {
            me.body.velocity.x = self.speed;
        }
    }

    fn moved(&mut self, me: &mut Me, _: &Moved) {
        if me.body.gravity > Fx::ZERO {
            perish_if_sunk(me);
        }
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        match self.gives {
            "coins" => add_coins(me, self.amount),
            "growth" => power_up(me, 1),
            "fire" => power_up(me, 2),
            "lives" => add_lives(me, self.amount),
            "invincibility" => {
                power_up(me, 0);
                me.signal(touch.other, SHIELD);
            }
            _ => {
                award(me, self.amount);
                me.announce("coin");
            }
        }
        self.target.signal(me, ON);
        be_taken(me);
    }
}
