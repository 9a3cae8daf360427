//! Climbing.

use vblank::collide::Material;
use vblank::{Aabb, Buttons, Fx, Me, Vec2};

/// The middle half of the player, or with `below`, the line under that.
fn reach(me: &Me, below: bool) -> Aabb {
    let bounds = me.bounds();
    let inset = Vec2::new(bounds.size().x / 4, Fx::ZERO);
    let middle = Aabb { min: bounds.min + inset, max: bounds.max - inset };
    let under = Aabb::new(Vec2::new(middle.min.x, bounds.max.y), Vec2::new(middle.size().x, Fx::STEP));
    if below { under } else { middle }
}

fn has_ladder(me: &Me, below: bool) -> bool {
    me.material_in(reach(me, below)).has(Material::LADDER)
}

pub fn grabs(me: &Me, held: Buttons) -> bool {
    match held.vertical() {
        0 => false,
        // Not just after jumping off it, or holding up would cancel the jump.
        _ if me.body.velocity.y < -me.scale() * 2 => false,
        -1 => has_ladder(me, false),
        _ => has_ladder(me, me.body.is_grounded()),
    }
}

/// Sets its velocity for one tick on a ladder. False if it has come off, or stands and has no way to go.
pub fn climb(me: &mut Me, held: Buttons, speed: Fx) -> bool {
    let (way, is_behind, is_below) = (held.vertical(), has_ladder(me, false), has_ladder(me, true));
    if !(is_behind || is_below && way > 0) {
        return false;
    }
    let shifts = alignments(me, reach(me, !is_behind));
    let open = shifts.into_iter().find(|&shift| is_open(me, shift, way));
    if me.body.is_grounded() && (way == 0 || way > 0 && !is_below || open.is_none()) {
        return false;
    }
    let sideways = match held.horizontal() {
        0 => open.unwrap_or(shifts[0]).clamp(-speed * 2, speed * 2),
        across => speed * across * 3 / 4,
    };
    me.body.velocity = Vec2::new(sideways, speed * way);
    me.body.gravity = Fx::ZERO;
    me.body.drops_through = is_below;
    true
}

/// The sideways shifts that may fit the player to the shaft that the ladder in `area` runs in, best first.
fn alignments(me: &Me, area: Aabb) -> [Fx; 3] {
    let (bounds, rails) = (me.bounds(), nearest_rails(me, area));
    let centre_on = |rails: Aabb| (rails.min.x - bounds.min.x + rails.max.x - bounds.max.x) / 2;
    let usual = if rails.size().x <= bounds.size().x * 2 { centre_on(rails) } else { Fx::ZERO };
    // A ladder may be several tiles wide.
    let mut whole = rails;
    for way in [-1, 1] {
        while let Some(next) = rails_beside(me, whole, area, way) {
            whole = whole.union(next);
        }
    }
    let inside = (whole.min.x - bounds.min.x).max(Fx::ZERO) + (whole.max.x - bounds.max.x).min(Fx::ZERO);
    [usual, if whole.size().x >= bounds.size().x { inside } else { centre_on(whole) }, Fx::ZERO]
}

/// The piece of ladder that `area` overlaps most. Of several alike, the one nearest its middle; and of two
/// as near, both together, so that neither side is favoured.
fn nearest_rails(me: &Me, area: Aabb) -> Aabb {
    let middle = area.centre().x;
    let column = |x: Fx| Aabb::new(Vec2::new(x, area.min.y), Vec2::new(Fx::STEP, area.size().y));
    let [left, right] = [middle - Fx::STEP, middle].map(|x| me.find(column(x), Material::LADDER));
    let both = left.into_iter().chain(right).reduce(Aabb::union);
    both.or_else(|| me.find(area, Material::LADDER)).unwrap_or(area)
}

/// The piece of ladder that adjoins `rails` on its `way` side, level with `area` and within the player's width of it.
fn rails_beside(me: &Me, rails: Aabb, area: Aabb, way: i32) -> Option<Aabb> {
    let x = if way > 0 { rails.max.x } else { rails.min.x - Fx::STEP };
    let column = Aabb::new(Vec2::new(x, area.min.y), Vec2::new(Fx::STEP, area.size().y));
    me.find(column, Material::LADDER).filter(|_| column.overlaps(area.grown(me.bounds().size().x)))
}

/// Whether it could move sideways by `shift`, and from there up or down as `way` says.
fn is_open(me: &Me, shift: Fx, way: i32) -> bool {
    let aligned = me.move_end(me.bounds(), Vec2::new(shift, Fx::ZERO));
    let step = Vec2::new(Fx::ZERO, Fx::STEP * way);
    match way {
        -1 => me.move_end(aligned, step).min.y < aligned.min.y,
        // A climber passes down through one-ways, which would stop `move_end`.
        _ => !me.material_in(aligned.shifted(step)).is_solid(),
    }
}
