//! The fixed-point number.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A length, speed or factor in units of 1/4096, which holds the classic movement numbers exactly.
///
/// Products and quotients round toward zero, so a mirrored scene gives mirrored results.
/// They saturate instead of overflowing.
///
/// ```
/// use vblank::Fx;
/// assert_eq!((Fx::int(5) / 2).to_string(), "2.5");
/// assert_eq!(Fx::ratio(1, 4) * Fx::int(-2), Fx::ratio(-1, 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fx(i32);

impl Fx {
    const FRACTION_BITS: u32 = 12;
    /// Zero.
    pub const ZERO: Fx = Fx(0);
    /// One pixel, or a factor of one.
    pub const ONE: Fx = Fx(1 << Self::FRACTION_BITS);
    /// The smallest step, 1/4096.
    pub const STEP: Fx = Fx(1);
    /// The largest value, just under 524,288.
    pub const MAX: Fx = Fx(i32::MAX);

    /// A whole number.
    pub const fn int(whole: i32) -> Fx {
        Fx::saturate((whole as i64) << Self::FRACTION_BITS)
    }

    /// `numerator / denominator`. The denominator must not be zero.
    pub const fn ratio(numerator: i32, denominator: i32) -> Fx {
        Fx::saturate(((numerator as i64) << Self::FRACTION_BITS) / denominator as i64)
    }

    /// From a count of 1/4096ths.
    pub const fn from_raw(raw: i32) -> Fx {
        Fx(raw)
    }

    /// The count of 1/4096ths.
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// The nearest value to a number read from a file, if it is finite and in range.
    pub fn from_f64(value: f64) -> Option<Fx> {
        let raw = (value * f64::from(Self::ONE.0)).round();
        (raw.abs() <= f64::from(i32::MAX)).then_some(Fx(raw as i32))
    }

    /// The same value, exactly, for display. Keep floats out of behaviours.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    /// The whole number at or below.
    pub const fn floor(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    /// The greatest multiple of `step` that is not above it.
    pub(crate) fn round_down_to(self, step: Fx) -> Fx {
        Fx::from_raw(self.raw() - self.raw().rem_euclid(step.raw()))
    }

    /// The nearest whole number; halves go up.
    pub const fn round(self) -> i32 {
        ((self.0 as i64 + Self::ONE.0 as i64 / 2) >> Self::FRACTION_BITS) as i32
    }

    /// Without its sign.
    pub const fn abs(self) -> Fx {
        Fx(self.0.saturating_abs())
    }

    /// -1, 0 or 1.
    pub const fn sign(self) -> i32 {
        self.0.signum()
    }

    /// Moved toward `target` by at most `step`.
    pub fn approach(self, target: Fx, step: Fx) -> Fx {
        if self < target { (self + step).min(target) } else { (self - step).max(target) }
    }

    /// The sine of an angle in whole turns, within 0.002.
    pub fn sin_turns(self) -> Fx {
        // Bhaskara's rational approximation: exact at each quarter turn, and needs no table.
        const HALF: i64 = Fx::ONE.0 as i64 / 2;
        let angle = i64::from(self.0).rem_euclid(2 * HALF);
        let arch = (angle % HALF) * (HALF - angle % HALF);
        let size = 16 * arch * i64::from(Self::ONE.0) / (5 * HALF * HALF - 4 * arch);
        Fx((if angle < HALF { size } else { -size }) as i32)
    }

    /// The cosine of an angle in whole turns.
    pub fn cos_turns(self) -> Fx {
        Fx(self.0.wrapping_add(Self::ONE.0 / 4)).sin_turns()
    }

    pub(crate) const fn wide(self) -> i64 {
        self.0 as i64
    }

    pub(crate) const fn saturate(raw: i64) -> Fx {
        const LIMIT: i64 = i32::MAX as i64;
        Fx(if raw > LIMIT {
            i32::MAX
        } else if raw < -LIMIT {
            -i32::MAX
        } else {
            raw as i32
        })
    }

    /// `self * numerator / denominator`, rounded once.
    pub(crate) fn share(self, numerator: i64, denominator: i64) -> Fx {
        Fx::saturate(self.wide() * numerator / denominator)
    }
}

// Sums wrap in every build, so debug and release agree; the world's limits keep them from doing so.
impl Add for Fx {
    type Output = Fx;
    fn add(self, other: Fx) -> Fx {
        Fx(self.0.wrapping_add(other.0))
    }
}

impl Sub for Fx {
    type Output = Fx;
    fn sub(self, other: Fx) -> Fx {
        Fx(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Fx {
    type Output = Fx;
    fn neg(self) -> Fx {
        Fx(self.0.wrapping_neg())
    }
}

impl AddAssign for Fx {
    fn add_assign(&mut self, other: Fx) {
        *self = *self + other;
    }
}

impl SubAssign for Fx {
    fn sub_assign(&mut self, other: Fx) {
        *self = *self - other;
    }
}

impl Mul for Fx {
    type Output = Fx;
    fn mul(self, other: Fx) -> Fx {
        self.share(other.wide(), Self::ONE.wide())
    }
}

impl Mul<i32> for Fx {
    type Output = Fx;
    fn mul(self, times: i32) -> Fx {
        Fx::saturate(self.wide() * i64::from(times))
    }
}

/// Dividing by zero gives the largest value of the dividend's sign, since a tick must not fail.
impl Div for Fx {
    type Output = Fx;
    fn div(self, other: Fx) -> Fx {
        if other.0 == 0 { Fx::MAX * self.sign() } else { self.share(Self::ONE.wide(), other.wide()) }
    }
}

impl Div<i32> for Fx {
    type Output = Fx;
    fn div(self, parts: i32) -> Fx {
        self.0.checked_div(parts).map_or(Fx(Fx::MAX.0.saturating_mul(self.sign())), Fx)
    }
}

/// The exact decimal: every multiple of 1/4096 has one, of at most twelve places.
impl fmt::Display for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = u64::from(self.0.unsigned_abs());
        write!(f, "{}{}", if self.0 < 0 { "-" } else { "" }, size >> Self::FRACTION_BITS)?;
        let (mut digits, mut places) = (size % 4096 * 5u64.pow(12), 12);
        if digits == 0 {
            return Ok(());
        }
        while digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        write!(f, ".{digits:0places$}")
    }
}

impl fmt::Debug for Fx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_exactly() {
        let printed = [1, -1, 4096, -10240, 152, 0].map(|raw| Fx(raw).to_string());
        assert_eq!(printed, ["0.000244140625", "-0.000244140625", "1", "-2.5", "0.037109375", "0"]);
    }

    #[test]
    fn rounds_alike_on_both_sides_of_zero() {
        assert_eq!(Fx(3) * Fx::ratio(1, 2), Fx(1));
        assert_eq!(Fx(-3) * Fx::ratio(1, 2), Fx(-1));
    }

    #[test]
    fn refuses_numbers_it_cannot_hold() {
        assert_eq!([f64::NAN, f64::INFINITY, 6e5].map(Fx::from_f64), [None; 3]);
    }

    #[test]
    fn sine_is_close() {
        for raw in -5000..5000 {
            let exact = (Fx(raw).to_f64() * std::f64::consts::TAU).sin();
            assert!((Fx(raw).sin_turns().to_f64() - exact).abs() < 0.002, "at {raw}");
        }
    }
}
