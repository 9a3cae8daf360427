//! Jumping and falling.

use super::super::controller::Controller;
use vblank::{Buttons, Fx, Me};

pub fn steer(controller: &mut Controller, me: &mut Me, held: Buttons) {
    // In coyote time, or straight off a ladder.
    if controller.wants_and_can_jump(me) {
        controller.jump.take_off(me, &controller.tuning);
    }
    if held.horizontal() == 0 {
        controller.run.coast(held);
    } else {
        let top_speed = controller.run.top_speed(me, &controller.tuning, held);
        controller.run.accelerate(me, &controller.tuning, held, top_speed);
    }
    controller.fall(me, controller.jump.gravity(me, held));
}

pub fn animation(me: &Me) -> &'static str {
    if me.body.velocity.y < Fx::ZERO { "jump" } else { "fall" }
}
