//! Hashing of simulation state: 64-bit FNV-1a over little-endian fields of fixed width.

use super::{Aabb, Fx, Tick, Vec2};
use std::fmt;
use std::sync::Arc;

/// The digest of a state. It prints as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateHash(pub(crate) u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Collects fields into a [`StateHash`]. Unlike `std::hash`, it is the same on every platform.
#[derive(Clone, Debug)]
pub struct StateHasher(u64);

impl Default for StateHasher {
    fn default() -> StateHasher {
        StateHasher(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHasher {
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// The hash of everything fed so far.
    pub fn finish(&self) -> StateHash {
        StateHash(self.0)
    }
}

/// A value that is part of the simulation's state. Implement it with [`state!`](crate::state).
///
/// Floats, `usize` and hash maps lack it on purpose: they differ between platforms or runs.
pub trait State {
    /// Feeds every field to `hasher`, in a fixed order.
    fn feed(&self, hasher: &mut StateHasher);
}

/// Implements [`State`] for a struct or for an enum without fields.
/// Leaving a field out does not compile.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Mood { Calm, Cross }
/// vblank::state!(enum Mood);
///
/// struct Goat { mood: Mood, patience: u16 }
/// vblank::state!(Goat { mood, patience });
/// ```
#[macro_export]
macro_rules! state {
    (enum $name:ident) => {
        impl $crate::State for $name {
            fn feed(&self, hasher: &mut $crate::StateHasher) {
                $crate::State::feed(&(*self as u32), hasher);
            }
        }
    };
    ($name:ident { $($field:ident),* $(,)? }) => {
        impl $crate::State for $name {
            fn feed(&self, _hasher: &mut $crate::StateHasher) {
                let $name { $($field),* } = self;
                $($crate::State::feed($field, _hasher);)*
            }
        }
    };
    ($name:ident(_)) => {
        impl $crate::State for $name {
            fn feed(&self, hasher: &mut $crate::StateHasher) {
                let $name(inner) = self;
                $crate::State::feed(inner, hasher);
            }
        }
    };
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl State for $int {
            fn feed(&self, hasher: &mut StateHasher) {
                hasher.bytes(&self.to_le_bytes());
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, i8, i16, i32, i64);
crate::state!(Vec2 { x, y });
crate::state!(Aabb { min, max });
crate::state!(Tick(_));

impl State for Fx {
    fn feed(&self, hasher: &mut StateHasher) {
        self.raw().feed(hasher);
    }
}

impl State for bool {
    fn feed(&self, hasher: &mut StateHasher) {
        u8::from(*self).feed(hasher);
    }
}

impl<T: State> State for [T] {
    fn feed(&self, hasher: &mut StateHasher) {
        (self.len() as u64).feed(hasher);
        self.iter().for_each(|item| item.feed(hasher));
    }
}

impl State for str {
    fn feed(&self, hasher: &mut StateHasher) {
        self.as_bytes().feed(hasher);
    }
}

impl<T: State> State for Option<T> {
    fn feed(&self, hasher: &mut StateHasher) {
        self.is_some().feed(hasher);
        self.iter().for_each(|item| item.feed(hasher));
    }
}

impl<A: State, B: State> State for (A, B) {
    fn feed(&self, hasher: &mut StateHasher) {
        self.0.feed(hasher);
        self.1.feed(hasher);
    }
}

macro_rules! as_contents {
    ($([$($generics:tt)*] $outer:ty => $inner:ty),*) => {$(
        impl<$($generics)*> State for $outer {
            fn feed(&self, hasher: &mut StateHasher) {
                <$inner>::feed(self, hasher);
            }
        }
    )*};
}

as_contents!(
    [] String => str,
    [T: State] Vec<T> => [T],
    [T: State, const N: usize] [T; N] => [T],
    [T: State + ?Sized] &T => T,
    [T: State + ?Sized] Box<T> => T,
    [T: State + ?Sized] Arc<T> => T
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_fnv_1a_vector() {
        let mut hasher = StateHasher::default();
        hasher.bytes(b"foobar");
        assert_eq!(hasher.finish().to_string(), "85944171f73967e8");
    }
}
