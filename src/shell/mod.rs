//! The game as a player meets it: title, menus, lives and saved progress. It takes key events and gives
//! pictures and samples, so it runs the same in a window, a browser and a test.

mod bindings;
mod controls;
mod key;
mod saved;
mod screen;
mod store;

pub use key::{Key, Pad};
pub use screen::{Event, Request, Screen};
pub use store::Store;
