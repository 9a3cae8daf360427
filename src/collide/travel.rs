//! The sweep: moves a box through terrain, along x and then y, in steps short enough to follow a diagonal.

use super::piece::{Side, flatter, is_slanted};
use super::solids::{Block, Passes, Solids};
use crate::math::{Aabb, Axis, Fx, Vec2};

/// The longest step on either axis, in pixels.
pub(super) const MAX_STEP: Fx = Fx::int(8);
/// A grounded box rides over a ledge this low, so shapes drawn by eye do not snag it.
const LIP: Fx = Fx::ratio(1, 2);
/// The most surfaces that one step may slide along in turn.
const MAX_GLIDES: usize = 12;
/// A box that cannot sink this far between two steep walls stands on them.
const WEDGE_PLAY: Fx = Fx::ratio(1, 64);

/// How closely a box keeps to the floor under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Grip {
    /// It is rising or falling.
    #[default]
    Loose,
    /// It moves horizontally, and so stands on a floor only if it is exactly flush with one.
    Level,
    /// It stands, and follows the ground up and down.
    Firm,
}

/// How a move treats the surfaces that it meets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SweepOptions {
    pub passes: Passes,
    /// By [`Side`]: whether a slanted surface ends its move, instead of guiding it.
    pub halts: [bool; 3],
    /// Whether a floor that it meets holds it for the rest of the move.
    pub settles: bool,
    /// At the start of the move.
    pub grip: Grip,
}

/// One move, under way or finished.
pub(super) struct Travel<'a> {
    solids: Solids<'a>,
    options: SweepOptions,
    movement: Vec2,
    pub bounds: Aabb,
    /// By [`Side`]: the first surface met.
    pub met: [Option<Block>; 3],
    /// What it stands on now.
    pub ground: Option<Block>,
    grip: Grip,
    /// By axis: whether that part of the move has ended.
    ended: [bool; 2],
}

