//! Guarantee 1, between actors: swept shapes, concave outlines and groups.

use super::reference::{Blob, edges, exact, outlines_overlap, twice_area};
use super::scene::flip;
use super::{Draw, Rule, ensure, guarantee, holds};
use crate::collide::shape::Geometry;
use crate::collide::{HitBox, Moment, Motion, Shape, sweep};
use crate::math::{Aabb, Fx, Random, Vec2};

/// Corners in order round the origin, at any distance from it, so usually concave.
fn star(random: &mut Random, radius: i32) -> Vec<Vec2> {
    let corners = random.between(3, 12);
    let way = |turn: Fx| Vec2::new(turn.cos_turns(), turn.sin_turns());
    (0..corners).map(|index| way(Fx::ratio(index, corners)) * random.px(1, radius)).collect()
}

fn any_shape(random: &mut Random) -> Shape {
    let radius = random.pick(&[3, 16, 16, 100, 4000]);
    match random.below(3) {
        0 => Shape::rect(Aabb::new(random.point(-radius, 0), random.point(1, radius))),
        1 => Shape::circle(random.point(-2, 2), random.px(1, radius)),
        _ => Shape::polygon(&star(random, radius)).swap_remove(0),
    }
}

fn mirrored(shape: &Shape) -> Shape {
    match shape.geometry {
        Geometry::Circle => Shape::circle(flip(shape.bounds.centre()), shape.radius()),
        _ => Shape::polygon(&shape.corners().into_iter().map(flip).collect::<Vec<_>>()).swap_remove(0),
    }
}

fn blob_at(shape: &Shape, motion: Motion, time: f64) -> Blob {
    let blob = match shape.geometry {
        Geometry::Circle => {
            Blob { outline: vec![exact(shape.bounds.centre())], radius: shape.radius().to_f64() }
        }
        _ => Blob { outline: shape.corners().into_iter().map(exact).collect(), radius: 0.0 },
    };
    let ([x, y], [dx, dy]) = (exact(motion.from), exact(motion.by));
    blob.shifted([x + dx * time, y + dy * time])
}

/// Two moves that pass within `miss` pixels of each other at some moment of the tick.
fn crossing(random: &mut Random, miss: i32) -> [Motion; 2] {
    let (far, when) = (random.pick(&[0, 200_000]), random.between(0, 16).into());
    let place = random.point(-far, far);
    [0; 2].map(|_| {
        let top_speed = random.pick(&[0, 8, 500, 1024]);
        let by = random.point(-top_speed, top_speed);
        Motion { from: place + random.point(-miss, miss) - by.share(when, 16), by }
    })
}

#[test]
fn any_two_shapes_meet_when_and_where_the_reference_says() {
    /// What rounding to 1/4096 px, a few times over, may cost.
    const SLACK: f64 = 0.002;
    guarantee(|random, rule| {
        let (a, b) = (any_shape(random), any_shape(random));
        let [a_motion, b_motion] = crossing(random, 12);
        let gap = |time: f64| blob_at(&a, a_motion, time).distance(&blob_at(&b, b_motion, time));
        let at_end = |motion: Motion| Motion { from: motion.from + motion.by, by: Vec2::ZERO };
        let impact = match rule {
            Rule::Engine => sweep(&a, a_motion, &b, b_motion),
            Rule::Naive => sweep(&a, at_end(a_motion), &b, at_end(b_motion)),
        };
        let story = || format!("{impact:?}\n{a:?} {a_motion:?}\n{b:?} {b_motion:?}");

        // The gap between convex shapes falls and then rises, so its least value can be searched for.
        let (mut early, mut late) = (0.0, impact.map_or(1.0, |impact| impact.time.to_f64()));
        while late - early > 1e-5 {
            let middle = (early + late) / 2.0;
            if gap(middle) < gap(middle + 1e-7) { late = middle } else { early = middle }
        }
        let began_inside = impact.is_some_and(|impact| impact.depth > Fx::ZERO);
        ensure!(began_inside || gap(early).min(gap(late)) > -SLACK, "they met at {early}: {}", story());

        let turned = |motion: Motion| Motion { from: flip(motion.from), by: flip(motion.by) };
        let mirror = sweep(&mirrored(&a), turned(a_motion), &mirrored(&b), turned(b_motion));
        let swapped = sweep(&b, b_motion, &a, a_motion);
        let [own, mirror, swapped] =
            [impact, mirror, swapped].map(|one| one.map(|one| (one.time, one.depth)));
        ensure!(own == mirror && own == swapped, "mirrored {mirror:?}, swapped {swapped:?}: {}", story());

        let Some(impact) = impact else { return Ok(()) };
        let (time, depth) = (impact.time.to_f64(), impact.depth.to_f64());
        let slack = SLACK + depth / 2000.0;
        ensure!((gap(time) + depth).abs() < slack, "the gap is {}: {}", gap(time), story());
        ensure!(!began_inside || impact.time == Moment::START, "{}", story());

        let (a, b) = (blob_at(&a, a_motion, time), blob_at(&b, b_motion, time));
        let freed = a.shifted(exact(impact.normal).map(|part| part * (depth + 1.0))).distance(&b);
        ensure!((freed - 1.0).abs() < 0.01 + slack, "its normal leads to a gap of {freed}: {}", story());
        let point = Blob { outline: vec![exact(impact.point)], radius: 0.0 };
        let astray = point.distance(&a).max(point.distance(&b));
        ensure!(astray < depth + 0.01, "its point is {astray} px astray: {}", story());
        Ok(())
    });
}

