//! The steps of a tick.

pub(super) mod activation;
pub(super) mod callbacks;
pub(super) mod commands;
pub(super) mod contacts;
pub(super) mod drawing;
pub(super) mod filters;
pub(super) mod masses;
pub(super) mod movement;
pub(super) mod mover;
pub(super) mod narrow;
pub(super) mod neighbours;
pub(super) mod particles;
pub(super) mod probes;
pub(super) mod shares;
pub(super) mod spawning;
pub(super) mod work;
