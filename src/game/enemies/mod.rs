//! The fixed `walker`, and the `enemy` that authors build from a movement, defences and a weapon.

mod combat;
mod defences;
mod enemy;
mod movement;
mod steering;
mod walker;
mod weapon;

pub use enemy::Enemy;
pub use walker::Walker;
