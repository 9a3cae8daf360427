use crate::common::command::{Finished, vblank};
use crate::common::sketch::Sketch;
use std::path::Path;
use vblank::{Level, Outcome, Replay};

fn solve(level: &Path, replay: &Path, seconds: &str) -> Finished {
    vblank(["solve", level.to_str().unwrap(), "-o", replay.to_str().unwrap(), "--seconds", seconds])
}

fn save(scene: &Sketch, folder: &Path) -> std::path::PathBuf {
    scene.save(&folder.join("level.tmx"));
    folder.join("level.tmx")
}

/// The search does not depend on the machine, so the time allowed is only a backstop.
fn assert_solved(level: &Path) {
    let replay = tempfile::NamedTempFile::new().unwrap();
    let finished = solve(level, replay.path(), "240");
    assert_eq!(finished.status, Some(0), "{}", finished.stderr);
    let end = Replay::load(&replay).unwrap().verify(&vblank::game::stock(), Level::load(level).unwrap());
    assert_eq!(end.unwrap().outcome(), Outcome::Cleared);
}

fn assert_sketch_solved(scene: Sketch) {
    assert_solved(&save(&scene, tempfile::tempdir().unwrap().path()));
}

#[test]
fn it_clears_every_bundled_level() {
    vblank::Project::bundled().level_names().for_each(|name| assert_solved(name.as_ref()));
}

#[test]
fn it_clears_four_screens_of_pits_and_walls() {
    assert_sketch_solved(Sketch::new(&[
        "..........................#...........................#.........",
        "..........#...............#...............#...........#.........",
        "..........#...............#...............#...........#.........",
        ".P........#...............#.......w.......#...........#.......G.",
        "#####...#######......##########.....#########......#####...#####",
    ]));
}

#[test]
fn it_waits_for_a_lift() {
    let scene = Sketch::new(&[
        "",
        ".P................................G.",
        "###..............................###",
        "",
    ]);
    let path = format!("path={} speed=0.75 phase=0.3", scene.next_id());
    let scene = scene.shaped("", "", [0.0; 4], "", r#"<polyline points="0,0 400,0"/>"#);
    assert_sketch_solved(scene.object("lift", "platform", [64.0, 32.0, 48.0, 8.0], &path));
}

#[test]
fn it_takes_a_detour_up_a_ladder_that_leads_away() {
    let shaft = "#H#...........................#.....";
    let mut rows =
        vec!["", "", "#H#############################.....", shaft, shaft, shaft, shaft, shaft, shaft];
    rows.extend([
        "#H............................#.....",
        "#H.........................P..#..G..",
        "####################################",
    ]);
    assert_sketch_solved(Sketch::new(&rows));
}

#[test]
fn a_gap_that_is_too_wide_is_not_found_and_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let level =
        save(&Sketch::new(&[".P.......................G", "####....................##"]), folder.path());
    let finished = solve(&level, &folder.path().join("out.replay"), "1");
    finished.assert_refused(&["not found", "out.png"]);
    assert!(!finished.stderr.contains("impossible") && !folder.path().join("out.replay").exists());
    assert!(image::open(folder.path().join("out.png")).unwrap().width() >= 26 * 16);
}
