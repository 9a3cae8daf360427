//! Guarantees 6 and 7: impulses, and the broad phase.

use super::reference::exact;
use super::{Draw, Rule, ensure, guarantee};
use crate::collide::{Body, BroadPhase, exchange_momentum};
use crate::math::{Aabb, Fx, Vec2};

#[test]
fn an_impulse_keeps_momentum_and_adds_no_energy() {
    guarantee(|random, rule| {
        let top_speed = random.pick(&[1, 8, 1024]);
        let before = [0; 2].map(|_| {
            let mut body = Body::new(Aabb::int(0, 0, 8, 8));
            let top_mass = random.pick(&[1, 10, 100_000]);
            (body.velocity, body.mass) =
                (random.point(-top_speed, top_speed), random.px(0, top_mass) + Fx::STEP);
            body.restitution = random.px(0, 1);
            body
        });
        let normal = Some(random.point(-4, 4)).filter(|&way| way != Vec2::ZERO).unwrap_or(Vec2::UP);
        let collide = |[mut a, mut b]: [Body; 2], normal| {
            match rule {
                Rule::Engine => exchange_momentum(&mut a, &mut b, normal),
                Rule::Naive => (a.velocity, b.velocity) = (-a.velocity, -b.velocity),
            }
            [a, b]
        };
        let after = collide(before, normal);
        let flipped = |bodies: [Body; 2]| {
            bodies.map(|body| Body { velocity: super::scene::flip(body.velocity), ..body })
        };
        ensure!(
            collide(flipped(before), super::scene::flip(normal)) == flipped(after),
            "unlike its mirror image"
        );

        let total = |bodies: [Body; 2], of: fn(Vec2) -> i64| -> i128 {
            bodies.iter().map(|body| i128::from(body.mass.raw()) * i128::from(of(body.velocity))).sum()
        };
        let change = |of| total(after, of) - total(before, of);
        let rounding = total(before, |_| 1);
        let drift = change(|speed| speed.x.wide()).abs().max(change(|speed| speed.y.wide()).abs());
        ensure!(drift < rounding && change(|speed| speed.dot(speed)) <= 0, "{before:?} became {after:?}");

        let [nx, ny] = exact(normal.with_length(Fx::ONE));
        let parting = |[a, b]: [Body; 2]| {
            let [x, y] = exact(a.velocity - b.velocity);
            x * nx + y * ny
        };
        let restitution = before[0].restitution.min(before[1].restitution).to_f64();
        let expected = parting(before).max(-restitution * parting(before));
        ensure!((parting(after) - expected).abs() < 1e-3, "{before:?} became {after:?} along {normal:?}");
        Ok(())
    });
}

#[test]
fn the_broad_phase_finds_what_brute_force_finds() {
    guarantee(|random, rule| {
        let spread = random.pick(&[20, 200, 200, 3000, 240_000]);
        let moves: Vec<(Aabb, Vec2)> = (0..random.between(0, 60))
            .map(|_| {
                let (size, speed) =
                    (random.pick(&[2, 16, 16, 16, 200, 8192]), random.pick(&[0, 4, 4, 60, 1024]));
                let bounds = Aabb::new(random.point(-spread, spread), random.point(0, size));
                (bounds, random.point(-speed, speed))
            })
            .collect();
        let all = (0..moves.len()).flat_map(|a| (a + 1..moves.len()).map(move |b| (a, b)));
        let swept: Vec<Aabb> = moves.iter().map(|&(bounds, by)| bounds.swept(by)).collect();
        let expected: Vec<_> = all.filter(|&(a, b)| swept[a].overlaps(swept[b])).collect();

        let boxes = match rule {
            Rule::Engine => swept,
            Rule::Naive => moves.iter().map(|&(bounds, by)| bounds.shifted(by)).collect(),
        };
        let flip = |bounds: &Aabb| Aabb::new(Vec2::new(-bounds.max.x, bounds.min.y), bounds.size());
        let mut broad_phase = BroadPhase::default();
        for boxes in [boxes.iter().map(flip).collect(), boxes] {
            let mut found = Vec::new();
            broad_phase.each_pair(&boxes, |a, b| found.push((a, b)));
            found.sort_unstable();
            ensure!(found == expected, "{found:?} is not {expected:?} for {boxes:?}");
        }
        Ok(())
    });
}
