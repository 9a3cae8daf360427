//! A project's tunes, sounds and pictures that nothing uses.

use super::reach::has_own_code;
use crate::import::{MANIFEST, Project};
use crate::io::files::{Files, has_ending};
use crate::level::{Level, Note, Place, Severity, did_you_mean};
use crate::sim::Game;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const SOUNDS: [&str; 15] = [
    "ogg", "wav", "mp3", "flac", "opus", "m4a", "aiff", "mid", "midi", "nsf", "ftm", "mod", "xm", "it", "s3m",
];
const PICTURES: [&str; 10] = ["png", "jpg", "jpeg", "gif", "bmp", "tga", "webp", "svg", "ase", "aseprite"];
/// Events that play a sound if the project has one, though there is no stock sound for them.
const SILENT_EVENTS: [&str; 5] = ["crushed", "vanished", "gone", "cleared", "dead"];
/// The most files and folders that are looked at, since a link can lead anywhere.
const MAX_ENTRIES: usize = 20_000;
const NAMES_SHOWN: usize = 10;

/// The names, in lower case, of what a project's levels use.
#[derive(Default)]
pub(crate) struct Usage {
    tunes: BTreeSet<String>,
    sprites: BTreeSet<String>,
    /// Every sprite that the project adds to the stock ones.
    own_sprites: BTreeSet<String>,
    /// See [`ImportHints::sprite_variants`](crate::ImportHints::sprite_variants).
    sprite_variants: &'static [&'static str],
    /// Whether a level could not be read, so that nothing is known to be unused.
    pub(super) is_partial: bool,
}

impl Usage {
    pub(super) fn add(&mut self, level: &Level) {
        let assets = &level.assets;
        self.sprite_variants = assets.hints.sprite_variants;
        self.tunes.extend(level.text("music").map(str::to_lowercase));
        let objects = || level.objects.iter().chain(assets.templates.values());
        let properties = objects()
            .map(|object| &object.properties)
            .chain(assets.tuning.values())
            .chain(assets.editor_defaults.values());
        self.sprites.extend(properties.filter_map(|it| it.text("sprite")).map(str::to_lowercase));
        let tilesets = objects().filter_map(|object| Some(&object.tile.as_ref()?.tileset));
        let tilesets: BTreeSet<_> = tilesets.map(Arc::as_ptr).collect();
        for (name, sprite) in &assets.sprites {
            let is_stock = assets.stock.as_ref().is_none_or(|stock| stock.sprites.contains_key(name));
            // A map's own copy of a tileset may have been changed, so it is known by its name.
            let is_painted = level.tilesets.iter().any(|tileset| tileset.name == sprite.name);
            if is_stock || is_painted || tilesets.contains(&Arc::as_ptr(sprite)) {
                self.sprites.insert(name.clone());
            } else {
                self.own_sprites.insert(name.clone());
            }
        }
    }

    /// For after every level of `project`, which is at `path`, has been checked.
    pub fn leftovers(&self, game: &Game, project: &Project, path: &Path) -> Vec<Note> {
        let mut kinds = unread_files(project, self.is_partial);
        if !self.is_partial && !has_own_code(game) {
            kinds.push(("no map's `music` and no event plays", self.unused_tunes(project)));
            kinds.push(("no class, object or `sprite` property uses the sprite", self.unused_sprites()));
        }
        kinds.push(("a tune of the same name is played in place of", shadowed_effects(project)));
        kinds.retain(|(_, names)| !names.is_empty());
        let note = |(fault, names): (&str, Vec<String>)| {
            let shown = names[..names.len().min(NAMES_SHOWN)].join(", ");
            let count = if names.len() > NAMES_SHOWN {
                format!(", and others: {} in all", names.len())
            } else {
                String::new()
            };
            Place::file(path).note(Severity::Warning, format!("{fault} {shown}{count}"))
        };
        kinds.into_iter().map(note).collect()
    }

    fn unused_tunes(&self, project: &Project) -> Vec<String> {
        let all = |project: &Project| [project.music(), project.effects()].into_iter().flatten().flatten();
        let stock: Vec<String> = all(&Project::bundled()).map(|tune| tune.name).collect();
        let known = || stock.iter().chain(&self.tunes).map(String::as_str).chain(SILENT_EVENTS);
        let unused = all(project).filter(|tune| known().all(|name| name != tune.name));
        unused.map(|tune| with_hint(&tune.file, &tune.name, known())).collect()
    }

    fn unused_sprites(&self) -> Vec<String> {
        let is_form = |name: &str| {
            name.rsplit_once('-').is_some_and(|(base, form)| {
                self.sprites.contains(base) && self.sprite_variants.contains(&form)
            })
        };
        let unused = self.own_sprites.difference(&self.sprites).filter(|name| !is_form(name));
        unused
            .map(|name| with_hint(&format!("`{name}`"), name, self.sprites.iter().map(String::as_str)))
            .collect()
    }
}

fn with_hint<'a>(shown: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    match did_you_mean(name, known).strip_prefix("; ") {
        Some(hint) => format!("{shown} ({hint})"),
        None => shown.into(),
    }
}

fn shadowed_effects(project: &Project) -> Vec<String> {
    let music = project.music().unwrap_or_default();
    let effects = project.effects().unwrap_or_default().into_iter();
    let is_own = |file: &str| project.files().is_file(Path::new(file));
    let shadowed =
        effects.filter(|effect| is_own(&effect.file) && music.iter().any(|tune| tune.name == effect.name));
    shadowed.map(|effect| effect.file).collect()
}

/// Each reason for which a file was never read, with those files.
fn unread_files(project: &Project, is_partial: bool) -> Vec<(&'static str, Vec<String>)> {
    let files = project.files();
    let read: BTreeSet<PathBuf> = files.asked_for().into_iter().collect();
    let unread = |paths: &BTreeSet<PathBuf>, endings: &[&str]| -> Vec<String> {
        let unread = paths.iter().filter(|path| has_ending(path, endings) && !read.contains(*path));
        unread.map(|path| path.display().to_string()).collect()
    };
    let all =
        files_under(files, project.music_folder().into_iter().chain([project.folder().to_owned()]).collect());
    let sprites = project.sprites_folder().ok().filter(|folder| !is_partial && folder != project.folder());
    let pictures = sprites.iter().flat_map(|folder| files.list_ending(folder, &PICTURES));
    let pictures = pictures.filter(|path| !read.contains(path) && !is_stock_picture(files, path)).collect();
    vec![
        ("only `.tune` files can be played, so nothing uses", unread(&all, &SOUNDS)),
        (
            "tunes are read only from a project's music folder and its `effects`, so nothing uses",
            unread(&all, &["tune"]),
        ),
        ("no sprite's tileset, map or manifest shows", unread(&pictures, &PICTURES)),
    ]
}

/// `vblank new` copies some, to be drawn over.
fn is_stock_picture(files: &Files, path: &Path) -> bool {
    let original = Path::new("sprites").join(path.file_name().unwrap_or_default());
    Files::embedded().read(&original).is_ok_and(|stock| files.read(path).is_ok_and(|own| own == stock))
}

/// Hidden files, and other projects inside these folders, are left out.
fn files_under(files: &Files, folders: Vec<PathBuf>) -> BTreeSet<PathBuf> {
    let (mut found, mut waiting) = (BTreeSet::new(), folders);
    while let Some(folder) = waiting.pop().filter(|_| found.len() < MAX_ENTRIES) {
        for path in files.list(&folder) {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            if !is_hidden && !files.is_file(&path.join(MANIFEST)) && found.insert(path.clone()) {
                waiting.push(path);
            }
        }
    }
    found
}
