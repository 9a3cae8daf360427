//! The bundled classes, as an author places them.

use crate::common::sketch::{Sketch, play};
use crate::state;
use vblank::{Options, Outcome, Simulation};

const FLOOR: &str = "####################";

fn count(run: &Simulation, class: &str) -> usize {
    run.actors().filter(|actor| actor.class() == class).count()
}

fn is_there(run: &Simulation, name: &str) -> bool {
    run.actors().any(|actor| actor.name() == name)
}

fn powered(scene: &Sketch, power: u8) -> Simulation {
    let mut options = Options::default();
    options.tally.power = power;
    scene.start_with(options)
}

/// The player starts above an actor that stands still.
fn drop_on(class: &str, properties: &str) -> Simulation {
    let mut run = Sketch::new(&["...P", "", "", FLOOR])
        .object("foe", class, [48.0, 32.0, 16.0, 16.0], properties)
        .start();
    play(&mut run, "none:25");
    run
}

fn facing_a(class: &str, properties: &str) -> Sketch {
    Sketch::new(&["", "", ".P", FLOOR]).object("foe", class, [112.0, 32.0, 16.0, 16.0], properties)
}

#[test]
fn a_stomp_does_what_the_enemy_says() {
    for (class, properties, survives, outcome) in [
        ("walker", "speed=0", false, Outcome::Playing),
        ("enemy", "moves=still", false, Outcome::Playing),
        ("enemy", "moves=still health=2", true, Outcome::Playing),
        ("enemy", "moves=still on_stomp=block", true, Outcome::Playing),
        ("burr", "speed=0", true, Outcome::Dead),
    ] {
        let run = drop_on(class, properties);
        assert_eq!((is_there(&run, "foe"), run.outcome()), (survives, outcome), "{class} {properties}");
    }
}

#[test]
fn a_touch_takes_a_power_up_or_else_a_life() {
    for (power, outcome) in [(0, Outcome::Dead), (1, Outcome::Playing)] {
        let mut run = powered(&facing_a("walker", ""), power);
        play(&mut run, "none:260");
        assert_eq!((run.outcome(), run.tally().power), (outcome, 0));
    }
}

#[test]
fn fireballs_bounce_two_at_a_time_and_armour_stops_them() {
    let mut run = Sketch::new(&["", "", ".P", FLOOR]).start();
    play(&mut run, "none:2 b:1 none:1 b:1 none:1 b:1");
    assert_eq!(count(&run, "fireball"), 2);
    let speeds: Vec<_> =
        (0..30).map(|_| (play(&mut run, "none:1"), run.actors().last().unwrap().body().velocity).1).collect();
    assert!(
        speeds.contains(&vblank::Vec2::int(4, -3))
            && speeds.iter().all(|it| it.x.to_f64() == 4.0 && it.y.to_f64() <= 3.0)
    );
    for (class, survives) in [("walker", false), ("beetle", true)] {
        let mut run = facing_a(class, "speed=0").start();
        play(&mut run, "none:2 b:1 none:40");
        assert_eq!((is_there(&run, "foe"), count(&run, "fireball")), (survives, 0), "{class}");
    }
}

#[test]
fn walkers_turn_at_each_other_unless_told_not_to() {
    for (bumps, vx) in [(true, -0.5), (false, 0.5)] {
        let scene = Sketch::new(&["......w", FLOOR]).object(
            "it",
            "walker",
            [48.0, 0.0, 16.0, 16.0],
            &format!("facing=right bumps={bumps}"),
        );
        let mut run = scene.start();
        play(&mut run, "none:80");
        assert_eq!((state(&run, "it")[2], state(&run, "walker")[2]), (vx, -vx));
    }
}

#[test]
fn a_kicked_shell_fells_what_it_meets_and_ricochets() {
    let scene = Sketch::new(&["", "", ".P..............w..#", FLOOR]).object(
        "shell",
        "pill",
        [48.0, 32.0, 16.0, 16.0],
        "",
    );
    let mut run = scene.start();
    play(&mut run, "right:36 none:10");
    assert_eq!(state(&run, "shell")[2], 3.0);
    play(&mut run, "none:85");
    assert_eq!((state(&run, "shell")[2], count(&run, "walker")), (-3.0, 0));
}

