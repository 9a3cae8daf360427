//! What the player collects, knocks out of blocks, and throws.

pub mod blocks;
mod coin;
mod fireball;
mod pickup;
mod rewards;

pub use coin::Coin;
pub use fireball::Fireball;
pub use pickup::Pickup;
