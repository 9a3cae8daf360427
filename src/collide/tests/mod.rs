//! The guarantees of `docs/collision.md`, as seeded properties.
//!
//! `VBLANK_CASES` sets how many cases each one tries, and `VBLANK_SEED` the first of them.

mod bounces;
mod cases;
mod clearance;
mod coasting;
mod energy;
mod lifts;
mod pairs;
mod reference;
mod scene;
mod seams;
mod shapes;
mod tunnelling;

use crate::math::{Fx, Random, Vec2};

/// What went wrong in one case, if anything did.
type Verdict = Result<(), String>;

/// Whose collision a property is tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    Engine,
    /// Looks only at where things end a tick, and flips the velocity of whatever overlaps.
    Naive,
}

macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}
use ensure;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

fn holds(property: impl Fn(&mut Random) -> Verdict) {
    holds_for_one_in(1, property);
}

/// For a property whose cases are long: tries a share of the usual number.
fn holds_for_one_in(share: u64, property: impl Fn(&mut Random) -> Verdict) {
    let (first, cases) = (setting("VBLANK_SEED", 0), setting("VBLANK_CASES", 2000).div_ceil(share));
    let failed = |seed| property(&mut Random::new(seed)).err().map(|why| (seed, why));
    let mut failures = (first..first + cases).filter_map(failed);
    if let Some((seed, why)) = failures.next() {
        panic!("{} of {cases} cases failed. With VBLANK_SEED={seed}: {why}", failures.count() + 1);
    }
}

/// The engine keeps `property`, and the naive rule is caught breaking it.
fn guarantee(property: fn(&mut Random, Rule) -> Verdict) {
    holds(|random| property(random, Rule::Engine));
    let caught = (0..200).filter(|&seed| property(&mut Random::new(seed), Rule::Naive).is_err()).count();
    assert!(caught >= 20, "the naive rule failed only {caught} of 200 cases, so the property is too weak");
}

/// Random values that favour round numbers, since exact ties are where collision goes wrong.
trait Draw {
    fn one_in(&mut self, count: u32) -> bool;
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T;
    fn px(&mut self, low: i32, high: i32) -> Fx;
    fn point(&mut self, low: i32, high: i32) -> Vec2;
}

impl Draw for Random {
    fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn px(&mut self, low: i32, high: i32) -> Fx {
        let parts = self.pick(&[1, 1, 4, 4096]);
        Fx::ratio(self.between(low * parts, high * parts), parts)
    }

    fn point(&mut self, low: i32, high: i32) -> Vec2 {
        Vec2::new(self.px(low, high), self.px(low, high))
    }
}
