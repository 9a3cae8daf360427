//! Each kind of terrain, for the player and for other actors.

use crate::common::sketch::{Sketch, play};
use crate::{foot, state};
use vblank::Outcome;

#[test]
fn a_ladder_is_climbed_stood_on_and_descended() {
    #[rustfmt::skip]
    let mut run = Sketch::new(&[
        "...",
        "#H#",
        ".H.",
        ".H.",
        "###",
    ]).property("player", "true").object("player", "player", [16.0, 48.0, 16.0, 16.0], "").start();
    play(&mut run, "up:96 none:30");
    assert_eq!(foot(&run, "player"), 16.0);
    play(&mut run, "down:96");
    assert_eq!(foot(&run, "player"), 64.0);
}

#[test]
fn a_conveyor_carries_the_player_and_a_body_alike() {
    let mut run = Sketch::new(&[".P........", ">>>>>>>>>>"])
        .object("box", "body", [60.0, 8.0, 8.0, 8.0], "gravity=0.25")
        .start();
    play(&mut run, "none:4");
    let before = ["player", "box"].map(|name| state(&run, name)[0]);
    play(&mut run, "none:40");
    assert_eq!(["player", "box"].map(|name| state(&run, name)[0]), before.map(|x| x + 30.0));
}

#[test]
fn the_player_slides_much_further_on_ice() {
    let slide = |floor: &str| {
        let mut run = Sketch::new(&[".P", &floor.repeat(60)]).start();
        play(&mut run, "right:200");
        let let_go = state(&run, "player")[0];
        play(&mut run, "none:200");
        state(&run, "player")[0] - let_go
    };
    assert!(slide("I") > 2.0 * slide("#"));
}

#[test]
fn water_slows_a_fall_and_can_be_swum_up() {
    let mut run = Sketch::new(&[".P.", "~~~", "~~~", "~~~", "~~~", "~~~", "~~~", "###"]).start();
    play(&mut run, "none:45");
    assert!((0.1..2.0).contains(&state(&run, "player")[3]));
    play(&mut run, &format!("none:200 {}", "a:4 none:8 ".repeat(12)));
    assert!(foot(&run, "player") < 48.0);
}

#[test]
fn spikes_hurt_and_the_bottom_of_the_map_kills() {
    for rows in [[".P.^..", "######"], [".P....", "##...."]] {
        let mut run = Sketch::new(&rows).start();
        play(&mut run, "right:120");
        assert_eq!(run.outcome(), Outcome::Dead);
    }
}

#[test]
fn a_walker_follows_slopes_and_turns_at_a_wall() {
    #[rustfmt::skip]
    let mut run = Sketch::new(&[
        "#......",
        "##\\..w.",
        "#######",
    ]).start();
    let ticks: Vec<_> = (0..300)
        .map(|_| (play(&mut run, "none:1"), (crate::is_grounded(&run, "walker"), state(&run, "walker"))).1)
        .collect();
    assert!(ticks.iter().all(|(is_grounded, state)| *is_grounded && state[2].abs() == 0.5));
    assert_eq!(
        ticks.windows(2).filter(|it| it[0].1[2] != it[1].1[2]).map(|it| it[1].1[0]).collect::<Vec<_>>(),
        [16.0, 98.0]
    );
}
