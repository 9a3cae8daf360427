//! Maps and projects as their authors make them.

mod drawing;
mod forms;
mod inference;
mod mutation;
mod overrides;
mod real_maps;
mod refusals;
mod support;
