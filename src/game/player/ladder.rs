//! Climbing.

use vblank::collide::Material;
use vblank::{Aabb, Buttons, Fx, Me, Vec2};

/// The ladder behind the middle of the player, or with `below`, under its feet.
fn ladder(me: &Me, below: bool) -> Option<Aabb> {
    let bounds = me.bounds();
    let middle = Aabb::standing_on(bounds.foot(), Vec2::new(bounds.size().x / 2, bounds.size().y));
    let under = Aabb::new(Vec2::new(middle.min.x, bounds.max.y), Vec2::new(middle.size().x, Fx::STEP));
    me.find(if below { under } else { middle }, Material::LADDER)
}

pub fn grabs(me: &Me, held: Buttons) -> bool {
    match held.vertical() {
        0 => false,
        // Not just after jumping off it, or holding up would cancel the jump.
        _ if me.body.velocity.y < -me.scale() * 2 => false,
        -1 => ladder(me, false).is_some(),
        _ => ladder(me, me.body.is_grounded()).is_some(),
    }
}

/// Sets its velocity for one tick on a ladder. False if it has come off.
pub fn climb(me: &mut Me, held: Buttons, speed: Fx) -> bool {
    let (below, goes_down) = (ladder(me, true), held.vertical() > 0);
    let Some(rails) = ladder(me, false).or(below.filter(|_| goes_down)) else { return false };
    if me.body.is_grounded() && (held.vertical() == 0 || goes_down && below.is_none()) {
        return false;
    }
    // Centred on a narrow ladder, it fits through the shaft that the ladder runs in.
    let off_centre = rails.centre().x - me.bounds().centre().x;
    let sideways = match held.horizontal() {
        0 if rails.size().x <= me.bounds().size().x * 2 => off_centre.clamp(-speed * 2, speed * 2),
        way => speed * way * 3 / 4,
    };
    me.body.velocity = Vec2::new(sideways, speed * held.vertical());
    me.body.gravity = Fx::ZERO;
    me.body.drops_through = below.is_some();
    true
}
