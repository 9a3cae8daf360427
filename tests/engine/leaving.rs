//! Getting off floors that move, onto ladders, and out of enemies and blocks.

use crate::common::sketch::{Sketch, named, play};
use crate::{foot, is_grounded, state};
use vblank::{Buttons, Simulation};

const FLOOR: &str = "####################";

fn player_at(scene: Sketch, x: f64, y: f64) -> Sketch {
    scene.property("player", "true").object("player", "player", [x, y, 0.0, 0.0], "")
}

#[test]
fn a_ledge_turner_goes_down_a_slope() {
    let rows =
        ["", "", "", "", "", "", "#####\\", "######\\", "#######\\", "########\\", "#########\\", FLOOR];
    for class in ["beetle", "stag"] {
        let properties = "moves=walk facing=right at_ledge=turn speed=1 jump=0 fires=";
        let mut run = Sketch::new(&rows).object("it", class, [32.0, 80.0, 16.0, 16.0], properties).start();
        play(&mut run, "none:200");
        assert_eq!(foot(&run, "it"), 176.0, "{class}");
    }
}

#[test]
fn down_and_jump_drops_through_a_sinking_lift() {
    for speed in [0.25, 0.5, 1.0, 2.0, 3.5] {
        let scene =
            Sketch::new(&["......"; 60]).shaped("", "", [0.0; 4], "", r#"<polyline points="0,0 0,800"/>"#);
        let scene = scene.object(
            "lift",
            "platform",
            [32.0, 40.0, 64.0, 8.0],
            &format!("oneway=true path=1 speed={speed}"),
        );
        let mut run = player_at(scene, 60.0, 40.0).start();
        play(&mut run, "none:10 down+a:6 down:44");
        assert!(state(&run, "player")[1] > state(&run, "lift")[1], "at {speed}");
    }
}

#[test]
fn a_belt_that_beats_the_player_drops_it_once() {
    let scene = Sketch::new(&[&[""; 11][..], &[FLOOR]].concat());
    let mut run =
        player_at(scene.object("", "conveyor", [96.0, 96.0, 96.0, 16.0], "speed=-1.75"), 150.0, 96.0).start();
    let mut grounded: Vec<_> =
        (0..300).map(|_| (run.tick(Buttons::RIGHT), is_grounded(&run, "player")).1).collect();
    grounded.dedup();
    assert_eq!((grounded, foot(&run, "player")), (vec![true, false, true], 176.0));
}

#[test]
fn a_ladder_whose_way_is_blocked_is_not_taken() {
    let lid = |y| Sketch::new(&["", "", ".H.", ".H.", "###"]).object("", "solid", [0.0, y, 48.0, 16.0], "");
    for (scene, feet, script) in [(lid(32.0), 32.0, "down:20"), (lid(32.0), 64.0, "up:20")] {
        let mut run = player_at(scene, 20.0, feet).start();
        play(&mut run, "none:2");
        let before = state(&run, "player");
        play(&mut run, script);
        assert_eq!((state(&run, "player"), is_grounded(&run, "player")), (before, true), "{script}");
    }
}

/// The player shoots an enemy that stands on `floor`, and waits.
fn after_defeating(floor: &str, properties: &str) -> Simulation {
    let scene = Sketch::new(&[FLOOR, "", "", "", "", "", "P", floor]);
    let mut run =
        scene.object("foe", "enemy", [96.0, 96.0, 16.0, 16.0], &format!("moves=still {properties}")).start();
    play(&mut run, "b:1 none:100");
    assert!(run.actors().all(|actor| actor.name() != "foe"));
    run
}

#[test]
fn whatever_is_dropped_stays_within_reach_and_above_the_floor() {
    let drops = [
        "coin",
        "goal",
        "spring",
        "checkpoint",
        "door",
        "switch",
        "gate",
        "body",
        "pickup",
        "life",
        "turret",
        "stag",
    ];
    for (floor, drops) in
        [FLOOR, "--------------------"].into_iter().flat_map(|floor| drops.map(|it| (floor, it)))
    {
        let run = after_defeating(floor, &format!("drops={drops}"));
        let is_dropped = |actor: &vblank::Actor| actor.parent() == Some(vblank::ActorId(2));
        let feet = run.actors().find(is_dropped).map(|actor| actor.body().bounds().max.y.floor());
        assert!(feet.is_some_and(|feet| (64..=112).contains(&feet)), "{drops}: {feet:?}");
    }
}

#[test]
fn a_dropped_walker_walks() {
    let run = after_defeating(FLOOR, "drops=walker");
    let walker = run.actors().find(|actor| actor.class() == "walker").unwrap();
    assert_eq!(walker.body().velocity.x.to_f64(), -0.5);
}

#[test]
fn a_missile_larger_than_its_owner_clears_the_floor() {
    let properties = "moves=still sprite=bolt fires=bolt fire_every=30 fire_speed=0.5";
    let mut run =
        Sketch::new(&["", "", FLOOR]).object("it", "enemy", [160.0, 16.0, 16.0, 16.0], properties).start();
    play(&mut run, "none:60");
    assert_eq!(named(&run, "it").body().bounds().max.y.floor(), 32);
    assert_eq!(run.actors().count(), 2);
}

#[test]
fn a_bouncing_enemy_keeps_its_pace_and_its_height_over_a_hill() {
    let scene = Sketch::new(&["", "", "", "", "", "....../\\", FLOOR]);
    let mut run =
        scene.object("it", "enemy", [16.0, 56.0, 16.0, 16.0], "facing=right speed=1 at_floor=bounce").start();
    play(&mut run, "none:180");
    let peak = (0..60).map(|_| (play(&mut run, "none:1"), foot(&run, "it")).1).fold(f64::MAX, f64::min);
    assert!((peak - 72.0).abs() < 1.0 && state(&run, "it")[0] > 240.0, "{peak}");
}
