//! Tools that study a level.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod lag_report;
pub(crate) mod solver;
