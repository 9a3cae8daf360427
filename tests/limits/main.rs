//! No map inside the stated limits takes memory or time without a bound.

#[path = "../common/mod.rs"]
pub mod common;

mod commands;
mod runs;
mod terrain;

use common::sketch::Sketch;
use std::fs;
use std::path::{Path, PathBuf};

/// One screen, walled in.
fn room() -> Sketch {
    let mut rows = vec!["#..............#"; 15];
    (rows[0], rows[14]) = ("################", "################");
    Sketch::new(&rows)
}

/// Adds `count` objects of a class, all in one place.
fn heap(scene: Sketch, count: usize, class: &str, properties: &str) -> Sketch {
    (0..count).fold(scene, |scene, _| scene.object("", class, [100.0, 100.0, 16.0, 16.0], properties))
}

/// Saves `scene` as `level.tmx`, in a project with templates such as `("imp", "enemy", "fires=imp")`.
fn project(folder: &Path, scene: &Sketch, templates: &[(&str, &str, &str)]) -> PathBuf {
    fs::create_dir_all(folder.join("templates")).unwrap();
    fs::write(folder.join("vblank.toml"), "version = 1\nlevels = [\"level.tmx\"]\n").unwrap();
    for (name, class, properties) in templates {
        let pairs = properties.split_whitespace().map(|pair| pair.split_once('=').unwrap());
        let list: String =
            pairs.map(|(key, value)| format!(r#"<property name="{key}" value="{value}"/>"#)).collect();
        let object = format!(
            r#"<object type="{class}" width="16" height="16"><properties>{list}</properties></object>"#
        );
        fs::write(folder.join(format!("templates/{name}.tx")), format!("<template>{object}</template>"))
            .unwrap();
    }
    scene.save(&folder.join("level.tmx"));
    folder.join("level.tmx")
}
