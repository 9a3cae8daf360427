use crate::{Window, eventually, game, pause, spawn, xdotool};
use vblank::{Buttons, Level, Replay};

const SKY: [u8; 3] = [60, 188, 252];
const METER_RED: [u8; 3] = [216, 40, 0];

#[test]
#[ignore = "needs a display"]
fn real_keys_move_the_player_and_a_short_tap_is_one_jump() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run.replay");
    let mut running = spawn(game(home.path()).args(["play", "1-1", "--record", "run.replay"]));
    let _window = Window::titled("^vblank");
    let recorded =
        || Replay::load(&file).map(|replay| replay.script().buttons().to_vec()).unwrap_or_default();
    xdotool("keydown Right");
    eventually("a walk", || {
        (recorded().iter().filter(|held| held.has(Buttons::RIGHT)).count() > 30).then_some(())
    });
    xdotool("keyup Right key --delay 5 x");
    eventually("a jump", || recorded().iter().any(|held| held.has(Buttons::A)).then_some(()));
    xdotool("key --delay 100 Escape Up Return");
    assert!(eventually("the menu's Quit", || running.0.try_wait().unwrap()).success());

    let presses =
        recorded().windows(2).filter(|pair| !pair[0].has(Buttons::A) && pair[1].has(Buttons::A)).count();
    let end =
        Replay::load(&file).unwrap().verify(&vblank::game::stock(), Level::load("1-1").unwrap()).unwrap();
    assert!(presses == 1 && end.player().unwrap().body().bounds().min.x.floor() > 90);
}

#[test]
#[ignore = "needs a display"]
fn b_brings_lag_to_a_crowd() {
    let home = tempfile::tempdir().unwrap();
    let _running = spawn(game(home.path()).args(["play", "lab-crowd"]));
    let window = Window::titled("^vblank");
    let red_in_meter = || {
        window
            .picture()
            .enumerate_pixels()
            .filter(|(_, y, pixel)| *y >= 3 * 229 && pixel.0 == METER_RED)
            .count()
    };
    eventually("the first picture", || (window.count(SKY) > 1000).then_some(()));
    xdotool(&format!("key --delay 30 {}", ["e"; 25].join(" ")));
    assert_eq!(red_in_meter(), 0);
    xdotool("key b");
    eventually("the meter to show lag", || (red_in_meter() > 1000).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn an_odd_window_shows_every_pixel_at_one_whole_scale() {
    let home = tempfile::tempdir().unwrap();
    let _running = spawn(game(home.path()).args(["play", "1-1"]));
    let window = Window::titled("^vblank");
    xdotool(&format!(
        "windowmove {0} 0 0 windowsize --sync {0} 1001 733 keydown Right sleep 1.7 keyup Right key p",
        window.0
    ));
    pause(500);
    let picture = window.picture();
    let left = (0..1001).find(|x| picture.get_pixel(*x, 366).0 != [0; 3]).unwrap();
    let top = (0..733).find(|y| picture.get_pixel(500, *y).0 != [0; 3]).unwrap();
    assert_eq!([left, top].map(|margin| margin / 2), [58, 3], "centred at three times its size");
    for (x, y) in (0..768).flat_map(|x| (0..720).map(move |y| (x, y))) {
        assert_eq!(
            picture.get_pixel(left + x, top + y),
            picture.get_pixel(left + x / 3 * 3, top + y / 3 * 3)
        );
    }
}

#[test]
#[ignore = "needs a display"]
fn a_comparison_runs_unattended() {
    let home = tempfile::tempdir().unwrap();
    let _running = spawn(game(home.path()).args(["compare", "lab-crowd"]));
    let window = Window::titled("^vblank");
    let first = eventually("both screens", || (window.count(SKY) > 100_000).then(|| window.picture()));
    eventually("movement", || (window.picture() != first).then_some(()));
    assert!(first.width() > 1024);
}

#[test]
#[ignore = "needs a display"]
fn clicks_open_the_compare_view_and_esc_returns_to_the_same_window() {
    let home = tempfile::tempdir().unwrap();
    let _running = spawn(&mut game(home.path()));
    let window = Window::titled("^vblank");
    eventually("the title", || (window.count([0; 3]) < 768 * 700).then_some(()));
    // The fourth row of the title's menu, and then a level in the middle of the list.
    for [x, y] in [[128, 194], [128, 120]] {
        xdotool(&format!("mousemove --window {} {} {} sleep 0.3 click 1 sleep 0.3", window.0, 3 * x, 3 * y));
    }
    let width = || xdotool(&format!("getwindowgeometry {}", window.0));
    eventually("a wider window", || width().contains("1072x720").then_some(()));
    xdotool("key Escape");
    eventually("the old size", || width().contains("768x720").then_some(()));
}
