//! What an enemy fires.

use super::super::spawning::muzzle;
use super::gait::toward_player;
use vblank::{Class, Fx, Me, Prefab, Setup, Vec2};

/// How long it shows its `throw` animation before firing, as a warning.
const WIND_UP_TICKS: i32 = 24;

#[derive(Clone)]
pub struct Weapon {
    missile: Prefab,
    aim: &'static str,
    speed: Fx,
    lift: Fx,
    count: i32,
    every_ticks: i32,
    /// A boss's fury counts it down by fractions.
    ticks_left: Fx,
}
vblank::state!(Weapon { missile, aim, speed, lift, count, every_ticks, ticks_left });

impl Weapon {
    pub fn declare(class: Class) -> Class {
        class
            .prefab("fires", "", "The class or template that it fires, while it is on screen.")
            .whole("fire_every", 150, 10..=100_000, "Ticks between shots.")
            .choice(
                "fire_aim",
                &["ahead", "side", "player", "down", "up"],
                "`side` is level, toward the player; `player` is straight at them.",
            )
            .length("fire_speed", 1.5, "The missile's speed along that aim.")
            .length("fire_lift", 0.0, "Upward speed added to it, for a lob.")
            .whole("fire_count", 1, 1..=9, "Missiles in each shot, in a fan.")
    }

    pub fn read(setup: &Setup) -> Option<Weapon> {
        let every_ticks = setup.whole("fire_every");
        Some(Weapon {
            missile: setup.prefab("fires")?,
            aim: setup.choice("fire_aim"),
            speed: setup.length("fire_speed"),
            lift: setup.length("fire_lift"),
            count: setup.whole("fire_count"),
            every_ticks,
            ticks_left: Fx::int(every_ticks) * (Fx::ONE - setup.number("phase")) / 2 + Fx::int(WIND_UP_TICKS),
        })
    }

    /// True while it is winding up.
    pub fn work(&mut self, me: &mut Me, fury: Fx) -> bool {
        if !me.view().overlaps(me.bounds()) {
            return false;
        }
        self.ticks_left -= fury;
        if self.aim == "side" && me.body.velocity.x == Fx::ZERO {
            me.look.face(toward_player(me).x.sign());
        }
        if self.ticks_left <= Fx::ZERO {
            self.ticks_left = Fx::int(self.every_ticks);
            self.fire(me);
        }
        self.ticks_left < Fx::int(WIND_UP_TICKS)
    }

    fn fire(&self, me: &mut Me) {
        let (player, ahead) = (toward_player(me), Vec2::int(me.look.facing(), 0));
        let way = match self.aim {
            "side" if player.x != Fx::ZERO => Vec2::int(player.x.sign(), 0),
            "player" if player != Vec2::ZERO => player.with_length(Fx::ONE),
            "down" => -Vec2::UP,
            "up" => Vec2::UP,
            _ => ahead,
        };
        let from = muzzle(me, self.missile, me.bounds().centre());
        for index in 0..self.count {
            let turn = Fx::ratio(2 * index + 1 - self.count, 28);
            let (sin, cos) = (turn.sin_turns(), turn.cos_turns());
            let fanned = Vec2::new(way.x * cos - way.y * sin, way.x * sin + way.y * cos);
            me.spawn(self.missile, from, fanned * self.speed + Vec2::UP * self.lift);
        }
        me.announce("shoot");
    }
}
