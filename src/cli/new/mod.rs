//! `vblank new`: a Tiled project with everything that an author needs.

mod editor;
pub(super) mod reference;

use super::App;
use crate::import::Files;
use crate::sim::Game;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const STARTER: &str = "level-1.tmx";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder to make the project in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(super) fn create(app: &App, Arguments { folder }: &Arguments) -> Result<()> {
    let program = std::env::current_exe().context("cannot tell where this program is")?;
    let absolute = std::path::absolute(folder).with_context(|| format!("cannot use {}", folder.display()))?;
    let absolute = absolute.canonicalize().unwrap_or(absolute);
    let name = absolute.file_name().map_or("game".into(), |name| name.to_string_lossy());
    let files = project_files(app, &name, &program.to_string_lossy())?;
    // All are looked for first, so that a refusal leaves nothing half made.
    if let Some(taken) =
        files.keys().map(|path| folder.join(path)).find(|path| path.symlink_metadata().is_ok())
    {
        bail!("{} already exists, so nothing was written", taken.display());
    }
    for (path, bytes) in &files {
        let path = folder.join(path);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| File::create_new(&path)?.write_all(bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let project = folder.join(format!("{name}.tiled-project"));
    writeln!(
        std::io::stderr(),
        "Open {} in Tiled, and press F5 to play the level that you are editing.\n\
         To play the whole game: {} play {}",
        project.display(),
        std::env::current_exe()?.file_stem().unwrap_or_default().display(),
        folder.display()
    )?;
    Ok(())
}

fn project_files(app: &App, name: &str, program: &str) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let stock = Files::embedded();
    let tunes: Vec<String> = app.project.music()?.into_iter().map(|tune| tune.name).collect();
    let manifest = include_str!("vblank.toml")
        .replace("ID", &unique_id())
        .replace("TITLE", &toml::Value::from(name).to_string());
    let session = serde_json::json!({
        "project": format!("{name}.tiled-project"),
        "activeFile": STARTER,
        "openFiles": [STARTER],
        // Ready to paint: on the terrain layer, at the start of the level.
        "fileStates": {STARTER: {"selectedLayer": 3, "scale": 2, "viewCenter": {"x": 128, "y": 120}}},
        "expandedProjectPaths": [".", "templates"],
    });
    let mut texts = BTreeMap::from([
        ("vblank.toml".into(), manifest),
        (STARTER.into(), include_str!("level-1.tmx").into()),
        (format!("{name}.tiled-project").into(), editor::project(&app.game, &tunes, program)),
        // Tiled 1.8 ignores a project that has no session.
        (format!("{name}.tiled-session").into(), format!("{session:#}\n")),
        (editor::OBJECT_TYPES.into(), editor::object_types(&app.game, &tunes)),
    ]);
    texts.extend(templates(&app.game, &stock)?);
    let mut files: BTreeMap<_, _> = texts.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    let mut waiting = vec![PathBuf::from("sprites")];
    while let Some(path) = waiting.pop() {
        match stock.is_file(&path) {
            true => _ = files.insert(path.clone(), stock.read(&path)?.into_owned()),
            false => waiting.extend(stock.list(&path)),
        }
    }
    Ok(files)
}

fn unique_id() -> String {
    // The standard library seeds each hasher from the system's random numbers.
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now()))
}

/// The stock templates, and a plain one for each class that has none.
fn templates(game: &Game, stock: &Files) -> Result<BTreeMap<PathBuf, String>> {
    let plain =
        game.classes().map(|class| (format!("templates/{}.tx", class.name).into(), editor::template(class)));
    let mut all: BTreeMap<PathBuf, String> = plain.collect();
    for path in stock.list_ending(Path::new("levels/templates"), &["tx"]) {
        let text = stock.read_text(&path)?.replace("../../sprites/", "../sprites/");
        all.insert(path.strip_prefix("levels")?.into(), text);
    }
    Ok(all)
}
