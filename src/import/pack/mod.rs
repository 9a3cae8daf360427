//! What play needs of a project, in one piece of JSON for a page to carry.
//!
//! A page is published, so no file is copied as it is. Each is written afresh from what was parsed, starting
//! at the manifest: `needs` says what a level uses, and `markup` writes that much of Tiled's files.

mod bundle;
mod classes;
mod markup;
mod needs;
mod pictures;
mod private;
mod text_files;
mod xml;

pub(crate) use needs::{ClassNames, Kept};

use super::Project;
use super::manifest::MANIFEST;
use crate::io::files::Files;
use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use bundle::Bundle;
use markup::Markup;
use needs::Needs;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub(crate) struct Pack {
    folder: String,
    /// Each in Base64, by its path.
    files: BTreeMap<String, String>,
}

impl Pack {
    /// `kept` has one item for each of the project's entries.
    pub fn of(project: &Project, class_names: &ClassNames, kept: &[Kept]) -> Result<Pack> {
        let mut needs = Vec::new();
        for (entry, kept) in project.entries().zip(kept) {
            needs.push(Needs::of(&project.load_entry(entry)?, class_names, *kept));
        }
        let mut bundle = Bundle::new(project)?;
        let mut markup = Markup::new(&mut bundle, class_names, &needs);
        for (entry, needs) in project.entries().zip(&needs) {
            markup.add_map(&entry.path, needs)?;
        }
        let has_manifest = project.files().is_file(&project.folder().join(MANIFEST));
        if has_manifest {
            text_files::add_manifest(&mut markup, project, &needs)?;
        }
        let mentioned = markup.into_mentioned();
        let is_actor = |class: &str| needs.iter().any(|needs| class_names.is_actor(class, &needs.assets));
        classes::add(&mut bundle, project, mentioned, is_actor)?;
        for entry in project.entries() {
            text_files::add_side_files(&mut bundle, project, entry)?;
        }

        // With no manifest, a game's title is its folder's name.
        let folder = if has_manifest { "" } else { project.title() };
        let in_folder = |name: String| if folder.is_empty() { name } else { format!("{folder}/{name}") };
        let files =
            bundle.files.into_iter().map(|(name, bytes)| (in_folder(name), BASE64_STANDARD.encode(bytes)));
        Ok(Pack { folder: folder.into(), files: files.collect() })
    }

    /// Each file's name, and its size in bytes.
    pub fn contents(&self) -> impl Iterator<Item = (&str, usize)> {
        self.files.iter().map(|(name, text)| (name.as_str(), text.trim_end_matches('=').len() * 3 / 4))
    }

    pub fn open(&self) -> Result<Project> {
        let decode =
            |(path, text): (&String, &String)| Ok((PathBuf::from(path), BASE64_STANDARD.decode(text)?));
        let files: Vec<_> = self.files.iter().map(decode).collect::<Result<_>>()?;
        ensure!(!files.is_empty(), "the page holds none of the project's files");
        Project::open_in(Files::memory(files), Path::new(&self.folder))
    }
}
