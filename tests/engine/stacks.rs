//! Guarantee 4 for bodies with mass: a stack at rest is still, and says so.

use crate::common::seeded::holds;
use crate::common::sketch::{Sketch, play};
use vblank::{Aabb, Simulation, Vec2};

fn states(run: &Simulation) -> Vec<(Aabb, Vec2)> {
    let bodies = run.actors().filter(|actor| actor.class() == "body").map(|actor| actor.body());
    bodies.map(|body| (body.bounds(), body.velocity)).collect()
}

fn is_at_rest(run: &mut Simulation) -> bool {
    let before = states(run);
    let is_still = |run: &mut Simulation| (play(run, "none:1"), states(run) == before).1;
    before.iter().all(|(_, velocity)| *velocity == Vec2::ZERO) && (0..5).all(|_| is_still(run))
}

/// A shaft one tile wide, from y 16 to y 624.
fn shaft() -> Sketch {
    Sketch::new(&[&["###"][..], &["#.#"; 38], &["###"]].concat())
}

#[test]
fn any_stack_comes_to_rest_flush_and_reports_no_speed() {
    holds(30, |_, random| {
        let count = if random.below(4) == 0 { 30 } else { random.between(2, 8) };
        let (gap, restitution) =
            [(0, 1.0), (4, 0.0), (4, 0.5), (1, 0.75), (9, 0.25)][random.below(5) as usize];
        let gravity = [0.25, 0.125, 1.0, -0.25][random.below(4) as usize];
        let response = if gap > 0 && random.below(2) == 0 { "bounce" } else { "stop" };
        let shape = ["", "<ellipse/>"][usize::from(random.below(4) == 0)];
        let mut levels: Vec<i32> = (0..count).collect();
        for index in 0..levels.len() {
            levels.swap(index, random.below(index as u32 + 1) as usize);
        }
        let top = |level: i32, gap: i32| {
            let height = f64::from(gap + level * (8 + gap));
            if gravity > 0.0 { 616.0 - height } else { 16.0 + height }
        };
        let rules =
            format!("gravity={gravity} restitution={restitution} on_floor={response} on_ceiling={response}");
        let mut scene = shaft();
        for &level in &levels {
            let properties = format!("{rules} mass={}", [1, 1, 5, 40][random.below(4) as usize]);
            scene = scene.shaped("", "body", [20.0, top(level, gap), 8.0, 8.0], &properties, shape);
        }
        let mut run = scene.start();
        let rests = (0..30).any(|_| (play(&mut run, "none:40"), is_at_rest(&mut run)).1);
        let ends = states(&run);
        let is_flush =
            levels.iter().zip(&ends).all(|(level, end)| (end.0.min.y.to_f64() - top(*level, 0)).abs() < 0.1);
        match rests && is_flush {
            true => Ok(()),
            false => Err(format!(
                "{rules} {shape} gap {gap}, {levels:?}: {:?}",
                ends.iter().map(|it| (it.0.min.y, it.1.y)).collect::<Vec<_>>()
            )),
        }
    });
}

#[test]
fn balls_that_are_wedged_in_a_shaft_report_no_speed() {
    let mut scene = shaft();
    for (x, y) in [(16.0, 612.0), (22.0, 600.0), (16.0, 588.0), (22.0, 576.0)] {
        scene = scene.shaped(
            "",
            "body",
            [x, y, 10.0, 10.0],
            "gravity=0.25 mass=1 restitution=0.25",
            "<ellipse/>",
        );
    }
    let mut run = scene.start();
    play(&mut run, "none:600");
    assert!(is_at_rest(&mut run), "{:?}", states(&run));
}

#[test]
fn a_rising_lift_raises_a_whole_stack() {
    let mut scene = shaft().shaped("", "", [0.0; 4], "", r#"<polyline points="0,0 0,-300"/>"#);
    scene = scene.object("", "platform", [16.0, 600.0, 16.0, 8.0], "path=1 speed=1");
    for y in [592.0, 584.0, 576.0] {
        scene = scene.object("", "body", [20.0, y, 8.0, 8.0], "gravity=0.25 mass=1");
    }
    let mut run = scene.start();
    play(&mut run, "none:100");
    assert_eq!(states(&run), [492, 484, 476].map(|y| (Aabb::int(20, y, 8, 8), Vec2::ZERO)));
}
