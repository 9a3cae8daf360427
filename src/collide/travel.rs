//! The sweep: moves a box through terrain, along x and then y, in steps short enough to keep its line.

use super::piece::Side;
use super::solids::{Block, Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

const MAX_STEP: Fx = Fx::int(8);
/// A grounded box rides over a ledge this low, so shapes drawn by eye do not snag it.
const LIP: Fx = Fx::ratio(1, 2);
/// Surfaces that one step may follow in turn. Each is a change of slope within 8 px.
const MAX_GLIDES: usize = 12;

/// How a box gets on with what it meets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gait {
    pub passes: Passes,
    /// By [`Side`]: whether a slanted surface ends its move, instead of guiding it.
    pub halts: [bool; 3],
    /// Whether a floor that it meets holds it for the rest of the move.
    pub settles: bool,
}

/// One move, under way or finished.
pub(super) struct Travel<'a> {
    solids: Solids<'a>,
    gait: Gait,
    movement: Vec2,
    pub bounds: Aabb,
    /// By [`Side`]: the first surface met.
    pub met: [Option<Block>; 3],
    /// What it stands on now.
    pub ground: Option<Block>,
    /// Whether it is following the ground, and if so whether that was last a slope.
    clinging: Option<bool>,
    /// By axis: whether that part of the move has ended.
    ended: [bool; 2],
}

