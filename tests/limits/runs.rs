//! A run past a limit stops, and says why.

use crate::common::sketch::{Sketch, play};
use crate::{heap, project, room};
use vblank::{Level, Options, Simulation};

#[track_caller]
fn assert_stops(mut run: Simulation, script: &str, words: &[&str]) {
    play(&mut run, script);
    let error = run.check_limits().unwrap_err().to_string();
    words.iter().for_each(|word| assert!(error.contains(word), "no `{word}` in: {error}"));
}

fn start_with_templates(scene: &Sketch, templates: &[(&str, &str, &str)]) -> Simulation {
    let folder = tempfile::tempdir().unwrap();
    let level = Level::load(project(folder.path(), scene, templates)).unwrap();
    Simulation::new(&vblank::game::stock(), level, Options::default()).unwrap()
}

#[test]
fn the_limit_on_contacts_is_exact() {
    let mut run = heap(room(), 2000, "body", "").start();
    play(&mut run, "none:1");
    assert!(run.check_limits().is_ok() && run.contacts().len() == 1_999_000);
    let words = ["sketch", "tick 1,", "2000000 contacts", "`body` at x 108, y 108"];
    assert_stops(heap(room(), 2001, "body", "").start(), "none:1", &words);
}

#[test]
fn a_heap_that_goes_on_and_on_stops() {
    assert_stops(heap(room(), 1900, "body", "").start(), "none:100000", &["tick 30,", "beyond a steady"]);
}

#[test]
fn a_heap_with_mass_stops() {
    assert_stops(heap(room(), 800, "body", "mass=1").start(), "none:1", &["bodies with mass"]);
}

#[test]
fn heaps_that_make_no_contacts_stop_only_if_they_must_be_searched() {
    let two_heaps = heap(heap(room(), 9000, "body", "layer=1 mask=4"), 9000, "body", "layer=2 mask=4");
    let met_by = |scene: Sketch| scene.object("", "body", [20.0, 20.0, 8.0, 8.0], "layer=4");
    assert_stops(met_by(two_heaps).start(), "none:1", &["comparisons"]);

    let mut run = heap(heap(room(), 18_000, "body", "layer=1 mask=4"), 30, "body", "layer=4").start();
    play(&mut run, "none:1");
    assert!(run.check_limits().is_ok());
    assert_eq!(run.contacts().len(), 18_000 * 30 + 30 * 29 / 2);
}

#[test]
fn a_heap_of_bodies_in_a_heap_of_solids_stops() {
    let bodies = heap(room(), 2000, "body", "mask=0");
    for class in ["platform", "solid"] {
        assert_stops(
            heap(bodies.clone(), 2001, class, "").start(),
            "none:1",
            &["platforms and cells", "`body`"],
        );
    }
}

#[test]
fn too_many_combinations_of_layer_and_mask_stop() {
    let scene = (0..4097).fold(room(), |scene, layer| heap(scene, 1, "body", &format!("layer={layer}")));
    assert_stops(scene.start(), "none:1", &["4096 combinations"]);
}

#[test]
fn whatever_spawns_itself_stops() {
    let scene = room().object("", "a", [16.0, 208.0, 16.0, 16.0], "");
    let touched =
        scene.clone().object("", "player", [16.0, 208.0, 16.0, 16.0], "").property("player", "true");
    let words = ["level.tmx", "spawns itself"];
    let drops = [("a", "enemy", "drops=a becomes=a on_touch=hit")];
    assert_stops(start_with_templates(&touched, &drops), "none:600", &words);
    let fires = [("a", "enemy", "fires=b fire_every=10"), ("b", "spawner", "spawns=a")];
    assert_stops(start_with_templates(&scene, &fires), "none:2000", &words);
    let spawns = [("a", "spawner", "spawns=a every=1 limit=100000")];
    assert_stops(start_with_templates(&scene, &spawns), "none:600", &words);
}

#[test]
fn a_cycle_whose_numbers_stay_small_goes_on() {
    let scene = room().object("", "a", [16.0, 208.0, 16.0, 16.0], "");
    let one_each = [("a", "enemy", "moves=still fires=a fire_every=10 fire_speed=0 lifetime=32")];
    let mut run = start_with_templates(&scene, &one_each);
    play(&mut run, "none:40000");
    assert!(run.check_limits().is_ok() && run.actors().any(|actor| actor.id().0 > 1100));
}

#[test]
fn spawning_without_a_cycle_has_a_limit_too() {
    let run = heap(room(), 25_000, "spawner", "spawns=coin every=1 limit=100").start();
    assert_stops(run, "none:20", &["tick 11,", "250000 spawned", "`coin`"]);
}

#[test]
fn a_stopped_run_holds_still_until_it_is_restored() {
    let mut run = heap(room(), 2001, "body", "vx=1").start();
    let start = run.snapshot();
    play(&mut run, "none:1");
    let places = |run: &Simulation| run.actors().map(|actor| actor.body().bounds()).collect::<Vec<_>>();
    let stopped = places(&run);
    play(&mut run, "none:5");
    assert!(run.now().0 == 6 && places(&run) == stopped && run.clone().check_limits().is_err());
    run.restore(&start);
    assert!(run.check_limits().is_ok());
}
