//! Cuts a polygon into convex pieces.

use crate::math::Vec2;
use std::collections::BTreeMap;

/// Each piece is clockwise on screen, with no three corners in line.
pub(super) fn convex_pieces(outline: &[Vec2]) -> Vec<Vec<Vec2>> {
    let mut triangles: Vec<u32> = Vec::new();
    // Floats hold these integers exactly, and their basic arithmetic is the same everywhere.
    let points = outline.iter().map(|at| [f64::from(at.x.raw()), f64::from(at.y.raw())]);
    earcut::Earcut::new().earcut(points, &[], &mut triangles);

    let mut pieces: Vec<Vec<Vec2>> = Vec::new();
    let mut owners: BTreeMap<[i32; 4], usize> = BTreeMap::new();
    for triangle in triangles.chunks_exact(3) {
        let mut piece: Vec<Vec2> = triangle.iter().map(|&index| outline[index as usize]).collect();
        match turn(piece[0], piece[1], piece[2]) {
            0 => continue,
            ..0 => piece.reverse(),
            _ => {}
        }
        // Hertel and Mehlhorn: drop each diagonal that the pieces on its two sides can do without.
        for (from, to) in [(piece[0], piece[1]), (piece[1], piece[2]), (piece[2], piece[0])] {
            let Some(&neighbour) = owners.get(&side_key(to, from)) else { continue };
            if let Some(both) = joined(&piece, &pieces[neighbour], from, to) {
                piece = both;
                pieces[neighbour].clear();
            }
        }
        for (index, &from) in piece.iter().enumerate() {
            owners.insert(side_key(from, piece[(index + 1) % piece.len()]), pieces.len());
        }
        pieces.push(piece);
    }
    pieces.iter().filter(|piece| !piece.is_empty()).map(|piece| true_corners(piece)).collect()
}

/// Keeps the cost of a swept test small, and the joining above linear.
const MAX_CORNERS: usize = 32;

/// The union of two pieces that share the side `from`-`to`, if it is convex.
fn joined(first: &[Vec2], second: &[Vec2], from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
    let starting_at = |piece: &[Vec2], start: Vec2, end: Vec2| {
        let mut ring = piece.to_vec();
        ring.rotate_left(piece.iter().position(|&corner| corner == start)?);
        (ring.pop() == Some(end)).then_some(ring)
    };
    let both = [starting_at(first, to, from)?, starting_at(second, from, to)?].concat();
    (both.len() <= MAX_CORNERS && turns(&both).all(|(_, turn)| turn >= 0)).then_some(both)
}

fn true_corners(ring: &[Vec2]) -> Vec<Vec2> {
    turns(ring).filter(|(_, turn)| *turn != 0).map(|(corner, _)| corner).collect()
}

fn turns(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, i64)> {
    let at = |index: usize| ring[index % ring.len()];
    (1..=ring.len()).map(move |index| (at(index), turn(at(index - 1), at(index), at(index + 1))))
}

fn turn(before: Vec2, corner: Vec2, after: Vec2) -> i64 {
    (corner - before).cross(after - corner)
}

fn side_key(from: Vec2, to: Vec2) -> [i32; 4] {
    [from.x.raw(), from.y.raw(), to.x.raw(), to.y.raw()]
}
