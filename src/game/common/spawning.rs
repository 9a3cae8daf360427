//! Placing the actors that others spawn, and removing actors with an effect.

use vblank::{Fx, Me, Prefab, Vec2};

/// The upward speed of what comes out of a block or an enemy, in screen pixels a tick.
const TOSS_SPEED: i32 = 3;

/// `centre`, raised if need be so that a `prefab` there stands no lower than `floor_y`. An actor spawned
/// inside a one-way floor would fall through it.
pub fn above_floor(me: &Me, prefab: Prefab, centre: Vec2, floor_y: Fx) -> Vec2 {
    let Some((_, body)) = me.prefab(prefab) else { return centre };
    let half_height = body.bounds().max.y - body.bounds().centre().y;
    Vec2::new(centre.x, centre.y.min(floor_y - half_height))
}

/// Where a missile starts: at `hand`, but clear of the floor, where it would burst or fall through.
pub fn muzzle(me: &Me, missile: Prefab, hand: Vec2) -> Vec2 {
    if me.body.is_grounded() {
        above_floor(me, missile, hand, me.bounds().max.y - me.scale() / 2)
    } else {
        hand
    }
}

/// Tosses out what a block holds or an enemy drops. What would never come back down is not thrown.
pub fn toss(me: &mut Me, prefab: Prefab, centre: Vec2, floor_y: Fx) {
    let Some((class, body)) = me.prefab(prefab) else { return };
    let centre = above_floor(me, prefab, centre, floor_y);
    // A weightless pickup slows itself to a stop.
    let lift = if body.gravity > Fx::ZERO || class == "pickup" { me.scale() * TOSS_SPEED } else { Fx::ZERO };
    me.spawn(prefab, centre, body.velocity + Vec2::UP * lift);
}

/// Removes the actor, and shows the particle `effect` where it was.
pub fn vanish(me: &mut Me, effect: &str) {
    me.effect(effect, me.bounds().centre(), Vec2::ZERO);
    me.remove();
}
