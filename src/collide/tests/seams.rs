//! Guarantee 3: a surface made of many pieces behaves as one.

use super::scene::{CELL, GRAVITY, Lift, Scene, cell_bounds};
use super::{Draw, ensure, guarantee};
use crate::collide::{Material, Response};
use crate::math::{Aabb, Axis, Fx, Random, Vec2};

#[test]
fn nothing_snags_along_a_flat_floor_ceiling_or_wall() {
    guarantee(|random, rule| {
        let (along, sign) = (random.pick(&[Axis::X, Axis::Y]), random.pick(&[-1, 1]));
        let across = along.across();
        let mut scene = Scene::new(16, 16, Aabb::default());
        for index in 0..16 {
            let cell = if along == Axis::X { [index, 8] } else { [8, index] };
            let oneway = Material::oneway_against(across, sign);
            let material = random.pick(&[Material::SOLID, Material::SOLID, Material::ICE, oneway]);
            let mut halves = [cell_bounds(cell); 2];
            halves[0].max[along] -= random.px(1, 15);
            halves[1].min[along] = halves[0].max[along];
            match random.below(3) {
                0 => scene.cells.push((cell, material)),
                1 => halves.into_iter().for_each(|half| scene.add_box(half, material)),
                _ => scene.lifts.push(Lift { material, ..Lift::solid(cell_bounds(cell), Vec2::ZERO) }),
            }
        }
        let (size, speed) = (random.point(1, 20), random.px(-12, 12));
        let flush = if sign > 0 { Fx::int(8 * CELL) - size[across] } else { Fx::int(9 * CELL) };
        let start = Vec2::along(along, random.px(100, 130)) + Vec2::along(across, flush);
        scene.body.place(Aabb::new(start, size));
        scene.body.velocity = Vec2::along(along, speed) + Vec2::along(across, random.px(0, 9) * sign);
        scene.body.gravity = if along == Axis::X { GRAVITY * sign } else { Fx::ZERO };

        let poses = scene.play(rule, 8)?;
        let expected = (start + Vec2::along(along, speed * 8), Vec2::along(along, speed));
        ensure!((poses[8].bounds.min, poses[8].velocity) == expected, "{}", scene.story(&poses));
        Ok(())
    });
}

/// Corners from left to right, joined by lines of up to 45 degrees.
fn rolling_line(random: &mut Random, width: Fx) -> Vec<Vec2> {
    let mut line = vec![Vec2::int(0, 400)];
    while let Some(&last) = line.last().filter(|last| last.x < width) {
        let run = if random.one_in(2) { Fx::int(CELL) } else { random.px(2, 40) };
        let any = random.px(-1, 1) * random.px(0, 1);
        let grade = random.pick(&[Fx::ZERO, Fx::ONE, -Fx::ONE, Fx::ratio(1, 2), Fx::ratio(-1, 3), any, any]);
        line.push(last + Vec2::new(run, run * grade));
    }
    line
}

/// The least and greatest y of `line` between the sides of `bounds`.
fn heights(line: &[Vec2], bounds: Aabb) -> (f64, f64) {
    let ends = line.windows(2).flat_map(|pair| {
        let (from, to) = (pair[0].x.max(bounds.min.x), pair[1].x.min(bounds.max.x));
        let grade = (pair[1].y - pair[0].y).to_f64() / (pair[1].x - pair[0].x).to_f64();
        let at = |x: Fx| pair[0].y.to_f64() + grade * (x - pair[0].x).to_f64();
        (from < to).then(|| [at(from), at(to)]).into_iter().flatten()
    });
    ends.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)))
}

/// Fills in behind `line` with one piece for each stretch, which may run on under its neighbours.
fn build(scene: &mut Scene, random: &mut Random, line: &[Vec2], behind: Vec2, material: Material) {
    let grade_turn = |index: usize| (line[index] - line[index - 1]).cross(line[index + 1] - line[index]);
    for index in 1..line.len() {
        let (from, mut to) = (line[index - 1], line[index]);
        let is_hollow = index + 2 < line.len() && grade_turn(index).signum() == -i64::from(behind.y.sign());
        if is_hollow && line[index + 1].x - to.x >= to.x - from.x && random.one_in(2) {
            to += to - from;
        }
        scene.outlines.push((vec![from, to, to + behind, from + behind], material));
    }
}

