//! Guarantee 1, for terrain: nothing passes through it, at any speed.

use super::scene::{CELL, Scene, cell_bounds};
use super::{Draw, ensure, guarantee, holds};
use crate::collide::{MAX_SPEED, Material, Response};
use crate::math::{Aabb, Axis, Fx, Random, Vec2};

fn any_speed(random: &mut Random) -> Fx {
    let top = random.pick(&[4, 64, 512, MAX_SPEED.floor()]);
    random.px(-top, top)
}

#[test]
fn nothing_crosses_a_thin_sheet_at_any_angle() {
    guarantee(|random, rule| {
        let mut scene = Scene::new(8, 400, Aabb::default());
        let tilt = random.pick(&[0, 40, 128, 2000]);
        let (left, right) =
            (Vec2::int(0, 3000), Vec2::new(scene.width(), Fx::int(3000) + random.px(-tilt, tilt)));
        let thickness = Vec2::along(Axis::Y, random.px(0, 2) + Fx::STEP);
        let is_floor = random.one_in(2);
        let oneway = if is_floor { Material::ONEWAY } else { Material::ONEWAY_DOWN };
        let material = if tilt <= 128 && random.one_in(3) { oneway } else { Material::SOLID };
        scene.outlines.push((vec![left, right, right + thickness, left + thickness], material));

        let (size, x) = (random.point(1, 20), random.px(0, 108));
        let heights =
            [x, x + size.x].map(|x| left.y + (right.y - left.y).share(x.wide(), scene.width().wide()));
        let gap = random.px(3, 40);
        let y = if is_floor {
            heights[0].min(heights[1]) - gap - size.y
        } else {
            heights[0].max(heights[1]) + gap
        };
        scene.body.place(Aabb::new(Vec2::new(x, y), size));
        scene.body.velocity = Vec2::new(any_speed(random), any_speed(random));
        scene.body.respond_with(random.pick(&[Response::Stop, Response::Bounce]));

        let poses = scene.play(rule, 2)?;
        let is_on_its_side = |corner: Vec2| match (right - left).cross(corner - left) {
            below if is_floor => below <= 0,
            below => below > 0,
        };
        let stayed = poses.iter().all(|pose| pose.bounds.corners().into_iter().all(is_on_its_side));
        ensure!(stayed, "it crossed\n{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn nothing_passes_a_lone_tile_in_its_path() {
    guarantee(|random, rule| {
        let (tile, size) = ([70, 70], random.point(1, 20));
        let mut velocity = Vec2::new(any_speed(random), any_speed(random));
        velocity[random.pick(&[Axis::X, Axis::Y])] = random.px(80, 1024) * random.pick(&[-1, 1]);
        let centre = cell_bounds(tile).centre() - velocity.share(random.between(25, 100).into(), 100);
        let mut scene = Scene::new(140, 140, Aabb::new(centre - size.share(1, 2), size));
        scene.cells.push((tile, Material::SOLID));
        scene.body.velocity = velocity;
        scene.body.respond_with(Response::Bounce);
        let poses = scene.play(rule, 1)?;
        ensure!(poses[1].velocity != velocity, "it missed\n{}", scene.story(&poses));
        Ok(())
    });
}

/// The model, word for word: equal steps of at most 8 px, each along x and then y, against every box.
fn reference_move(boxes: &[(Aabb, Material)], mut body: Aabb, movement: Vec2) -> (Aabb, [bool; 2]) {
    let longest = movement.x.abs().max(movement.y.abs());
    let steps = (1..).find(|&steps| Fx::int(8 * steps) >= longest).map_or(1, i64::from);
    let mut blocked = [false; 2];
    for (step, axis) in (0..steps).flat_map(|step| [(step, Axis::X), (step, Axis::Y)]) {
        let wanted = movement[axis].share(step + 1, steps) - movement[axis].share(step, steps);
        let mut length = if blocked[axis as usize] { Fx::ZERO } else { wanted.abs() };
        for &(solid, material) in boxes {
            let gap = if wanted > Fx::ZERO {
                solid.min[axis] - body.max[axis]
            } else {
                body.min[axis] - solid.max[axis]
            };
            let stops = material.is_solid() || material.has(Material::oneway_against(axis, wanted.sign()));
            if stops && solid.overlaps_on(axis.across(), body) && Fx::ZERO <= gap && gap < length {
                (length, blocked[axis as usize]) = (gap, true);
            }
        }
        body = body.shifted(Vec2::along(axis, length * wanted.sign()));
    }
    (body, blocked)
}

/// This is guarantee 5 as well: however many boxes are met, each axis is reflected once.
#[test]
fn a_move_among_boxes_ends_where_the_reference_does() {
    guarantee(|random, rule| {
        let materials = super::scene::any_materials(random);
        let mut scene = Scene::new(8, 80, Aabb::default());
        let edges = [Aabb::int(-99, -9999, 99, 99999), Aabb::int(8 * CELL, -9999, 99, 99999)];
        let mut boxes = edges.map(|edge| (edge, Material::SOLID)).to_vec();
        for cell in (0..64).map(|index| [index % 8, index / 8]) {
            let (material, part) =
                (random.pick(&materials), Aabb::new(cell_bounds(cell).min, random.point(1, 16)));
            match random.below(12) {
                0 | 1 => scene.cells.push((cell, material)),
                2 => scene.add_box(part, material),
                _ => {}
            }
        }
        boxes.extend(scene.cells.iter().map(|&(cell, material)| (cell_bounds(cell), material)));
        boxes.extend(
            scene.outlines.iter().map(|(corners, material)| (Aabb::around(corners.clone()), *material)),
        );
        scene.put_in_the_open(random);
        let velocity = Vec2::new(any_speed(random), any_speed(random).min(Fx::int(500)));
        scene.body.velocity = if velocity.y == Fx::ZERO { velocity + Vec2::UP } else { velocity };
        scene.body.respond_with(Response::Bounce);

        let poses = scene.play(rule, 1)?;
        let (end, blocked) = reference_move(&boxes, poses[0].bounds, poses[0].velocity);
        let [x, y] = [Axis::X, Axis::Y]
            .map(|axis| poses[0].velocity[axis] * if blocked[axis as usize] { -1 } else { 1 });
        let agree = (poses[1].bounds, poses[1].velocity) == (end, Vec2::new(x, y));
        ensure!(agree, "expected {end:?} at {x}, {y}\n{}", scene.story(&poses));
        Ok(())
    });
}

#[test]
fn a_ray_stops_at_the_first_solid_on_its_line() {
    holds(|random| {
        let scene = Scene::jumble(random, &[Material::SOLID]);
        let (from, to) = (scene.body.bounds().centre(), random.point(-20, 150));
        let hit = scene.terrain().ray(from, to);
        let around = |point: Vec2, radius| Aabb { min: point, max: point }.grown(Fx::from_raw(radius));
        let end = hit.map_or(to, |hit| hit.point);
        ensure!(
            hit.is_none() || scene.is_solid_in(around(end, 4), 0),
            "{hit:?} is in the open: {from:?} {scene:?}"
        );
        for point in (0..40).map(|part| from + (end - from).share(part, 40)) {
            let is_buried = around(point, 4).corners().iter().all(|&at| scene.is_solid_in(around(at, 1), 0));
            ensure!(!is_buried, "the ray from {from:?} to {to:?} passed {point:?}: {hit:?} {scene:?}");
        }
        Ok(())
    });
}
