//! What opens gates, starts platforms and calls dormant actors.

use super::{OFF, ON};
use anyhow::Result;
use std::sync::Arc;
use vblank::collide::Response;
use vblank::{ActorId, Behaviour, Buttons, Class, Layers, Me, Setup, State, StateHasher, Touch};

const TARGETS: [&str; 4] = ["target", "target2", "target3", "target4"];

/// The actors that one property refers to.
#[derive(Clone)]
pub(super) struct Targets(Arc<[ActorId]>);

impl Targets {
    pub fn of(setup: &Setup, property: &'static str) -> Targets {
        Targets(setup.objects(property).into())
    }

    pub fn signal(&self, me: &mut Me, name: &'static str) {
        self.0.iter().for_each(|target| me.signal(*target, name));
    }
}

impl State for Targets {
    // Stored replays hash a lone target as an `Option`.
    fn feed(&self, hasher: &mut StateHasher) {
        self.0.first().feed(hasher);
        self.0.iter().skip(1).for_each(|target| target.feed(hasher));
    }
}

#[derive(Clone)]
pub struct Switch {
    targets: [Targets; 4],
    needs_up: bool,
    lasts_ticks: u32,
    ticks_left: u32,
}
vblank::state!(Switch { targets, needs_up, lasts_ticks, ticks_left });

impl Behaviour for Switch {
    fn class() -> Class {
        let class = Class::new(
            "switch",
            "Opens a gate, starts a platform or a spawner, or calls anything `dormant`.",
        )
        .fills_object()
        .sprite("switch")
        .choice(
            "trigger",
            &["touch", "shot", "up"],
            "What works it: the player's touch, a shot, or pressing up at it.",
        )
        .whole("ticks", 0, 0..=1_000_000, "How long it stays on; 0 for good.")
        .flag("hidden", false, "Makes it an unseen area, as for an ambush.");
        TARGETS.into_iter().fold(class, |class, name| class.objects(name, "What it switches."))
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        let trigger = setup.choice("trigger");
        setup.body.respond_with(Response::Pass);
        match trigger {
            "shot" => setup.role.meet(Layers::SHOT_TARGET, Layers::SHOT),
            _ => setup.role.meet(Layers::PROP, Layers::PLAYER),
        }
        (setup.look.visible, setup.look.depth) = (!setup.flag("hidden"), -2);
        let targets = TARGETS.map(|name| Targets::of(setup, name));
        Ok(Switch {
            targets,
            needs_up: trigger == "up",
            lasts_ticks: setup.whole("ticks") as u32,
            ticks_left: 0,
        })
    }

    fn think(&mut self, me: &mut Me) {
        if self.ticks_left == 1 {
            self.throw(me, false);
        } else if self.ticks_left % 30 == 29 {
            me.announce("select");
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        // Its clock must run out even if the player has left it behind.
        me.role.stays_awake = self.ticks_left > 0;
        me.play(if me.memory() == 0 { "idle" } else { "on" });
    }

    fn touch(&mut self, me: &mut Me, _: &Touch) {
        if !self.needs_up || me.pressed().has(Buttons::UP) {
            self.ticks_left = self.lasts_ticks;
            me.role.stays_awake = self.ticks_left > 0;
            if me.memory() == 0 {
                self.throw(me, true);
            }
        }
    }
}

impl Switch {
    fn throw(&self, me: &mut Me, on: bool) {
        me.remember(on.into());
        if me.look.visible {
            me.announce("switch");
        }
        self.targets.iter().for_each(|targets| targets.signal(me, if on { ON } else { OFF }));
    }
}
