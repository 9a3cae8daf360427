//! Sprites: the art, animations and hit boxes that actors show.

pub(crate) mod library;
pub(crate) mod sprite;

pub use sprite::Look;
