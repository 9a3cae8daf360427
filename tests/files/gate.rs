//! `src/cli/tests.rs` tries every flag. These try every way to reach a file.

use crate::common::repository;
use crate::support::Folder;
use std::fs;

/// Each command that writes, with the file that it writes.
const WRITERS: [(&str, &str); 9] = [
    ("run 1-1 --ticks 4 --record", "run.replay"),
    ("run 1-1 --ticks 4 --trace", "run.jsonl"),
    ("run 1-1 --ticks 4 --shot", "shot.png"),
    ("run 1-1 --ticks 4 --gif", "run.gif"),
    ("render lab-jitter -o", "render.png"),
    ("compare lab-jitter --seconds 0-1 --gif", "compare.gif"),
    ("solve cave.tmx -o", "solve.replay"),
    ("lag cave.tmx --input right:2 -o", "lag.html"),
    ("export -o", "game.html"),
];

/// With a map that is cleared at once, and draws `cave.png`.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.copy("sprites/coin.png", "cave.png");
    folder.write(
        "cave.tmx",
        r#"<map width="16" height="15" tilewidth="16" tileheight="16"><imagelayer><image source="cave.png"/></imagelayer>
        <objectgroup><object id="1" class="player" x="40" y="200"/><object id="2" class="goal" x="48" y="160" width="16" height="64"/>
        <object id="3" class="solid" y="224" width="256" height="16"/></objectgroup></map>"#,
    );
    folder
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_kind_and_no_other() {
    let folder = folder();
    for (command, name) in WRITERS {
        folder.write(name, "");
        folder.succeed(&format!("{command} {name}"));
        let first = folder.read(name);
        folder.succeed(&format!("{command} {name}"));
        assert!(!first.is_empty() && folder.read(name) == first, "{name}");
    }
    let ending = |name: &'static str| name.split('.').next_back();
    for (command, own) in WRITERS {
        for (_, other) in WRITERS.iter().filter(|(_, other)| ending(other) != ending(own)) {
            folder.refuse(&format!("{command} {other}"), &[other, "that vblank wrote"]);
        }
    }
    folder.refuse("export -o lag.html", &["lag.html"]);
    folder.refuse("lag 1-1 -o game.html", &["game.html"]);
}

#[test]
fn the_outputs_of_the_first_release_are_replaced_too() {
    // Version 0.1 wrote these. Only the game page's style and script have been cut out.
    let folder = folder();
    for name in ["lag.csv", "lag.costs.csv"] {
        folder.copy(&format!("tests/files/released/{name}"), name);
    }
    for (command, name) in WRITERS {
        folder.copy(&format!("tests/files/released/{name}"), name);
        folder.succeed(&format!("{command} {name}"));
    }
}

#[test]
fn no_hand_made_picture_passes_for_an_output() {
    let folder = folder();
    for place in ["sprites", "sprites/terrain", "tests/samples/project"] {
        let files = repository(place).read_dir().unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.extension().is_some_and(|it| it == "png")) {
            fs::copy(file, folder.path("art.png")).unwrap();
            folder.refuse("render cave.tmx -o art.png", &["art.png"]);
        }
    }
    // An output that was painted over is its painter's.
    folder.succeed("run 1-1 --shot painted.png");
    let mut picture = image::open(folder.path("painted.png")).unwrap().into_rgba8();
    picture.put_pixel(0, 0, image::Rgba([1, 2, 3, 255]));
    picture.save(folder.path("painted.png")).unwrap();
    folder.refuse("run 1-1 --shot painted.png", &["painted.png"]);
}

#[test]
fn a_file_that_was_read_is_refused_under_any_name() {
    let folder = folder();
    folder.succeed("run 1-1 --input right:30 --record a");
    folder.write("inner/file", "");
    let mut names = vec!["a", "./a", "inner/../a"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a", folder.path("soft")).unwrap();
        std::os::unix::fs::symlink(".", folder.path("here")).unwrap();
        fs::hard_link(folder.path("a"), folder.path("hard")).unwrap();
        names.extend(["soft", "hard", "here/here/a"]);
    }
    for name in names {
        folder.refuse(&format!("run 1-1 --replay a --ticks 3 --record {name}"), &[name, "command reads"]);
        folder.refuse(&format!("play 1-1 --replay {name} --record a"), &["command reads"]);
    }
    // Even vblank's own picture, once a map draws it.
    fs::remove_file(folder.path("cave.png")).unwrap();
    folder.succeed("run 1-1 --shot cave.png");
    folder.refuse("render cave.tmx -o cave.png", &["cave.png", "command reads"]);
}

