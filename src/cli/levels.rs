//! `vblank levels`.

use crate::import::Project;
use anyhow::Result;
use std::io::Write;

pub(super) fn list(project: &Project) -> Result<()> {
    let width = project.entries().map(|entry| entry.name.len()).max().unwrap_or(0);
    let mut out = std::io::stdout().lock();
    for entry in project.entries() {
        writeln!(out, "{}", format!("{:width$}  {}", entry.name, entry.caption).trim_end())?;
    }
    Ok(())
}
