//! Importing for the bundled game, and for others.

use super::Project;
use crate::io::files::Files;
use crate::{Game, ImportHints};
use std::path::Path;

#[test]
fn only_a_replaced_sprite_loses_its_stock_forms() {
    let has_big_hero =
        |level: &str| crate::level::Level::load(level).unwrap().assets.sprites.contains_key("hero-big");
    assert!(has_big_hero("1-1"));
    assert!(!has_big_hero(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/project/orchard.tmx")));
}

/// The classes of the objects in a foreign map, which has an object of each of `names`.
fn classes_guessed(game: &Game, names: [&str; 3]) -> Vec<String> {
    let objects = names.iter().zip(1..).map(|(name, id)| {
        format!(r#"<object id="{id}" name="{name}" x="{}" y="16" width="16" height="16"/>"#, id * 100)
    });
    let map = format!(
        r#"<map width="40" height="15" tilewidth="16" tileheight="16"><objectgroup name="Things">{}</objectgroup></map>"#,
        objects.collect::<String>()
    );
    let project =
        Project::open_in(Files::memory([("a.tmx".into(), map.into_bytes())]), Path::new("")).unwrap();
    let level = project.for_game(game).load("a").unwrap();
    (1..=3).map(|id| level.object(id).map_or(String::new(), |object| object.class.clone())).collect()
}

#[test]
fn a_game_gives_the_words_that_classes_are_guessed_by() {
    let hints = ImportHints {
        goal_class: Some("ship"),
        goal_words: "rocket",
        player_words: "pilot",
        ..ImportHints::default()
    };
    let own = Game::empty().with_import_hints(hints);
    assert_eq!(classes_guessed(&own, ["Pilot", "Rocket", "Exit"]), ["player", "ship", ""]);
    for game in [crate::game::stock(), Game::empty()] {
        assert_eq!(classes_guessed(&game, ["Hero", "Rocket", "Exit Door"]), ["player", "", "goal"]);
    }
}
