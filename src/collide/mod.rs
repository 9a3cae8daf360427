//! Collision, usable on its own.

mod material;

pub use material::Material;

use crate::math::Fx;

/// The fastest move on either axis, in pixels a tick. Faster ones are clamped to it.
pub const MAX_SPEED: Fx = Fx::int(1024);
/// The widest or tallest body or hit box, in pixels.
pub const MAX_SIZE: Fx = Fx::int(8192);
/// How far from the origin anything may be, in pixels.
pub const MAX_COORDINATE: Fx = Fx::int(250_000);
