//! Tools that study a level.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod lag;
pub(crate) mod solve;
