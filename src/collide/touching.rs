//! The terrain surfaces that a body is against, for drawing. A tick never asks.

use super::piece::Side;
use super::solids::{Block, Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

/// Rounding can leave a box this far from a slope that it has met.
const FLUSH: Fx = Fx::from_raw(4);

impl Solids<'_> {
    /// A point and a unit normal for each side on which `bounds` is flush with terrain, or sunk into it.
    pub fn touching(self, bounds: Aabb, passes: Passes) -> Vec<(Vec2, Vec2)> {
        let bounds = bounds.shifted(self.way_out(bounds).unwrap_or_default());
        let mut found: Vec<(Vec2, Vec2)> = Vec::new();
        for (axis, sign) in [(Axis::Y, 1), (Axis::Y, -1), (Axis::X, 1), (Axis::X, -1)] {
            let Some(block) = self.cast(bounds, axis, FLUSH * sign, passes) else { continue };
            // A slope stops a move on both axes, and counts on the one that it faces most.
            if (Side::facing(block.normal) == Side::Wall) == (axis == Axis::X) {
                found.push((contact_point(bounds, &block), block.normal.with_length(Fx::ONE)));
            }
        }
        found
    }
}

/// The corner that meets a slope, or the middle of the edge that meets a square face.
fn contact_point(bounds: Aabb, block: &Block) -> Vec2 {
    let along = |axis: Axis| match block.normal[axis].sign() {
        0 => bounds.intersection(block.bounds).centre()[axis],
        1 => bounds.min[axis],
        _ => bounds.max[axis],
    };
    Vec2::new(along(Axis::X), along(Axis::Y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collide::{Material, Platforms, Shape, Terrain};

    #[test]
    fn floors_walls_and_slopes_each_give_one_normal() {
        let mut terrain = Terrain::new(16, 8, 4);
        terrain.fill(0, 3, Material::SOLID);
        terrain.add(
            &Shape::polygon(&[Vec2::int(64, 64), Vec2::int(128, 0), Vec2::int(128, 64)]),
            Material::SOLID,
        );
        let platforms = Platforms::default();
        let touching =
            |x, y| Solids::new(&terrain, &platforms).touching(Aabb::int(x, y, 8, 8), Passes::default());
        assert_eq!(touching(4, 39), []);
        assert_eq!(touching(0, 40), [(Vec2::int(4, 48), Vec2::UP), (Vec2::int(0, 44), Vec2::int(1, 0))]);
        assert_eq!(touching(4, 42), [(Vec2::int(8, 48), Vec2::UP)], "sunk in the floor");
        assert_eq!(touching(88, 24), [(Vec2::int(96, 32), Vec2::int(-1, -1).with_length(Fx::ONE))]);
    }
}