#[test]
fn a_walker_follows_any_slopes_at_its_own_pace() {
    guarantee(|random, rule| {
        let mut scene = Scene::new(16, 60, Aabb::default());
        let line = rolling_line(random, scene.width());
        let (depth, belt) = (Vec2::along(Axis::Y, random.px(1, 40)), random.px(-1, 1));
        let material =
            random.pick(&[Material::SOLID, Material::ICE, Material::ONEWAY, Material::conveyor(belt)]);
        build(&mut scene, random, &line, depth, material);

        let mut start = Aabb::new(Vec2::new(random.px(110, 125), Fx::ZERO), random.point(1, 20));
        let floor = Fx::from_raw((heights(&line, start).0 * 4096.0 + 1e-6).floor() as i32);
        start = start.shifted(Vec2::along(Axis::Y, floor - start.max.y));
        scene.body.place(start);
        let (top_speed, ticks) = random.pick(&[(3, 24), (3, 24), (11, 9), (50, 2)]);
        let speed = random.px(-top_speed, top_speed);
        (scene.body.velocity.x, scene.body.gravity) = (speed, random.pick(&[GRAVITY, Fx::ZERO, Fx::int(2)]));
        scene.body.gravity_after_move = random.one_in(2);
        scene.body.respond_with(random.pick(&[Response::Stop, Response::Bounce]));

        let poses = scene.play(rule, ticks)?;
        for (tick, pose) in poses.iter().enumerate().skip(1) {
            let gap = heights(&line, pose.bounds).0 - pose.bounds.max.y.to_f64();
            let kept_pace = pose.bounds.min.x == start.min.x + (speed + material.belt()) * tick as i32;
            let follows = pose.grounded && (-1e-9..1.0 / 4096.0 + 1e-9).contains(&gap);
            let is_right = kept_pace && follows && pose.velocity == poses[0].velocity;
            ensure!(is_right, "it is {gap} px up\n{}", scene.story(&poses[..=tick]));
        }
        Ok(())
    });
}

#[test]
fn a_balloon_keeps_its_pace_under_any_slopes() {
    guarantee(|random, rule| {
        let mut scene = Scene::new(16, 60, Aabb::default());
        let (line, depth) = (rolling_line(random, scene.width()), Vec2::along(Axis::Y, -random.px(1, 40)));
        build(&mut scene, random, &line, depth, Material::SOLID);
        let start = Aabb::new(Vec2::new(random.px(110, 125), Fx::ZERO), random.point(1, 20));
        let ceiling = Fx::int(heights(&line, start).1.ceil() as i32);
        scene.body.place(start.shifted(Vec2::along(Axis::Y, ceiling)));
        let speed = random.px(-6, 6);
        (scene.body.velocity.x, scene.body.gravity) = (speed, -random.px(0, 3));
        let poses = scene.play(rule, 16)?;
        ensure!(poses[16].bounds.min.x == start.min.x + speed * 16, "{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn nothing_perches_on_a_steep_wall() {
    guarantee(|random, rule| {
        let size = random.point(1, 20);
        let mut scene = Scene::new(16, 60, Aabb::new(Vec2::int(20, 40), size));
        let mut from = Vec2::int(20, 20);
        while from.y < Fx::int(220) {
            let drop = if from.y == Fx::int(20) { Fx::int(20) + size.y } else { random.px(2, 20) };
            let any = random.px(0, 1).min(Fx::ratio(99, 100));
            let lean =
                if from.y == Fx::int(20) { Fx::ZERO } else { random.pick(&[Fx::ZERO, Fx::ratio(1, 2), any]) };
            let (to, behind) = (from + Vec2::new(drop * lean, drop), Vec2::int(-16, 0));
            scene.outlines.push((vec![from, to, to + behind, from + behind], Material::SOLID));
            from = to;
        }
        let speed = random.px(1, 12);
        scene.body.velocity.y = speed;
        let poses = scene.play(rule, 12)?;
        ensure!(poses[12].bounds.min.y == Fx::int(40) + speed * 12, "{}", scene.story(&poses));
        Ok(())
    });
}
