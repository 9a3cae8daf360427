//! The numbers of the player's movement that a project may change.

use vblank::{Class, Fx, Setup};

/// Speeds are in the map's pixels a tick.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub walk_speed: Fx,
    pub run_speed: Fx,
    pub jump_speed: Fx,
    pub climb_speed: Fx,
    /// Factors on the classic numbers, the map's scale included.
    pub grip: Fx,
    pub weight: Fx,
    pub coyote_ticks: u8,
    pub buffer_ticks: u8,
    pub corner_px: Fx,
}
vblank::state!(Tuning {
    walk_speed,
    run_speed,
    jump_speed,
    climb_speed,
    grip,
    weight,
    coyote_ticks,
    buffer_ticks,
    corner_px
});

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
    }

    pub fn read(setup: &Setup) -> Tuning {
        Tuning {
            walk_speed: setup.length("walk_speed"),
            run_speed: setup.length("run_speed"),
            jump_speed: setup.length("jump_speed"),
            climb_speed: setup.length("climb_speed"),
            grip: setup.number("grip") * setup.scale(),
            weight: setup.number("weight") * setup.scale(),
            coyote_ticks: setup.whole("coyote_ticks") as u8,
            buffer_ticks: setup.whole("buffer_ticks") as u8,
            corner_px: setup.length("corner_correction"),
        }
    }

    /// Without the forgiveness.
    pub fn classic(self) -> Tuning {
        Tuning { coyote_ticks: 0, buffer_ticks: 0, corner_px: Fx::ZERO, ..self }
    }
}
