//! Keeping bodies with mass apart.

use super::mover::Mover;
use super::narrow::{ContactRecord, Pair, sweep_pair};
use crate::collide::{Body, MovedBody, Solids, collide_masses, ease_apart, rest_on};
use crate::math::{Fx, Vec2};
use crate::sim::Scene;

/// Settling one pair can bring another together, so they are gone over again, up to this many times.
const MAX_ROUNDS: usize = 24;

/// Keeps each of `pairs` apart, and adds its first contact, if any, to `records`.
pub(super) fn settle(
    pairs: &mut [Pair],
    records: &mut Vec<ContactRecord>,
    scene: &mut Scene,
    movers: &mut [Mover],
) {
    pairs.sort_unstable_by_key(|&pair| {
        let time = sweep_pair(&scene.loaded.library, movers, pair).map(|contact| contact.impact.time);
        // Going up a stack from its foot settles it in one round.
        let height = if time.is_none() { height(movers, pair) } else { Fx::ZERO };
        (time.is_none(), time, height, pair)
    });
    // Those that have met are moved to the front, in the order that they did.
    let (mut round, mut is_settled) = (0, false);
    while !is_settled {
        (round, is_settled) = (round + 1, true);
        for index in 0..pairs.len() {
            let Some(met) = sweep_pair(&scene.loaded.library, movers, pairs[index]) else { continue };
            if index >= records.len() {
                pairs.swap(index, records.len());
                records.push(met);
            }
            let resolve = if round <= MAX_ROUNDS { collide } else { freeze };
            is_settled &= !resolve(scene, movers, met);
        }
    }
    for met in records.iter().filter(|met| met.impact.depth > Fx::ZERO) {
        adjust(scene, movers, met.pair, |[a, b], _, solids| ease_apart(a, b, met.impact, solids));
    }
    rest_stacks(records, scene, movers);
    for mover in movers.iter_mut().filter(|mover| mover.has_mass) {
        mover.update_swept_box(&scene.loaded.library);
    }
}

/// Goes up each stack, so that a body is at rest before what lies on it is looked at.
fn rest_stacks(records: &mut [ContactRecord], scene: &mut Scene, movers: &mut [Mover]) {
    if records
        .iter()
        .all(|met| movers[met.pair[0] as usize].down == 0 && movers[met.pair[1] as usize].down == 0)
    {
        return;
    }
    records.sort_unstable_by_key(|met| (height(movers, met.pair), met.pair));
    for met in records.iter().filter(|met| met.impact.normal.y != Fx::ZERO) {
        adjust(scene, movers, met.pair, |[a, b], moved, solids| {
            let normal = met.impact.normal;
            rest_on(
                MovedBody { body: a, moved: moved[0] },
                MovedBody { body: b, moved: moved[1] },
                normal,
                solids,
            );
            rest_on(
                MovedBody { body: b, moved: moved[1] },
                MovedBody { body: a, moved: moved[0] },
                -normal,
                solids,
            );
        });
    }
}

/// How far against gravity the higher of a pair began the tick. Zero for a weightless pair.
fn height(movers: &[Mover], pair: Pair) -> Fx {
    let [a, b] = pair.map(|index| &movers[index as usize]);
    (-a.motion.from.y * i32::from(a.down)).max(-b.motion.from.y * i32::from(b.down))
}

/// True if either was moved.
fn collide(scene: &mut Scene, movers: &mut [Mover], met: ContactRecord) -> bool {
    adjust(scene, movers, met.pair, |[a, b], moved, solids| {
        collide_masses(
            MovedBody { body: a, moved: moved[0] },
            MovedBody { body: b, moved: moved[1] },
            met.impact,
            solids,
        );
    })
}

/// The last resort in a jam: both give up this tick's move. True if either had one to give up.
fn freeze(scene: &mut Scene, movers: &mut [Mover], met: ContactRecord) -> bool {
    let moved = met.impact.depth == Fx::ZERO
        && adjust(scene, movers, met.pair, |bodies, moved, solids| {
            bodies.into_iter().zip(moved).for_each(|(body, moved)| body.shove(solids, -moved));
        });
    // They count as still even if terrain kept them from going all the way back, so the rounds end.
    for index in met.pair.into_iter().filter(|_| moved) {
        let motion = &mut movers[index as usize].motion;
        (motion.from, motion.by) = (motion.from + motion.by, Vec2::ZERO);
    }
    moved
}

/// Lets `change` move a pair's bodies, given how far each has come. True if it moved either.
fn adjust(
    scene: &mut Scene,
    movers: &mut [Mover],
    pair: Pair,
    change: impl FnOnce([&mut Body; 2], [Vec2; 2], Solids<'_>),
) -> bool {
    let before = pair.map(|index| movers[index as usize]);
    let [a, b] = scene.store.bodies_mut(pair.map(|index| index as usize));
    let solids = Solids::new(&scene.state.ground.terrain, &scene.state.platforms);
    change([&mut *a, &mut *b], before.map(|mover| mover.motion.by), solids);
    let after = [a.bounds().foot() - before[0].motion.from, b.bounds().foot() - before[1].motion.from];
    for (index, by) in pair.into_iter().zip(after) {
        movers[index as usize].motion.by = by;
    }
    after != before.map(|mover| mover.motion.by)
}
