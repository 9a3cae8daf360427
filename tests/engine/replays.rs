use crate::common::command::vblank;
use crate::common::{repository, sketch::Sketch};
use std::fs;
use vblank::{Options, Replay, game};

const INPUT: &str = "right:40 right+a:20 right+b:70";

#[test]
fn a_recording_keeps_its_rules_and_not_its_budget() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay").display().to_string();
    let flags = ["--feel", "classic", "--tricks", "alternate,slots=2", "--budget", "3", "--record", &file];
    let first =
        vblank(["run", "1-1", "--input", INPUT, "--json"].into_iter().chain(flags)).json_lines().remove(0);
    let again = vblank(["run", "1-1", "--replay", &file, "--json"]);
    assert_eq!(
        (&again.json_lines()[0]["hash"], &again.json_lines()[0]["lag_frames"]),
        (&first["hash"], &0.into())
    );
    assert_eq!(again.stderr, "");
    assert_eq!(Replay::load(&file).unwrap().options().tricks.slots, Some(2));
}

#[test]
fn a_changed_level_is_named_with_the_tick_where_it_diverges() {
    let [before, after] = [".P..........", ".P.......#.."].map(|row| Sketch::new(&[row, "############"]));
    let script = "right:200".parse().unwrap();
    let replay = Replay::record(&before.start(), Options::default(), &script);
    let (mut was, mut is) = (before.start(), after.start());
    let tick = script
        .buttons()
        .iter()
        .position(|held| (was.tick(*held), is.tick(*held), was.hash() != is.hash()).2)
        .unwrap()
        + 1;
    let error = replay.verify(&game::stock(), after.level()).err().unwrap().to_string();
    assert!(error.contains(&format!("diverges at tick {tick}:")) && error.contains("terrain"), "{error}");
}

#[test]
fn a_cut_or_foreign_file_is_refused_and_a_resaved_one_is_not() {
    let text = fs::read_to_string(repository("tests/samples/format-1.replay")).unwrap();
    let whole = Replay::parse("sample", &text).unwrap();
    assert_eq!((whole.ticks().0, whole.level_name(), whole.script().to_string()), (130, "1-1", INPUT.into()));
    assert_eq!(Replay::parse("sample", &format!("\u{feff}{}", text.replace('\n', " \r\n"))).unwrap(), whole);
    for length in 0..text.trim_end().len() {
        assert!(
            Replay::parse("cut.replay", &text[..length])
                .is_err_and(|it| format!("{it:#}").contains("cut.replay")),
            "{length}"
        );
    }
    let run = |level, file: &str| vblank(["run", level, "--replay", repository(file).to_str().unwrap()]);
    run("1-1", "sprites/hero.png").assert_refused(&["hero.png"]);
    run("1-2", "tests/samples/format-1.replay").assert_refused(&["another level"]);
}

#[test]
fn the_stored_sample_still_plays() {
    let replay = Replay::load(repository("tests/samples/format-1.replay")).unwrap();
    let end = replay.verify(&game::stock(), vblank::Level::load("1-1").unwrap()).unwrap();
    let player = end.player().unwrap().body().bounds();
    assert_eq!((end.now().0, player.min), (130, vblank::Vec2::int(196, 176)));
}

#[test]
fn a_run_that_fails_leaves_the_older_recording() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "older").unwrap();
    vblank(["run", "1-1", "--input", "right:5 oops", "--record", file.path().to_str().unwrap()])
        .assert_refused(&["oops"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "older");
}
