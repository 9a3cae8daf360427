//! Helpers that several classes share.

pub mod choice;
pub mod sensing;
pub mod spawning;
pub mod targets;
