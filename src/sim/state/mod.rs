//! What changes in play, and so is in a snapshot.

pub(super) mod limits;
pub(super) mod lineage;
pub(super) mod store;
pub(super) mod terrain;
