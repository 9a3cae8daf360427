//! Keys, pads, the screen and the speaker, on a desktop or in a page.

#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
#[cfg(feature = "window")]
pub(crate) mod window;
