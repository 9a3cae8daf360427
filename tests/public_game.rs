//! The bundled game's source, compiled outside the crate: it can reach nothing but the public API.

#[path = "../src/game/mod.rs"]
pub mod game;

use std::path::Path;
use vblank::{Level, Outcome, Project, Replay};

/// `.ci/released-api` runs this on the released game's source too.
#[test]
fn the_bundled_game_built_on_the_public_api_clears_the_released_levels() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/levels");
    for name in Project::open(&folder).unwrap().level_names() {
        let replay = Replay::load(folder.join(format!("{name}.replay"))).unwrap();
        let level = Level::load(folder.join(format!("{name}.tmx"))).unwrap();
        let end = replay.verify(&game::stock(), level).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(end.outcome(), Outcome::Cleared, "{name}");
    }
}
