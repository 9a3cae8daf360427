//! Convex shapes.

use crate::math::{Aabb, Fx, Vec2};

/// A convex shape. Concave outlines are several of these: see [`Shape::polygon`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) bounds: Aabb,
    pub(super) geometry: Geometry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Geometry {
    Rect,
    Circle,
    /// Clockwise on screen, with no three corners in line.
    Convex(Box<[Vec2]>),
}

impl Shape {
    /// An upright rectangle.
    pub fn rect(bounds: Aabb) -> Shape {
        Shape { bounds, geometry: Geometry::Rect }
    }

    /// A circle.
    pub fn circle(centre: Vec2, radius: Fx) -> Shape {
        Shape { bounds: Aabb { min: centre, max: centre }.grown(radius.abs()), geometry: Geometry::Circle }
    }

    /// The convex pieces of a polygon of either winding: one if it is convex, none if it has no area.
    pub fn polygon(corners: &[Vec2]) -> Vec<Shape> {
        super::split::convex_pieces(corners).into_iter().map(Shape::convex).collect()
    }

    /// A circle if `bounds` is square, and otherwise a polygon of sixteen sides.
    pub(crate) fn ellipse(bounds: Aabb) -> Vec<Shape> {
        match bounds.size() {
            size if size.x == size.y => vec![Shape::circle(bounds.centre(), size.x / 2)],
            _ => Shape::polygon(&ellipse_corners(bounds)),
        }
    }

    fn convex(corners: Vec<Vec2>) -> Shape {
        let bounds = Aabb::around(corners.iter().copied());
        if corners.len() == 4 && corners.iter().all(|corner| bounds.corners().contains(corner)) {
            return Shape::rect(bounds);
        }
        Shape { bounds, geometry: Geometry::Convex(corners.into()) }
    }

    /// The smallest upright box around it.
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Its corners, clockwise on screen. A circle gives sixteen points on its rim.
    pub fn corners(&self) -> Vec<Vec2> {
        match &self.geometry {
            Geometry::Rect => self.bounds.corners().into(),
            Geometry::Circle => ellipse_corners(self.bounds).into(),
            Geometry::Convex(corners) => corners.to_vec(),
        }
    }

    pub(crate) fn is_rect(&self) -> bool {
        self.geometry == Geometry::Rect
    }

    pub(super) fn radius(&self) -> Fx {
        self.bounds.size().x / 2
    }
}

fn ellipse_corners(bounds: Aabb) -> [Vec2; 16] {
    let (centre, size) = (bounds.centre(), bounds.size());
    std::array::from_fn(|index| {
        let turn = Fx::ratio(index as i32, 16);
        centre + Vec2::new(size.x / 2 * turn.cos_turns(), size.y / 2 * turn.sin_turns())
    })
}

/// Each side's first corner and its outward normal, which is as long as the side.
pub(super) fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| {
        let along = to - from;
        (from, Vec2::new(along.y, -along.x))
    })
}
