//! Variables, from the manifest and the command line to the trace, and `Tally` as a view of them.

use crate::common::command::{Finished, vblank};
use crate::common::project;
use crate::common::sketch::{Sketch, play};
use serde_json::json;
use vblank::{Buttons, Options, Rules, Scene, Simulation, Variables, game};

fn coin_walk() -> Sketch {
    Sketch::new(&["P.o..", "#####"])
}

/// Walks over a coin, in a project whose manifest has `variables`.
fn run(variables: &str, flags: &[&str]) -> Finished {
    let folder = project(&format!("[variables]\n{variables}"), &[("Old Mill", &coin_walk())]);
    let map = folder.path().join("Old Mill.tmx");
    vblank(["run", map.to_str().unwrap(), "--input", "right:40", "--json"].iter().chain(flags))
}

#[test]
fn the_manifest_starts_them_and_set_overrides_it() {
    let flags = ["--set", "DASH=0", "--set", "orbs=1", "--set", "Orbs=-7", "--trace", "-"];
    let lines = run("Lives = 3\ndash = 1\ncoins = 8\nlamp = true", &flags).json_lines();
    assert_eq!(lines[0]["variables"], json!({"coins": 8, "lamp": 1, "lives": 3, "orbs": -7}));
    let (last, result) = (&lines[39], &lines[40]);
    assert_eq!((&last["variables"]["coins"], &last["variables"]), (&json!(9), &result["variables"]));
    assert_eq!(result["score"], result["variables"]["score"]);
    assert!(lines.iter().all(|line| line["map"] == "Old Mill"));
}

#[test]
fn a_bad_name_or_value_is_refused() {
    for (line, cause) in [
        ("\"red key\" = 1", "letters, digits"),
        ("keys = 1.5", "whole number"),
        ("keys = 9223372036854775807", "15 digits"),
        ("keys = [1]", "single value"),
    ] {
        run(line, &[]).assert_refused(&["vblank.toml:2", cause]);
    }
    run("Keys = 1\nkeys = 2", &[]).assert_refused(&["vblank.toml:3", "twice"]);
    let long = format!("{}=1", "k".repeat(65));
    for (text, cause) in [
        ("keys", "NAME=VALUE"),
        ("=1", "letters, digits"),
        ("2nd=1", "letters, digits"),
        ("keys=", "whole number"),
        ("keys=9223372036854775808", "whole number"),
        (&long, "limit of 64"),
    ] {
        run("", &["--set", text]).assert_refused(&["--set", cause]);
    }
}

#[test]
fn a_replay_keeps_the_variables_that_it_started_with() {
    let folder = project("[variables]\nkeys = 1", &[("a", &coin_walk())]);
    let [map, file] = ["a.tmx", "a.replay"].map(|name| folder.path().join(name).display().to_string());
    let first = vblank(["run", &map, "--input", "right:40", "--set", "lives=0", "--record", &file, "--json"]);
    std::fs::write(folder.path().join("vblank.toml"), "[variables]\nlives = 9\nbombs = 2").unwrap();
    let again = vblank(["run", &map, "--replay", &file, "--json"]);
    assert!(again.json_lines() == first.json_lines() && !again.stderr.contains("diverge"), "{again:?}");
    vblank(["run", &map, "--replay", &file, "--set", "keys=2"]).assert_refused(&["--set", "replay"]);
}

#[test]
fn the_stock_cast_survives_any_value() {
    for name in ["score", "coins", "lives", "power"] {
        for value in [i64::MIN, -1, 300, u32::MAX.into(), i64::MAX] {
            let mut variables = Variables::default();
            variables.set(name, value);
            let level = Sketch::new(&["P.o..w....", "##########"]).level();
            let mut run =
                Simulation::with_variables(&game::stock(), level, Options::default(), variables).unwrap();
            play(&mut run, "right:40 right+b:80");
            assert!(run.actors().all(|actor| actor.class() != "coin"), "{name}={value}");
            assert!(!run.status().is_empty());
        }
    }
}

#[test]
fn snapshots_and_hashes_include_them() {
    let mut run = coin_walk().start();
    let start = run.snapshot();
    play(&mut run, "right:40");
    assert_eq!(run.variable("Coins"), 1);
    run.restore(&start);
    assert_eq!(run.variables().to_string(), "lives=5");

    let hash = |values: &[(&str, i64)]| {
        let mut variables = Variables::default();
        for (name, value) in values {
            variables.set(name, *value);
        }
        Simulation::with_variables(&game::stock(), coin_walk().level(), Options::default(), variables)
            .unwrap()
            .hash()
    };
    assert_eq!(hash(&[("a", 1), ("b", 2)]), hash(&[("c", 3), ("B", 2), ("a", 1), ("c", 0)]));
    assert_ne!(hash(&[("a", 1), ("b", 2)]), hash(&[("a", 2), ("b", 1)]));
}

#[derive(Clone)]
struct BothWays {}
vblank::state!(BothWays {});

impl Rules for BothWays {
    fn update(&mut self, scene: &mut Scene) {
        scene.tally_mut().coins += 2;
        assert_eq!(scene.variable("COINS"), 12);
        scene.add_to_variable("coins", 3);
        assert_eq!(scene.tally().coins, 15);
        scene.set_variable("score", i64::MAX);
        scene.add_to_variable("score", 1);
        scene.set_variable("power", -4);
        scene.tally_mut().lives -= 1;
    }
}

#[test]
fn the_tally_is_a_view_of_four_of_them() {
    let mut options = Options::default();
    options.tally.coins = 10;
    let mut run =
        Simulation::new(&game::stock().with_rules(BothWays {}), coin_walk().level(), options).unwrap();
    run.tick(Buttons::NONE);
    assert_eq!(run.variables().to_string(), format!("coins=15 lives=4 power=-4 score={}", i64::MAX));
    let tally = run.tally();
    assert_eq!((tally.coins, tally.lives, tally.power, tally.score), (15, 4, 0, u32::MAX));
}
