//! Helpers that the test binaries share.

pub mod command;
pub mod crowd;
pub mod seeded;
pub mod sketch;

use std::path::{Path, PathBuf};

/// A path inside the crate.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path among the reference files that are not ours to publish.
pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("VBLANK_SHARED").expect("VBLANK_SHARED is not set")).join(path)
}

/// The stored run that clears a bundled level.
pub fn clearing(level: &str) -> vblank::Replay {
    vblank::Replay::load(repository(&format!("tests/replays/{level}.replay"))).unwrap()
}
