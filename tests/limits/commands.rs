//! Each command that plays a map reports a limit, and `check` sees cycles coming.

use crate::common::command::{Finished, vblank};
use crate::{heap, project, room};
use std::path::Path;

fn run(words: &str, map: &Path) -> Finished {
    let place = |word: &str| match word.strip_prefix('@') {
        Some(name) => map.with_file_name(name).into_os_string(),
        None => word.into(),
    };
    vblank(words.split(' ').map(place))
}

#[test]
fn every_command_names_the_map_and_the_cause() {
    let player = room().object("", "player", [16.0, 208.0, 16.0, 16.0], "").property("player", "true");
    let breeder = player.clone().object("", "a", [200.0, 32.0, 16.0, 16.0], "");
    let cases = [(heap(player, 2500, "body", ""), "contacts in a tick"), (breeder, "spawns itself")];
    for (scene, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let map = project(folder.path(), &scene, &[("a", "spawner", "spawns=a every=1 limit=9")]);
        for command in [
            "run @level.tmx --ticks 600",
            "check @level.tmx --budget nes",
            "lag @level.tmx -o @out.html",
            "lag @level.tmx --input none:600 -o @out.html",
            "solve @level.tmx -o @out.replay",
            "compare @level.tmx --gif @out.gif",
        ] {
            run(command, &map).assert_refused(&["level.tmx", "past the limit", cause]);
        }
    }
}

#[test]
fn check_finds_a_heap_with_no_budget() {
    let folder = tempfile::tempdir().unwrap();
    let map = project(folder.path(), &heap(room(), 2500, "body", ""), &[]);
    run("check @level.tmx", &map).assert_refused(&["level.tmx", "contacts in a tick"]);
}

#[test]
fn check_warns_once_of_each_cycle_and_of_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let templates = [
        ("imp", "enemy", "fires=IMP"),
        ("egg", "enemy", "becomes=hen"),
        ("hen", "enemy", "drops=nest"),
        ("nest", "spawner", "spawns=egg"),
        ("fox", "enemy", "fires=hen drops=pup becomes=pup"),
        ("pup", "enemy", "drops=coin"),
    ];
    let scene = room().object("", "fox", [64.0, 208.0, 16.0, 16.0], "drops=fox");
    let checked = run("check @level.tmx", &project(folder.path(), &scene, &templates));
    let cycles: Vec<_> = checked.stderr.lines().filter(|line| line.contains("spawns itself")).collect();
    assert_eq!((checked.status, cycles.len()), (Some(0), 2), "{}", checked.stderr);
    assert!(
        cycles[0].contains("egg.tx")
            && cycles[0].contains("becomes `hen`, which drops `nest`, which spawns `egg`")
    );
    assert!(cycles[1].contains("imp.tx") && cycles[1].contains("fires `imp`"));
}

#[test]
fn a_survey_of_a_dense_crowd_hurries_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let map = project(folder.path(), &heap(room(), 440, "body", ""), &[]);
    let summary = run("lag @level.tmx -o @out.html", &map).stdout;
    assert!(summary.contains("Remove body") && summary.contains("hurried"), "{summary}");
}
