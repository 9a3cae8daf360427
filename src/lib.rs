//! A NES-style platformer engine, with swept collision, levels from Tiled, and slowdown you can switch on.
//!
//! | To | Start at |
//! |---|---|
//! | Add an actor, or replace the player | [`Behaviour`], then [`Game`] and [`cli::main`] |
//! | Change the rules | [`Rules`] |
//! | Play with no window | [`Simulation`], and [`Console`] for lag and pictures |
//! | Use only the collision | [`collide`] |
//!
//! `docs/making-a-game.md` is the guide.

#![warn(missing_docs)]
#![deny(unsafe_code)]

// So that `game` names the engine just as anyone else's game does.
extern crate self as vblank;

mod assets;
mod audio;
mod class;
pub mod cli;
pub mod collide;
pub mod game;
mod import;
mod input;
mod io;
mod lag;
mod level;
mod math;
mod platform;
mod replay;
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "only a window or a page drives it")
)]
mod shell;
mod sim;
mod tools;
mod video;

pub use assets::Look;
pub use class::Class;
pub use import::Project;
pub use input::{Buttons, Script};
pub use lag::budget::{Budget, Work};
pub use lag::console::Console;
pub use level::Level;
pub use math::{Aabb, Axis, Frame, Fx, Random, State, StateHash, StateHasher, Tick, Vec2};
pub use replay::Replay;
pub use sim::{
    Actor, ActorId, Behaviour, Contact, Event, Feel, Game, Layers, Me, Options, Outcome, Path, Prefab, Role,
    Rules, Scene, Setup, Signal, Simulation, Snapshot, Tally, TileAt, Touch, Tricks,
};
pub use video::Canvas;

/// So that the guide's code is run.
#[cfg(doctest)]
#[doc = include_str!("../docs/making-a-game.md")]
struct Guide;
