//! The one place that decides whether a command may write where it was told to.

use super::identity::{follow_links, is_same_file, leads_to, read_as};
use super::kind::OutputKind;
use super::output::{Destination, Output};
use super::staged::draft_for;
use anyhow::{Context, Result, bail, ensure};
use std::fs::Metadata;
use std::io;
use std::path::Path;

/// Approves one command's outputs. Ask it once the inputs have been read, and before the work.
#[derive(Default)]
pub(crate) struct OutputGuard {
    approved: Vec<Output>,
}

impl OutputGuard {
    /// `-` is stdout.
    pub fn approve(&mut self, path: &Path, kind: OutputKind) -> Result<Output> {
        let output = self.check(path, kind).with_context(|| format!("cannot write {}", path.display()))?;
        self.approved.push(output.clone());
        Ok(output)
    }

    /// For a flag that may be left out.
    pub fn approve_if_given(&mut self, path: Option<&Path>, kind: OutputKind) -> Result<Option<Output>> {
        path.map(|path| self.approve(path, kind)).transpose()
    }

    fn check(&self, path: &Path, kind: OutputKind) -> Result<Output> {
        if let Some(input) = read_as(path) {
            ensure!(input == path, "it is the same file as {}, which this command reads", input.display());
            bail!("this command reads it");
        }
        let output = Output { name: path.to_owned(), kind, target: target_of(path)? };
        if let Some(other) = self.approved.iter().find(|other| collide(&other.target, &output.target)) {
            bail!("{} is going there already, as {}", other.kind.noun(), other.name.display());
        }
        output.check_replaceable()?;
        if let Destination::File(file) = &output.target {
            ensure!(
                kind.suits(path),
                "this is {}, so give it a name that ends in .{}",
                kind.noun(),
                kind.endings()[0]
            );
            // Only trying tells whether a folder takes new files.
            draft_for(file)?;
        }
        Ok(output)
    }
}

fn target_of(path: &Path) -> Result<Destination> {
    if path.as_os_str() == "-" {
        return Ok(Destination::Stdout);
    }
    let existing = match path.metadata() {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        found => found.ok(),
    };
    let names_folder = path.to_string_lossy().trim_end_matches('.').ends_with(std::path::is_separator);
    ensure!(!names_folder && !existing.as_ref().is_some_and(Metadata::is_dir), "it is a folder");
    Ok(match existing {
        Some(existing) if is_character_device(&existing) => Destination::Device,
        // Such as `/dev/stdout`. Replacing the file behind it would cut the stream off.
        Some(existing) if leads_to(io::stdout(), &existing) => Destination::Stdout,
        Some(existing) if leads_to(io::stderr(), &existing) => Destination::Stderr,
        Some(existing) if !existing.is_file() => {
            ensure!(is_pipe(&existing), "it is not a file or a pipe");
            Destination::Device
        }
        _ => match follow_links(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("there is no such folder"),
            file => Destination::File(file?),
        },
    })
}

fn collide(a: &Destination, b: &Destination) -> bool {
    match (a, b) {
        (Destination::File(a), Destination::File(b)) => a == b || is_same_file(a, b),
        _ => a == b && *a != Destination::Device,
    }
}

#[cfg(unix)]
fn is_character_device(file: &Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&file.file_type())
}

#[cfg(unix)]
fn is_pipe(file: &Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_fifo(&file.file_type())
}

#[cfg(not(unix))]
fn is_character_device(file: &Metadata) -> bool {
    !file.is_file()
}

#[cfg(not(unix))]
fn is_pipe(_: &Metadata) -> bool {
    false
}