#[test]
fn two_outputs_cannot_share_a_place() {
    let folder = folder();
    folder.refuse("run 1-1 --record out --trace ./out", &["./out", "already"]);
    folder.refuse("run 1-1 --record - --trace -", &["already"]);
    folder.refuse("run 1-1 --shot - --json", &["stdout"]);
    folder.refuse("lag 1-1 -o report.csv", &["report.csv", ".html"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("out", folder.path("dangling")).unwrap();
        folder.refuse("run 1-1 --record out --trace dangling", &["dangling", "already"]);
    }
}

#[test]
fn a_name_must_suit_its_contents_and_its_place() {
    let folder = folder();
    folder.write("inner/file", "");
    for (line, words) in [
        ("export -o game.exe", "ends in .html"),
        ("render 1-1 -o map.JPG", "ends in .png"),
        ("solve 1-1 -o new.tmx", "ends in .replay"),
        ("run 1-1 --trace inner", "it is a folder"),
        ("run 1-1 --trace fresh/", "it is a folder"),
        ("run 1-1 --trace no/where", "no such folder"),
        ("play 1-1 --record -", "needs a file"),
    ] {
        folder.refuse(line, &[words]);
    }
}

#[test]
fn a_side_file_replaces_only_what_vblank_wrote() {
    let folder = folder();
    for table in ["level.csv", "level.costs.csv"] {
        folder.write(table, "tick,score\n1,2\n");
        folder.refuse("lag 1-1 -o level.html", &[table]);
        fs::remove_file(folder.path(table)).unwrap();
    }
    let art = folder.read("cave.png");
    for _ in 0..2 {
        let failed = folder.run("solve cave.tmx -o cave.replay --seconds 0");
        failed.assert_refused(&["cave.png: this command reads it", "cave.reach.png shows"]);
    }
    assert!(folder.read("cave.png") == art && folder.read("cave.reach.png").starts_with(b"\x89PNG"));
    folder.write("cave.reach.png", &art);
    folder.refuse("solve cave.tmx -o cave.replay --seconds 0", &["not found"]);
    folder.succeed("solve cave.tmx -o cave.replay");
}

#[test]
fn a_run_that_fails_leaves_every_older_output() {
    let folder = folder();
    let outputs = "--record a.replay --trace a.jsonl --shot a.png --gif a.gif";
    folder.succeed(&format!("run 1-1 --ticks 2 {outputs}"));
    folder.refuse(&format!("run 1-1 --ticks 40000 --budget 1 {outputs}"), &["600 s"]);
    if cfg!(target_os = "linux") {
        folder.refuse("run 1-1 --ticks 9 --record a.replay --trace a.jsonl --shot /dev/full", &["/dev/full"]);
    }
}

#[test]
fn a_film_that_is_too_long_is_refused_before_its_first_tick() {
    let refused = folder().run("run lab-jitter --ticks 40000 --trace - --gif long.gif");
    refused.assert_refused(&["600 s"]);
    assert_eq!(refused.stdout, "");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder();
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    symlink("real", folder.path("link")).unwrap();
    folder.succeed("run 1-1 --ticks 1 --trace link");
    assert_eq!(mode("real"), mode("cave.tmx"));
    fs::set_permissions(folder.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    folder.succeed("run 1-1 --ticks 3 --trace link");
    assert!(folder.path("link").is_symlink() && mode("real") == 0o640);
    assert_eq!(folder.read("real").iter().filter(|byte| **byte == b'\n').count(), 3);
    fs::set_permissions(folder.path("real"), PermissionsExt::from_mode(0o440)).unwrap();
    folder.refuse("run 1-1 --ticks 1 --trace link", &["read-only"]);
}

#[cfg(unix)]
#[test]
fn streams_and_devices_take_any_output() {
    let folder = folder();
    for (command, name) in WRITERS {
        folder.succeed(&format!("{command} {name}"));
        assert!(
            folder.command(&format!("{command} -")).output().unwrap().stdout == folder.read(name),
            "{name}"
        );
        folder.succeed(&format!("{command} /dev/null"));
    }
    folder.succeed("run 1-1 --ticks 1 --trace /dev/null --record /dev/null");
    folder.refuse("solve cave.tmx --seconds 0 -o -", &["not found"]);
    // A file behind stdout is added to, as the shell arranged.
    folder.write("log", "earlier\n");
    let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
    assert!(
        folder
            .command("run 1-1 --ticks 2 --json --trace /dev/stdout")
            .stdout(log)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(String::from_utf8(folder.read("log")).unwrap().lines().count(), 4);
}

#[test]
fn an_extreme_price_list_still_adds_up() {
    let folder = folder();
    folder
        .write("dear.toml", "frame = 0.001\nbase = 1e12\nactor = 1e12\nbox_check = 1e12\ntile_probe = 1e12");
    let result =
        folder.succeed("run lab-jitter --ticks 30000 --budget dear.toml --json").json_lines().remove(0);
    let [ticks, frames, lag] = ["ticks", "frames", "lag_frames"].map(|key| result[key].as_u64().unwrap());
    assert_eq!((ticks, frames - lag), (30000, 30000));
}
