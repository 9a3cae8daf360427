//! The input and the result of a swept test between two shapes.

use super::interval::Moment;
use crate::math::{Fx, Vec2};

/// Where a shape's origin is at the start of a tick, and how far it goes in a straight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// The start.
    pub from: Vec2,
    /// The movement.
    pub by: Vec2,
}

/// The first touch of two shapes, `a` and `b`, within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// When; the start if they began overlapping.
    pub time: Moment,
    /// A unit vector toward `a`. If they began overlapping, its shortest way out.
    pub normal: Vec2,
    /// Where they touch at that time.
    pub point: Vec2,
    /// How deeply they began overlapping; zero if they began apart.
    pub depth: Fx,
}

impl Impact {
    /// As `b` sees it.
    pub(crate) fn reversed(self) -> Impact {
        Impact { normal: -self.normal, ..self }
    }
}
