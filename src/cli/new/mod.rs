//! `vblank new`: a Tiled project with everything that an author needs.

mod editor;
pub(super) mod reference;

use super::app::App;
use crate::import::MANIFEST;
use crate::io::files::Files;
use crate::io::write_whole;
use crate::sim::Game;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const STARTER: &str = "level-1.tmx";

#[derive(clap::Args)]
pub(super) struct NewArguments {
    /// The folder to make the project in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(super) fn create(app: &App, NewArguments { folder }: &NewArguments) -> Result<()> {
    let program = std::env::current_exe().context("cannot tell where this program is")?;
    let absolute = std::path::absolute(folder).with_context(|| format!("cannot use {}", folder.display()))?;
    let absolute = absolute.canonicalize().unwrap_or(absolute);
    let name = absolute.file_name().map_or("game".into(), |name| name.to_string_lossy());
    let files = project_files(app, &name, &program.to_string_lossy())?;
    write_all(folder, &files)?;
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

/// Writes every file, or leaves the folder as it was.
fn write_all(folder: &Path, files: &BTreeMap<PathBuf, Vec<u8>>) -> Result<()> {
    let mut missing = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            missing.push((path, bytes));
        } else if !Files::disk().read(&path).is_ok_and(|there| *there == **bytes) {
            bail!("{} already exists, so nothing was written", path.display());
        }
    }
    // Only the manifest differs from run to run. With it last, a run that was killed can be repeated.
    missing.sort_by_key(|(path, _)| path.ends_with(MANIFEST));
    let mut made = Vec::new();
    let written = missing.iter().try_for_each(|(path, bytes)| write_new(path, bytes, &mut made));
    if written.is_err() {
        for path in made.iter().rev() {
            // The first error is the one worth reporting.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// Adds to `made` each folder that it makes, and then the file.
fn write_new(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> Result<()> {
    let absent: Vec<&Path> =
        path.ancestors().skip(1).take_while(|folder| !folder.join(".").exists()).collect();
    for folder in absent.into_iter().rev() {
        // A path such as `new/../game` names one folder twice.
        if !folder.is_dir() {
            fs::create_dir(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
            made.push(folder.into());
        }
    }
    write_whole(path, bytes)?;
    made.push(path.into());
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
        (MANIFEST.into(), manifest),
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
    // A project cannot change the font, so a copy of it would only mislead.
    files
        .retain(|path, _| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"font")));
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
