//! Maps and projects as their authors make them.

#[path = "../common/mod.rs"]
pub mod common;

mod drawing;
mod forms;
mod inference;
mod mutation;
mod overrides;
mod real_maps;
mod refusals;
mod support;