impl<'a> Travel<'a> {
    pub fn run(solids: Solids<'a>, bounds: Aabb, movement: Vec2, options: SweepOptions) -> Travel<'a> {
        let (met, grip, ended) = ([None; 3], options.grip, [false; 2]);
        let mut travel = Travel { solids, options, movement, bounds, met, ground: None, grip, ended };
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
        let start = self.bounds;
        if !self.ended[Axis::X as usize] {
            self.slide(Axis::X, step.x);
        }
        let moved = self.bounds.min - start.min;
        if self.grip != Grip::Loose {
            self.snap_to_ground(start);
        }
        if self.grip == Grip::Loose && !self.ended[Axis::Y as usize] {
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
    fn snap_to_ground(&mut self, start: Aabb) {
        let moved = self.bounds.min - start.min;
        let is_firm = self.grip == Grip::Firm;
        let step_down = if is_firm { (-moved.y).max(Fx::ZERO) + LIP } else { Fx::ZERO };
        let reach = if is_firm { step_down + moved.x.abs() } else { Fx::ZERO };
        (self.ground, self.grip) = (None, if is_firm { Grip::Loose } else { self.grip });
        let Some(block) = self.cast(self.bounds, Axis::Y, reach + Fx::STEP) else { return };
        let drop = Vec2::along(Axis::Y, block.gap);
        if Side::facing(block.normal) == Side::Wall {
            if is_firm && block.gap < WEDGE_PLAY && self.is_wedged() {
                self.meet(Block { normal: Vec2::UP, ..block });
            }
        } else if block.gap <= step_down || self.solids.has_slope_in(start.union(self.bounds.shifted(drop))) {
            self.advance(drop);
            self.meet(block);
        }
    }

    fn is_wedged(&self) -> bool {
        let sunk = self.solids.shove(self.bounds, Vec2::along(Axis::Y, LIP), self.options.passes);
        sunk.min.y - self.bounds.min.y < WEDGE_PLAY
    }

    /// Moves along one axis. A surface that faces mostly along the other axis guides the box instead
    /// of stopping it: that is walking up a slope, and also sliding down a steep wall.
    fn slide(&mut self, axis: Axis, distance: Fx) {
        let (sign, mut left) = (distance.sign(), distance.abs());
        let mut last = None;
        for glides in 0..MAX_GLIDES {
            if left == Fx::ZERO {
                return;
            }
            let Some(block) = self.cast(self.bounds, axis, left * sign) else {
                return self.advance(Vec2::along(axis, left * sign));
            };
            self.advance(Vec2::along(axis, block.gap * sign));
            left -= block.gap;
            let is_again = last.replace(block).is_some_and(|last: Block| last.normal == block.normal);

            let side = Side::facing(block.normal);
            let guides = guides(block.normal, axis);
            let approaching = self.movement.dot(block.normal) < 0;
            if !guides && axis == Axis::X && self.step_over(sign) {
                continue;
            }
            if approaching || !guides {
                self.meet(block);
            }
            let halts = self.options.halts[side as usize] && self.grip != Grip::Firm;
            if halts && approaching && is_slanted(block.normal) {
                self.ended = [true; 2];
                return;
            }
            if !guides {
                self.ended[axis as usize] = true;
                return;
            }
            match self.glide(axis, left * sign, block.normal, is_again && glides >= MAX_GLIDES / 2) {
                Fx::ZERO => break,
                glided => left -= glided,
            }
        }
        // It is wedged, so it meets whatever wedged it as a surface square to the move.
        if let Some(block) = last.filter(|_| left > Fx::ZERO) {
            let next =
                self.solids.cast_where(self.bounds, axis, Fx::STEP * sign, self.options.passes, |next| {
                    !guides(next.normal, axis)
                });
            self.meet(Block { normal: Vec2::along(axis, Fx::int(-sign)), ..next.unwrap_or(block) });
            self.ended[axis as usize] = true;
        }
    }

    /// Follows a surface for up to `distance` along `axis`, and returns how far it got. Where two
    /// slopes are all but parallel, rounding can cut each glide short. `is_creeping` then follows the second.
    fn glide(&mut self, axis: Axis, distance: Fx, mut normal: Vec2, is_creeping: bool) -> Fx {
        let across = axis.across();
        let mut length = distance.abs();
        // Rounding away from this surface can round into another, so each try is checked.
        for attempt in 0..6 {
            let rise = (length.wide() * normal[axis].abs().wide())
                .unsigned_abs()
                .div_ceil(normal[across].abs().wide() as u64);
            let path = Vec2::along(axis, length * distance.sign())
                + Vec2::along(across, Fx::saturate(rise as i64) * normal[across].sign());
            let Some((entry, _)) = self.solids.first_entry(self.bounds, path, self.options.passes) else {
                self.advance(path);
                return length;
            };
            let reached = entry.time.of(path)[axis].abs() - Fx::from_raw(attempt);
            let turns_further = guides(entry.normal, axis)
                && entry.normal[across].sign() == normal[across].sign()
                && flatter(entry.normal, normal).is_ne();
            if (reached <= Fx::ZERO || is_creeping) && turns_further {
                normal = entry.normal;
            } else {
                length = reached.max(Fx::ZERO);
            }
        }
        Fx::ZERO
    }

    /// Lifts a grounded box onto the floor just ahead of it, if that is no higher than a lip.
    fn step_over(&mut self, sign: i32) -> bool {
        if self.grip != Grip::Firm {
            return false;
        }
        let room = self.cast(self.bounds, Axis::Y, -LIP).map_or(LIP, |ceiling| ceiling.gap);
        let (raised, ahead) = (self.bounds.shifted(Vec2::along(Axis::Y, -room)), Fx::STEP * sign);
        if self.cast(raised, Axis::X, ahead).is_some() {
            return false;
        }
        let top = self.cast(raised.shifted(Vec2::along(Axis::X, ahead)), Axis::Y, room);
        let Some(top) = top.filter(|top| Side::facing(top.normal) == Side::Floor) else { return false };
        self.advance(Vec2::along(Axis::Y, top.gap - room));
        true
    }

    #[inline]
    fn cast(&self, from: Aabb, axis: Axis, distance: Fx) -> Option<Block> {
        let (solids, passes) = (self.solids, self.options.passes);
        match solids.cast(from, axis, distance, passes) {
            Some(block) if solids.is_slope_seam(&block, from) => self.cast_past_seams(from, distance),
            first => first,
        }
    }

    #[cold]
    fn cast_past_seams(&self, from: Aabb, down: Fx) -> Option<Block> {
        self.solids.cast_where(from, Axis::Y, down, self.options.passes, |block| {
            !self.solids.is_slope_seam(block, from)
        })
    }

    fn meet(&mut self, block: Block) {
        let side = Side::facing(block.normal);
        self.met[side as usize].get_or_insert(block);
        if side != Side::Wall {
            self.ended[Axis::Y as usize] |= side == Side::Floor || self.movement.y < Fx::ZERO;
        }
        if side == Side::Floor {
            self.ground = Some(block);
            if self.options.settles {
                self.grip = Grip::Firm;
            }
        }
    }

    fn advance(&mut self, by: Vec2) {
        self.bounds = self.bounds.shifted(by);
    }
}

/// Whether a surface turns a move along `axis` aside, instead of ending it.
fn guides(normal: Vec2, axis: Axis) -> bool {
    (Side::facing(normal) == Side::Wall) == (axis == Axis::Y)
}

impl Solids<'_> {
    /// Where a box ends when something else moves it. Every push goes through here.
    pub fn shove(self, bounds: Aabb, movement: Vec2, passes: Passes) -> Aabb {
        let movement = movement.clamp_each(super::MAX_SPEED * 4);
        Travel::run(self, bounds, movement, SweepOptions { passes, ..SweepOptions::default() }).bounds
    }
}
