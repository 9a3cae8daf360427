//! `--from-tiled`, which the commands in a Tiled project pass: F5 and F6.

use crate::import::{PART_ENDINGS, Project};
use crate::io::files::has_ending;
use crate::shell::{Folder, SaveStore};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

/// A saved file: a line that names the latest window opened from Tiled, then the path that it plays.
const LATEST: &str = "from-tiled.txt";

#[derive(clap::Args, Default)]
pub(super) struct FromTiled {
    /// For Tiled's commands: the map or tileset that is open there
    #[arg(id = "from_tiled", long = "from-tiled", value_name = "PATH", num_args = 1.., allow_hyphen_values = true)]
    words: Vec<String>,
}

impl FromTiled {
    /// The open map, or the project if what is open is not a map.
    pub fn path(&self) -> Option<PathBuf> {
        let path = unsplit(&self.words)?;
        let is_outside_project = has_ending(&path, &PART_ENDINGS) && !Project::is_at(&path);
        // Tiled runs its commands in its project's folder.
        Some(if is_outside_project { ".".into() } else { path })
    }

    /// As [`path`](Self::path), but from a tileset's tab it is the map that was played last, if any.
    pub fn path_to_play(&self) -> Option<PathBuf> {
        let path = self.path()?;
        let played_last = || {
            let project = Project::is_at(&path).then(|| Project::open(&path))?.ok()?;
            let text = String::from_utf8(Folder::of(&project)?.read(LATEST).ok()??).ok()?;
            Some(PathBuf::from(text.split_once('\n')?.1)).filter(|map| map.is_file())
        };
        played_last().or(Some(path))
    }
}

/// Tiled wraps a path in quotation marks without escaping its own, so one that has any arrives without
/// them, and may be split at its spaces. This finds the file that was meant.
fn unsplit(words: &[String]) -> Option<PathBuf> {
    let joined = PathBuf::from(words.join(" "));
    if words.is_empty() || joined.exists() {
        return (!words.is_empty()).then_some(joined);
    }
    let letters = |name: &std::ffi::OsStr| {
        name.to_string_lossy().replace(|it: char| it == '"' || it.is_whitespace(), "")
    };
    let mut candidates = vec![PathBuf::new()];
    for part in joined.components() {
        let mut next = Vec::new();
        for folder in &candidates {
            let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
            let alike = entries.map(|entry| entry.file_name()).filter(|name| {
                matches!(part, Component::Normal(typed) if typed != name && letters(typed) == letters(name))
            });
            next.extend(alike.map(|name| folder.join(name)));
            next.push(folder.join(part));
        }
        candidates = next.into_iter().filter(|path| path.exists()).collect();
    }
    candidates.into_iter().find(|path| path.to_string_lossy().contains('"')).or(Some(joined))
}

/// Makes this the project's one window from Tiled. The result tells when a later one has taken its place.
pub(super) fn take_over(mut store: impl SaveStore, path: PathBuf) -> impl Fn() -> bool {
    let path = std::path::absolute(&path).unwrap_or(path);
    let claim = format!("{} {:?}\n{}", std::process::id(), SystemTime::now(), path.display());
    // If it cannot be written, the only harm is a second window.
    let is_written = store.write(LATEST, &claim).is_ok();
    move || is_written && matches!(store.read(LATEST), Ok(Some(latest)) if latest != claim.as_bytes())
}
