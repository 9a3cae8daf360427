//! Damaged files load or are refused; they never panic, abort or hang.

use crate::support::{Folder, files_under, repository};
use crate::{forms, overrides};
use std::path::Path;
use vblank::{Budget, Buttons, Canvas, Console, Game, Level, Options, Random, Simulation};

const NASTY: [&str; 22] = [
    "0",
    "-1",
    "1",
    "2",
    "17",
    "255",
    "8192",
    "65536",
    "249999",
    "-249999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "99999999999999999999",
    "1e308",
    "1e-9",
    "0.5",
    "NaN",
    "inf",
    "",
    "true",
    "é",
];

fn mutated(seed: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    let mut below = |count: usize| random.below(count.max(1) as u32) as usize;
    for _ in 0..=below(3) {
        let at = below(bytes.len());
        let span = at..(at + below(40)).min(bytes.len());
        match below(12) {
            0 => bytes.truncate(at),
            1 => _ = bytes.drain(span),
            2 => _ = bytes.splice(at..at, bytes[span].to_vec()),
            3 => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << below(8)),
            // Most damage of those kinds stops at the parser. A changed number gets further.
            _ => {
                let start = at + bytes[at..].iter().take_while(|it| !it.is_ascii_digit()).count();
                let length = bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
                bytes.splice(start..start + length, NASTY[below(NASTY.len())].bytes());
            }
        }
    }
    bytes
}

/// Damages `file` again and again, loading and playing `map` each time. Returns how often it loaded.
fn damage(file: &Path, map: &Path, times: u64) -> u64 {
    let (seed, game) = (std::fs::read(file).unwrap(), vblank::game::stock());
    let times = std::env::var("VBLANK_MUTATIONS").map_or(1, |it| it.parse().unwrap()) * times;
    let mut loaded = 0;
    for round in 0..times {
        let bytes = mutated(&seed, &mut Random::new(round ^ (seed.len() as u64) << 32));
        std::fs::write(file, &bytes).unwrap();
        let attempt = std::panic::AssertUnwindSafe(|| play(&game, map));
        let result = std::panic::catch_unwind(attempt);
        loaded += u64::from(
            result.unwrap_or_else(|_| panic!("{file:?} panics as:\n{}", String::from_utf8_lossy(&bytes))),
        );
    }
    std::fs::write(file, seed).unwrap();
    loaded
}

fn play(game: &Game, map: &Path) -> bool {
    let run = Level::load(map).and_then(|level| Simulation::new(game, level, Options::default()));
    let Ok(mut console) = run.map(|run| Console::new(run, Budget::default())) else { return false };
    (0..5).for_each(|_| _ = console.tick(Buttons::RIGHT));
    console.draw(&mut Canvas::screen());
    true
}

#[test]
fn damaged_forms_never_panic() {
    let (folder, forms) = forms::forms();
    let map = folder.path("map.tmx");
    let loaded =
        forms.into_iter().map(|(_, bytes)| damage(&folder.write("map.tmx", bytes).path("map.tmx"), &map, 60));
    assert!(loaded.sum::<u64>() > 100);
}

#[test]
fn damaged_overrides_never_panic() {
    let folder = overrides::folder_with(include_str!("../samples/format-1.vblank.toml"));
    for file in ["map.vblank.toml", "map.tmx"] {
        assert!(damage(&folder.path(file), &folder.path("map.tmx"), 400) > 10, "{file}");
    }
}

#[test]
fn damage_to_any_file_of_a_project_never_panics() {
    let (folder, sample) = (Folder::new(), repository("tests/samples/project"));
    let copy = |path: &Path| {
        let name = path.strip_prefix(&sample).unwrap().to_str().unwrap();
        folder.write(name, std::fs::read(path).unwrap()).path(name)
    };
    let files: Vec<_> = files_under(&sample).iter().map(|path| copy(path)).collect();
    let loaded = files.iter().map(|file| damage(file, &folder.path("orchard.tmx"), 80));
    assert!(loaded.sum::<u64>() > 100);
}
