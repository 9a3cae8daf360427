//! Classes' default properties, from the Tiled project that a map is in.

use super::Outcome;
use super::document::Element;
use super::files::folder_of;
use super::properties::collect;
use super::reader::Reader;
use crate::level::{Note, Properties, Severity};
use std::collections::BTreeMap;
use std::path::Path;

pub(super) type ClassDefaults = BTreeMap<String, Properties>;

/// The defaults in the nearest project at or above `folder`. A map opens in Tiled without its project,
/// so a broken one is only warned about.
pub(super) fn read(reader: &mut Reader, folder: &Path) -> ClassDefaults {
    let files = reader.files.clone();
    let nearest = files
        .upward_from(folder)
        .find_map(|it| files.list_ending(&it, &["tiled-project"]).into_iter().next());
    let mut defaults = ClassDefaults::new();
    if let Some(Err(note)) = nearest.map(|path| read_project(reader, &path, &mut defaults)) {
        reader.notes.push(Note { severity: Severity::Warning, ..note });
    }
    defaults
}

fn read_project(reader: &mut Reader, path: &Path, defaults: &mut ClassDefaults) -> Outcome<()> {
    let project = reader.document(path, "project")?;
    let types = project.all("propertyTypes").flat_map(|list| &list.children);
    for class in types.filter(|it| it.get("type") == Some("class")) {
        class.all("properties").try_for_each(|members| add(class, members, defaults))?;
    }
    // Tiled 1.8 keeps objects' classes in a file of their own. Later versions still read it.
    if let Some(written) = project.get("objectTypesFile") {
        let path = reader.resolve(folder_of(path), written, &project.place());
        reader.document(&path, "objecttypes")?.all("objecttype").try_for_each(|it| add(it, it, defaults))?;
    }
    Ok(())
}

fn add(class: &Element, members: &Element, defaults: &mut ClassDefaults) -> Outcome<()> {
    let mut properties = Properties::default();
    collect(members, "", &mut properties)?;
    defaults.entry(class.get("name").unwrap_or_default().to_lowercase()).or_default().inherit(&properties);
    Ok(())
}
