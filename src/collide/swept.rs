//! Swept tests between two shapes: swept separating axes for boxes and polygons, and `round` for circles.
//! Nothing rotates, so one shape can stand still and the other take the whole relative movement.

use super::impact::{Impact, Motion};
use super::interval::{Moment, OverlapInterval, depth_along};
use super::round;
use super::shape::{Geometry, Shape, sides};
use crate::math::{Aabb, Fx, Vec2};

/// Whether, when and where two moving shapes overlap at any moment of a tick.
///
/// ```
/// use vblank::collide::{Motion, Shape, sweep};
/// use vblank::{Aabb, Fx, Vec2};
///
/// let (shot, post) = (Shape::circle(Vec2::ZERO, Fx::int(2)), Shape::rect(Aabb::int(102, -8, 1, 16)));
/// let flight = Motion { from: Vec2::ZERO, by: Vec2::int(400, 0) };
/// let impact = sweep(&shot, flight, &post, Motion::default()).unwrap();
/// assert_eq!((impact.time.to_f64(), impact.point), (0.25, Vec2::int(102, 0)));
/// ```
pub fn sweep(a: &Shape, a_motion: Motion, b: &Shape, b_motion: Motion) -> Option<Impact> {
    let (a_box, b_box) = (a.bounds.shifted(a_motion.from), b.bounds.shifted(b_motion.from));
    // Besides saving time, this keeps the numbers below small enough not to overflow.
    let of_boxes = sweep_boxes(a_box, a_motion.by, b_box, b_motion.by)?;
    let (offset, movement) = (a_motion.from - b_motion.from, a_motion.by - b_motion.by);
    let (a_corners, b_corners) = (a.bounds.corners(), b.bounds.corners());
    let seen_from_b = match (corners(a, &a_corners), corners(b, &b_corners)) {
        _ if a.is_rect() && b.is_rect() => return Some(of_boxes),
        (Some(a), Some(b)) => polygons(a, offset, movement, b)?,
        (None, Some(b)) => round::against_polygon(a.bounds.centre() + offset, a.radius(), movement, b)?,
        (None, None) => {
            let centre = a.bounds.centre() + offset;
            round::against_circle(centre, a.radius(), movement, b.bounds.centre(), b.radius())?
        }
        (Some(_), None) => return sweep(b, b_motion, a, a_motion).map(Impact::reversed),
    };
    Some(Impact {
        point: seen_from_b.point + b_motion.from + seen_from_b.time.of(b_motion.by),
        ..seen_from_b
    })
}

fn corners<'a>(shape: &'a Shape, of_bounds: &'a [Vec2]) -> Option<&'a [Vec2]> {
    match &shape.geometry {
        Geometry::Rect => Some(of_bounds),
        Geometry::Circle => None,
        Geometry::Convex(corners) => Some(corners),
    }
}

/// [`sweep`] for two upright boxes.
#[inline(always)]
pub(crate) fn sweep_boxes(a: Aabb, a_by: Vec2, b: Aabb, b_by: Vec2) -> Option<Impact> {
    if a.overlaps(b) {
        let (normal, depth) = way_out(a, b);
        return Some(Impact { time: Moment::START, normal, point: a.intersection(b).centre(), depth });
    }
    let mut interval = OverlapInterval::new(a_by - b_by);
    interval.within(a, b)?;
    let entry = interval.close()??;
    let time = entry.time.moment();
    let point = a.shifted(entry.time.of(a_by)).intersection(b.shifted(entry.time.of(b_by))).centre();
    Some(Impact { time, normal: entry.normal, point, depth: Fx::ZERO })
}

/// The minimum translation that takes `a` out of `b`: its direction and its length.
#[inline]
fn way_out(a: Aabb, b: Aabb) -> (Vec2, Fx) {
    let (back, ahead) = (a.max - b.min, b.max - a.min);
    let depth = back.min(ahead);
    if depth.y <= depth.x {
        (Vec2::int(0, if back.y <= ahead.y { -1 } else { 1 }), depth.y)
    } else {
        (Vec2::int(if back.x <= ahead.x { -1 } else { 1 }, 0), depth.x)
    }
}

/// Swept separating axes: `a`, shifted by `offset` and moving, against a still `b`.
fn polygons(a: &[Vec2], offset: Vec2, movement: Vec2, b: &[Vec2]) -> Option<Impact> {
    let nearest = |points: &[Vec2], shift: Vec2, normal: Vec2| {
        points.iter().map(|&point| normal.dot(point + shift)).min().unwrap_or(0)
    };
    let faces = || {
        let of_b = sides(b).map(|(corner, normal)| (normal, nearest(a, offset - corner, normal)));
        of_b.chain(sides(a).map(|(corner, normal)| (-normal, nearest(b, -offset - corner, normal))))
    };
    let mut interval = OverlapInterval::new(movement);
    faces().try_for_each(|(normal, gap)| interval.behind(normal, gap))?;
    let (time, normal, depth) = match interval.close()? {
        Some(entry) => (entry.time.moment(), entry.normal, Fx::ZERO),
        None => faces()
            .map(|(normal, gap)| (Moment::START, normal, depth_along(normal, gap)))
            .min_by_key(|&(_, normal, depth)| (depth, normal.with_length(Fx::ONE).y))?,
    };
    let shift = offset + time.of(movement);
    let ([a0, a1], [b0, b1]) = (leading(a, -normal), leading(b, normal));
    let mut ends = [a0 + shift, a1 + shift, b0, b1];
    ends.sort_unstable_by_key(|&end| (normal.cross(end - b0), end.x, end.y));
    let point = Aabb::around([ends[1], ends[2]]).centre();
    Some(Impact { time, normal: normal.with_length(Fx::ONE), point, depth })
}

/// The ends of the side that lies furthest along `direction`, or one corner twice.
fn leading(corners: &[Vec2], direction: Vec2) -> [Vec2; 2] {
    let reach = |corner: &Vec2| direction.dot(*corner - corners[0]);
    let furthest = corners.iter().map(reach).max();
    let mut ends = corners.iter().filter(|corner| Some(reach(corner)) == furthest);
    let first = ends.next().copied().unwrap_or_default();
    [first, ends.next().copied().unwrap_or(first)]
}
