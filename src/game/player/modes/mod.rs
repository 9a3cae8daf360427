//! The player's state machine. Every transition is in this file, and each mode's steering is in its own.

mod air;
mod climb;
mod ground;
mod swim;

use super::controller::Controller;
use super::terrain::is_standing;
use vblank::{Buttons, Me};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayerMode {
    Ground,
    Air,
    Swim,
    Climb,
}
vblank::state!(enum PlayerMode);

impl PlayerMode {
    /// The mode for the coming move. A ladder comes first, until the player jumps off it or runs out of it.
    pub fn before_move(self, controller: &Controller, me: &Me, held: Buttons) -> PlayerMode {
        let wants_ladder = self == PlayerMode::Climb || climb::reaches_for_ladder(me, held);
        if wants_ladder && !controller.wants_and_can_jump(me) && climb::can_hold_on(me, held) {
            PlayerMode::Climb
        } else {
            PlayerMode::off_ladder(controller, is_standing(me))
        }
    }

    /// The mode once the move has taken the player onto or off the ground, or into or out of water.
    pub fn after_move(self, controller: &Controller, me: &Me) -> PlayerMode {
        if self == PlayerMode::Climb {
            self
        } else {
            PlayerMode::off_ladder(controller, me.body.is_grounded())
        }
    }

    /// The mode after a stomp or a spring, which throws the player off a ladder too.
    pub fn after_launch(controller: &Controller) -> PlayerMode {
        PlayerMode::off_ladder(controller, false)
    }

    fn off_ladder(controller: &Controller, is_on_ground: bool) -> PlayerMode {
        if controller.is_in_water {
            PlayerMode::Swim
        } else if is_on_ground {
            PlayerMode::Ground
        } else {
            PlayerMode::Air
        }
    }

    /// Sets the body's velocity and gravity for this tick.
    pub fn steer(self, controller: &mut Controller, me: &mut Me, held: Buttons) {
        me.body.drops_through = false;
        if self != PlayerMode::Climb {
            controller.jump.boost_if_just_sprung(me);
        }
        match self {
            PlayerMode::Ground => ground::steer(controller, me, held),
            PlayerMode::Air => air::steer(controller, me, held),
            PlayerMode::Swim => swim::steer(controller, me, held),
            PlayerMode::Climb => climb::steer(controller, me, held),
        }
    }

    pub fn animation(self, controller: &Controller, me: &Me) -> &'static str {
        match self {
            PlayerMode::Swim if !me.body.is_grounded() => "swim",
            PlayerMode::Ground | PlayerMode::Swim => ground::animation(controller, me),
            PlayerMode::Air => air::animation(me),
            PlayerMode::Climb => "climb",
        }
    }
}
