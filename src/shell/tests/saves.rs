use super::*;
use crate::sim::Feel;
use std::fs;

fn open(folder: &Path) -> Shell {
    let mut shell = Shell::open(Project::bundled(), Some(folder), Launch::default());
    shell.wait(1);
    shell
}

fn turn_music_down(shell: &mut Shell) {
    shell.pick("Options");
    shell.on_row("Music", "left");
    shell.wait(1);
}

#[test]
fn options_and_keys_outlast_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = open(folder.path());
    turn_music_down(&mut shell);
    shell.pick("Feel");
    shell.pick("Keys");
    shell.on_row("Right", "enter n");
    shell.on_row("Budget", "enter pad-l3");

    let mut shell = open(folder.path());
    shell.tap("pad-south pad-start");
    let start = shell.player_x();
    shell.hold("right", 20);
    assert_eq!(shell.player_x(), start);
    shell.hold("n", 20);
    shell.tap("pad-l3");
    assert!(shell.player_x() > start && shell.switches.is_budget_on);
    assert_eq!((shell.run().feel(), shell.settings.music_volume.0), (Feel::Classic, 6));
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let shell = open(&repository("tests/samples/format-1-saves"));
    assert_eq!(shell.notices.messages().count(), 0);
    assert_eq!((shell.settings.speed_tenths.0, shell.switches.budget().to_string()), (8, "nes".into()));
    assert_eq!(shell.key_labels().fill("{key.jump}"), "N");
    assert_eq!(
        (shell.progress.best_time(&shell.project, 0), shell.progress.high_score),
        (Some(crate::Tick(1554)), 4200)
    );
    assert_eq!(shell.rows(Page::Title)[0].label, "Continue");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    for (number, damage) in [(1, "version = 1\nscale = [\0"), (2, "version = 1\nscale = 99"), (3, "")] {
        fs::write(file("settings.toml"), damage).unwrap();
        let mut shell = open(folder.path());
        assert!(shell.notices.messages().next().unwrap().contains("settings.toml is damaged"));
        turn_music_down(&mut shell);
        assert_eq!(fs::read_to_string(file(&format!("settings.toml.damaged-{number}"))).unwrap(), damage);
    }
    fs::write(file("settings.toml"), "version = 2").unwrap();
    turn_music_down(&mut open(folder.path()));
    assert_eq!(fs::read_to_string(file("settings.toml")).unwrap(), "version = 2");
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_play() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut shell = open(not_a_folder.path());
    turn_music_down(&mut shell);
    shell.tap("left");
    shell.wait(1);
    assert_eq!(shell.notices.messages().filter(|message| message.starts_with("Cannot save")).count(), 1);
    assert_eq!(shell.settings.music_volume.0, 5);
}