#[test]
fn a_concave_outline_splits_into_convex_pieces_that_tile_it() {
    holds(|random| {
        let mut outline = star(random, 40);
        if random.one_in(2) {
            // A skyline: corners in line and corners repeated, as a tile-snapped drawing has.
            let tops = (0..random.between(1, 8)).map(|x| (x, random.between(1, 3)));
            outline = tops.flat_map(|(x, y)| [Vec2::int(x, -y), Vec2::int(x + 1, -y)]).collect();
            outline.extend([Vec2::new(outline[outline.len() - 1].x, Fx::ZERO), Vec2::ZERO]);
        }
        if random.one_in(2) {
            outline.reverse();
        }
        let pieces: Vec<_> = Shape::polygon(&outline).iter().map(Shape::corners).collect();
        let area: i64 = pieces.iter().map(|piece| twice_area(piece)).sum();
        ensure!(area == twice_area(&outline), "{outline:?} became {pieces:?}");
        for (index, piece) in pieces.iter().enumerate() {
            let is_convex =
                edges(piece).all(|(from, to)| piece.iter().all(|&at| (to - from).cross(at - from) >= 0));
            let overlaps = pieces[..index].iter().any(|other| outlines_overlap(piece, other));
            ensure!(is_convex && !overlaps, "{outline:?} became {pieces:?}");
        }
        Ok(())
    });
}

fn any_group(random: &mut Random, depth: u32, parts: &mut Vec<Shape>) -> HitBox {
    if depth > 0 && !random.one_in(3) {
        return HitBox::group((0..random.between(0, 3)).map(|_| any_group(random, depth - 1, parts)));
    }
    let (at, size) = (random.point(-30, 30), random.point(1, 12));
    parts.push(if random.one_in(2) { Shape::circle(at, size.x) } else { Shape::rect(Aabb::new(at, size)) });
    HitBox::part(&(parts.len() - 1).to_string(), parts.last().cloned())
}

#[test]
fn nested_groups_report_the_first_parts_to_touch() {
    holds(|random| {
        let (mut a_parts, mut b_parts) = (Vec::new(), Vec::new());
        let (a, b) = (any_group(random, 3, &mut a_parts), any_group(random, 3, &mut b_parts));
        let [a_motion, b_motion] = crossing(random, 12);
        let all = (0..a_parts.len()).flat_map(|mine| (0..b_parts.len()).map(move |theirs| [mine, theirs]));
        let expected = all
            .filter_map(|parts| {
                Some((sweep(&a_parts[parts[0]], a_motion, &b_parts[parts[1]], b_motion)?, parts))
            })
            .min_by_key(|(impact, _)| (impact.time, -impact.depth))
            .map(|(impact, parts)| (impact, parts.map(|part| part.to_string())));
        let found = (a.sweep(a_motion, &b, b_motion))
            .map(|(impact, [mine, theirs])| (impact, [a.name(mine).to_owned(), b.name(theirs).to_owned()]));
        ensure!(found == expected, "{found:?} is not {expected:?}");
        Ok(())
    });
}
