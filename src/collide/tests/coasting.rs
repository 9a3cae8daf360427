//! The short cuts give exactly what the sweep gives.

use super::scene::{any_materials, any_temper};
use super::{Draw, ensure, holds};
use crate::collide::{Body, Material, Platforms, Shape, Solids, Terrain};
use crate::math::{Aabb, Fx};
use std::cell::Cell;

#[test]
fn coasting_and_its_steady_ticks_equal_the_sweep() {
    let (coasts, repeats) = (Cell::new(0u64), Cell::new(0u64));
    holds(|random| {
        let (cell_px, materials) = (random.pick(&[4, 7, 16, 16, 32]), any_materials(random));
        let (mut terrain, side) = (Terrain::new(cell_px, 12, 12), 12 * cell_px as i32);
        for (column, row) in (0..12).flat_map(|column| (0..12).map(move |row| (column, row))) {
            if random.one_in(if row % 5 == 4 { 1 } else { 25 }) && !random.one_in(8) {
                terrain.fill(
                    column,
                    row,
                    if random.one_in(3) { random.pick(&materials) } else { Material::SOLID },
                );
            }
        }
        if random.one_in(3) {
            terrain
                .add([&Shape::rect(Aabb::new(random.point(0, side), random.point(1, 9)))], Material::SOLID);
        }
        let mut body = Body::new(Aabb::new(random.point(0, side), random.point(1, 20)));
        any_temper(random, &mut body);
        let limit = random.pick(&[1, 3, 12]);
        (body.velocity, body.gravity) =
            (random.point(-limit, limit), random.pick(&[Fx::ZERO, Fx::ratio(1, 4), Fx::ONE]));

        let platforms = Platforms::default();
        let (solids, mut steady) = (Solids::new(&terrain, &platforms), None);
        for tick in 0..60 {
            let (before, mut swept) = (body, body);
            let (wanted, got) = (swept.sweep(solids), body.advance(solids));
            let story =
                || format!("tick {tick}, from {before:?}: {swept:?} {wanted:?}, not {body:?} {got:?}");
            ensure!(body == swept && got.path == wanted.path && got.loss == wanted.loss, "{}", story());
            ensure!(got.hits().eq(wanted.hits()), "{}", story());
            if let Some((ticks @ 1.., step)) = steady {
                let mut repeated = before;
                repeated.repeat_coast(step);
                ensure!(repeated == swept, "steady at {}", story());
                steady = Some((ticks - 1, step));
                repeats.set(repeats.get() + 1);
            } else if { before }.coast(solids).is_some() {
                let (step, is_level) =
                    (body.bounds().min.x - before.bounds().min.x, before.velocity.y == Fx::ZERO);
                steady = (is_level && body.is_grounded()).then(|| (body.steady_ticks(solids, step), step));
                coasts.set(coasts.get() + 1);
            }
            if wanted.loss.is_some() {
                break;
            }
        }
        Ok(())
    });
    assert!(coasts.get() > 1000 && repeats.get() > 1000, "the short cuts were hardly tried");
}
