//! A project's files in one piece of JSON, for a page to carry.

use super::files::tidy;
use super::{Files, Project};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub(crate) struct Pack {
    folder: String,
    /// Each in Base64, by its path.
    files: BTreeMap<String, String>,
}

impl Pack {
    /// Every file that `project` has read so far. With `is_rebased`, paths start from the deepest folder
    /// that holds them all, which keeps the author's own folders out of the page.
    pub fn of(project: &Project, is_rebased: bool) -> Result<Pack> {
        let whole = |path: &Path| std::path::absolute(Path::new(".").join(path)).map(|path| tidy(&path));
        let (folder, mut files) = (whole(project.folder())?, BTreeMap::new());
        for path in project.files().asked_for().into_iter().filter(|path| path.is_file()) {
            let bytes =
                project.files().read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.insert(whole(&path)?, BASE64_STANDARD.encode(bytes));
        }
        let root =
            folder.ancestors().find(|root| is_rebased && files.keys().all(|path| path.starts_with(root)));
        let name = |path: &Path| {
            let parts = root.and_then(|root| path.strip_prefix(root).ok()).unwrap_or(path).components();
            let parts = parts.map(|part| {
                if part == Component::RootDir { "".into() } else { part.as_os_str().to_string_lossy() }
            });
            parts.collect::<Vec<_>>().join("/")
        };
        Ok(Pack {
            folder: name(&folder),
            files: files.iter().map(|(path, text)| (name(path), text.clone())).collect(),
        })
    }

    pub fn open(&self) -> Result<Project> {
        let decode =
            |(path, text): (&String, &String)| Ok((PathBuf::from(path), BASE64_STANDARD.decode(text)?));
        let files: Vec<_> = self.files.iter().map(decode).collect::<Result<_>>()?;
        ensure!(!files.is_empty(), "the page holds none of the project's files");
        Project::open_in(Files::memory(files), Path::new(&self.folder))
    }
}
