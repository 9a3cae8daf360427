//! The rules in `docs/architecture.md`.

use crate::common::repository;
use std::path::Path;

/// From the top down. A module may import only those in lower rows, and those before it in its own.
const LAYERS: [&[&str]; 12] = [
    &["cli"],
    &["window", "web"],
    &["shell"],
    &["lab"],
    &["game"],
    &["replay"],
    &["console"],
    &["import"],
    &["video", "audio"],
    &["sim"],
    &["collide", "level", "budget"],
    &["math", "input", "files"],
];
const OWNERS: [(&str, &str); 4] =
    [("clap", "cli"), ("macroquad", "window"), ("tiled", "import"), ("hecs", "sim")];

/// Each file of a module with its code, less comments and tests.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.ends_with("tests") {
        return Vec::new();
    }
    let entries = path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut found: Vec<_> = entries.filter(|it| it.is_dir()).flat_map(|it| sources(&it)).collect();
    let inside = path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    for file in inside
        .chain([path.with_extension("rs")])
        .filter(|it| it.is_file() && it.extension() == Some("rs".as_ref()))
    {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.lines().take_while(|line| !["mod tests {", "#[test]"].contains(line));
        found.push((
            file.display().to_string(),
            code.filter(|line| !line.trim_start().starts_with("//")).collect(),
        ));
    }
    found
}

fn each_file(check: impl Fn(&str, &str, &str)) {
    for module in LAYERS.concat() {
        let files = sources(&repository("src").join(module));
        assert!(!files.is_empty(), "{module}");
        files.iter().for_each(|(file, code)| check(module, file, code));
    }
}

#[test]
fn imports_point_down() {
    let height = |module: &str| LAYERS.iter().rev().flat_map(|row| row.iter()).position(|it| *it == module);
    each_file(|module, file, code| {
        for rest in code.split("crate::").skip(1) {
            let name = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            // A name from the crate's root would hide which module it comes from.
            let is_macro = rest.starts_with("state!") || code.contains("$crate::");
            assert!(
                is_macro || height(name).is_some_and(|it| Some(it) <= height(module)),
                "{file} imports {name}"
            );
        }
    });
}

#[test]
fn each_large_dependency_has_one_importer() {
    each_file(|module, file, code| {
        for (dependency, owner) in OWNERS {
            assert!(
                module == owner || !code.contains(&format!("{dependency}::")),
                "{file} uses {dependency}"
            );
        }
    });
}

#[test]
fn the_simulation_has_no_clock_and_no_hash_order() {
    each_file(|module, file, code| {
        for word in ["HashMap", "HashSet", "Instant", "SystemTime"] {
            assert!(
                !["sim", "collide", "game"].contains(&module) || !code.contains(word),
                "{file} uses {word}"
            );
        }
    });
}
