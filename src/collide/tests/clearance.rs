//! Guarantee 2: no tick ends with a body inside a solid.

use super::scene::{CELL, Lift, Scene, any_materials, any_temper};
use super::{Draw, Rule, Verdict, ensure, guarantee};
use crate::collide::{Loss, Material};
use crate::math::{Aabb, Axis, Fx, Vec2};

fn stays_clear(scene: &Scene, rule: Rule) -> Verdict {
    let poses = scene.play(rule, 24)?;
    for (tick, pose) in poses.iter().enumerate() {
        let story = || scene.story(&poses[..=tick]);
        if pose.loss == Some(Loss::Crushed) {
            let reach = |lift: &Lift| {
                let travel =
                    scene.lifts.iter().map(|lift| lift.velocity.length() * 2).fold(Fx::ZERO, Fx::max);
                lift.after(tick).union(lift.after(tick - 1)).grown(travel)
            };
            let is_near =
                |lift: &Lift| lift.material.is_solid() && reach(lift).overlaps(poses[tick - 1].bounds);
            ensure!(scene.lifts.iter().any(is_near), "nothing crushed it\n{}", story());
        } else {
            ensure!(!scene.is_solid_in(pose.bounds, tick), "it is inside a solid\n{}", story());
        }
    }
    Ok(())
}

#[test]
fn no_mixture_of_terrain_is_entered() {
    guarantee(|random, rule| {
        let materials = any_materials(random);
        let mut scene = Scene::jumble(random, &materials);
        any_temper(random, &mut scene.body);
        stays_clear(&scene, rule)
    });
}

#[test]
fn no_mixture_of_terrain_and_platforms_is_entered() {
    guarantee(|random, rule| {
        let materials = any_materials(random);
        let mut scene = Scene::jumble(random, &materials);
        for _ in 0..random.between(1, 4) {
            let top_speed = random.pick(&[1, 3, 20]);
            let velocity = random.point(-top_speed, top_speed);
            let along = |axis| Vec2::along(axis, velocity[axis]);
            scene.lifts.push(Lift {
                start: Aabb::new(random.point(0, 110), random.point(2, 48)),
                velocity: random.pick(&[velocity, along(Axis::X), along(Axis::Y)]),
                leg: random.between(1, 20),
                material: random.pick(&materials),
            });
        }
        scene.put_in_the_open(random);
        any_temper(random, &mut scene.body);
        stays_clear(&scene, rule)
    });
}

#[test]
fn a_buried_body_is_freed_or_crushed_in_one_tick() {
    guarantee(|random, rule| {
        let mut scene = Scene::jumble(random, &[Material::SOLID]);
        let start = Aabb::new(random.point(0, 120), random.point(1, 20));
        scene.body.place(start);
        // Left and right may tie, so this one is not mirrored.
        let poses = scene.poses(rule, 1);
        let shift = poses[1].bounds.min - start.min;
        let reach = Fx::int(2 * CELL);
        let went = if poses[1].loss.is_some() { reach } else { reach.min(shift.x.abs() + shift.y.abs()) };
        ensure!(poses[1].loss.is_some() || !scene.is_solid_in(poses[1].bounds, 1), "{}", scene.story(&poses));
        for way in [Vec2::UP, Vec2::int(1, 0), Vec2::int(-1, 0)] {
            let nearer =
                (0..went.floor()).find(|&px| !scene.is_solid_in(start.shifted(way * Fx::int(px)), 1));
            ensure!(nearer.is_none(), "{nearer:?} px along {way:?} was free\n{}", scene.story(&poses));
        }
        Ok(())
    });
}
