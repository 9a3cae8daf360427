//! The bundled levels.

use crate::common::{clearing, repository};
use crate::random_buttons;
use std::sync::Arc;
use vblank::collide::Response;
use vblank::{Budget, Buttons, Level, Options, Outcome, Project, Replay, Simulation, game};

fn each_level(check: impl Fn(&str, Arc<Level>, Replay)) {
    let project = Project::bundled();
    assert_eq!(project.level_names().count(), 8);
    for name in project.level_names() {
        let replay = clearing(name);
        check(name, project.load(name).unwrap().into(), replay);
    }
}

fn start(level: &Arc<Level>, options: Options) -> Simulation {
    Simulation::new(&game::stock(), level.clone(), options).unwrap()
}

/// Players hold replays of the released levels, so no edit to a bundled level may change its digests.
#[test]
fn each_is_cleared_by_its_released_replay_and_by_its_demo() {
    each_level(|name, level, replay| {
        let demo = Replay::load(repository(&format!("levels/{name}.replay"))).unwrap();
        for replay in [replay, demo] {
            let end = replay.verify(&game::stock(), level.clone());
            assert_eq!(
                end.unwrap_or_else(|error| panic!("{name}: {error}")).outcome(),
                Outcome::Cleared,
                "{name}"
            );
        }
    });
}

#[test]
fn holding_right_and_run_clears_none() {
    each_level(|name, level, _| {
        let mut run = start(&level, Options::default());
        (0..8000).for_each(|_| _ = run.tick(Buttons::RIGHT | Buttons::B));
        assert_ne!(run.outcome(), Outcome::Cleared, "{name}");
    });
}

#[test]
fn at_64_checks_the_first_level_lags_in_one_stretch() {
    let mut run = start(&Level::load("1-1").unwrap().into(), Options::default());
    let script = clearing("1-1").script();
    let ticks = script
        .buttons()
        .iter()
        .map(|held| (Budget::checks(64).frames(run.tick(*held)), run.view().min.x.floor()));
    let places: Vec<_> = ticks.filter(|(frames, _)| frames.0 > 1).map(|(_, x)| x).collect();
    assert!(places.len() > 60 && places[places.len() - 1] - places[0] < 512, "{places:?}");
}

/// Each life begins somewhere along the clearing run, so that the whole level gets its share.
#[test]
fn ten_minutes_of_random_buttons_leave_nothing_in_a_wall() {
    each_level(|name, level, replay| {
        let (mut run, mut starts) = (start(&level, Options::default()), Vec::new());
        for stretch in replay.script().buttons().chunks(60) {
            starts.push(run.snapshot());
            stretch.iter().for_each(|held| _ = run.tick(*held));
        }
        let (mut starts, mut deadline) = (starts.iter().cycle(), 0);
        for (tick, held) in random_buttons(7, 36_000).into_iter().enumerate() {
            if run.outcome() != Outcome::Playing || tick >= deadline {
                run.restore(starts.next().unwrap());
                deadline = tick + 900;
            }
            run.tick(held);
            for actor in run.actors().filter(|actor| actor.class() != "platform" && actor.class() != "gate") {
                let body = actor.body();
                let collides = ![body.on_wall, body.on_floor, body.on_ceiling].contains(&Response::Pass);
                let is_buried = collides && run.material_in(body.bounds()).is_solid();
                assert!(
                    !is_buried,
                    "{name}, tick {tick}: {} {:?} at {:?}",
                    actor.class(),
                    actor.id(),
                    body.bounds()
                );
            }
        }
    });
}

#[test]
fn the_clock_ends_any_attempt_that_is_stuck() {
    each_level(|name, level, _| {
        let mut run = start(&level, Options::default());
        let seconds = level.number("time").unwrap().floor() as u32;
        let ticks =
            (1..=seconds * 60 + 2).find(|_| (run.tick(Buttons::NONE), run.outcome() == Outcome::Dead).1);
        assert!(ticks.is_some_and(|ticks| ticks >= seconds * 60), "{name}: {ticks:?}");
    });
}
