//! Writing users' files.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

/// A file that is written bit by bit, or stdout for `-`.
pub(super) fn stream(path: &Path) -> Result<BufWriter<Box<dyn Write>>> {
    Ok(BufWriter::new(match path.to_str() {
        Some("-") => Box::new(std::io::stdout()),
        _ => Box::new(File::create(path).with_context(|| format!("cannot write {}", path.display()))?),
    }))
}
