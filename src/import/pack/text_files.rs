//! The manifest with all that it names, and the files beside each map, without their comments.

use super::bundle::{Bundle, join};
use super::markup::Markup;
use super::needs::Needs;
use super::private::without_folders;
use crate::import::manifest::MANIFEST;
use crate::import::{Entry, Project};
use crate::io::files::{Files, stem};
use crate::io::text::with_plain_spaces;
use crate::level::Place;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// With the keys of its top level in lower case.
fn parse(text: &str, path: &Path) -> Result<Table> {
    let table = with_plain_spaces(text).parse::<Table>();
    let table = table.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(table.into_iter().map(|(key, value)| (key.trim().to_lowercase(), value)).collect())
}

fn read(files: &Files, path: &Path) -> Result<String> {
    files.read_text(path).with_context(|| format!("cannot read {}", path.display()))
}

fn cut_paths(value: &mut Value) {
    match value {
        Value::String(text) => *text = without_folders(text).into(),
        Value::Array(items) => items.iter_mut().for_each(cut_paths),
        Value::Table(table) => table.iter_mut().for_each(|(_, value)| cut_paths(value)),
        _ => {}
    }
}

pub(super) fn add_manifest(markup: &mut Markup, project: &Project, levels: &[Needs]) -> Result<()> {
    let (files, path) = (project.files(), project.folder().join(MANIFEST));
    let mut manifest = parse(&read(files, &path)?, &path)?;
    let resolve = |bundle: &mut Bundle, written: &Value| -> PathBuf {
        bundle.reader.resolve(
            project.folder(),
            written.as_str().unwrap_or_default().trim(),
            &Place::file(&path),
        )
    };
    manifest.insert("title".into(), project.title().into());
    for (key, entries) in [("levels", project.levels()), ("scenes", project.scenes())] {
        let listed = entries.iter().map(|entry| {
            let fields = [("map", markup.bundle.name_of(&entry.path)), ("caption", entry.caption.clone())];
            Value::Table(fields.into_iter().map(|(key, text)| (key.into(), text.into())).collect())
        });
        manifest.insert(key.into(), Value::Array(listed.collect()));
    }
    for key in ["title_picture", "ending_picture"] {
        if let Some(written) = manifest.get_mut(key) {
            let picture = resolve(markup.bundle, written);
            *written = markup.add_picture(&picture)?.into();
        }
    }
    for (_, written) in manifest.get_mut("art").and_then(Value::as_table_mut).into_iter().flatten() {
        let tileset = resolve(markup.bundle, written);
        *written = markup.add(&tileset, "tileset")?.into();
    }
    if let Some(tuning) = manifest.get_mut("tuning") {
        cut_paths(tuning);
    }

    // A game may ask for any sprite, template or tune by its name, so all of them are needed.
    let [sprites, templates, music] =
        ["sprites", "templates", "music"].map(|key| match manifest.get_mut(key) {
            None => project.folder().join(key),
            Some(written) => {
                let folder = resolve(markup.bundle, written);
                *written = join(&markup.bundle.name_of_folder(&folder), ".").into();
                folder
            }
        });
    for tileset in files.list_ending(&sprites, &["tsx", "tsj"]) {
        markup.add(&tileset, "tileset")?;
    }
    for template in files.list_ending(&templates, &["tx", "tj"]) {
        if levels.iter().any(|needs| needs.assets.templates.contains_key(&stem(&template).to_lowercase())) {
            markup.add(&template, "template")?;
        }
    }
    add_tunes(markup.bundle, files, &music)?;
    markup.bundle.files.insert(MANIFEST.into(), manifest.to_string().into_bytes());
    Ok(())
}

fn add_tunes(bundle: &mut Bundle, files: &Files, music: &Path) -> Result<()> {
    let packed = bundle.name_of_folder(music);
    for (folder, packed) in [(music.join("effects"), join(&packed, "effects")), (music.to_owned(), packed)] {
        for tune in files.list_ending(&folder, &["tune"]) {
            let text = read(files, &tune)?;
            let lines: Vec<_> = text.lines().map(without_tune_comment).collect();
            bundle
                .files
                .insert(join(&packed, &format!("{}.tune", stem(&tune))), lines.join("\n").into_bytes());
        }
    }
    Ok(())
}

/// Only at the start of a word does `#` open a comment: in `f#4` it is a sharp.
fn without_tune_comment(line: &str) -> &str {
    let starts_word =
        |at: &usize| line[..*at].chars().next_back().is_none_or(|it| it.is_whitespace() || it == '|');
    let comment = line.match_indices('#').map(|(at, _)| at).find(starts_word);
    line[..comment.unwrap_or(line.len())].trim_end()
}

/// A map's override file and its demo.
pub(super) fn add_side_files(bundle: &mut Bundle, project: &Project, entry: &Entry) -> Result<()> {
    if let Some(text) = project.side_file(entry, MANIFEST)? {
        let path = entry.path.with_extension(MANIFEST);
        let mut overrides = parse(&text, &path)?;
        if let Some(properties) = overrides.get_mut("map") {
            cut_paths(properties);
        }
        let name = bundle.name_of(&path);
        bundle.files.insert(name, overrides.to_string().into_bytes());
    }
    if let Some(text) = project.side_file(entry, "replay")? {
        let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
        let name = bundle.name_of(&entry.path.with_extension("replay"));
        bundle.files.insert(name, lines.join("\n").into_bytes());
    }
    Ok(())
}
