//! The game as a player meets it: title, menus, lives and saved progress. It takes key events and gives
//! pictures and samples, so it runs the same in a window, a browser and a test.

mod arcs;
mod bindings;
mod cards;
mod choices;
mod compare;
mod controls;
mod disk;
mod flow;
mod key;
mod menu;
mod notice;
mod pages;
mod play;
mod progress;
mod recorder;
mod saved;
mod screen;
mod session;
mod settings;
mod sound;
mod store;
mod switches;
#[cfg(test)]
mod tests;

pub use compare::CompareScreen;
pub use disk::Folder;
pub use key::{Key, Pad};
pub use screen::{Event, Request, Screen};
pub use session::{Launch, Shell};
pub use store::Store;
