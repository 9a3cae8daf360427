//! Slow and obvious geometry, which shares no code with the engine's.

use crate::math::{Aabb, Vec2};

/// Whether two convex outlines share any area: no side of either has them on opposite hands. Exact.
pub fn outlines_overlap(first: &[Vec2], second: &[Vec2]) -> bool {
    let separates = |(from, to): (Vec2, Vec2)| {
        let shadow = |outline: &[Vec2]| {
            let places = outline.iter().map(|&corner| (to - from).cross(corner - from));
            places.fold((i64::MAX, i64::MIN), |(low, high), place| (low.min(place), high.max(place)))
        };
        let (first, second) = (shadow(first), shadow(second));
        first.1 <= second.0 || second.1 <= first.0
    };
    !edges(first).chain(edges(second)).any(separates)
}

pub fn box_overlaps(bounds: Aabb, outline: &[Vec2]) -> bool {
    bounds.overlaps(Aabb::around(outline.iter().copied())) && outlines_overlap(&bounds.corners(), outline)
}

pub fn edges<T: Copy>(outline: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..outline.len()).map(|index| (outline[index], outline[(index + 1) % outline.len()]))
}

pub fn twice_area(outline: &[Vec2]) -> i64 {
    edges(outline).map(|(from, to)| from.cross(to)).sum::<i64>().abs()
}

pub type Point = [f64; 2];

pub fn exact(point: Vec2) -> Point {
    [point.x.to_f64(), point.y.to_f64()]
}

/// All points within `radius` of a convex outline, which may be a single point.
#[derive(Clone, Debug)]
pub struct Blob {
    pub outline: Vec<Point>,
    pub radius: f64,
}

impl Blob {
    pub fn shifted(&self, [dx, dy]: Point) -> Blob {
        Blob { outline: self.outline.iter().map(|[x, y]| [x + dx, y + dy]).collect(), ..*self }
    }

    /// The gap to `other`; if they overlap, minus the depth.
    pub fn distance(&self, other: &Blob) -> f64 {
        let sides = || edges(&self.outline).chain(edges(&other.outline)).filter(|(from, to)| from != to);
        let gaps = sides().map(|(from, to)| {
            let length = (to[0] - from[0]).hypot(to[1] - from[1]);
            let normal = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
            let (mine, theirs) = (self.shadow(normal), other.shadow(normal));
            (mine.0 - theirs.1).max(theirs.0 - mine.1)
        });
        let cores = match gaps.reduce(f64::max) {
            Some(gap) if gap < 0.0 => gap,
            _ => self.nearest_corner_to(other).min(other.nearest_corner_to(self)),
        };
        cores - self.radius - other.radius
    }

    fn shadow(&self, axis: Point) -> (f64, f64) {
        let places = self.outline.iter().map(|[x, y]| x * axis[0] + y * axis[1]);
        places.fold((f64::MAX, f64::MIN), |(low, high), place| (low.min(place), high.max(place)))
    }

    fn nearest_corner_to(&self, other: &Blob) -> f64 {
        let to_side = |[x, y]: Point, (from, to): (Point, Point)| {
            let (dx, dy, x, y) = (to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-30)).clamp(0.0, 1.0);
            (x - along * dx).powi(2) + (y - along * dy).powi(2)
        };
        let all =
            self.outline.iter().flat_map(|&at| edges(&other.outline).map(move |side| to_side(at, side)));
        all.fold(f64::MAX, f64::min).sqrt()
    }
}
