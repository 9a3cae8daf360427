//! The stretch of a tick in which two convex things overlap, narrowed one separating axis at a time.
//! This is the swept form of the separating axis test.

use crate::math::{Aabb, Fx, Vec2};
use std::fmt;

/// A moment within a tick, from its start to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u32);

impl Moment {
    const WHOLE: i64 = 1 << 24;
    /// The start of the tick.
    pub const START: Moment = Moment(0);

    /// An integer that sorts in the same order, in 2^-24 of a tick.
    pub(crate) fn raw(self) -> u32 {
        self.0
    }

    /// Rounded down, so that it is never past the touch.
    pub(super) fn at(numerator: i128, denominator: i128) -> Moment {
        Moment((numerator * i128::from(Self::WHOLE) / denominator).clamp(0, Self::WHOLE.into()) as u32)
    }

    /// The part of a tick's `movement` that is done by now.
    pub fn of(self, movement: Vec2) -> Vec2 {
        // To the nearest, which undoes the rounding of the moment: a touch on a whole pixel stays on it.
        let part = |whole: Fx| {
            let scaled = whole.wide() * i64::from(self.0);
            Fx::saturate((scaled + scaled.signum() * (Self::WHOLE / 2)) / Self::WHOLE)
        };
        Vec2::new(part(movement.x), part(movement.y))
    }

    /// From 0 to 1, for display.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / Self::WHOLE as f64
    }
}

/// To six places, without trailing zeros.
impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.to_f64() * 1e6).round() / 1e6)
    }
}

/// An exact time: `distance / speed`, with `speed` above zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ratio {
    pub distance: i64,
    pub speed: i64,
}

impl Ratio {
    pub fn is_before(self, other: Ratio) -> bool {
        i128::from(self.distance) * i128::from(other.speed)
            < i128::from(other.distance) * i128::from(self.speed)
    }

    /// The part of `movement` that is done by this time, rounded toward the start.
    pub fn of(self, movement: Vec2) -> Vec2 {
        let part = |whole: Fx| match whole.wide().checked_mul(self.distance) {
            Some(product) => Fx::saturate(product / self.speed),
            None => Fx::saturate(
                (i128::from(whole.raw()) * i128::from(self.distance) / i128::from(self.speed)) as i64,
            ),
        };
        Vec2::new(part(movement.x), part(movement.y))
    }

    pub fn moment(self) -> Moment {
        match self.distance.checked_mul(Moment::WHOLE) {
            Some(scaled) => Moment((scaled / self.speed) as u32),
            None => Moment::at(self.distance.into(), self.speed.into()),
        }
    }
}

/// The first touch of a mover that began outside.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstTouch {
    pub time: Ratio,
    /// Toward the mover; of any length.
    pub normal: Vec2,
}

pub(super) struct OverlapInterval {
    movement: Vec2,
    entry: Option<FirstTouch>,
    exit: Ratio,
}

impl OverlapInterval {
    pub fn new(movement: Vec2) -> OverlapInterval {
        OverlapInterval { movement, entry: None, exit: Ratio { distance: 1, speed: 1 } }
    }

    /// Narrows it to when the mover is behind a face. `gap` is how far in front it starts, times the
    /// length of `normal`. None if nothing is left.
    #[inline]
    pub fn behind(&mut self, normal: Vec2, gap: i64) -> Option<()> {
        self.narrow(normal, gap, -normal.dot(self.movement))
    }

    /// Narrows it to when `mover` overlaps the upright box `target`.
    #[inline]
    pub fn within(&mut self, mover: Aabb, target: Aabb) -> Option<()> {
        // Floors come first and win ties, so a corner met exactly is a landing and not a wall.
        let Vec2 { x, y } = self.movement;
        self.narrow(Vec2::UP, (target.min.y - mover.max.y).wide(), y.wide())?;
        self.narrow(-Vec2::UP, (mover.min.y - target.max.y).wide(), -y.wide())?;
        self.narrow(Vec2::int(-1, 0), (target.min.x - mover.max.x).wide(), x.wide())?;
        self.narrow(Vec2::int(1, 0), (mover.min.x - target.max.x).wide(), -x.wide())
    }

    #[inline]
    fn narrow(&mut self, normal: Vec2, gap: i64, closing: i64) -> Option<()> {
        if gap >= 0 {
            // A move that ends flush has not entered.
            if closing <= gap {
                return None;
            }
            let time = Ratio { distance: gap, speed: closing };
            if self.entry.is_none_or(|entry| entry.time.is_before(time)) {
                self.entry = Some(FirstTouch { time, normal });
            }
        } else if closing < gap {
            let time = Ratio { distance: -gap, speed: -closing };
            if time.is_before(self.exit) {
                self.exit = time;
            }
        }
        Some(())
    }

    /// None if they never overlap; `Some(None)` if they did from the start.
    #[inline]
    pub fn close(self) -> Option<Option<FirstTouch>> {
        self.entry.is_none_or(|entry| entry.time.is_before(self.exit)).then_some(self.entry)
    }
}

/// `amount / |normal|` as a length, rounded up.
pub(super) fn depth_along(normal: Vec2, amount: i64) -> Fx {
    Fx::saturate(amount.unsigned_abs().div_ceil(normal.length().wide().max(1) as u64) as i64)
}
