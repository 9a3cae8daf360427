//! Objects and their outlines.

use super::{Flip, Place, Properties, Tileset};
use crate::collide::Material;
use crate::math::{Aabb, Vec2};
use std::sync::Arc;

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

/// One shape from a tile's collision editor.
#[derive(Clone, Debug, Default)]
pub(crate) struct Figure {
    pub name: String,
    pub outline: Outline,
}

/// What was said about a [`Figure`] in the collision editor.
#[derive(Clone, Debug, Default)]
pub(crate) struct FigureMark {
    pub written_class: String,
    pub properties: Properties,
    /// The terrain that it is in place of its tile's, if any.
    pub material: Material,
}

/// A piece of terrain from an object layer.
#[derive(Clone, Debug)]
pub(crate) struct TerrainShape {
    pub outline: Outline,
    pub material: Material,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct ObjectTile {
    pub tileset: Arc<Tileset>,
    pub id: u32,
    /// A turn by a multiple of 90 degrees is folded into this.
    pub flip: Flip,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Object {
    pub id: u32,
    pub name: String,
    /// In lower case: its own, its template's, its tile's, or inferred. Empty if it has none.
    pub class: String,
    /// In the map, with layer offsets and alignment applied. A tile object's is the rectangle it fills.
    pub outline: Outline,
    pub tile: Option<ObjectTile>,
    /// From 0, which is opaque, to 255.
    pub transparency: u8,
    /// Its own, then its template's, its tile's and its Tiled project's defaults.
    pub properties: Properties,
    pub place: Place,
}

impl Object {
    /// Whether it stays away until it is signalled.
    pub fn is_dormant(&self) -> bool {
        self.properties.flag("dormant") == Some(true)
    }
}
