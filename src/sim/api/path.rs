//! A line for an actor to follow.

use crate::math::{Fx, Vec2};
use std::sync::Arc;

/// A polyline, followed there and back, or a polygon, followed round and round.
#[derive(Clone, Debug)]
pub struct Path {
    /// Each corner, relative to the first, with its distance along the line.
    corners: Arc<[(Vec2, Fx)]>,
    is_closed: bool,
}
crate::state!(Path { corners, is_closed });

impl Path {
    /// The longest path, in pixels.
    pub(crate) const MAX_LENGTH: Fx = Fx::int(250_000);

    /// None if it is too long.
    pub(crate) fn new(points: &[Vec2], is_closed: bool) -> Option<Path> {
        let first = points.first().copied().unwrap_or_default();
        let mut corners = vec![(Vec2::ZERO, Fx::ZERO)];
        for &point in points.iter().chain(is_closed.then_some(&first)) {
            let (last, distance) = corners[corners.len() - 1];
            let step = (point - first - last).length();
            if step > Self::MAX_LENGTH - distance {
                return None;
            }
            corners.extend((step > Fx::ZERO).then_some((point - first, distance + step)));
        }
        Some(Path { corners: corners.into(), is_closed })
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().map(|(corner, _)| *corner)
    }

    /// Adds `step` to the distance `travelled` around the whole trip, and returns the movement.
    pub fn advance(&self, travelled: &mut Fx, step: Fx) -> Vec2 {
        let from = self.offset(*travelled);
        *travelled = self.within_trip(travelled.wide() + step.wide());
        self.offset(*travelled) - from
    }

    /// The distance from the start back to the start.
    pub fn round_trip(&self) -> Fx {
        self.corners[self.corners.len() - 1].1 * if self.is_closed { 1 } else { 2 }
    }

    /// Where a follower is, relative to its start, after going `distance`.
    pub fn offset(&self, distance: Fx) -> Vec2 {
        let distance = self.within_trip(distance.wide());
        let along = if self.is_closed { distance } else { distance.min(self.round_trip() - distance) };
        let next = self.corners.partition_point(|(_, reached)| *reached <= along);
        let (from, start) = self.corners[next - 1];
        self.corners
            .get(next)
            .map_or(from, |&(to, end)| from + (to - from).share((along - start).wide(), (end - start).wide()))
    }

    fn within_trip(&self, raw: i64) -> Fx {
        Fx::saturate(raw.checked_rem_euclid(self.round_trip().wide()).unwrap_or(0))
    }
}
