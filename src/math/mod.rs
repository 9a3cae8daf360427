//! Fixed point, vectors, boxes, random numbers and state hashes. Integers only.

mod fixed;
mod geometry;
mod random;
mod state;
mod time;

pub use fixed::Fx;
pub use geometry::{Aabb, Axis, Vec2};
pub use random::Random;
pub use state::{State, StateHash, StateHasher};
pub use time::{Frame, Tick};
