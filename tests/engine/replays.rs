use crate::common::command::vblank;
use crate::common::{clearing, released, repository, sketch::Sketch};
use std::fs;
use vblank::{
    Buttons, Component, Level, Options, Outcome, Replay, Rules, Scene, Simulation, Variables, Vec2, game,
};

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
fn a_run_that_fails_leaves_the_older_recording() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "older").unwrap();
    vblank(["run", "1-1", "--input", "right:5 oops", "--record", file.path().to_str().unwrap()])
        .assert_refused(&["oops"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "older");
}

/// The released 1-1, with a property set on its player.
fn first_level_with(property: &str, value: &str) -> Level {
    let player = r#"template="templates/player.tx" x="64" y="192""#;
    let text = fs::read_to_string(repository("tests/released/levels/1-1.tmx")).unwrap();
    assert!(text.contains(player));
    let properties = crate::common::sketch::property_list([(property, value)].into_iter());
    Level::from_tmx("1-1", &text.replace(&format!("{player}/>"), &format!("{player}>{properties}</object>")))
        .unwrap()
}

fn start(level: Level) -> Simulation {
    Simulation::new(&game::stock(), level, Options::default()).unwrap()
}

#[test]
fn only_a_tuning_value_that_is_used_disturbs_a_replay() {
    let script = clearing("1-1").script();
    let replay = Replay::record(&start(Level::load("1-1").unwrap()), Options::default(), &script);
    let end = replay.verify(&game::stock(), first_level_with("climb_speed", "3")).unwrap();
    assert_eq!(end.outcome(), Outcome::Cleared);

    let [mut was, mut is] = [Level::load("1-1").unwrap(), first_level_with("run_speed", "2")].map(start);
    while crate::state(&was, "player") == crate::state(&is, "player") {
        let held = script.buttons()[was.now().0 as usize];
        was.tick(held);
        is.tick(held);
    }
    let error = replay.verify(&game::stock(), first_level_with("run_speed", "2")).err().unwrap().to_string();
    assert!(was.now().0 > 1 && error.contains(&format!("diverges at tick {}:", was.now().0)), "{error}");
}

#[test]
fn a_replay_holds_variables_of_any_name_and_size() {
    let mut variables = Variables::default();
    for (index, name) in
        ["cleared_1-1", "Red Key", "a=b", "100%41", "Cl\u{e9}", "two\nlines", ""].iter().enumerate()
    {
        variables.set(name, i64::MIN + index as i64);
    }
    let level = || Level::load("1-1").unwrap();
    let start = Simulation::with_variables(&game::stock(), level(), Options::default(), variables.clone());
    let text = Replay::record(&start.unwrap(), Options::default(), &"none:5".parse().unwrap()).to_string();
    let end = Replay::parse("odd", &text).unwrap().verify(&game::stock(), level()).unwrap();
    assert_eq!(end.variables(), &variables);
}

#[test]
fn a_damaged_variable_is_named_with_its_line() {
    let text = fs::read_to_string(repository("tests/samples/format-2.replay")).unwrap();
    for (damage, cause) in [
        ("keys", "not NAME=VALUE"),
        ("keys=two", "not a whole number"),
        ("keys=9223372036854775808", "not a whole number in range"),
        ("keys=2 KEYS=3", "for the second time"),
    ] {
        let error = format!("{:#}", Replay::parse("a.replay", &text.replace("keys=2", damage)).unwrap_err());
        assert!(error.starts_with("a.replay: line 6: ") && error.contains(cause), "{error}");
    }
}

/// If this fails, so does every replay that players hold: mend the engine, never the sample.
#[test]
fn the_hashes_of_format_2_never_change() {
    let text = fs::read_to_string(repository("tests/samples/format-2.replay")).unwrap();
    let replay = Replay::parse("sample", &text).unwrap();
    let end = replay.verify(&game::stock(), released("1-1")).unwrap();
    assert_eq!((end.now().0, end.outcome(), end.variable("keys")), (1554, Outcome::Cleared, 2));
    assert_eq!(end.hash().to_string(), "dafd72c08b39e064");
    assert_eq!(replay.to_string(), text);
}

#[derive(Clone)]
struct Charge(u16);
vblank::state!(Charge(_));
impl Component for Charge {
    const NAME: &str = "charge";
}

/// Changes each thing that the hash covers, and some that it must not.
#[derive(Clone)]
struct Meddling {
    unseen: u32,
}
vblank::state!(Meddling { unseen });

impl Rules for Meddling {
    fn update(&mut self, scene: &mut Scene) {
        self.unseen += scene.random().below(100);
        scene.replace_tile(Vec2::int(56, 24), Some(56));
        scene.replace_tile(Vec2::int(40, 24), None);
        scene.replace_tile(Vec2::int(24, 24), Some(0));
        for (name, value) in [("Zinc", -2), ("gone", 1), ("gone", 0), ("ash", 1 << 40)] {
            scene.set_variable(name, value);
        }
        let player = scene.player().unwrap().id();
        scene.insert_component(player, Charge(7));
        scene.finish(Outcome::Cleared);
    }
}

#[test]
fn the_hash_is_as_the_manual_defines_it() {
    let game = game::stock().with_rules(Meddling { unseen: 0 });
    let mut run =
        Simulation::new(&game, Sketch::new(&["P...w", "#####"]).level(), Options::default()).unwrap();
    run.tick(Buttons::RIGHT);

    let count = |count: u64| count.to_le_bytes().to_vec();
    let text = |text: &str| [count(text.len() as u64), text.into()].concat();
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let mut bytes = vec![words(&[1]), text("cleared"), count(3)];
    for (name, value) in [("ash", 1i64 << 40), ("lives", 5), ("zinc", -2)] {
        bytes.extend([text(name), value.to_le_bytes().into()]);
    }
    bytes.extend([count(2), words(&[1, 2]), vec![0], words(&[1, 3]), vec![1], words(&[56]), count(2)]);
    for actor in run.actors() {
        let (body, bounds) = (actor.body(), actor.body().bounds());
        bytes.extend([words(&[actor.id().0]), text(actor.class())]);
        for point in [bounds.min, bounds.max, body.velocity] {
            bytes.push([point.x, point.y].map(|length| length.raw().to_le_bytes()).concat());
        }
        bytes.push(vec![body.is_grounded().into()]);
        bytes.push(match actor.class() {
            "player" => [count(1), text("charge"), vec![7, 0]].concat(),
            _ => count(0),
        });
    }
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = bytes.concat().into_iter().fold(0xcbf2_9ce4_8422_2325, fnv_1a);
    assert_eq!(run.hash().to_string(), format!("{hash:016x}"));
}
