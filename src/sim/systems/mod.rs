//! The steps of a tick.

pub(super) mod activation;
pub(super) mod camera;
pub(super) mod commands;
pub(super) mod contacts;
pub(super) mod drawing;
pub(super) mod filters;
pub(super) mod masses;
pub(super) mod movement;
pub(super) mod neighbours;
pub(super) mod work;
