//! The player's state machine. Every transition is in this file, and each mode's steering is in its own.

mod air;
mod climb;
mod ground;
mod swim;

use super::controller::Controller;
use super::terrain::is_standing;
use vblank::{Buttons, Me};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Ground,
    Air,
    Swim,
    Climb,
}
vblank::state!(enum Mode);

impl Mode {
    /// The mode for the coming move. A ladder comes first, until the player jumps off it or runs out of it.
    pub fn before_move(self, controller: &Controller, me: &Me, held: Buttons) -> Mode {
        let wants_ladder = self == Mode::Climb || climb::reaches_for_ladder(me, held);
        if wants_ladder && !controller.wants_and_can_jump(me) && climb::can_hold_on(me, held) {
            Mode::Climb
        } else {
            Mode::off_ladder(controller, is_standing(me))
        }
    }

    /// The mode once the move has taken the player onto or off the ground, or into or out of water.
    pub fn after_move(self, controller: &Controller, me: &Me) -> Mode {
        if self == Mode::Climb { self } else { Mode::off_ladder(controller, me.body.is_grounded()) }
    }

    /// The mode after a stomp or a spring, which throws the player off a ladder too.
    pub fn after_launch(controller: &Controller) -> Mode {
        Mode::off_ladder(controller, false)
    }

    fn off_ladder(controller: &Controller, is_on_ground: bool) -> Mode {
        if controller.is_in_water {
            Mode::Swim
        } else if is_on_ground {
            Mode::Ground
        } else {
            Mode::Air
        }
    }

    /// Sets the body's velocity and gravity for this tick.
    pub fn steer(self, controller: &mut Controller, me: &mut Me, held: Buttons) {
        me.body.drops_through = false;
        if self != Mode::Climb {
            controller.jump.boost_if_just_sprung(me);
        }
        match self {
            Mode::Ground => ground::steer(controller, me, held),
            Mode::Air => air::steer(controller, me, held),
            Mode::Swim => swim::steer(controller, me, held),
            Mode::Climb => climb::steer(controller, me, held),
        }
    }

    pub fn animation(self, controller: &Controller, me: &Me) -> &'static str {
        match self {
            Mode::Swim if !me.body.is_grounded() => "swim",
            Mode::Ground | Mode::Swim => ground::animation(controller, me),
            Mode::Air => air::animation(me),
            Mode::Climb => "climb",
        }
    }
}
