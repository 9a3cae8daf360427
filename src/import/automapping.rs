//! The maps that hold Tiled's automapping rules, and so are not levels.

use super::editor_types;
use super::reader::Reader;
use crate::io::files::{Files, folder_of, has_ending};
use crate::level::Place;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The most lines of rules files that are followed.
const MAX_LINES: usize = 4096;

/// Every file named by the `rules.txt` in `folder`, by the Tiled project's rules file, or by a list that
/// one of those names.
pub(super) fn rule_maps(files: &Files, folder: &Path) -> BTreeSet<PathBuf> {
    let mut reader = Reader::new(files.clone());
    let mut waiting = vec![folder.join("rules.txt")];
    if let Some(path) = editor_types::project_file(files, folder)
        && let Ok(project) = reader.parse(&path, "project")
        && let Some(written) = project.get("automappingRulesFile")
    {
        waiting.push(reader.resolve(folder_of(&path), written, &project.place()));
    }
    let (mut found, mut lines_left) = (BTreeSet::new(), MAX_LINES);
    while let Some(path) = waiting.pop() {
        if !found.insert(path.clone()) || !has_ending(&path, &["txt"]) {
            continue;
        }
        let text = files.read_text(&path).unwrap_or_default();
        for line in text.lines().map(str::trim).filter(|line| is_path(line)).take(lines_left) {
            waiting.push(reader.resolve(folder_of(&path), line, &Place::file(&path)));
            lines_left -= 1;
        }
    }
    found
}

/// Other lines are comments, or filters on maps' names in square brackets.
fn is_path(line: &str) -> bool {
    let is_filter = line.starts_with('[') && line.ends_with(']');
    !(line.is_empty() || line.starts_with('#') || line.starts_with("//") || is_filter)
}
