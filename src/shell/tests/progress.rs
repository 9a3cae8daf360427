use super::*;
use crate::math::Tick;
use crate::shell::timing::{Assist, Verdict};
use crate::sim::Outcome;
use std::fs;

/// A short walk to the right, past a coin, clears it.
const MAP: &str = r#"<map width="16" height="15" tilewidth="16" tileheight="16">
<objectgroup name="solid"><object id="1" x="0" y="208" width="256" height="32"/></objectgroup>
<objectgroup name="actors"><object id="2" type="player" x="32" y="192" width="16" height="16"/>
<object id="3" type="coin" x="56" y="192" width="16" height="16"/>
<object id="4" type="goal" x="160" y="144" width="16" height="64"/></objectgroup></map>"#;

struct Game {
    folder: tempfile::TempDir,
}

impl Game {
    fn of(maps: &[&str]) -> Game {
        let folder = tempfile::tempdir().unwrap();
        for file in maps.iter().map(|map| folder.path().join(map)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, MAP).unwrap();
        }
        fs::write(folder.path().join("vblank.toml"), format!("levels = {maps:?}\n")).unwrap();
        Game { folder }
    }

    fn project(&self) -> Project {
        Project::open(self.folder.path()).unwrap()
    }

    fn open(&self) -> Shell {
        let store = Some(Box::new(Folder::under(&self.folder.path().join("saves"), &self.project())) as _);
        Shell::new(crate::game::stock(), self.project(), Launch { store, ..Launch::default() }).unwrap()
    }

    fn resume_at(&self) -> Option<usize> {
        self.open().progress.resume_at(&self.project())
    }

    fn start(&self, index: usize) -> Shell {
        let mut shell = self.open();
        shell.begin(index);
        shell.tap("enter");
        shell
    }
}

/// Stops on the very tick that touches the goal.
fn walk_to_goal(shell: &mut Shell) -> Verdict {
    shell.event(InputEvent::Down(Key::Right));
    shell.wait_until(
        |it| matches!(&it.mode, ShellMode::Play(play) if play.recorder.run().outcome() == Outcome::Cleared),
    );
    shell.play().unwrap().clear.unwrap().verdict
}

#[test]
fn a_clear_is_saved_at_the_goal_and_continue_never_moves_back() {
    let game = Game::of(&["a.tmx", "b.tmx", "c.tmx", "d.tmx"]);
    for (cleared, resumed) in [(0, 1), (1, 2), (0, 2), (3, 3), (0, 3)] {
        walk_to_goal(&mut game.start(cleared));
        assert_eq!(game.resume_at(), Some(resumed), "after level {cleared}");
    }
}

#[test]
fn continue_finds_any_name_and_tells_namesakes_apart() {
    let maps =
        ["world1/1.tmx", "Étang.tmx", "world2/1.tmx", "ΟΔΟΣ\u{a0}2.tmx", "world1/1.tmx", "world3/1.tmx"];
    let game = Game::of(&maps.map(|it| it.replace('\u{a0}', " ")).each_ref().map(String::as_str));
    for index in 0..5 {
        let verdict = walk_to_goal(&mut game.start(index));
        assert_eq!(
            verdict == Verdict::Best,
            index < 4,
            "only the map that is listed twice has a time already"
        );
        assert_eq!(game.resume_at(), Some(index + 1));
    }
}

#[test]
fn a_released_save_that_names_a_shared_stem_continues_at_the_later_map() {
    let game = Game::of(&["world1/1.tmx", "world2/1.tmx"]);
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("progress.toml"), "version = 1\nnext_level = \"1\"\n[best_ticks]\n1 = 90")
        .unwrap();
    let Shell { progress, project, .. } = Shell::open(game.project(), Some(saves.path()), Launch::default());
    assert_eq!(progress.resume_at(&project), Some(1));
    assert_eq!([0, 1].map(|index| progress.best_time(&project, index)), [Some(Tick(90)), None]);
}

#[test]
fn saves_outlast_gaining_an_id() {
    let game = Game::of(&["a.tmx", "b.tmx", "c.tmx"]);
    walk_to_goal(&mut game.start(0));
    fs::write(game.folder.path().join("vblank.toml"), "id = \"mine\"").unwrap();
    assert_eq!(game.resume_at(), Some(1));
    walk_to_goal(&mut game.start(1));
    assert!(game.folder.path().join("saves/id-mine/progress.toml").is_file() && game.resume_at() == Some(2));
}

#[test]
fn the_top_score_is_kept_however_the_game_is_left() {
    let ways: [fn(&mut Shell); 4] = [
        |shell| (shell.tap("esc"), shell.pick("Title")).1,
        |shell| shell.event(InputEvent::Interrupted),
        |shell| shell.close().unwrap(),
        |shell| shell.restart(),
    ];
    for leave in ways {
        let game = Game::of(&["a.tmx"]);
        let mut shell = game.start(0);
        shell.hold("right", 50);
        let score = shell.run().tally().score;
        leave(&mut shell);
        assert!(score > 0 && game.open().progress.high_score == score);
    }
}

#[test]
fn a_clear_says_whether_it_is_a_best_and_a_stray_key_says_what_it_cost() {
    let game = Game::of(&["a.tmx"]);
    let play = |idle_frames: u32, keys: &str| {
        let mut shell = game.start(0);
        shell.wait(idle_frames);
        shell.tap(keys);
        (shell.notices.toast_text().map(String::from), walk_to_goal(&mut shell), shell.run().now())
    };
    let (_, verdict, best) = play(30, "up");
    assert_eq!(verdict, Verdict::Best);
    let (toast, verdict, _) = play(40, "q");
    assert_eq!((toast, verdict), (None, Verdict::Slower(best)), "there was no enemy to take");
    let (toast, verdict, _) = play(0, "e q");
    assert_eq!(toast.unwrap(), "This run sets no best time: an enemy was added");
    assert_eq!(verdict, Verdict::Assisted(Assist::AddedEnemy));
    assert_eq!(game.open().progress.best_time(&game.project(), 0), Some(best));
}
