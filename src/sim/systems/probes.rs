//! Counting the tile probes that a 6502 game would have made for a move.

use crate::collide::{Body, Solids, SweptPath};
use crate::math::{Aabb, Axis, Fx};

/// One for each cell that the leading edge touched or crossed, on each axis that the body moved along.
#[inline(always)]
pub(super) fn tile_probes(
    solids: Solids<'_>,
    body: &Body,
    SweptPath { start, end, wanted }: SweptPath,
) -> u32 {
    let cells = |axis: Axis, from: Fx, to: Fx| solids.cells_spanned(axis, from, to);
    let along = |axis: Axis, distance: Fx, breadth: Aabb| {
        let (from, to) = match distance.sign() {
            0 => return 0,
            1 => (start.max[axis], end.max[axis]),
            _ => (start.min[axis], end.min[axis]),
        };
        // An edge that was stopped touches the cell beyond it.
        let reached = if (to - from).abs() < distance.abs() { to + Fx::STEP * distance.sign() } else { to };
        let across = axis.across();
        cells(axis, from.min(reached), from.max(reached)).max(1)
            * cells(across, breadth.min[across], breadth.max[across])
    };
    // A body whose gravity comes after its move still looks for the floor while it stands.
    let presses_down = wanted.y == Fx::ZERO && body.gravity_after_move && body.gravity > Fx::ZERO;
    along(Axis::X, wanted.x, start) + along(Axis::Y, if presses_down { Fx::STEP } else { wanted.y }, end)
}
