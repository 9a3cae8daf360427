//! Keys, pads, the screen and the sound device. It shows any `Screen`, and knows nothing of the game.

mod clock;
mod display;
mod keyboard;
mod mouse;
mod open;
mod pad_keys;
mod pads;
mod session;
mod sizing;
mod speaker;

pub use open::run;
