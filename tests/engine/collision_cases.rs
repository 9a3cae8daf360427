//! Faults that people have reported against other engines. `docs/collision.md` lists the reports.

use crate::common::sketch::{Sketch, named, play};
use crate::{foot, is_grounded, state};
use vblank::{Simulation, Vec2};

/// A 12x16 body.
fn with_body(rows: &[&str], [x, y]: [f64; 2], properties: &str) -> Sketch {
    Sketch::new(rows).object("it", "body", [x, y, 12.0, 16.0], properties)
}

fn after(scene: &Sketch, ticks: u32) -> Simulation {
    let mut run = scene.start();
    play(&mut run, &format!("none:{ticks}"));
    run
}

fn each_tick<T>(scene: &Sketch, ticks: u32, read: impl Fn(&Simulation) -> T) -> Vec<T> {
    let mut run = scene.start();
    (0..ticks).map(|_| (run.tick(Default::default()), read(&run)).1).collect()
}

/// A platform that goes to `offset` and back.
fn with_platform(scene: Sketch, area: [f64; 4], offset: [i32; 2], properties: &str) -> Sketch {
    let path = format!(r#"<polyline points="0,0 {},{}"/>"#, offset[0], offset[1]);
    let properties = format!("path={} {properties}", scene.next_id());
    scene.shaped("", "", [0.0; 4], "", &path).object("platform", "platform", area, &properties)
}

#[test]
fn sliding_flush_along_ten_tiles_never_snags() {
    #[rustfmt::skip]
    let corridor = [
        "##########",
        "..........",
        "##########",
    ];
    for gravity in ["0", "0.25", "-0.25"] {
        let run = after(&with_body(&corridor, [0.0, 16.0], &format!("vx=2.5 gravity={gravity}")), 40);
        assert_eq!(state(&run, "it"), [100.0, 16.0, 2.5, 0.0]);
    }
    for x in [16.0, 20.0] {
        assert_eq!(
            state(&after(&with_body(&["#.#"; 10], [x, 0.0], "vy=2.5"), 40), "it"),
            [x, 100.0, 0.0, 2.5]
        );
    }
}

#[test]
fn a_corner_that_exactly_meets_a_corner_falls_freely() {
    #[rustfmt::skip]
    let rows = [
        "...",
        ".#.",
        "...",
    ];
    for x in [4.0, 32.0] {
        assert_eq!(state(&after(&with_body(&rows, [x, 0.0], "vy=2"), 10), "it"), [x, 20.0, 0.0, 2.0]);
    }
}

const ROOM: [&str; 7] = [
    "##########", //
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "##########",
];

#[test]
fn a_body_that_starts_in_the_floor_is_lifted_out() {
    let run = after(&with_body(&ROOM, [40.0, 84.0], "gravity=0.25"), 1);
    assert_eq!((state(&run, "it"), is_grounded(&run, "it")), ([40.0, 80.0, 0.0, 0.0], true));
}

#[test]
fn a_ceiling_stops_it_flush_and_keeps_vx_at_every_offset() {
    for offset in (0..64).map(|step| f64::from(step) / 64.0) {
        let run = after(&with_body(&ROOM, [8.0 + offset, 19.0 + offset], "vx=2 vy=-5"), 1);
        assert_eq!(state(&run, "it"), [10.0 + offset, 16.0, 2.0, 0.0]);
    }
}

fn ball(restitution: f64) -> Sketch {
    Sketch::new(&ROOM).object(
        "it",
        "body",
        [40.0, 24.0, 8.0, 8.0],
        &format!("gravity=0.25 on_floor=bounce restitution={restitution}"),
    )
}

#[test]
fn a_damped_bounce_comes_to_rest_and_stays() {
    let states = each_tick(&ball(0.5), 600, |run| state(run, "it"));
    assert!(states[179..].iter().all(|state| *state == [40.0, 88.0, 0.0, 0.0]));
}

#[test]
fn a_standing_body_never_moves() {
    let states = each_tick(&with_body(&ROOM, [40.25, 80.0], "gravity=0.25"), 600, |run| state(run, "it"));
    assert!(states.iter().all(|state| *state == [40.25, 80.0, 0.0, 0.0]));
}

#[test]
fn a_perfect_bounce_keeps_its_height() {
    let heights = each_tick(&ball(1.0), 5000, |run| state(run, "it")[1]);
    let peaks: Vec<_> =
        heights.windows(3).filter(|it| it[1] < it[0] && it[1] <= it[2]).map(|it| it[1]).collect();
    assert!(peaks.len() >= 100 && peaks.iter().all(|a| peaks.iter().all(|b| a - b <= 1.0)), "{peaks:?}");
}

#[test]
fn a_fast_body_rebounds_from_a_thin_wall() {
    let run = after(&with_body(&[".....#....."; 4], [40.0, 0.0], "vx=50 vy=8.328125 on_wall=bounce"), 1);
    let [x, _, vx, vy] = state(&run, "it");
    assert!(x <= 68.0 && [vx, vy] == [-50.0, 8.328125]);
}

#[test]
fn a_wall_at_the_maps_edge_reflects_once() {
    #[rustfmt::skip]
    let rows = [
        "....",
        "...#",
    ];
    let scene = with_body(&rows, [30.0, 8.0], "vx=30 on_wall=bounce");
    assert_eq!(state(&after(&scene, 1), "it")[2], -30.0);
}

#[test]
fn the_last_pixel_of_a_one_way_catches_every_landing() {
    #[rustfmt::skip]
    let rows = [
        ".....",
        ".....",
        "..-..",
        ".....",
    ];
    for x in [21.0, 47.0] {
        let feet =
            each_tick(&with_body(&rows, [x, 10.0], "gravity=0.25 on_floor=bounce rebound=2"), 1800, |run| {
                foot(run, "it")
            });
        assert!(
            feet.iter().all(|foot| *foot <= 32.0) && feet.iter().filter(|foot| **foot == 32.0).count() >= 100
        );
    }
}

#[test]
fn a_faster_one_way_catches_a_rising_body() {
    let scene = with_platform(
        with_body(&["....."; 12], [20.0, 143.0], "vy=-1"),
        [8.0, 160.0, 48.0, 8.0],
        [0, -120],
        "speed=2 oneway=true",
    );
    let gaps = each_tick(&scene, 40, |run| state(run, "platform")[1] - foot(run, "it"));
    assert!(gaps[1..].iter().all(|gap| *gap == 0.0), "{gaps:?}");
}

#[test]
fn a_solid_neighbour_prevents_a_drop_through() {
    #[rustfmt::skip]
    let rows = [
        "..P..",
        "#---#",
        ".....",
        "#####",
    ];
    let width = named(&Sketch::new(&rows).start(), "player").body().bounds().size().x.to_f64();
    for (centre, ends_on) in [(12.0 + width / 2.0, 16.0), (68.0 - width / 2.0, 16.0), (40.0, 48.0)] {
        let scene = Sketch::new(&[".....", rows[1], rows[2], rows[3]]).property("player", "true");
        let mut run = scene.object("player", "player", [centre - 8.0, 0.0, 16.0, 16.0], "").start();
        play(&mut run, "none:5 down:4 down+a:6 none:90");
        assert_eq!(foot(&run, "player"), ends_on);
    }
}

const HILL: [&str; 6] = [
    "............", //
    "............",
    "...../\\.....",
    "..../##\\....",
    ".../####\\...",
    "############",
];

#[test]
fn it_stays_grounded_up_a_slope_over_the_peak_and_down() {
    for (x, vx) in [(8.0, 2.5), (172.0, -2.5)] {
        let ticks = each_tick(&with_body(&HILL, [x, 64.0], &format!("vx={vx} gravity=0.25")), 64, |run| {
            (is_grounded(run, "it"), state(run, "it"))
        });
        assert!(ticks.iter().all(|(is_grounded, state)| *is_grounded && state[2] == vx));
        assert_eq!(
            (ticks[63].1[0], ticks.iter().map(|it| it.1[1]).fold(99.0, f64::min)),
            (x + 64.0 * vx, 16.0)
        );
    }
}

#[test]
fn it_can_stand_on_the_peak() {
    let states = each_tick(&with_body(&HILL, [90.0, 16.0], "gravity=0.25"), 100, |run| {
        (is_grounded(run, "it"), state(run, "it"))
    });
    assert!(states.iter().all(|it| *it == (true, [90.0, 16.0, 0.0, 0.0])));
}

#[test]
fn a_body_that_rises_into_a_slope_meets_its_surface() {
    // The surface is x + y = 128, and the body's bottom right corner starts 4 px above it.
    let depths = each_tick(&with_body(&HILL, [36.0, 60.0], "vx=2.5 vy=-1"), 12, |run| {
        state(run, "it")[0] + 12.0 + foot(run, "it") - 128.0
    });
    assert!(depths.iter().all(|depth| *depth <= 0.0) && depths.contains(&0.0), "{depths:?}");
}

#[test]
fn a_rider_never_leaves_its_lift() {
    let scene = with_platform(
        with_body(&["....."; 12], [20.0, 144.0], "gravity=0.25"),
        [8.0, 160.0, 48.0, 8.0],
        [0, -70],
        "speed=1",
    );
    let ticks = each_tick(&scene, 1000, |run| (state(run, "platform")[1], foot(run, "it")));
    assert!(ticks.iter().all(|(top, foot)| top == foot) && ticks.contains(&(90.0, 90.0)));
}

#[test]
fn a_closing_gap_crushes_once_on_tick_nine() {
    #[rustfmt::skip]
    let rows = [
        "....#",
        "#####",
    ];
    let scene = with_platform(
        with_body(&rows, [48.0, 0.0], "gravity=0.25"),
        [28.0, 0.0, 16.0, 16.0],
        [20, 0],
        "speed=1",
    );
    let crushes =
        each_tick(&scene, 30, |run| run.events().iter().filter(|event| event.kind == "crushed").count());
    assert_eq!((crushes[8], crushes.iter().sum()), (1, 1));
}

#[test]
fn fast_paths_that_cross_within_a_tick_are_one_contact() {
    let scene = Sketch::new(&["................................"; 30])
        .object("a", "body", [0.0, 200.0, 8.0, 8.0], "vx=400")
        .object("b", "body", [200.0, 0.0, 8.0, 8.0], "vy=400");
    let run = after(&scene, 1);
    let times: Vec<_> = run.contacts().map(|contact| contact.impact.time.to_f64()).collect();
    assert!(times.len() == 1 && (times[0] - 0.48).abs() < 0.001, "{times:?}");
}

#[test]
fn equal_masses_trade_speeds_along_the_normal() {
    let scene = Sketch::new(&ROOM)
        .shaped("a", "body", [10.0, 40.0, 16.0, 16.0], "vx=2 mass=1", "<ellipse/>")
        .shaped("b", "body", [60.0, 40.0, 16.0, 16.0], "mass=1", "<ellipse/>");
    let normals = each_tick(&scene, 30, |run| run.contacts().next().map(|contact| contact.impact.normal));
    assert_eq!(normals.into_iter().flatten().collect::<Vec<_>>(), [Vec2::int(-1, 0)]);
    assert_eq!(["a", "b"].map(|name| state(&after(&scene, 30), name)[2]), [0.0, 2.0]);
}

#[test]
fn only_the_naive_lane_jitters() {
    let mut run = Simulation::new(
        &vblank::game::stock(),
        vblank::Level::load("lab-jitter").unwrap(),
        Default::default(),
    )
    .unwrap();
    let lanes = ["naive", "repositioning", "selective", "both"];
    let ticks: Vec<_> = (0..190)
        .map(|_| (run.tick(Default::default()), lanes.map(|lane| (state(&run, lane)[3], foot(&run, lane)))).1)
        .collect();
    let flips =
        [0, 1, 2, 3].map(|lane| ticks.windows(2).filter(|it| it[0][lane].0 * it[1][lane].0 < 0.0).count());
    assert!(flips[0] > 150 && flips[1..].iter().all(|flips| *flips < 10), "{flips:?}");
    assert_eq!(
        [0, 1, 2, 3].map(|lane| ticks.iter().any(|it| it[lane].1 > 160.0)),
        [true, false, true, false]
    );
}
