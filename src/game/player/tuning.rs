//! The player's properties, which never change during play.

use vblank::{Class, Feel, Fx, Prefab, Setup};

/// Speeds are in the map's pixels a tick.
pub struct Tuning {
    pub walk_speed: Fx,
    pub run_speed: Fx,
    pub jump_speed: Fx,
    pub climb_speed: Fx,
    /// Multiplies the accelerations in `run.rs`. It includes the map's scale.
    pub grip: Fx,
    /// Multiplies the gravities in `jump.rs`. It includes the map's scale.
    pub weight: Fx,
    forgiveness: Forgiveness,
    pub shot: Option<Prefab>,
    pub fire_shot: Option<Prefab>,
}
vblank::state!(Tuning {
    walk_speed,
    run_speed,
    jump_speed,
    climb_speed,
    grip,
    weight,
    forgiveness,
    shot,
    fire_shot
});

/// How far a jump may be mistimed or misplaced and still work. The default forgives nothing.
#[derive(Clone, Copy, Default)]
pub struct Forgiveness {
    /// How long after leaving a ledge the player can still jump.
    pub coyote_ticks: u8,
    /// How long a press of `a` waits for a chance to jump.
    pub buffer_ticks: u8,
    /// How far the player is nudged past a corner overhead, in the map's pixels.
    pub corner_correction: Fx,
}
vblank::state!(Forgiveness { coyote_ticks, buffer_ticks, corner_correction });

impl Tuning {
    pub fn declare(class: Class) -> Class {
        class
            .length("walk_speed", 1.5, "Its top speed.")
            .length("run_speed", 2.5, "Its top speed while `b` is held.")
            .length("jump_speed", 4.0, "Its take-off speed. A running jump is a quarter faster.")
            .length("climb_speed", 1.0, "Its speed on a ladder.")
            .number("grip", 1.0, 0.05..=20.0, "Multiplies how quickly it speeds up and slows down.")
            .number("weight", 1.0, 0.05..=20.0, "Multiplies its gravity.")
            .whole(
                "coyote_ticks",
                6,
                0..=60,
                "Forgiving feel: how long after leaving a ledge it can still jump.",
            )
            .whole(
                "buffer_ticks",
                6,
                0..=60,
                "Forgiving feel: how long before landing a jump may be pressed.",
            )
            .length("corner_correction", 4.0, "Forgiving feel: how far it is nudged past a corner overhead.")
            .prefab("throws", "fireball", "What `b` throws; empty for nothing.")
            .prefab("throws_with_fire", "blaze", "What it throws once it has fire.")
    }

    pub fn read(setup: &Setup) -> Tuning {
        Tuning {
            walk_speed: setup.length("walk_speed"),
            run_speed: setup.length("run_speed"),
            jump_speed: setup.length("jump_speed"),
            climb_speed: setup.length("climb_speed"),
            grip: setup.number("grip") * setup.scale(),
            weight: setup.number("weight") * setup.scale(),
            forgiveness: Forgiveness {
                coyote_ticks: setup.whole("coyote_ticks") as u8,
                buffer_ticks: setup.whole("buffer_ticks") as u8,
                corner_correction: setup.length("corner_correction"),
            },
            shot: setup.prefab("throws"),
            fire_shot: setup.prefab("throws_with_fire"),
        }
    }

    pub fn forgiveness(&self, feel: Feel) -> Forgiveness {
        if feel == Feel::Classic { Forgiveness::default() } else { self.forgiveness }
    }
}
