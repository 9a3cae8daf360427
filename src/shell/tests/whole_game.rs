use super::*;
use crate::sim::Outcome;

fn is_on(shell: &Shell, level: &str) -> bool {
    shell.current_level.as_ref().is_some_and(|current_level| current_level.position.entry.name == level)
}

#[test]
fn the_game_plays_from_title_to_ending_through_its_menus() {
    let (folder, project) = (tempfile::tempdir().unwrap(), Project::bundled());
    let mut shell = Shell::open(project.clone(), Some(folder.path()), Launch::default());
    shell.pick("New game");
    for level in project.level_names() {
        shell.wait_until(|shell| is_on(shell, level));
        // Each replay starts with a small hero, as a continued game does.
        if shell.run().tally().power > 0 {
            shell.tap("esc");
            shell.pick("Title");
            shell.pick("Continue");
        }
        shell.perform(&clearing(level));
        assert_eq!(shell.run().outcome(), Outcome::Cleared, "{level}");
    }
    shell.wait_until(|shell| matches!(shell.mode, ShellMode::Ending));
    shell.picture();
    shell.wait(200);
    shell.tap("enter");
    assert!(matches!(shell.mode, ShellMode::Title));

    let later = Shell::open(project, Some(folder.path()), Launch::default());
    assert_eq!(later.progress.best_time(&later.project, 7).unwrap().0 as usize, clearing("2-4").len());
    assert!(later.progress.high_score > 0 && later.progress.resume_at(&later.project) == Some(7));
}

#[test]
fn an_authors_project_plays_through_with_its_own_hero() {
    let project = Project::open(repository("tests/samples/project")).unwrap();
    let mut shell = Shell::open(project.clone(), None, Launch::default());
    shell.pick("New game");
    for level in project.level_names() {
        shell.wait_until(|shell| is_on(shell, level));
        let run = shell.run();
        assert!(run.sprites(run.view()).iter().any(|sprite| sprite.area.size() == crate::Vec2::int(24, 32)));
        let mut solver = crate::tools::solver::Solver::new(&crate::game::stock(), shell.run());
        shell.perform((0..500).find_map(|_| solver.round(|| false)).unwrap().buttons());
    }
    shell.wait_until(|shell| matches!(shell.mode, ShellMode::Ending));
}

/// Runs right until that is fatal.
fn die(shell: &mut Shell) {
    shell.wait_until(|shell| shell.card_frames == 0);
    shell.event(InputEvent::Down(Key::Right));
    for _ in 0..300 {
        shell.hold("x", 14);
        shell.wait(50);
        if shell.run().outcome() == Outcome::Dead {
            break;
        }
    }
    shell.event(InputEvent::Up(Key::Right));
    assert_eq!(shell.run().outcome(), Outcome::Dead);
    shell.wait_until(|shell| shell.card_frames > 0 || matches!(shell.mode, ShellMode::GameOver));
}

#[test]
fn lives_run_out_unless_they_are_endless() {
    let mut shell = Shell::open(Project::bundled(), None, Launch::default());
    shell.pick("Levels");
    shell.pick("2-3 The Tallow Works");
    for lives in (1..=5).rev() {
        assert_eq!(shell.run().tally().lives, lives);
        die(&mut shell);
    }
    assert_eq!(shell.menu.top(), Some((Page::GameOver, 0)));
    shell.pick("Try again");
    shell.tap("esc");
    shell.pick("Options");
    shell.pick("Endless lives");
    shell.tap("esc esc");
    die(&mut shell);
    assert_eq!((shell.run().level().name().to_owned(), shell.run().tally().lives), ("2-3".into(), 5));
}

#[test]
fn losing_focus_pauses_until_a_key() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.wait(10);
    shell.event(InputEvent::Interrupted);
    shell.wait(100);
    assert!(shell.run().now().0 == 10 && shell.is_still());
    shell.hold("right", 5);
    assert_eq!(shell.run().now().0, 15);
}

#[test]
fn the_key_that_leaves_a_menu_does_not_jump() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.wait(10);
    shell.tap("esc");
    shell.hold("x", 5);
    assert_eq!(shell.run().now().0, 15);
    assert!(shell.run().player().unwrap().body().is_grounded());
}

#[test]
fn random_keys_never_panic_and_the_title_stays_in_reach() {
    let names =
        "up down left right enter enter esc x z b [ ] h j o l k p t f m r e q".split(' ').collect::<Vec<_>>();
    for seed in 0..6 {
        let (mut shell, mut random) =
            (Shell::open(Project::bundled(), None, Launch::default()), crate::Random::new(seed));
        for _ in 0..500 {
            shell.hold(names[random.below(names.len() as u32) as usize], random.below(6));
            shell.picture();
        }
        for _ in 0..12 {
            match shell.menu.top() {
                Some((Page::Pause | Page::GameOver | Page::Cleared, _)) => shell.pick("Title"),
                Some((Page::Title, _)) => {}
                _ => shell.tap("esc"),
            }
        }
        assert!(matches!(shell.mode, ShellMode::Title), "seed {seed}");
    }
}
