//! The player's numbers, in both feels.

use crate::common::sketch::{Sketch, play};
use crate::{foot, state};
use vblank::{Feel, Options, Simulation};

fn start(rows: &[&str], feel: Feel) -> Simulation {
    let mut options = Options::default();
    options.feel = feel;
    let mut run = Sketch::new(rows).start_with(options);
    play(&mut run, "none:2");
    run
}

fn on_a_plain(feel: Feel) -> Simulation {
    start(&[".P", &"#".repeat(80)], feel)
}

/// How far it rises while `script` plays.
fn rise(run: &mut Simulation, script: &str) -> f64 {
    let (floor, script) = (foot(run, "player"), script.parse::<vblank::Script>().unwrap());
    script.buttons().iter().map(|held| (run.tick(*held), floor - foot(run, "player")).1).fold(0.0, f64::max)
}

#[test]
fn speeds_and_accelerations_are_the_classic_ones() {
    for feel in [Feel::Classic, Feel::Forgiving] {
        let speed_after = |script: &str| {
            let mut run = on_a_plain(feel);
            play(&mut run, script);
            state(&run, "player")[2] * 4096.0
        };
        assert_eq!([speed_after("right:90"), speed_after("right+b:90")], [1.5 * 4096.0, 2.5 * 4096.0]);
        assert_eq!(speed_after("right:20") - speed_after("right:19"), 152.0);
        assert_eq!(speed_after("right+b:20") - speed_after("right+b:19"), 228.0);
        assert_eq!(speed_after("right:90 none:1"), 6144.0 - 152.0);
        assert_eq!(speed_after("right+b:90 none:1"), 10240.0 - 208.0);
        assert_eq!(speed_after("right:90 left:1"), 6144.0 - 304.0);
        assert_eq!(speed_after("right+b:90 right:9"), 10240.0, "the run outlasts the button");
        assert!(speed_after("right+b:90 right:12") < 10240.0);
        assert_eq!(speed_after("right:90 right+a:1 a:20"), 6144.0, "no drag in the air");
    }
}

#[test]
fn jumps_reach_the_classic_heights() {
    for feel in [Feel::Classic, Feel::Forgiving] {
        let height = |run_up: &str, jump: &str| {
            let mut run = on_a_plain(feel);
            play(&mut run, run_up);
            rise(&mut run, jump)
        };
        assert_eq!(height("none:1", "a:60"), 66.0);
        assert_eq!(height("right:60", "right+a:60").floor(), 70.0);
        assert_eq!(height("right+b:60", "right+b+a:60"), 82.5);
        assert!(height("none:1", "a:1 none:60") < 26.0);
    }
}

#[test]
fn only_the_forgiving_feel_takes_a_late_jump() {
    for (feel, late, jumps) in
        [(Feel::Forgiving, 5, true), (Feel::Forgiving, 8, false), (Feel::Classic, 2, false)]
    {
        let mut run = start(&[".P......", "###.....", "", "", "", "", ""], feel);
        while crate::is_grounded(&run, "player") {
            play(&mut run, "right:1");
        }
        play(&mut run, &format!("right:{} right+a:1", late - 1));
        assert_eq!(state(&run, "player")[3] < 0.0, jumps, "{feel} after {late}");
    }
}

#[test]
fn only_the_forgiving_feel_keeps_an_early_jump() {
    let mut run = on_a_plain(Feel::Classic);
    play(&mut run, "a:1");
    let flight = (1..).find(|_| (play(&mut run, "none:1"), crate::is_grounded(&run, "player")).1).unwrap();
    for (feel, early, jumps) in
        [(Feel::Forgiving, 4, true), (Feel::Forgiving, 9, false), (Feel::Classic, 4, false)]
    {
        let mut run = on_a_plain(feel);
        play(&mut run, &format!("a:1 none:{} a:{}", flight - early, early + 3));
        assert_eq!(state(&run, "player")[3] < 0.0, jumps, "{feel} {early} early");
    }
}

#[test]
fn only_the_forgiving_feel_slips_past_a_corner() {
    for (feel, height) in [(Feel::Forgiving, 66.0), (Feel::Classic, 0.0)] {
        let mut options = Options::default();
        options.feel = feel;
        let scene = Sketch::new(&["#....", ".....", ".....", "#####"]).property("player", "true");
        let probe = scene.clone().object("player", "player", [40.0, 32.0, 16.0, 16.0], "").start();
        let [x, y, ..] = state(&probe, "player");
        // Its head is 3 px under the block.
        let mut run =
            scene.object("player", "player", [40.0 + 13.0 - x, 32.0, 16.0, 16.0], "").start_with(options);
        play(&mut run, "none:2");
        assert_eq!(rise(&mut run, "a:40"), f64::max(height, y - 16.0), "{feel}");
    }
}
