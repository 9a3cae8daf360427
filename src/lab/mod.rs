//! Tools that study a level.

pub(crate) mod check;
pub(crate) mod solve;
