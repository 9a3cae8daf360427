//! Project folders, and the one that `vblank new` makes.

use crate::support::{Folder, files_under, properties, repository};
use crate::warnings::level;
use serde_json::Value;
use vblank::{Level, Project, Simulation};

fn new_project(name: &str) -> (Folder, Value) {
    let folder = Folder::new();
    folder.vblank(&["new", name]).succeeded();
    let project = serde_json::from_str(&folder.read(&format!("{name}/{name}.tiled-project"))).unwrap();
    (folder, project)
}

#[test]
fn the_bundled_game_and_a_new_project_have_no_warnings() {
    let (folder, _) = new_project("game");
    assert_eq!(folder.warnings("game"), [""; 0]);
    assert_eq!(folder.warnings(repository("levels").to_str().unwrap()), [""; 0]);
}

#[test]
fn each_new_project_has_an_id_of_its_own() {
    let id = || {
        new_project("game")
            .0
            .read("game/vblank.toml")
            .lines()
            .find(|line| line.starts_with("id ="))
            .unwrap()
            .to_owned()
    };
    assert_ne!(id(), id());
}

/// From version 1.9, Tiled replaces a class for objects or tiles with the one of that name in the object
/// types file, which is for nothing else.
#[test]
fn classes_for_layers_and_maps_outlast_the_import_of_the_object_types() {
    let (folder, project) = new_project("game");
    let imported = folder.read("game/objecttypes.xml");
    let offered_for = |what: &str| -> Vec<&str> {
        let classes = project["propertyTypes"].as_array().unwrap().iter().filter(|it| it["type"] == "class");
        let offered = classes.filter(|class| {
            let is_for = |what: &str| class["useAs"].as_array().unwrap().contains(&what.into());
            let is_replaced = (is_for("object") || is_for("tile"))
                && imported.contains(&format!("<objecttype name={}", class["name"]));
            if is_replaced { ["object", "tile"].contains(&what) } else { is_for(what) }
        });
        offered.map(|class| class["name"].as_str().unwrap()).collect()
    };
    assert!(["object", "tile", "layer"].iter().all(|what| offered_for(what).contains(&"solid")));
    assert!(imported.contains(r#"<objecttype name="solid""#));
    assert_eq!(offered_for("map"), ["level"]);
    assert!(folder.read("game/level-1.tmx").contains(r#" class="level" "#));
}

#[test]
#[cfg(unix)]
fn a_new_project_that_cannot_be_finished_leaves_nothing_and_can_be_tried_again() {
    let folder = Folder::new();
    folder.write("game/notes.txt", "mine");
    // A limit on the size of files fails a write half way, as a full disk does.
    let limited = r#"trap '' XFSZ; ulimit -f 16; exec "$0" new "$1""#;
    for name in ["game", "deep/game"] {
        folder
            .run("sh", &["-c", limited, env!("CARGO_BIN_EXE_vblank"), name])
            .assert_says(1, &["cannot write"]);
    }
    assert_eq!(folder.path("game").read_dir().unwrap().count(), 1);
    assert!(!folder.path("deep").exists());
    folder.vblank(&["new", "game"]).succeeded();
    assert_eq!(folder.warnings("game"), [""; 0]);
}

#[test]
fn a_new_project_finishes_one_that_was_interrupted_but_replaces_nothing() {
    let (folder, _) = new_project("game");
    let (all, manifest) = (files_under(&folder.path("game")), folder.read("game/vblank.toml"));
    folder.vblank(&["new", "game"]).assert_says(1, &["vblank.toml already exists"]);
    assert_eq!(folder.read("game/vblank.toml"), manifest);
    std::fs::remove_file(folder.path("game/vblank.toml")).unwrap();
    std::fs::remove_dir_all(folder.path("game/templates")).unwrap();
    folder.vblank(&["new", "game"]).succeeded();
    assert_eq!(files_under(&folder.path("game")), all);
}

#[test]
fn automappings_rule_maps_are_not_levels() {
    let folder = Folder::new();
    for name in ["cave", "edges", "Grass", "walls", "vines"] {
        folder.write(&format!("{name}.tmx"), level(&[]));
    }
    folder.write(
        "rules.txt",
        "\u{feff}# cave.tmx\r\n[cave*]\r\n ./edges.tmx \r\ngrass.tmx\r\nmore/list.txt\r\n",
    );
    folder.write("more/list.txt", "..\\walls.tmx\n../rules.txt\n");
    folder.write("game.tiled-project", r#"{"automappingRulesFile": "vines.tmx"}"#);
    assert_eq!(Project::open(folder.path("")).unwrap().level_names().collect::<Vec<_>>(), ["cave"]);
}

#[test]
fn a_tileset_stands_for_its_project() {
    let (folder, _) = new_project("game");
    assert_eq!(folder.warnings("game/sprites/terrain/meadow.tsx"), [""; 0]);
}

#[test]
#[cfg(unix)]
fn tileds_commands_find_a_path_that_has_quotation_marks() {
    let (folder, _) = new_project(r#"my "very  best" game"#);
    let start = folder.path("my very");
    for end in ["best game/level-1.tmx", "best game/sprites/hero.tsx"] {
        // This is how Tiled splits it.
        let ran = folder.vblank(&["check", "--from-tiled", start.to_str().unwrap(), end]).succeeded();
        assert_eq!(ran.out, "1 level checked: all is well\n");
    }
}

#[test]
fn the_status_bar_shows_a_maps_title() {
    let folder = Folder::new();
    for (name, title, shown) in [
        ("level-1", "Cave", "Cave"),
        ("a", "The Sunken Gardens", "The Sunken"),
        ("b", "The Lighthouse", "The Lighthou"),
        ("cave", "", "cave"),
        ("2-3", "Cave", "2-3"),
    ] {
        let file = format!("{name}.tmx");
        folder.write(&file, level(&[&properties(&[("title", "string", title)])]));
        let run = Simulation::new(
            &vblank::game::stock(),
            Level::load(folder.path(&file)).unwrap(),
            Default::default(),
        );
        assert!(run.unwrap().status().contains(&("LEVEL", shown.into())), "{name}");
    }
}
