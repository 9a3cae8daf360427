//! Where, and how fast, one actor puts out another.

use vblank::{Fx, Me, Prefab, Vec2};

/// The upward speed of what comes out of a block or an enemy, in screen pixels a tick.
const TOSS_SPEED: i32 = 3;

/// `centre`, raised if need be so that a `prefab` there stands no lower than `floor_y`. One that began in
/// a one-way floor would fall through it.
pub fn standing_room(me: &Me, prefab: Prefab, centre: Vec2, floor_y: Fx) -> Vec2 {
    let Some((_, body)) = me.prefab(prefab) else { return centre };
    let half_height = body.bounds().max.y - body.bounds().centre().y;
    Vec2::new(centre.x, centre.y.min(floor_y - half_height))
}

/// Where a missile starts: at `hand`, unless it would touch the floor there, and so burst or fall through.
pub fn muzzle(me: &Me, missile: Prefab, hand: Vec2) -> Vec2 {
    if me.body.is_grounded() {
        standing_room(me, missile, hand, me.bounds().max.y - me.scale() / 2)
    } else {
        hand
    }
}

/// Tosses out what a block holds or an enemy drops. What nothing would bring back down is set in place.
pub fn toss(me: &mut Me, prefab: Prefab, centre: Vec2, floor_y: Fx) {
    let Some((class, body)) = me.prefab(prefab) else { return };
    let centre = standing_room(me, prefab, centre, floor_y);
    // A weightless pickup slows itself to a stop.
    let lift = if body.gravity > Fx::ZERO || class == "pickup" { me.scale() * TOSS_SPEED } else { Fx::ZERO };
    me.spawn(prefab, centre, body.velocity + Vec2::UP * lift);
}