#[test]
fn an_enemy_turns_at_a_ledge_fires_and_drops_as_its_properties_say() {
    let mut run =
        Sketch::new(&["", "..###.."]).object("it", "enemy", [48.0, 0.0, 16.0, 16.0], "at_ledge=turn").start();
    play(&mut run, "none:900");
    assert_eq!(crate::foot(&run, "it"), 16.0);
    let mut run = facing_a("enemy", "moves=still fires=bolt fire_every=30 fire_count=2").start();
    play(&mut run, "none:45");
    assert_eq!(count(&run, "enemy"), 3);
    let mut run = drop_on("enemy", "moves=still drops=coin");
    play(&mut run, "none:90");
    assert_eq!(run.tally().coins as usize + count(&run, "coin"), 1);
}

#[test]
fn a_timed_switch_opens_its_gate_and_shuts_it_again() {
    let scene = Sketch::new(&["", ".P............G", FLOOR]);
    let properties = format!("target={} ticks=120", scene.next_id());
    let gated = scene.object("gate", "gate", [144.0, -64.0, 16.0, 96.0], "");
    let switched = gated.clone().object("switch", "switch", [32.0, 16.0, 16.0, 16.0], &properties);
    for (scene, script, outcome) in [
        (&gated, "right:200", Outcome::Playing),
        (&switched, "right:200", Outcome::Cleared),
        (&switched, "right:60 none:200 right:200", Outcome::Playing),
    ] {
        let mut run = scene.start();
        play(&mut run, script);
        assert_eq!(run.outcome(), outcome, "{script}");
    }
}

#[test]
fn blocks_give_what_they_hold_once_and_only_a_big_hero_breaks_brick() {
    let mut run = Sketch::new(&[".?", "", "", ".P", FLOOR]).start();
    play(&mut run, "none:2 a:30 none:30 a:30");
    assert_eq!(run.tally().coins, 1);
    for (power, stands) in [(0, true), (1, false)] {
        let mut run = powered(&Sketch::new(&[".B", "", "", ".P", FLOOR]), power);
        play(&mut run, "none:2 a:30");
        assert_eq!(run.material_at(vblank::Vec2::int(24, 8)).is_solid(), stands);
    }
}

#[test]
fn the_next_life_starts_at_the_checkpoint() {
    let scene = facing_a("checkpoint", "");
    let mut run = scene.start();
    play(&mut run, "right:120");
    let mut options = Options::default();
    options.tally = run.tally();
    assert_eq!(
        scene.start_with(options).player().unwrap().body().bounds().foot(),
        vblank::Vec2::int(120, 48)
    );
}

/// A plain walking enemy pauses its thinking between walls. One with a `lifetime` never does.
#[test]
fn an_enemy_that_pauses_its_thinking_moves_and_looks_as_one_that_does_not() {
    let rows = [
        "#                        #",
        "#     /#\\      --        #",
        "#    /###\\           ~~  #",
        "###II#####>>>##### ##~~###",
        "##########################",
    ];
    for properties in ["", "speed=3", "at_wall=stop", "at_wall=jump", "gravity=0", "health=3 bumps=false"] {
        let [mut paused, mut thinking] = ["", "lifetime=1000000"].map(|lifetime| {
            let mut scene = Sketch::new(&rows);
            for (x, facing) in [(32.0, "right"), (176.0, "left"), (208.0, "right"), (368.0, "left")] {
                let properties = format!("{properties} {lifetime} facing={facing}");
                scene = scene.object("foe", "enemy", [x, 32.0, 16.0, 16.0], &properties);
            }
            scene.start()
        });
        for tick in 0..900 {
            let [paused, thinking] = [&mut paused, &mut thinking].map(|run| {
                run.tick(vblank::Buttons::NONE);
                run.actors().map(|actor| (actor.body(), actor.look())).collect::<Vec<_>>()
            });
            assert!(!paused.is_empty());
            assert_eq!(paused, thinking, "{properties}, at tick {tick}");
        }
    }
}

#[test]
fn an_extra_life_stops_at_the_cap_but_takes_none_away() {
    for (before, after) in [(5, 8), (98, 99), (200, 200)] {
        let mut options = Options::default();
        options.tally.lives = before;
        let mut run = facing_a("pickup", "gives=lives amount=3").start_with(options);
        assert!(play(&mut run, "right:120").contains(&"life"));
        assert_eq!(run.variable("lives"), after);
    }
}
