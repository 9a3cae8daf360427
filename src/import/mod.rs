//! Tiled's files to a plain [`Level`](crate::Level).
//!
//! A file becomes a `document` tree, whatever its format. `repair` passes a checked copy of that to the
//! `tiled` crate, `map` joins the result with the objects, and `meaning` says what everything is in play.

mod assets;
mod automapping;
mod cells;
mod document;
mod editor_types;
mod image;
pub(crate) mod limits;
mod manifest;
mod map;
mod meaning;
mod object;
mod pack;
mod project;
mod properties;
mod reader;
mod repair;
pub(crate) mod settings;
mod sheet;
mod template;
#[cfg(test)]
mod tests;
mod tileset;
mod vocabulary;

pub(crate) use manifest::MANIFEST;
pub(crate) use pack::{ClassNames, Kept, Pack};
pub use project::Project;
pub(crate) use project::{Entry, PART_ENDINGS};
pub(crate) use vocabulary::TERRAIN;

/// The error is a note, since every failure here has a place in a user's file.
pub(crate) type ImportResult<T> = Result<T, crate::level::Note>;
