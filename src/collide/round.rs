//! Swept tests for a moving circle against something still.

use super::impact::Impact;
use super::interval::{Moment, Ratio, depth_along};
use super::shape::sides;
use crate::math::{Fx, Vec2};

pub(super) fn against_circle(
    centre: Vec2,
    radius: Fx,
    movement: Vec2,
    other: Vec2,
    other_radius: Fx,
) -> Option<Impact> {
    let (apart, reach) = (centre - other, radius + other_radius);
    let clearance = i128::from(apart.dot(apart) - reach.wide() * reach.wide());
    let (time, depth) = if clearance < 0 {
        (Moment::START, reach - apart.length())
    } else {
        // The first root of |apart + movement * t| = reach. Whether there is one is decided exactly.
        let (speed, closing) = (i128::from(movement.dot(movement)), -i128::from(apart.dot(movement)));
        let discriminant = closing * closing - speed * clearance;
        let inside_at_end = clearance - 2 * closing + speed < 0;
        if closing <= 0 || discriminant <= 0 || (closing >= speed && !inside_at_end) {
            return None;
        }
        (Moment::at(closing - discriminant.isqrt(), speed), Fx::ZERO)
    };
    let toward = Some(apart + time.of(movement)).filter(|&way| way != Vec2::ZERO).unwrap_or(Vec2::UP);
    Some(Impact {
        time,
        normal: toward.with_length(Fx::ONE),
        point: other + toward.with_length(other_radius),
        depth,
    })
}

/// A circle touches a polygon on the flat of a side or at a corner; the earliest of those wins.
pub(super) fn against_polygon(centre: Vec2, radius: Fx, movement: Vec2, corners: &[Vec2]) -> Option<Impact> {
    let inside = sides(corners).all(|(corner, normal)| normal.dot(centre - corner) <= 0);
    let on_sides = sides(corners).filter_map(|side| against_side(centre, radius, movement, side, inside));
    if inside {
        return on_sides.min_by_key(|impact| (impact.depth, impact.normal.y));
    }
    let on_corners =
        corners.iter().filter_map(|&corner| against_circle(centre, radius, movement, corner, Fx::ZERO));
    on_sides.chain(on_corners).min_by_key(|impact| (impact.time, -impact.depth))
}

fn against_side(
    centre: Vec2,
    radius: Fx,
    movement: Vec2,
    side: (Vec2, Vec2),
    inside: bool,
) -> Option<Impact> {
    let (corner, normal) = side;
    let height = normal.dot(centre - corner);
    if height < 0 && !inside {
        return None;
    }
    // radius * |normal|, rounded up, which makes "nearer than the radius" an exact comparison.
    let square = i128::from(radius.wide().pow(2)) * i128::from(normal.dot(normal));
    let reach = if square == 0 { 0 } else { (square - 1).isqrt() as i64 + 1 };
    let (gap, closing) = (height - reach, -normal.dot(movement));
    let (time, depth) = match gap {
        ..0 => (Moment::START, depth_along(normal, gap)),
        _ if gap < closing => (Ratio { distance: gap, speed: closing }.moment(), Fx::ZERO),
        _ => return None,
    };
    let at = centre + time.of(movement);
    let beside = (0..=normal.dot(normal)).contains(&normal.cross(at - corner));
    let point = at - normal.with_length(radius - depth);
    (inside || beside).then(|| Impact { time, normal: normal.with_length(Fx::ONE), point, depth })
}
