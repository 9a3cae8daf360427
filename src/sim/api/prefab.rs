//! Naming what to spawn.

use crate::math::StateHasher;

/// The name of a class or template to spawn. Make one with `"name".into()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prefab(u64);
crate::state!(Prefab(_));

// A digest, not an index, so that it can be made without a level and means the same in every one.
impl From<&str> for Prefab {
    fn from(name: &str) -> Prefab {
        let mut hasher = StateHasher::default();
        for letter in name.trim().chars().flat_map(char::to_lowercase) {
            hasher.bytes(&u32::from(letter).to_le_bytes());
        }
        Prefab(hasher.finish().0)
    }
}
