//! Guarantees 4 and 5: rest is exact, a perfect bounce is perfect, and an impact reflects once.

use super::reference::exact;
use super::scene::{CELL, GRAVITY, Lift, Scene, cell_bounds};
use super::{Draw, ensure, guarantee};
use crate::collide::{MAX_SPEED, Material, Response};
use crate::math::{Aabb, Axis, Fx, Vec2};

#[test]
fn what_is_dropped_on_anything_comes_to_exact_rest() {
    guarantee(|random, rule| {
        let mut scene =
            Scene::jumble(random, &[Material::SOLID, Material::SOLID, Material::ONEWAY, Material::ICE]);
        scene.body.gravity = random.pick(&[GRAVITY, Fx::from_raw(1500), Fx::int(3)]);
        scene.body.gravity_after_move = random.one_in(2);
        let poses = scene.play(rule, 66)?;
        let Some(landed) = poses[..62].iter().position(|pose| pose.grounded) else {
            return Err(format!("it never landed\n{}", scene.story(&poses)));
        };
        let stirred = poses[landed..].iter().position(|pose| *pose != poses[landed]);
        ensure!(stirred.is_none(), "{}", scene.story(&poses[..=landed + stirred.unwrap_or(0)]));
        ensure!(poses[landed].velocity == Vec2::ZERO, "{}", scene.story(&poses));
        Ok(())
    });
}

fn over_a_floor(random: &mut crate::math::Random) -> Scene {
    let foot = Vec2::new(random.px(10, 50), Fx::int(4 * CELL) - random.px(4, 40));
    let mut scene = Scene::new(4, 5, Aabb::standing_on(foot, random.point(1, 20)));
    scene.cells.extend((0..4).map(|column| ([column, 4], Material::SOLID)));
    scene.body.respond_with(Response::Bounce);
    scene.body.gravity = GRAVITY + random.px(0, 1) / 2;
    scene
}

#[test]
fn a_lossy_bounce_dies_away_to_exact_rest() {
    guarantee(|random, rule| {
        let mut scene = over_a_floor(random);
        scene.body.restitution = random.px(0, 3) / 4;
        let poses = scene.play(rule, 130)?;
        let rests = poses[125..].iter().all(|pose| {
            pose.grounded && pose.velocity == Vec2::ZERO && pose.bounds.max.y == Fx::int(4 * CELL)
        });
        ensure!(rests, "{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn a_perfect_bounce_repeats_its_peak_exactly() {
    guarantee(|random, rule| {
        let mut scene = over_a_floor(random);
        scene.body.velocity = random.point(-3, 3);
        scene.body.velocity.y = scene.body.velocity.y * random.between(0, 1);
        if random.one_in(3) {
            scene.body.max_fall = random.px(2, 5);
        }
        let poses = scene.play(rule, 200)?;
        let bounces: Vec<_> = (1..poses.len())
            .filter(|&tick| poses[tick - 1].velocity.y >= Fx::ZERO && poses[tick].velocity.y < Fx::ZERO)
            .collect();
        let peak = |ends: &[usize]| poses[ends[0]..ends[1]].iter().map(|pose| pose.bounds.min.y).min();
        let peaks: Vec<_> = bounces.windows(2).map(peak).collect();
        let repeats = peaks.len() > 2 && peaks.iter().all(|peak| *peak == peaks[0]);
        // Dropped from rest with no cap on its fall, it comes back to where it began.
        let is_dropped = scene.body.velocity.y == Fx::ZERO && scene.body.max_fall == MAX_SPEED;
        let repeats = repeats && (!is_dropped || peaks[0] == Some(poses[0].bounds.min.y));
        let keeps_pace = poses.iter().all(|pose| pose.velocity.x.abs() == poses[0].velocity.x.abs());
        ensure!(repeats && keeps_pace, "peaks {peaks:?}\n{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn a_weightless_ball_keeps_its_speed_among_any_slopes() {
    guarantee(|random, rule| {
        let mut scene = Scene::jumble(random, &[Material::SOLID]);
        scene.body.respond_with(Response::Bounce);
        scene.body.velocity = random.point(-12, 12);
        let poses = scene.play(rule, 30)?;
        for (tick, pair) in poses.windows(2).enumerate() {
            let [before, after] = [pair[0].velocity, pair[1].velocity];
            let keeps =
                after.dot(after) <= before.dot(before) && before.length() - after.length() <= Fx::from_raw(4);
            ensure!(keeps && !scene.is_solid_in(pair[1].bounds, 0), "{}", scene.story(&poses[..tick + 2]));
        }
        Ok(())
    });
}

#[test]
fn a_ball_leaves_a_slope_as_light_leaves_a_mirror() {
    guarantee(|random, rule| {
        let (centre, mut along) = (Vec2::int(400, 400), random.point(-40, 40));
        along[random.pick(&[Axis::X, Axis::Y])] = random.px(20, 40) * random.pick(&[-1, 1]);
        let out = Vec2::new(along.y, -along.x);
        let mut scene = Scene::new(50, 50, Aabb::default());
        // Two halves of one face, with the ball aimed near their seam.
        for end in [centre + along * Fx::int(4), centre - along * Fx::int(4)] {
            scene.outlines.push((vec![centre, end, centre - out], Material::SOLID));
        }
        let size = random.point(1, 12);
        scene.body.place(Aabb::new(centre + out.with_length(Fx::int(12)) - size.share(1, 2), size));
        scene.body.velocity = along.with_length(random.px(-3, 3)) - out.with_length(random.px(2, 30));
        scene.body.respond_with(Response::Bounce);

        let poses = scene.play(rule, 14)?;
        let ([x, y], [nx, ny]) = (exact(poses[0].velocity), exact(out));
        let twice = 2.0 * (x * nx + y * ny) / (nx * nx + ny * ny);
        let mut speeds: Vec<_> = poses.iter().map(|pose| exact(pose.velocity)).collect();
        speeds.dedup();
        let is_mirrored = |[u, v]: [f64; 2]| (u - x + twice * nx).hypot(v - y + twice * ny) < 1e-3;
        ensure!(speeds.len() >= 2 && is_mirrored(speeds[1]), "{speeds:?}\n{}", scene.story(&poses));
        let at_edge =
            |pose: &super::scene::Pose| pose.bounds.min.x == Fx::ZERO || pose.bounds.max.x == scene.width();
        ensure!(speeds.len() == 2 || poses.iter().any(at_edge), "{speeds:?}\n{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn cells_shapes_platforms_and_the_edge_met_together_reflect_once() {
    guarantee(|random, rule| {
        let size = random.point(1, 40);
        let mut scene = Scene::new(40, 40, Aabb::new(Vec2::new(random.px(0, 30), random.px(300, 316)), size));
        for cell in (14..28).map(|row| [-1, row]) {
            scene.add_box(cell_bounds(cell), Material::SOLID);
            scene.lifts.extend(random.one_in(2).then(|| Lift::solid(cell_bounds(cell), Vec2::ZERO)));
        }
        let (velocity, share) = (Vec2::new(-random.px(8, 60), random.px(-9, 9)), random.px(1, 4) / 4);
        scene.body.respond_with(Response::Bounce);
        (scene.body.velocity, scene.body.restitution) = (velocity, share);
        let poses = scene.play(rule, 6)?;
        let mut speeds: Vec<_> = poses.iter().map(|pose| pose.velocity).collect();
        speeds.dedup();
        ensure!(speeds == [velocity, Vec2::new(-velocity.x * share, velocity.y)], "{}", scene.story(&poses));
        Ok(())
    });
}
