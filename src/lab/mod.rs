//! Tools that study a level.

pub(crate) mod check;
