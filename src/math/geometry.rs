//! Vectors and axis-aligned boxes. The y axis points down.

use super::Fx;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

/// One of the two directions of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Rightward.
    X,
    /// Downward.
    Y,
}

impl Axis {
    /// The axis at right angles to this one.
    pub const fn across(self) -> Axis {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }
}

/// A position or size in pixels, or a velocity in pixels a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vec2 {
    /// Rightward.
    pub x: Fx,
    /// Downward.
    pub y: Fx,
}

impl Vec2 {
    /// No distance.
    pub const ZERO: Vec2 = Vec2::int(0, 0);
    /// The normal of a flat floor.
    pub const UP: Vec2 = Vec2::int(0, -1);

    /// From its components.
    pub const fn new(x: Fx, y: Fx) -> Vec2 {
        Vec2 { x, y }
    }

    /// From whole pixels.
    pub const fn int(x: i32, y: i32) -> Vec2 {
        Vec2::new(Fx::int(x), Fx::int(y))
    }

    /// `length` along one axis.
    pub const fn along(axis: Axis, length: Fx) -> Vec2 {
        match axis {
            Axis::X => Vec2::new(length, Fx::ZERO),
            Axis::Y => Vec2::new(Fx::ZERO, length),
        }
    }

    /// Its length, rounded down.
    pub fn length(self) -> Fx {
        Fx::saturate(self.dot(self).unsigned_abs().isqrt() as i64)
    }

    /// The same direction at another length. Zero stays zero.
    pub fn with_length(self, length: Fx) -> Vec2 {
        let longest = self.x.abs().max(self.y.abs()).raw();
        if longest == 0 {
            return self;
        }
        // Enlarged first, since the root of a short vector has too few digits.
        let shift = longest.leading_zeros().saturating_sub(2);
        let (x, y) = (self.x.wide() << shift, self.y.wide() << shift);
        let now = (x * x + y * y).isqrt();
        let nearest = |part: i64| {
            let scaled = part * length.wide();
            Fx::saturate((scaled + scaled.signum() * (now / 2)) / now)
        };
        Vec2::new(nearest(x), nearest(y))
    }

    /// In units of 1/4096 squared.
    pub(crate) const fn dot(self, other: Vec2) -> i64 {
        self.x.wide() * other.x.wide() + self.y.wide() * other.y.wide()
    }

    /// Positive when `other` turns clockwise on screen from `self`.
    pub(crate) const fn cross(self, other: Vec2) -> i64 {
        self.x.wide() * other.y.wide() - self.y.wide() * other.x.wide()
    }

    pub(crate) fn share(self, numerator: i64, denominator: i64) -> Vec2 {
        Vec2::new(self.x.share(numerator, denominator), self.y.share(numerator, denominator))
    }

    pub(crate) fn min(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x.min(other.x), self.y.min(other.y))
    }

    pub(crate) fn max(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x.max(other.x), self.y.max(other.y))
    }

    pub(crate) fn clamp_each(self, limit: Fx) -> Vec2 {
        self.min(Vec2::new(limit, limit)).max(Vec2::new(-limit, -limit))
    }
}

impl Index<Axis> for Vec2 {
    type Output = Fx;
    fn index(&self, axis: Axis) -> &Fx {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
        }
    }
}

impl IndexMut<Axis> for Vec2 {
    fn index_mut(&mut self, axis: Axis) -> &mut Fx {
        match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
        }
    }
}

impl Add for Vec2 {
    type Output = Vec2;
    fn add(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;
    fn sub(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Vec2;
    fn neg(self) -> Vec2 {
        Vec2::new(-self.x, -self.y)
    }
}

impl Mul<Fx> for Vec2 {
    type Output = Vec2;
    fn mul(self, factor: Fx) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Vec2) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Vec2) {
        *self = *self - other;
    }
}

/// A half-open box: it holds its top and left edges only, so boxes that touch do not overlap.
///
/// ```
/// use vblank::Aabb;
/// assert!(!Aabb::int(0, 0, 16, 16).overlaps(Aabb::int(16, 0, 16, 16)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aabb {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Aabb {
    /// From its top-left corner and size.
    pub fn new(top_left: Vec2, size: Vec2) -> Aabb {
        Aabb { min: top_left, max: top_left + size }
    }

    /// From whole pixels.
    pub fn int(x: i32, y: i32, width: i32, height: i32) -> Aabb {
        Aabb::new(Vec2::int(x, y), Vec2::int(width, height))
    }

    /// A box of `size` whose bottom centre is `foot`.
    pub fn standing_on(foot: Vec2, size: Vec2) -> Aabb {
        Aabb::new(foot - Vec2::new(size.x / 2, size.y), size)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min + Vec2::new(self.size().x / 2, self.size().y / 2)
    }

    /// The middle of the bottom edge.
    pub fn foot(self) -> Vec2 {
        Vec2::new(self.centre().x, self.max.y)
    }

    /// Moved by `offset`.
    pub fn shifted(self, offset: Vec2) -> Aabb {
        Aabb { min: self.min + offset, max: self.max + offset }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: Fx) -> Aabb {
        let margin = Vec2::new(margin, margin);
        Aabb { min: self.min - margin, max: self.max + margin }
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Aabb) -> bool {
        self.overlaps_on(Axis::X, other) & self.overlaps_on(Axis::Y, other)
    }

    /// Whether it holds `point`.
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Aabb::new(point, Vec2::new(Fx::STEP, Fx::STEP)))
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Aabb) -> Aabb {
        Aabb { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn overlaps_on(self, axis: Axis, other: Aabb) -> bool {
        (self.min[axis] < other.max[axis]) & (other.min[axis] < self.max[axis])
    }

    /// What both cover. Inside out, if they are apart.
    pub(crate) fn intersection(self, other: Aabb) -> Aabb {
        Aabb { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Everything it covers while moving by `movement`.
    pub(crate) fn swept(self, movement: Vec2) -> Aabb {
        self.union(self.shifted(movement))
    }

    pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Aabb {
        points.into_iter().map(|at| Aabb { min: at, max: at }).reduce(Aabb::union).unwrap_or_default()
    }

    /// Clockwise on screen, from the top left.
    pub(crate) fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.max.x, self.min.y), self.max, Vec2::new(self.min.x, self.max.y)]
    }
}
