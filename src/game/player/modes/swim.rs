//! Swimming, and wading along the bottom.

use super::super::super::common::sensing::material_around;
use super::super::controller::Controller;
use super::super::terrain::is_standing;
use vblank::collide::Material;
use vblank::{Buttons, Fx, Me, Vec2};

/// In screen pixels a tick.
const STROKE_SPEED: Fx = Fx::ratio(7, 4);
/// Before the engine cuts it to a quarter, as it does for every body in water.
const GRAVITY: Fx = Fx::ratio(1, 4);
/// With its centre this near to the surface, in screen pixels, the player can jump out.
const JUMP_OUT_DEPTH: i32 = 12;

pub fn steer(controller: &mut Controller, me: &mut Me, held: Buttons) {
    if controller.wants_to_drop(me, held) {
        controller.jump.drop_through(me);
    } else if controller.wants_jump(me) && is_near_surface(me) {
        controller.jump.take_off(me, &controller.tuning);
    } else if controller.wants_jump(me) {
        controller.jump.push_up(me, STROKE_SPEED);
        me.announce("swim");
        me.effect("bubble", me.bounds().min, Vec2::ZERO);
    }
    let top_speed = if controller.form.is_crouching && is_standing(me) {
        controller.crawl_speed()
    } else if held.has(Buttons::B) {
        controller.tuning.walk_speed * 5 / 6
    } else {
        controller.tuning.walk_speed * 4 / 6
    };
    controller.run.accelerate(me, &controller.tuning, held, top_speed);
    controller.fall(me, GRAVITY);
}

fn is_near_surface(me: &Me) -> bool {
    let above = material_around(me, me.bounds().centre() - Vec2::new(Fx::ZERO, me.scale() * JUMP_OUT_DEPTH));
    !above.has(Material::WATER) && !above.is_solid()
}
