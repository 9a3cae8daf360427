//! The lesson in `docs/slowdown.md`, step by step.

use super::*;
use crate::sim::Work;

fn work(shell: &mut Shell) -> Work {
    shell.console().unwrap().work()
}

fn frames_a_tick(shell: &mut Shell) -> u64 {
    let console = shell.console().unwrap();
    console.budget().frames(console.work()).0
}

#[test]
fn the_right_side_falls_to_a_half_and_a_third_and_the_caption_always_agrees() {
    let (mut shell, mut speeds) = (Shell::comparing_level("lab-crowd"), std::collections::BTreeSet::new());
    for _ in 0..2400 {
        shell.wait(1);
        let (frames, Work { box_checks, tile_probes, .. }) = (frames_a_tick(&mut shell), work(&mut shell));
        let [load, verdict] = shell.comparison().explain();
        assert!(load.ends_with(&format!(" {} checks", box_checks + tile_probes)), "{load}");
        assert_eq!(verdict.starts_with("Fits"), frames == 1);
        speeds.insert(100 / frames);
    }
    assert_eq!(Vec::from_iter(speeds), [33, 50, 100]);
}

#[test]
fn steps_two_to_six_show_what_they_say() {
    let mut shell = Shell::on_level("lab-crowd", Launch::default());
    shell.tap("b o");
    shell.wait(800);
    shell.tap("p t");
    let start = shell.run().now().0;
    let ticks = [(); 4].map(|()| (shell.tap("f"), shell.run().now().0 - start).1);
    assert_eq!(ticks, [0, 1, 1, 2]);

    shell.tap("p [ [ [ [ [ [ [ [");
    assert_eq!(shell.switches.budget().to_string(), "8");
    let mut heard = 0;
    for gap in 30..50 {
        shell.wait(gap);
        shell.event(InputEvent::Down(Key::Space));
        let held: Vec<bool> = (0..3).map(|_| (shell.wait(1), shell.run().held().has(Buttons::A)).1).collect();
        shell.event(InputEvent::Up(Key::Space));
        heard += usize::from(held.contains(&true));
    }
    assert!((1..10).contains(&heard), "most of 20 taps of 50 ms are lost, but {heard} were heard");

    shell.tap("] ] ] ] ] ] ] ] b");
    shell.wait(800);
    let alone = work(&mut shell).box_checks;
    shell.tap("k");
    shell.wait(1);
    assert_eq!((alone, work(&mut shell).box_checks), (44, 44 + 946));
    shell.tap(&format!("p {} t", ["q"; 22].join(" ")));
    assert_eq!(work(&mut shell).box_checks, 22 + 231);

    let mut with = |row: &str| {
        shell.tap("esc");
        shell.pick("Lab");
        shell.pick(row);
        shell.tap("esc esc t");
        let checks = work(&mut shell).box_checks;
        shell.tap("t");
        checks + work(&mut shell).box_checks
    };
    let [grid, plain, alternate, _] = ["Grid", "Grid", "Alternate ticks", "Alternate ticks"].map(&mut with);
    assert!(grid < plain * 2 / 3 && alternate < plain * 2 / 3, "{grid} and {alternate} against {plain}");

    shell.tap("k p esc");
    shell.on_row("Budget", "right right esc");
    shell.wait(10);
    let console = shell.console().unwrap();
    let [fixed, actors, boxes, probes] = console.budget().prices().unwrap().itemised(console.work());
    assert!(console.budget().to_string() == "nes" && actors > fixed.max(boxes).max(probes));
}
