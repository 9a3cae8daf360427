//! Single scenes, where a random one would rarely land.

use super::Rule;
use super::scene::{GRAVITY, Lift, Pose, Scene};
use crate::collide::{Body, Material, Response, Shape, Terrain};
use crate::math::{Aabb, Fx, Vec2};

fn with_outlines(body: Aabb, outlines: &[&[(i32, i32)]]) -> Scene {
    let mut scene = Scene::new(20, 20, body);
    let corners = |outline: &[(i32, i32)]| outline.iter().map(|&(x, y)| Vec2::int(x, y)).collect();
    scene.outlines.extend(outlines.iter().map(|outline| (corners(outline), Material::SOLID)));
    scene
}

fn last(scene: &Scene, ticks: usize) -> Pose {
    scene.play(Rule::Engine, ticks).unwrap()[ticks]
}

#[test]
fn flying_level_just_over_a_slope_is_not_landing_on_it() {
    let mut scene = with_outlines(Aabb::int(10, 91, 8, 8), &[&[(0, 90), (100, 190), (0, 190)]]);
    scene.body.velocity = Vec2::int(4, 0);
    assert_eq!(last(&scene, 5).bounds, Aabb::int(30, 91, 8, 8));
}

#[test]
fn a_level_ball_leaves_a_ramp_straight_up() {
    let mut scene = with_outlines(Aabb::int(10, 50, 8, 8), &[&[(0, 100), (100, 0), (100, 100)]]);
    scene.body.velocity = Vec2::int(5, 0);
    scene.body.respond_with(Response::Bounce);
    assert_eq!(last(&scene, 8).velocity, Vec2::int(0, -5));
}

#[test]
fn a_ball_dropped_into_an_even_groove_comes_straight_back() {
    let sides: [&[_]; 2] = [&[(0, 50), (50, 90), (0, 90)], &[(100, 50), (50, 90), (100, 90)]];
    let mut scene = with_outlines(Aabb::int(45, 60, 10, 10), &sides);
    scene.body.velocity = Vec2::int(0, 5);
    scene.body.respond_with(Response::Bounce);
    assert_eq!(last(&scene, 6).velocity, Vec2::int(0, -5));
}

#[test]
fn a_walker_rides_over_shapes_drawn_a_little_out_of_line() {
    let mut scene = with_outlines(Aabb::int(0, 84, 12, 16), &[&[(0, 100), (40, 100), (40, 120), (0, 120)]]);
    let ramp = [(40, 100), (80, 80), (80, 120), (40, 120)].map(|(x, y)| Vec2::int(x, y) + Vec2::UP * GRAVITY);
    scene.outlines.push((ramp.into(), Material::SOLID));
    scene.add_box(Aabb::int(80, 80, 80, 40), Material::SOLID);
    (scene.body.velocity, scene.body.gravity) = (Vec2::int(2, 0), GRAVITY);
    let poses = scene.play(Rule::Engine, 60).unwrap();
    assert!(poses[1..].iter().all(|pose| pose.grounded));
    assert_eq!(poses[60].bounds, Aabb::int(120, 64, 12, 16));
}

#[test]
fn passing_through_a_floor_does_not_snag_on_the_cells_inside_it() {
    let mut scene = Scene::new(20, 20, Aabb::int(40, 60, 12, 16));
    scene.cells.extend((0..40).map(|index| ([index % 20, 5 + index / 20], Material::SOLID)));
    (scene.body.velocity, scene.body.on_floor) = (Vec2::int(2, 1), Response::Pass);
    assert_eq!(last(&scene, 60).bounds, Aabb::int(160, 120, 12, 16));
}