impl<'a> Travel<'a> {
    /// `clinging` is set if the box begins on the ground, and true if that ground is a slope.
    pub fn run(
        solids: Solids<'a>,
        bounds: Aabb,
        movement: Vec2,
        gait: Gait,
        clinging: Option<bool>,
    ) -> Travel<'a> {
        let mut travel = Travel {
            solids,
            gait,
            movement,
            bounds,
            met: [None; 3],
            ground: None,
            clinging,
            ended: [false; 2],
        };
        let longest = movement.x.abs().max(movement.y.abs());
        if longest <= MAX_STEP {
            travel.step(movement);
            return travel;
        }
        let steps = i64::from(longest.raw().unsigned_abs().div_ceil(MAX_STEP.raw() as u32));
        for done in 0..steps {
            travel.step(movement.share(done + 1, steps) - movement.share(done, steps));
            if travel.ended == [true; 2] {
                break;
            }
        }
        travel
    }

    fn step(&mut self, step: Vec2) {
        let start = self.bounds.min;
        if !self.ended[Axis::X as usize] {
            self.slide(Axis::X, step.x);
        }
        let moved = self.bounds.min - start;
        if let Some(was_sloped) = self.clinging {
            self.cling(moved, was_sloped);
        }
        if self.clinging.is_none() && !self.ended[Axis::Y as usize] {
            // What a slope has already moved it along y counts toward this step.
            let left = if moved.y.sign() == step.y.sign() {
                step.y.approach(Fx::ZERO, moved.y.abs())
            } else {
                step.y
            };
            self.slide(Axis::Y, left);
        }
    }

    /// Keeps a grounded box on the ground, as far down as a slope of 45 degrees could have led.
    fn cling(&mut self, moved: Vec2, was_sloped: bool) {
        let lifted = (-moved.y).max(Fx::ZERO);
        let reach = moved.x.abs() + lifted + LIP;
        let floor =
            self.solids.cast(self.bounds, Axis::Y, reach + Fx::STEP, self.gait.passes).filter(|block| {
                let is_slope = was_sloped || block.normal.x != Fx::ZERO || lifted > Fx::ZERO;
                let holds = Side::facing(block.normal) == Side::Floor;
                holds && (is_slope || block.gap == Fx::ZERO)
            });
        (self.ground, self.clinging) = (None, None);
        if let Some(floor) = floor {
            self.advance(Vec2::along(Axis::Y, floor.gap));
            self.meet(floor);
        }
    }

    /// Moves along one axis. A surface that faces mostly along the other axis guides the box instead
    /// of stopping it: that is walking up a slope, and also sliding down a steep wall.
    fn slide(&mut self, axis: Axis, distance: Fx) {
        let (sign, mut left) = (distance.sign(), distance.abs());
        let mut last = None;
        for _ in 0..MAX_GLIDES {
            if left == Fx::ZERO {
                return;
            }
            let Some(block) = self.solids.cast(self.bounds, axis, left * sign, self.gait.passes) else {
                return self.advance(Vec2::along(axis, left * sign));
            };
            self.advance(Vec2::along(axis, block.gap * sign));
            left -= block.gap;
            last = Some(block);

            let side = Side::facing(block.normal);
            let guides = (side == Side::Wall) == (axis == Axis::Y);
            let approaching = self.movement.dot(block.normal) < 0;
            if !guides && axis == Axis::X && self.step_over(block) {
                continue;
            }
            if approaching || !guides {
                self.meet(block);
            }
            let is_slanted = block.normal.x != Fx::ZERO && block.normal.y != Fx::ZERO;
            if is_slanted && approaching && self.gait.halts[side as usize] && self.clinging.is_none() {
                self.ended = [true; 2];
                return;
            }
            if !guides {
                self.ended[axis as usize] = true;
                return;
            }
            match self.glide(axis, left * sign, block.normal) {
                Fx::ZERO => break,
                glided => left -= glided,
            }
        }
        // It is wedged, so whatever the surface, it acts as one square to the move.
        if let Some(block) = last.filter(|_| left > Fx::ZERO) {
            self.meet(Block { normal: Vec2::along(axis, Fx::int(-sign)), ..block });
            self.ended[axis as usize] = true;
        }
    }

    /// Follows a surface for up to `distance` along `axis`, and returns how far it got.
    fn glide(&mut self, axis: Axis, distance: Fx, normal: Vec2) -> Fx {
        let across = axis.across();
        let mut length = distance.abs();
        // Rounding away from this surface can round into another, so each try is checked.
        for attempt in 0..4 {
            let rise = (length.wide() * normal[axis].abs().wide())
                .unsigned_abs()
                .div_ceil(normal[across].abs().wide() as u64);
            let path = Vec2::along(axis, length * distance.sign())
                + Vec2::along(across, Fx::saturate(rise as i64) * normal[across].sign());
            let Some((entry, _)) = self.solids.first_entry(self.bounds, path, self.gait.passes) else {
                self.advance(path);
                return length;
            };
            length = (entry.time.of(path)[axis].abs() - Fx::from_raw(attempt)).max(Fx::ZERO);
        }
        Fx::ZERO
    }

    fn step_over(&mut self, block: Block) -> bool {
        let height = self.bounds.max.y - block.bounds.min.y;
        let can = self.clinging.is_some()
            && height <= LIP
            && self.solids.cast(self.bounds, Axis::Y, -height, self.gait.passes).is_none();
        if can {
            self.advance(Vec2::along(Axis::Y, -height));
        }
        can
    }

    fn meet(&mut self, block: Block) {
        let side = Side::facing(block.normal);
        self.met[side as usize].get_or_insert(block);
        if side != Side::Wall {
            self.ended[Axis::Y as usize] |= side == Side::Floor || self.movement.y < Fx::ZERO;
        }
        if side == Side::Floor {
            self.ground = Some(block);
            if self.gait.settles {
                self.clinging = Some(block.normal.x != Fx::ZERO);
            }
        }
    }

    fn advance(&mut self, by: Vec2) {
        self.bounds = self.bounds.shifted(by);
    }
}

impl Solids<'_> {
    /// Where a box ends when something else moves it. Every push goes through here.
    pub fn shove(self, bounds: Aabb, movement: Vec2, passes: Passes) -> Aabb {
        let movement = movement.clamp_each(super::MAX_SPEED * 4);
        Travel::run(self, bounds, movement, Gait { passes, ..Gait::default() }, None).bounds
    }
}
