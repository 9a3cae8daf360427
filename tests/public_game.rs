//! The bundled game's source, compiled outside the crate: it can reach nothing but the public API.

#[path = "../src/game/mod.rs"]
pub mod game;

#[test]
fn the_bundled_game_built_on_the_public_api_plays_alike() {
    let replay =
        vblank::Replay::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays/2-4.replay")).unwrap();
    let end = replay.verify(&game::stock(), vblank::Level::load("2-4").unwrap()).unwrap();
    assert_eq!(end.outcome(), vblank::Outcome::Cleared);
}
