//! Platforms carry, push and crush.

use super::scene::{GRAVITY, Lift, Scene};
use super::{Draw, ensure, guarantee};
use crate::collide::{Loss, Material, Response};
use crate::math::{Aabb, Axis, Fx, Vec2};

#[test]
fn a_rider_keeps_its_place_on_a_train_of_platforms() {
    guarantee(|random, rule| {
        let (size, top_speed) = (random.point(1, 20), random.pick(&[1, 4, 100]));
        let mut scene = Scene::new(200, 200, Aabb::standing_on(Vec2::int(1600, 1600), size));
        let (velocity, leg) = (random.point(-top_speed, top_speed), random.between(1, 12));
        let mut left = Fx::int(1520);
        while left < Fx::int(1680) {
            let start = Aabb::new(Vec2::new(left, Fx::int(1600)), random.point(4, 40));
            let material = random.pick(&[Material::SOLID, Material::ONEWAY]);
            scene.lifts.push(Lift { start, velocity, leg, material });
            left = start.max.x;
        }
        let pace = random.px(-3, 3) * random.between(0, 1);
        (scene.body.velocity.x, scene.body.gravity) = (pace, random.pick(&[GRAVITY, Fx::ZERO]));
        scene.body.gravity_after_move = random.one_in(2);
        scene.body.respond_with(random.pick(&[Response::Stop, Response::Bounce]));
        let poses = scene.play(rule, 20)?;
        for (tick, pose) in poses.iter().enumerate().skip(1) {
            let ride = scene.lifts[0].after(tick).min - scene.lifts[0].start.min;
            let expected = poses[0].bounds.shifted(ride + Vec2::along(Axis::X, pace * tick as i32));
            ensure!(pose.bounds == expected && pose.grounded, "{}", scene.story(&poses[..=tick]));
        }
        Ok(())
    });
}

#[test]
fn a_platform_pushes_at_any_speed_and_crushes_only_when_no_room_is_left() {
    guarantee(|random, rule| {
        let (axis, sign) = (random.pick(&[Axis::X, Axis::Y]), random.pick(&[-1, 1]));
        let (body, top_speed) =
            (Aabb::new(Vec2::int(2000, 2000), random.point(1, 20)), random.pick(&[2, 20, 1024]));
        let (speed, mut scene) = (random.px(1, top_speed), Scene::new(250, 250, body));
        let [lead, room] = [0; 2].map(|_| (speed * random.px(0, 3)).min(Fx::int(1500)));
        let slab = |side: i32, gap: Fx| {
            let mut slab = body.grown(Fx::int(4));
            let near = if side > 0 { body.max[axis] + gap } else { body.min[axis] - gap - Fx::ONE };
            (slab.min[axis], slab.max[axis]) = (near, near + Fx::ONE);
            slab
        };
        scene.lifts.push(Lift::solid(slab(-sign, lead), Vec2::along(axis, speed * sign)));
        match random.below(2) {
            0 => scene.add_box(slab(sign, room), Material::SOLID),
            _ => scene.lifts.push(Lift::solid(slab(sign, room), Vec2::ZERO)),
        }
        let poses = scene.play(rule, 8)?;
        for (tick, pose) in poses.iter().enumerate() {
            let pushed = (speed * tick as i32 - lead).max(Fx::ZERO);
            let is_right = match pose.loss {
                Some(loss) => loss == Loss::Crushed && pushed > room,
                None => pushed <= room && pose.bounds == body.shifted(Vec2::along(axis, pushed * sign)),
            };
            ensure!(is_right, "{}", scene.story(&poses[..=tick]));
        }
        Ok(())
    });
}

#[test]
fn a_rising_platform_never_passes_a_body_above_it() {
    guarantee(|random, rule| {
        let foot = Vec2::new(Fx::int(64), Fx::int(3000) - random.px(0, 20));
        let mut scene = Scene::new(8, 250, Aabb::standing_on(foot, random.point(1, 20)));
        let top_speed = random.pick(&[3, 3, 100]);
        let lift = Lift::solid(Aabb::int(0, 3000, 128, 1), Vec2::UP * random.px(0, top_speed));
        scene.lifts.push(Lift { material: random.pick(&[Material::SOLID, Material::ONEWAY]), ..lift });
        super::scene::any_temper(random, &mut scene.body);
        let poses = scene.play(rule, 20)?;
        for (tick, pose) in poses.iter().enumerate() {
            let is_above = pose.bounds.max.y <= lift.after(tick).min.y && pose.loss.is_none();
            ensure!(is_above, "{}", scene.story(&poses[..=tick]));
        }
        Ok(())
    });
}
