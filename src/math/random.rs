//! Seeded random numbers.

/// SplitMix64: the same sequence from the same seed, on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: u64,
}

crate::state!(Random { state });

impl Random {
    /// A generator that starts from `seed`.
    pub const fn new(seed: u64) -> Random {
        Random { state: seed }
    }

    /// The next value modulo `count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)).checked_rem(u64::from(count)).unwrap_or(0) as u32
    }

    /// A value from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.min(high).wrapping_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }
}
