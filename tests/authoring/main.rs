//! Maps and projects as their authors make them.

#[path = "../common/mod.rs"]
pub mod common;

mod drawing;
mod features;
mod forms;
mod inference;
mod mutation;
mod overrides;
mod projects;
mod real_maps;
mod refusals;
mod support;
mod warnings;
