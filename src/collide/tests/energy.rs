//! Guarantee 4 under gravity: a perfect bounce keeps its energy, and a lossy one comes to rest.

use super::reference::exact;
use super::scene::{CELL, GRAVITY, Pose, Scene};
use super::{Draw, Rule, ensure, guarantee, holds_for_one_in};
use crate::collide::{Material, Response};
use crate::math::{Aabb, Fx, Random, Vec2};

const FLOOR_Y: i32 = 15 * CELL;

/// A ball over a valley whose sides are of any steepness, with or without a level bottom.
fn over_a_valley(random: &mut Random) -> Scene {
    let (size, floor) = (random.point(4, 24), Fx::int(FLOOR_Y));
    let mut scene = Scene::new(8, 16, Aabb::new(Vec2::new(random.px(0, 100), random.px(0, 60)), size));
    scene.cells.extend((0..8).map(|column| ([column, 15], Material::SOLID)));
    let (middle, half_bottom) = (random.px(40, 88), random.px(0, 20) * random.between(0, 1));
    for (edge, toe) in [(Fx::ZERO, middle - half_bottom), (scene.width(), middle + half_bottom)] {
        let rise = if random.one_in(3) { (edge - toe).abs() } else { random.px(4, 140) };
        let corners = vec![Vec2::new(edge, floor - rise), Vec2::new(toe, floor), Vec2::new(edge, floor)];
        scene.outlines.push((corners, Material::SOLID));
    }
    scene.body.respond_with(Response::Bounce);
    scene.body.gravity = random.pick(&[GRAVITY, GRAVITY, Fx::from_raw(333), Fx::ONE]);
    scene.body.velocity.x = random.px(-3, 3) * random.between(0, 1);
    scene
}

/// The y that it could rise to. Its true speed is half a tick's gravity on from its last move's.
fn reach(pose: &Pose, gravity: Fx) -> f64 {
    let ([vx, vy], gravity) = (exact(pose.velocity), gravity.to_f64());
    pose.bounds.max.y.to_f64() - (vx * vx + (vy + gravity / 2.0).powi(2)) / (2.0 * gravity)
}

/// Checks every tick of free flight against the start, and that the ball is never held in one place.
fn keeps_its_energy(scene: &Scene, rule: Rule, ticks: usize) -> super::Verdict {
    let (poses, gravity) = (scene.play(rule, ticks)?, scene.body.gravity);
    let start = reach(&poses[0], gravity);
    let allowed = (f64::from(FLOOR_Y) - start) / 200.0;
    // One that first meets a floor at the very top of its arc never bounces: it rolls, at its own pace.
    let landing = poses.windows(2).find(|pair| pair[1].grounded || pair[1].velocity.y < pair[0].velocity.y);
    if landing.is_some_and(|pair| pair[1].grounded && pair[0].velocity.y <= Fx::ZERO) {
        return Ok(());
    }
    for (tick, pair) in poses.windows(2).enumerate() {
        let is_flying = pair[1].velocity == pair[0].velocity + Vec2::new(Fx::ZERO, gravity);
        let drift = reach(&pair[1], gravity) - start;
        let is_checked = is_flying || pair[1].velocity == Vec2::ZERO && pair[1].grounded;
        ensure!(
            !is_checked || drift.abs() <= allowed,
            "it is {drift} px lower\n{}",
            scene.story(&poses[..tick + 2])
        );
    }
    let is_held =
        |ticks: &[Pose]| ticks.iter().all(|it| it.bounds == ticks[0].bounds && it.velocity.x != Fx::ZERO);
    let held = poses.chunks_exact(50).position(is_held);
    ensure!(held.is_none(), "{}", scene.story(&poses[..held.map_or(0, |chunk| chunk * 50 + 50)]));
    Ok(())
}

#[test]
fn a_perfect_bounce_keeps_its_energy_in_any_valley() {
    guarantee(|random, rule| keeps_its_energy(&over_a_valley(random), rule, 200));
}

#[test]
fn it_still_has_that_energy_after_ten_thousand_ticks() {
    holds_for_one_in(40, |random| keeps_its_energy(&over_a_valley(random), Rule::Engine, 10_000));
}

#[test]
fn a_perfect_bounce_keeps_its_energy_among_any_slopes() {
    holds_for_one_in(2, |random| {
        let mut scene = Scene::jumble(random, &[Material::SOLID, Material::SOLID, Material::ONEWAY]);
        scene.body.respond_with(Response::Bounce);
        (scene.body.gravity, scene.body.velocity) = (GRAVITY, random.point(-3, 3) - Vec2::int(0, 4));
        keeps_its_energy(&scene, Rule::Engine, 200)
    });
}

fn ends_at_rest_or_rolling(random: &mut Random) -> super::Verdict {
    let mut scene = over_a_valley(random);
    scene.body.restitution = random.px(0, 3) / 4;
    let poses = scene.play(Rule::Engine, 1200)?;
    let rests = poses[1195..].iter().all(|pose| pose.grounded && pose.velocity.y == Fx::ZERO);
    let is_stuck = poses[1195..].iter().all(|pose| pose.bounds == poses[1200].bounds);
    ensure!(rests && (!is_stuck || poses[1200].velocity == Vec2::ZERO), "{:?}\n{scene:?}", &poses[1194..]);
    Ok(())
}

#[test]
fn a_lossy_bounce_in_any_valley_ends_at_rest_or_rolling() {
    holds_for_one_in(4, ends_at_rest_or_rolling);
}

#[test]
fn a_ball_that_rolls_into_the_foot_of_a_steep_wall_stays_grounded() {
    for seed in [10_524, 17_578, 40_313, 63_603] {
        assert_eq!(ends_at_rest_or_rolling(&mut Random::new(seed)), Ok(()), "{seed}");
    }
}
