//! Writing a file so that a failure half way cannot destroy the one that it replaces.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes all of `bytes`, or leaves `path` as it was.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    // Through a link, it is the file linked to that should change.
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = match fs::metadata(&real) {
        // A device or a pipe must not be replaced by a file.
        Ok(existing) if !existing.is_file() => fs::write(&real, bytes),
        Ok(existing) if existing.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => replace(&real, bytes),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// For before long work, so that a mistyped folder is heard of at once.
pub(crate) fn check_folder_of(path: &Path) -> Result<()> {
    let is_there = path.parent().is_none_or(|folder| folder.join(".").is_dir());
    ensure!(is_there, "cannot write {}: there is no such folder", path.display());
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".vblank-{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, path)
    });
    if written.is_err() {
        // The first error is the one worth reporting.
        let _ = fs::remove_file(&draft);
    }
    written
}
