//! Drawing on the CPU. The window, screenshots and tests all get these same pixels.

mod blit;
mod canvas;
pub(crate) mod colour;
mod font;

pub(crate) use blit::Blit;
pub use canvas::Canvas;
pub(crate) use font::{Align, Edge, Font, Text};
