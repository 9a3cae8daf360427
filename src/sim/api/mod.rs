//! What a game is written against.

pub(super) mod actor;
pub(super) mod behaviour;
pub(super) mod game;
pub(super) mod me;
pub(super) mod options;
pub(super) mod path;
pub(super) mod queries;
pub(super) mod role;
pub(super) mod scene;
pub(super) mod setup;
