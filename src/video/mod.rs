//! Drawing on the CPU. The window, screenshots and tests all get these same pixels.

mod blit;
mod canvas;
pub(crate) mod colour;
mod film;
mod font;
mod map;
mod map_art;
pub(crate) mod status_bar;

pub(crate) use blit::Blit;
pub use canvas::Canvas;
pub(crate) use film::Film;
pub use font::Text;
pub(crate) use font::undrawable;
pub(crate) use map::MapView;
pub(crate) use map_art::Art;
