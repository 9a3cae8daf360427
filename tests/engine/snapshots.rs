use crate::common::crowd::{Actors, Crowd};
use crate::common::sketch::Sketch;
use crate::random_buttons;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use vblank::collide::{Moved, Response};
use vblank::{Behaviour, Class, Fx, Me, Project, Setup, Simulation, game};

/// Runs each tick, goes back, and runs it again. Returns the first tick that came out differently.
fn first_unrepeatable_tick(mut run: Simulation, buttons: &[vblank::Buttons]) -> Option<u32> {
    let mut straight = run.clone();
    let differs = |held: &&vblank::Buttons| {
        let before = run.snapshot();
        let first = (run.tick(**held), run.state_hash());
        run.restore(&before);
        first != (run.tick(**held), run.state_hash())
            || first != (straight.tick(**held), straight.state_hash())
    };
    buttons.iter().find(differs).map(|_| run.now().0)
}

#[test]
fn every_tick_of_every_level_repeats_from_its_snapshot() {
    let project = Project::bundled();
    for name in project.level_names().chain(["lab-crowd", "lab-shapes", "lab-jitter"]) {
        let replay =
            vblank::Replay::load(crate::common::repository(&format!("tests/released/levels/{name}.replay")));
        let buttons = replay.map_or(random_buttons(1, 600), |replay| replay.script().buttons().into());
        let run = Simulation::new(&game::stock(), project.load(name).unwrap(), Default::default()).unwrap();
        assert_eq!(first_unrepeatable_tick(run, &buttons), None, "{name}");
    }
}

/// A restored run has no last move to repeat, so this also holds steady moves equal to swept ones.
#[test]
fn so_does_every_tick_of_a_crowd() {
    for actors in [Actors::Bodies, Actors::Stock] {
        let run = Crowd::of(100).start(actors);
        assert_eq!(first_unrepeatable_tick(run, &random_buttons(1, 600)), None, "{actors:?}");
    }
}

/// Keeps its count where no snapshot can copy it.
#[derive(Clone)]
struct Forgetful {
    count: Arc<AtomicI32>,
}

impl vblank::State for Forgetful {
    fn feed(&self, _: &mut vblank::StateHasher) {}
}

impl Behaviour for Forgetful {
    fn class() -> Class {
        Class::new("forgetful", "").fills_object()
    }

    fn spawn(_: &mut Setup) -> anyhow::Result<Self> {
        Ok(Forgetful { count: Arc::default() })
    }

    fn think(&mut self, me: &mut Me) {
        me.body.velocity.x = Fx::from_raw(self.count.fetch_add(1, Ordering::Relaxed));
    }
}

#[test]
fn that_check_catches_a_forgetful_behaviour() {
    let level = Sketch::new(&["...."]).object("it", "forgetful", [8.0, 0.0, 8.0, 8.0], "").level();
    let run = Simulation::new(&game::stock().with::<Forgetful>(), level, Default::default()).unwrap();
    assert_eq!(first_unrepeatable_tick(run, &random_buttons(1, 10)), Some(1));
}

/// Counts its own calls.
#[derive(Clone)]
struct Frugal {
    thoughts: u32,
    moves: u32,
}
vblank::state!(Frugal { thoughts, moves });

impl Behaviour for Frugal {
    const NOTICES_QUIET_MOVES: bool = false;

    fn class() -> Class {
        Class::new("frugal", "").fills_object()
    }

    fn spawn(setup: &mut Setup) -> anyhow::Result<Self> {
        (setup.body.velocity.x, setup.body.gravity, setup.body.on_wall) =
            (Fx::ONE, Fx::ONE, Response::Bounce);
        Ok(Frugal { thoughts: 0, moves: 0 })
    }

    fn think(&mut self, me: &mut Me) {
        self.thoughts += 1;
        me.pause_thinking();
    }

    fn moved(&mut self, _: &mut Me, _: &Moved) {
        self.moves += 1;
    }
}

#[test]
fn skipped_calls_are_the_same_from_a_snapshot() {
    let scene =
        Sketch::new(&["#....#", "#....#", "######"]).object("it", "frugal", [20.0, 0.0, 8.0, 8.0], "");
    let mut run =
        Simulation::new(&game::stock().with::<Frugal>(), scene.level(), Default::default()).unwrap();
    assert_eq!(first_unrepeatable_tick(run.clone(), &random_buttons(1, 200)), None);
    crate::common::sketch::play(&mut run, "none:80");
    // It heard of its first move, which is always swept, its landing and one wall, and thought after each.
    let it = run.actors().find_map(|actor| actor.behaviour::<Frugal>()).unwrap();
    assert_eq!((it.thoughts, it.moves), (4, 3));
}
