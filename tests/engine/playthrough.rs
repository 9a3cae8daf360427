//! A whole game from map to map, under the default flow and under a game's own.

use crate::common::project;
use crate::common::sketch::Sketch;
use tempfile::TempDir;
use vblank::{
    Buttons, Flow, Game, LevelEnd, Next, Options, Outcome, Playthrough, Project, Rules, Scene, StateHash,
    Variables, game,
};

/// Holding right takes a coin and clears `first` or `second`, and falls to death in `pit`.
fn three_maps(levels: &str) -> TempDir {
    let first = Sketch::new(&["P.o.G", "#####"]);
    let second = Sketch::new(&["", "..P.o.....G..w", "##############"]);
    let pit =
        Sketch::new(&["P.o.......", "#####....."]).object("flag", "checkpoint", [56.0, 0.0, 8.0, 16.0], "");
    let manifest = format!("{levels}\n[variables]\nlives = 2\npower = 1\nkeys = 4");
    project(&manifest, &[("first", &first), ("second", &second), ("pit", &pit)])
}

fn begin(game: &Game, folder: &TempDir) -> Playthrough {
    Playthrough::new(game, Project::open(folder).unwrap(), Options::default()).unwrap()
}

/// Holds right until the attempt is decided, and returns the whole state's hash after each tick.
fn walk(game: &mut Playthrough) -> Vec<StateHash> {
    let mut hashes = Vec::new();
    while game.simulation().outcome() == Outcome::Playing {
        game.tick(Buttons::RIGHT);
        hashes.push(game.simulation().state_hash());
        assert!(hashes.len() < 1000, "{} never ends", game.map());
    }
    hashes
}

fn attempt(game: &mut Playthrough) {
    walk(game);
    game.advance().unwrap();
}

fn values<const N: usize>(game: &Playthrough, names: [&str; N]) -> [i64; N] {
    names.map(|name| game.variables().get(name))
}

#[test]
fn variables_pass_from_map_to_map_until_the_ending() {
    let folder = three_maps("levels = ['first', 'second']");
    let mut game = begin(&game::stock(), &folder);
    game.advance().unwrap();
    assert_eq!(game.map(), "first");
    attempt(&mut game);
    assert_eq!((game.map(), values(&game, ["coins", "power", "keys"])), ("second", [1, 1, 4]));
    attempt(&mut game);
    assert_eq!((game.outcome(), values(&game, ["coins", "lives"])), (Outcome::Cleared, [2, 2]));
}

#[test]
fn a_death_costs_a_life_and_power_and_keeps_the_rest() {
    let folder = three_maps("levels = ['pit', 'first']");
    let mut game = begin(&game::stock(), &folder);
    attempt(&mut game);
    assert_eq!((game.map(), values(&game, ["lives", "power", "coins", "keys"])), ("pit", [1, 0, 1, 4]));
    assert_eq!(game.simulation().player().unwrap().body().bounds().foot().x.floor(), 60);
    attempt(&mut game);
    game.advance().unwrap();
    assert_eq!((game.outcome(), values(&game, ["lives"])), (Outcome::Dead, [0]));
}

#[test]
fn a_snapshot_restores_across_maps_with_no_file() {
    let folder = three_maps("levels = ['first', 'second']");
    let mut game = begin(&game::stock(), &folder);
    let (at_first, first) = (game.snapshot(), walk(&mut game));
    let at_goal = game.snapshot();
    game.advance().unwrap();
    let (at_second, second) = (game.snapshot(), walk(&mut game));
    game.advance().unwrap();

    game.restore(&at_goal);
    game.advance().unwrap();
    assert_eq!((game.outcome(), game.map()), (Outcome::Playing, "second"));
    assert_eq!(walk(&mut game), second);

    drop(folder);
    for (snapshot, map, hashes) in [(&at_first, "first", first), (&at_second, "second", second)] {
        game.restore(snapshot);
        assert_eq!((game.map(), game.simulation().level().name()), (map, map));
        assert_eq!(walk(&mut game), hashes);
    }
}

/// Every level leads to `hub` until three coins are held, and any death ends the game.
struct Hub {
    hub: &'static str,
}

impl Flow for Hub {
    fn after(&self, end: &LevelEnd<'_>, variables: &mut Variables) -> Next {
        variables.add(&format!("played_{}", end.level), 1);
        match end.outcome {
            Outcome::Dead => Next::GameOver,
            _ if variables.get("coins") == 3 => Next::Ending,
            _ => Next::Level(self.hub.into()),
        }
    }
}

#[test]
fn a_game_chooses_what_follows_each_attempt() {
    let folder = three_maps("levels = ['first', 'pit']\nscenes = ['second']");
    let mut game = begin(&game::stock().with_flow(Hub { hub: "SECOND" }), &folder);
    for map in ["first", "second", "second"] {
        assert_eq!((game.map(), game.outcome()), (map, Outcome::Playing));
        attempt(&mut game);
    }
    assert_eq!(
        (game.outcome(), values(&game, ["played_first", "played_second"])),
        (Outcome::Cleared, [1, 2])
    );

    let mut game = begin(&game::stock().with_flow(Hub { hub: "pit" }), &folder);
    attempt(&mut game);
    attempt(&mut game);
    assert_eq!((game.outcome(), values(&game, ["lives", "played_pit"])), (Outcome::Dead, [2, 1]));
}

#[test]
fn a_next_map_that_is_missing_is_named_and_nothing_changes() {
    let folder = three_maps("levels = ['first', 'gone']");
    for (hub, cause) in [("nowhere", "`nowhere`"), ("gone", "gone.tmx")] {
        let mut game = begin(&game::stock().with_flow(Hub { hub }), &folder);
        walk(&mut game);
        let error = format!("{:#}", game.advance().unwrap_err());
        assert!(error.contains(cause), "{error}");
        assert_eq!((game.map(), values(&game, ["coins", "played_first"])), ("first", [1, 0]));
    }
}

/// Pays for each tick from the clear on.
#[derive(Clone)]
struct SlowBonus {}
vblank::state!(SlowBonus {});

impl Rules for SlowBonus {
    fn update(&mut self, scene: &mut Scene) {
        scene.add_to_variable("bonus", (scene.outcome() == Outcome::Cleared).into());
    }
}

#[test]
fn what_passes_on_does_not_depend_on_when_the_caller_advances() {
    let folder = three_maps("levels = ['first', 'second']");
    for wait in [0, 100, 1000] {
        let mut game = begin(&game::stock().with_rules(SlowBonus {}), &folder);
        walk(&mut game);
        for _ in 0..wait {
            game.tick(Buttons::NONE);
        }
        game.advance().unwrap();
        assert_eq!(values(&game, ["bonus"]), [1 + 240], "{wait}");
    }
}
