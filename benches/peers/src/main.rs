//! The crowd in vblank, rapier2d, macroquad-platformer and a bare loop, in one run.
//! `cargo run --release --manifest-path benches/peers/Cargo.toml --example peers`

mod bare;
#[path = "../../../tests/common/crowd.rs"]
pub mod crowd;
mod platformer;
mod rapier;
#[path = "../../speed/timing.rs"]
mod timing;

use crowd::{Actors, Crowd, TICKS};
use timing::best_of;

const ACTORS: usize = 1000;
const CONTACTS: usize = 63_690;
const CHECKSUM: i64 = 657_772_224;
/// The engines take turns, so that the machine's noise falls on all of them.
const ROUNDS: u32 = 10;

fn main() {
    let crowd = Crowd::of(ACTORS);
    let ours = |meets: bool| {
        let mut end = None;
        let seconds = best_of(3, || crowd.start(if meets { Actors::Bodies } else { Actors::LoneBodies }), |run| {
            let contacts: usize = (0..TICKS).map(|_| (run.tick(Default::default()), run.contacts().len()).1).sum();
            end = Some((contacts, crowd::checksum(run)));
        });
        assert_eq!(end, Some((if meets { CONTACTS } else { 0 }, CHECKSUM)));
        seconds
    };
    let stock = || {
        best_of(3, || crowd.start(Actors::Stock), |run| {
            (0..TICKS).for_each(|_| _ = run.tick(Default::default()));
            assert_eq!(run.actors().count(), ACTORS);
        })
    };
    let bare = |meets: bool| {
        best_of(3, || bare::Bare::new(&crowd), |world| {
            let contacts: usize = (0..TICKS).map(|_| world.tick(meets)).sum();
            assert_eq!((contacts, world.checksum()), (if meets { CONTACTS } else { 0 }, CHECKSUM));
        })
    };
    let rapier = || best_of(1, || rapier::Rapier::new(&crowd), |world| (0..TICKS).for_each(|_| world.tick()));
    let platformer = || best_of(3, || platformer::Platformer::new(&crowd), |world| (0..TICKS).for_each(|_| world.tick()));

    let mut best = [f64::MAX; 7];
    for _ in 0..ROUNDS {
        let round = [rapier(), stock(), ours(true), bare(true), platformer(), ours(false), bare(false)];
        best = std::array::from_fn(|engine| best[engine].min(round[engine]));
    }
    let tables = [
        ("Terrain and pairs", &["rapier2d", "vblank, stock classes", "vblank, bodies", "bare loop"][..], &best[..4]),
        ("Terrain only", &["macroquad-platformer", "vblank, bodies", "bare loop"], &best[4..]),
    ];
    for (workload, engines, seconds) in tables {
        println!("{workload}");
        for (engine, taken) in engines.iter().zip(seconds) {
            let nanoseconds = taken * 1e9 / f64::from(TICKS) / ACTORS as f64;
            println!("  {engine:22}{nanoseconds:7.1} ns an actor and tick {:6.1}x", seconds[0] / taken);
        }
    }
}
