//! A NES-style platformer engine.

#![warn(missing_docs)]
#![deny(unsafe_code)]

mod audio;
pub mod collide;
mod import;
mod input;
mod level;
mod math;
pub mod shell;
mod video;
#[cfg(feature = "window")]
pub mod window;

pub use import::Project;
pub use input::{Buttons, Script};
pub use level::{Class, Level};
pub use math::{Aabb, Axis, Frame, Fx, Random, State, StateHash, StateHasher, Tick, Vec2};
pub use video::Canvas;
