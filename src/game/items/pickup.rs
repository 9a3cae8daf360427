//! A collectable that authors put together in Tiled.

use super::super::common::choice::choice;
use super::super::common::sensing::has_sunk;
use super::super::common::spawning::vanish;
use super::super::common::targets::Targets;
use super::super::signals::{ON, SHIELD};
use super::super::variables::{BIG, FIRE, SMALL, add_score};
use super::rewards::{add_coins, add_lives, power_up};
use anyhow::Result;
use vblank::collide::{Moved, Response};
use vblank::{Behaviour, Class, Fx, Layers, Me, Setup, Touch};

choice! {
    enum Reward {
        Coins = "coins",
        Growth = "growth",
        Fire = "fire",
        Invincibility = "invincibility",
        Lives = "lives",
        Score = "score",
    }
}

#[derive(Clone)]
pub struct Pickup {
    gives: Reward,
    amount: u32,
    speed: Fx,
    targets: Targets,
}
vblank::state!(Pickup { gives, amount, speed, targets });

impl Behaviour for Pickup {
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        Class::new("pickup", "Something to collect. Its tile gives its art and hit box.")
            .sprite("coin")
            .choice("gives", Reward::WORDS, "What it gives.")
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
        Ok(Pickup {
            gives: Reward::from_word(setup.choice("gives")),
            amount: setup.whole("amount") as u32,
            speed: setup.length("speed"),
            targets: Targets::read(setup, &["target"]),
        })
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
        if me.body.gravity > Fx::ZERO && has_sunk(me) {
            vanish(me, "puff");
        }
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        match self.gives {
            Reward::Coins => add_coins(me, self.amount),
            Reward::Growth => power_up(me, BIG),
            Reward::Fire => power_up(me, FIRE),
            Reward::Lives => add_lives(me, self.amount),
            Reward::Invincibility => {
                power_up(me, SMALL);
                me.signal(touch.other, SHIELD);
            }
            Reward::Score => {
                add_score(me, self.amount);
                me.announce("coin");
            }
        }
        self.targets.signal(me, ON);
        vanish(me, "twinkle");
    }
}
