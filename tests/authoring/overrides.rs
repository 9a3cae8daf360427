//! The file beside a map that says what it means.

use crate::inference::{SIZE, START, floor, resting, row};
use crate::support::{Folder, TILESET, actor, map, objects};

const SAMPLE: &str = include_str!("../samples/format-1.vblank.toml");

pub fn folder_with(overrides: &str) -> Folder {
    let folder = Folder::new();
    let monster = objects("o", r#"<object id="2" type="Monster" x="96" y="80"/>"#);
    let layers = [row("Ground", 3, "11111111"), row("Sparkles", 0, "2......2"), row("Rock", 5, "11334411")];
    folder.write("map.tmx", map(SIZE, &[TILESET, &layers.concat(), START, &monster]));
    folder.write("map.vblank.toml", overrides);
    folder
}

#[test]
fn the_sample_overrides_every_guess() {
    assert_eq!(resting(&folder_with("").play("map.tmx", "none:30")), Some([24.0, 48.0]));
    let folder = folder_with(SAMPLE);
    let summary = folder.play("map.tmx", "none:10");
    assert_eq!(resting(&summary), Some([40.0, 80.0]));
    assert_eq!(actor(&summary, "walker")["vx"], -0.5);
    assert_eq!(summary["actors"].as_array().unwrap().iter().filter(|it| it["class"] == "coin").count(), 2);
    assert_eq!(actor(&summary, "goal")["x"], 112);
    let report = folder.vblank(&["check", "map.tmx", "--json"]).succeeded().json();
    assert_eq!((&report["warnings"], &report["inferred"]), (&0.into(), &0.into()), "{report}");
}

#[test]
fn inference_can_be_turned_off() {
    let folder = folder_with("infer = false");
    folder.write("map.tmx", map(SIZE, &[TILESET, &floor("Ground"), START]));
    assert_eq!(folder.play("map.tmx", "none:200")["outcome"], "dead");
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (text, status, said) in [
        ("version = 2", 1, ":1: this file is of version 2"),
        ("\nlayer = 1", 1, r#":2: unknown key "layer"; did you mean "layers"?"#),
        ("[layers]\nRock = \"soild\"", 1, r#"did you mean "solid"?"#),
        ("start = [1]", 1, "must be [x, y]"),
        ("start = [nan, 1e30]", 1, "limit"),
        ("[tiles.sheet]\nsolid = [\"9-2\"]", 1, ":2: \"9-2\" is neither"),
        ("[map]\nscale = 0", 1, "`scale`"),
        ("[layers]\nRok = \"solid\"", 0, r#":2: the map has no layer "rok"; did you mean "rock"?"#),
    ] {
        folder_with(text).vblank(&["check", "map.tmx"]).assert_says(status, &["map.vblank.toml", said]);
    }
}
