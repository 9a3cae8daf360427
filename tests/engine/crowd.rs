use crate::common::crowd::{Actors, Crowd, TICKS, checksum};
use crate::common::sketch::Sketch;
use vblank::collide::{Motion, Shape, sweep};
use vblank::{Random, Simulation, Vec2};

fn figures(count: usize) -> (usize, usize, i64) {
    let crowd = Crowd::of(count);
    let mut run = crowd.start(Actors::Bodies);
    let contacts = (0..TICKS).map(|_| (run.tick(Default::default()), run.contacts().len()).1).sum();
    (crowd.solid.iter().filter(|it| **it).count(), contacts, checksum(&run))
}

#[test]
fn the_crowd_gives_its_exact_contacts_and_checksums() {
    assert_eq!(figures(100), (493, 6_084, 21_829_376));
    assert_eq!(figures(1000), (4_054, 63_690, 657_772_224));
    assert_eq!(figures(10_000), (37_417, 613_852, 20_430_021_440));
}

#[test]
#[ignore = "slow"]
fn so_does_a_crowd_of_a_hundred_thousand() {
    assert_eq!(figures(100_000), (365_141, 5_953_802, 638_108_002_176));
}

/// Fast actors are searched a slice of the tick at a time.
#[test]
fn a_fast_crowd_has_the_contacts_that_comparing_every_pair_finds() {
    for speed in [40, 150, 500] {
        let (row, mut random) = (".".repeat(128), Random::new(speed as u64));
        let mut scene = Sketch::new(&vec![row.as_str(); 256]);
        for index in 0..400 {
            let [x, y] = [0; 2].map(|_| f64::from(random.between(0, 2000)));
            let [vx, vy] = [0; 2].map(|_| f64::from(random.between(-speed * 7, speed * 7)) / 7.0);
            let size = [1.0, 8.0, 60.0][index % 3];
            scene = scene.object("", "body", [x, y, size, size], &format!("vx={vx} vy={vy} on_wall=bounce"));
        }
        let boxes = |run: &Simulation| run.actors().map(|it| (it.id(), it.body().bounds())).collect();
        let mut run = scene.start();
        for _ in 0..3 {
            let before: Vec<_> = boxes(&run);
            run.tick(Default::default());
            let moves = before.iter().zip(boxes(&run)).map(|((id, from), (_, to))| {
                (*id, Shape::rect(*from), Motion { from: Vec2::ZERO, by: to.min - from.min })
            });
            let moves: Vec<_> = moves.collect();
            assert_eq!(moves.len(), 400);
            let mut expected = Vec::new();
            for (index, a) in moves.iter().enumerate() {
                let met = moves[index + 1..].iter().filter(|b| sweep(&a.1, a.2, &b.1, b.2).is_some());
                expected.extend(met.map(|b| [a.0, b.0]));
            }
            let mut found: Vec<_> = run.contacts().map(|contact| contact.actors).collect();
            found.sort();
            assert!(expected.len() > 20, "{speed}");
            assert_eq!(found, expected, "{speed}");
        }
    }
}
