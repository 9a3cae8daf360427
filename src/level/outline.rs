//! The shapes that Tiled draws, and its flips.

use crate::math::{Aabb, Vec2};

/// Tiled's flips. The diagonal one (x and y swapped) comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flip {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
}

impl Flip {
    /// Where a direction in the tile points once it is flipped.
    pub fn turn(self, way: Vec2) -> Vec2 {
        let way = if self.diagonal { Vec2::new(way.y, way.x) } else { way };
        Vec2::new(if self.x { -way.x } else { way.x }, if self.y { -way.y } else { way.y })
    }
}

/// A shape as Tiled shows it. Rotation is already applied: a turned rectangle is a polygon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    /// A point is a rectangle of no size.
    Rect(Aabb),
    Ellipse(Aabb),
    /// Either winding; it may be concave.
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
}

impl Default for Outline {
    fn default() -> Outline {
        Outline::Rect(Aabb::default())
    }
}

impl Outline {
    pub fn bounds(&self) -> Aabb {
        match self {
            Outline::Rect(bounds) | Outline::Ellipse(bounds) => *bounds,
            Outline::Polygon(points) | Outline::Polyline(points) => Aabb::around(points.iter().copied()),
        }
    }

    pub fn corners(&self) -> usize {
        match self {
            Outline::Rect(_) | Outline::Ellipse(_) => 4,
            Outline::Polygon(points) | Outline::Polyline(points) => points.len(),
        }
    }

    /// With each point moved by `to`, which must keep boxes upright.
    pub fn mapped(&self, to: impl Fn(Vec2) -> Vec2) -> Outline {
        let upright = |bounds: &Aabb| Aabb::around([to(bounds.min), to(bounds.max)]);
        match self {
            Outline::Rect(bounds) => Outline::Rect(upright(bounds)),
            Outline::Ellipse(bounds) => Outline::Ellipse(upright(bounds)),
            Outline::Polygon(points) => Outline::Polygon(points.iter().copied().map(&to).collect()),
            Outline::Polyline(points) => Outline::Polyline(points.iter().copied().map(&to).collect()),
        }
    }

    /// Where this outline of a tile of `tile_size` lies when the tile is flipped and drawn to fill `area`.
    pub fn placed(&self, tile_size: Vec2, flip: Flip, area: Aabb) -> Outline {
        let swap = |at: Vec2| if flip.diagonal { Vec2::new(at.y, at.x) } else { at };
        let (from, to) = (swap(tile_size), area.size());
        self.mapped(|at| {
            let at = swap(at);
            let x = at.x.share(to.x.wide(), from.x.wide().max(1));
            let y = at.y.share(to.y.wide(), from.y.wide().max(1));
            area.min + Vec2::new(if flip.x { to.x - x } else { x }, if flip.y { to.y - y } else { y })
        })
    }
}
