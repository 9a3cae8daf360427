//! Climbing a ladder.

use super::super::controller::Controller;
use super::super::terrain::line_under;
use vblank::collide::Material;
use vblank::{Aabb, Buttons, Fx, Me, Vec2};

/// The player cannot grab a ladder while rising faster than this, in screen pixels a tick. Otherwise holding
/// up would cancel a jump off it.
const MAX_GRAB_SPEED: i32 = 2;

/// Whether the player is holding up or down at a ladder.
pub fn reaches_for_ladder(me: &Me, held: Buttons) -> bool {
    if held.vertical() == 0 || me.body.velocity.y < -me.scale() * MAX_GRAB_SPEED {
        return false;
    }
    let steps_down = held.vertical() > 0 && me.body.is_grounded();
    if steps_down { has_ladder_below(me) } else { has_ladder_behind(me) }
}

/// False if the player has come off the ladder, or stands on the ground and cannot climb the way held.
pub fn can_hold_on(me: &Me, held: Buttons) -> bool {
    let way = held.vertical();
    let can_descend = way > 0 && has_ladder_below(me);
    if !(has_ladder_behind(me) || can_descend) {
        return false;
    }
    !me.body.is_grounded() || (way < 0 || can_descend) && open_shift(me, alignments(me), way).is_some()
}

pub fn steer(controller: &Controller, me: &mut Me, held: Buttons) {
    let speed = controller.tuning.climb_speed;
    let sideways = if held.horizontal() == 0 {
        let shifts = alignments(me);
        open_shift(me, shifts, held.vertical()).unwrap_or(shifts[0]).clamp(-speed * 2, speed * 2)
    } else {
        speed * held.horizontal() * 3 / 4
    };
    me.body.velocity = Vec2::new(sideways, speed * held.vertical());
    me.body.gravity = Fx::ZERO;
    me.body.drops_through = has_ladder_below(me);
}

/// The middle half of the player's width. Only this part can hold a ladder.
fn torso(me: &Me) -> Aabb {
    let bounds = me.bounds();
    let inset = Vec2::new(bounds.size().x / 4, Fx::ZERO);
    Aabb { min: bounds.min + inset, max: bounds.max - inset }
}

fn has_ladder_behind(me: &Me) -> bool {
    me.material_in(torso(me)).has(Material::LADDER)
}

fn has_ladder_below(me: &Me) -> bool {
    me.material_in(line_under(torso(me))).has(Material::LADDER)
}

fn open_shift(me: &Me, shifts: [Fx; 3], way: i32) -> Option<Fx> {
    shifts.into_iter().find(|&shift| is_open(me, shift, way))
}

/// Sideways shifts that may let the player into a narrow shaft, best first: to the middle of the nearest
/// piece of ladder, to just within the whole ladder, and none.
fn alignments(me: &Me) -> [Fx; 3] {
    let area = if has_ladder_behind(me) { torso(me) } else { line_under(torso(me)) };
    let (bounds, piece) = (me.bounds(), nearest_piece(me, area));
    let centre_on = |piece: Aabb| (piece.min.x - bounds.min.x + piece.max.x - bounds.max.x) / 2;
    let usual = if piece.size().x <= bounds.size().x * 2 { centre_on(piece) } else { Fx::ZERO };
    // A ladder may be several tiles wide.
    let mut whole = piece;
    for way in [-1, 1] {
        while let Some(next) = piece_beside(me, whole, area, way) {
            whole = whole.union(next);
        }
    }
    let inside = (whole.min.x - bounds.min.x).max(Fx::ZERO) + (whole.max.x - bounds.max.x).min(Fx::ZERO);
    [usual, if whole.size().x >= bounds.size().x { inside } else { centre_on(whole) }, Fx::ZERO]
}

/// The piece of ladder at the middle of `area`, or else the one that it overlaps most. Two pieces that meet
/// at the middle count as one, so that neither side is favoured.
fn nearest_piece(me: &Me, area: Aabb) -> Aabb {
    let middle = area.centre().x;
    let column = |x: Fx| Aabb::new(Vec2::new(x, area.min.y), Vec2::new(Fx::STEP, area.size().y));
    let [left, right] = [middle - Fx::STEP, middle].map(|x| me.find(column(x), Material::LADDER));
    let both = left.into_iter().chain(right).reduce(Aabb::union);
    both.or_else(|| me.find(area, Material::LADDER)).unwrap_or(area)
}

/// The piece of ladder on the `way` side of `piece`, if that is within the player's width of `area`.
fn piece_beside(me: &Me, piece: Aabb, area: Aabb, way: i32) -> Option<Aabb> {
    let x = if way > 0 { piece.max.x } else { piece.min.x - Fx::STEP };
    let column = Aabb::new(Vec2::new(x, area.min.y), Vec2::new(Fx::STEP, area.size().y));
    me.find(column, Material::LADDER).filter(|_| column.overlaps(area.grown(me.bounds().size().x)))
}

/// Whether the player could move sideways by `shift`, and from there up or down as `way` says.
fn is_open(me: &Me, shift: Fx, way: i32) -> bool {
    let aligned = me.move_end(me.bounds(), Vec2::new(shift, Fx::ZERO));
    let step = Vec2::new(Fx::ZERO, Fx::STEP * way);
    match way {
        -1 => me.move_end(aligned, step).min.y < aligned.min.y,
        // A climber passes down through one-ways, which would stop `move_end`.
        _ => !me.material_in(aligned.shifted(step)).is_solid(),
    }
}
