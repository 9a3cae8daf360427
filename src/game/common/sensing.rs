//! What an actor can tell of its surroundings. Each answer is the same in a mirrored map.

use vblank::collide::Material;
use vblank::{Aabb, Fx, Me, Touch, Vec2};

/// The deepest drop that counts as a step and not a ledge, in screen pixels: just short of a tile.
const MAX_STEP_DOWN: i32 = 14;
/// How far apart a slope is sampled, in screen pixels.
const SAMPLE_SPACING: i32 = 4;

/// Whether the other actor came down on this one, within 60 degrees of straight down.
pub fn is_from_above(touch: &Touch) -> bool {
    touch.normal.y >= Fx::ratio(1, 2)
}

/// From the actor's centre to the player's; zero if there is no player.
pub fn toward_player(me: &Me) -> Vec2 {
    me.player().map_or(Vec2::ZERO, |player| player.body().bounds().centre() - me.bounds().centre())
}

/// Whether the actor is off the ground with its centre in lava, or other lethal terrain.
pub fn has_sunk(me: &Me) -> bool {
    !me.body.is_grounded() && material_around(me, me.bounds().centre()).has(Material::LETHAL)
}

/// The terrain on both sides of `point`, which may be on the line between two cells.
pub fn material_around(me: &Me, point: Vec2) -> Material {
    me.material_in(Aabb::new(point - Vec2::new(Fx::STEP, Fx::ZERO), Vec2::new(Fx::STEP * 2, Fx::STEP)))
}

/// The x just outside the actor, on its left if `way` is -1 and on its right if it is 1.
pub fn beside(me: &Me, way: i32) -> Fx {
    if way > 0 { me.bounds().max.x } else { me.bounds().min.x - Fx::STEP }
}

/// Whether a `step` along the ground toward `way` keeps the actor on a floor or a slope.
pub fn has_floor_ahead(me: &Me, way: i32, step: Fx) -> bool {
    let (width, scale) = (me.bounds().size().x, me.scale());
    // A fast actor looks further ahead, since one step could carry it past a ledge.
    let stride = (step - width / 2).max(Fx::ZERO);
    let toe = beside(me, way) + stride * way;
    if has_floor_within(me, toe, width.min(scale * MAX_STEP_DOWN) + scale) {
        return true;
    }
    // Going downhill, a box rests on its back corner, so its front may be as far above the slope as it is
    // wide. The drop is a slope if the ground climbs all the way back to its feet, by 45 degrees at most.
    let (span, spacing) = (width + stride, scale * SAMPLE_SPACING);
    let Some(mut depth) = floor_depth(me, toe, span + scale) else { return false };
    let mut back = Fx::ZERO;
    while depth > spacing && back < span {
        back = (back + spacing).min(span);
        match floor_depth(me, toe - back * way, span + scale) {
            Some(next) if depth - next <= spacing + scale / 2 => depth = next,
            _ => return false,
        }
    }
    depth <= spacing
}

fn has_floor_within(me: &Me, x: Fx, depth: Fx) -> bool {
    let top = me.bounds().max.y - me.scale();
    let below = me.material_in(Aabb::new(Vec2::new(x, top), Vec2::new(Fx::STEP, depth + me.scale())));
    below.is_solid() || below.has(Material::ONEWAY)
}

/// How far below its feet the floor at `x` is, up to `limit`.
fn floor_depth(me: &Me, x: Fx, limit: Fx) -> Option<Fx> {
    if has_floor_within(me, x, Fx::STEP) {
        return Some(Fx::ZERO);
    }
    let feet = me.bounds().max.y;
    me.ray(Vec2::new(x, feet), Vec2::new(x, feet + limit)).map(|hit| hit.point.y - feet)
}
