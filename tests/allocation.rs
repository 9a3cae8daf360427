//! A binary of its own, since it replaces the allocator.

#[path = "common/mod.rs"]
pub mod common;

use common::crowd::{Actors, Crowd};
use vblank::{Buttons, Level, Simulation};

/// Its buffers have grown to what the ticks need, by running them once before.
fn allocations(mut run: Simulation, settling: u32, ticks: u32) -> u64 {
    let idle = |run: &mut Simulation, ticks| (0..ticks).for_each(|_| _ = run.tick(Buttons::NONE));
    idle(&mut run, settling);
    let settled = run.snapshot();
    idle(&mut run, ticks);
    run.restore(&settled);
    drop(settled);
    allocation_counter::measure(|| idle(&mut run, ticks)).count_total
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for actors in [Actors::Bodies, Actors::Stock] {
        assert_eq!(allocations(Crowd::of(1000).start(actors), 10, 200), 0, "{actors:?}");
    }
    for name in ["1-1", "lab-crowd", "lab-shapes"] {
        let run = Simulation::new(&vblank::game::stock(), Level::load(name).unwrap(), Default::default());
        assert_eq!(allocations(run.unwrap(), 1500, 600), 0, "{name}");
    }
}

#[test]
fn a_walking_crowd_allocates_nothing_after_its_first_second() {
    let walkers = Crowd::on_flat_floors(1000).tmx(Actors::Stock);
    let enemies = walkers.replace(r#"type="walker""#, r#"type="enemy""#);
    for map in [walkers, enemies] {
        let level = Level::from_tmx("crowd", &map).unwrap();
        let mut run = Simulation::new(&vblank::game::stock(), level, Default::default()).unwrap();
        let mut idle = |ticks| (0..ticks).for_each(|_| _ = run.tick(Buttons::NONE));
        idle(60);
        assert_eq!(allocation_counter::measure(|| idle(2000)).count_total, 0);
    }
}