#[test]
fn passing_through_a_wall_keeps_to_the_floor_under_it() {
    let mut scene = Scene::new(20, 20, Aabb::int(10, 64, 12, 16));
    scene.cells.extend((0..20).map(|column| ([column, 5], Material::SOLID)));
    scene.cells.extend((0..15).map(|index| ([3 + index % 3, index / 3], Material::SOLID)));
    (scene.body.velocity, scene.body.gravity, scene.body.on_wall) =
        (Vec2::int(2, 0), GRAVITY, Response::Pass);
    assert_eq!(last(&scene, 60).bounds, Aabb::int(130, 64, 12, 16));
}

#[test]
fn water_quarters_gravity_and_caps_the_fall() {
    let mut scene = Scene::new(20, 20, Aabb::int(10, 10, 12, 16));
    scene.add_box(Aabb::int(0, 0, 320, 320), Material::WATER);
    scene.body.gravity = GRAVITY;
    assert_eq!([4, 40].map(|ticks| last(&scene, ticks).velocity.y), [GRAVITY, Fx::ONE]);
}

#[test]
fn a_rising_one_way_lets_its_rider_through_at_a_ceiling() {
    let mut scene = with_outlines(Aabb::int(10, 20, 12, 16), &[&[(0, 0), (40, 0), (40, 16), (0, 16)]]);
    scene.lifts.push(Lift { material: Material::ONEWAY, ..Lift::solid(Aabb::int(0, 36, 40, 4), Vec2::UP) });
    scene.body.gravity = GRAVITY;
    let pose = last(&scene, 12);
    assert!(pose.loss.is_none() && !pose.grounded && pose.bounds.min.y > Fx::int(20), "{pose:?}");
}

#[test]
fn a_platform_pushes_a_body_up_a_slope() {
    let mut scene = with_outlines(Aabb::int(8, 64, 12, 16), &[&[(0, 100), (100, 0), (100, 100)]]);
    scene.lifts.push(Lift::solid(Aabb::int(0, 0, 8, 100), Vec2::int(1, 0)));
    scene.body.gravity = GRAVITY;
    assert_eq!(last(&scene, 30).bounds, Aabb::int(38, 34, 12, 16));
}

#[test]
fn a_weightless_ball_that_grazes_a_slope_out_of_a_corner_keeps_its_speed() {
    let mut terrain = Terrain::new(16, 8, 8);
    let slope = [Vec2::int(136, 56), Vec2::int(136, 31), Vec2::new(Fx::int(96), Fx::ratio(91, 2))];
    terrain.add(&Shape::polygon(&slope), Material::SOLID);
    let mut ball = Body::new(Aabb::new(Vec2::new(Fx::from_raw(450_290), Fx::int(16)), Vec2::int(12, 16)));
    ball.respond_with(Response::Bounce);
    ball.velocity = Vec2::new(Fx::from_raw(37_767), Fx::from_raw(13_691));
    let speed = ball.velocity.length();
    assert_eq!(terrain.advance(&mut ball).hits().count(), 2);
    assert!(speed - ball.velocity.length() <= Fx::from_raw(4), "{ball:?}");
}

#[test]
fn a_walker_crosses_from_a_slope_to_one_that_is_all_but_parallel() {
    let at = |x: f64, y: f64| Vec2::new(Fx::from_f64(x).unwrap(), Fx::from_f64(y).unwrap());
    let mut terrain = Terrain::new(16, 16, 60);
    for [from, to] in [
        [at(135.374267578125, 367.377685546875), at(141.374267578125, 365.392822265625)],
        [at(138.374267578125, 366.38525390625), at(151.374267578125, 362.052978515625)],
    ] {
        terrain.add(
            &Shape::polygon(&[from, to, to + Vec2::int(0, 22), from + Vec2::int(0, 22)]),
            Material::SOLID,
        );
    }
    let mut walker = Body::new(Aabb::new(at(128.89208984375, 355.37744140625), at(8.75, 11.25)));
    (walker.velocity.x, walker.gravity) = (Fx::ONE, Fx::int(2));
    terrain.advance(&mut walker);
    assert_eq!((walker.velocity.x, walker.bounds().min.x.to_f64()), (Fx::ONE, 129.89208984375));
}
