//! NES slowdown: what work costs, and the console that repeats pictures to pay for it.

pub(crate) mod budget;
pub(crate) mod console;
mod price_list;
