//! From a Tiled project, only the defaults of the classes that play uses, and their enums.

use super::bundle::{Bundle, join, link};
use super::private::without_folders;
use super::xml;
use crate::import::document::Element;
use crate::import::{Project, editor_types};
use crate::io::files::folder_of;
use crate::level::Place;
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const TYPE_KEYS: [&str; 7] = ["name", "type", "useAs", "members", "storageType", "values", "valuesAsFlags"];

#[derive(Default)]
struct Types {
    /// Entries of the project's `propertyTypes`.
    in_project: Vec<Value>,
    /// The XML of Tiled 1.8's object types.
    in_own_file: String,
}

/// Puts a project file beside each map. `mentioned` are the types that the packed files name.
pub(super) fn add(
    bundle: &mut Bundle,
    project: &Project,
    mentioned: BTreeSet<String>,
    is_actor: impl Fn(&str) -> bool,
) -> Result<()> {
    let mut by_folder = BTreeMap::new();
    for folder in project.entries().map(|entry| folder_of(&entry.path)).collect::<BTreeSet<_>>() {
        let file = editor_types::project_file(project.files(), folder);
        // Play only warns of a broken one.
        let types = file.and_then(|file| used_types(bundle, &file, mentioned.clone(), &is_actor));
        by_folder.insert(bundle.name_of_folder(folder), types.unwrap_or_default());
    }
    if by_folder.values().all(|types| types.in_project.is_empty() && types.in_own_file.is_empty()) {
        return Ok(());
    }
    // Even an empty one is needed, or its maps would take the classes of a folder above.
    for (folder, types) in by_folder {
        let name = join(&folder, "classes.tiled-project");
        let mut file = json!({ "propertyTypes": types.in_project });
        if !types.in_own_file.is_empty() {
            let own_name = bundle.unused_name(&folder, "classes.xml");
            file["objectTypesFile"] = link(&name, &own_name).into();
            bundle.files.insert(own_name, xml::element("objecttypes", [], &types.in_own_file).into_bytes());
        }
        bundle.files.insert(name, serde_json::to_vec(&file)?);
    }
    Ok(())
}

fn used_types(
    bundle: &mut Bundle,
    path: &Path,
    mut mentioned: BTreeSet<String>,
    is_actor: &impl Fn(&str) -> bool,
) -> Option<Types> {
    let text = bundle.reader.files.read_text(path).ok()?;
    let project: Value = serde_json::Deserializer::from_str(&text).into_iter().next()?.ok()?;
    let is_used = |name: &str, mentioned: &BTreeSet<String>| {
        let name = name.trim().to_lowercase();
        mentioned.contains(&name) || is_actor(&name)
    };
    let mut types = Types::default();

    let own_file = project["objectTypesFile"].as_str().filter(|written| !written.trim().is_empty());
    let own_file = own_file.map(|it| bundle.reader.resolve(folder_of(path), it.trim(), &Place::file(path)));
    let own_file = own_file.and_then(|path| bundle.reader.parse(&path, "objecttypes").ok());
    for class in own_file.iter().flat_map(|file| file.all("objecttype")) {
        if is_used(class.get("name").unwrap_or_default(), &mentioned) {
            types.in_own_file += &object_type(class, &mut mentioned);
        }
    }

    let all = project["propertyTypes"].as_array().map_or(&[][..], Vec::as_slice);
    let mut used = BTreeSet::new();
    // A class's members may be of further types.
    while let Some(index) = (0..all.len())
        .find(|it| !used.contains(it) && is_used(all[*it]["name"].as_str().unwrap_or_default(), &mentioned))
    {
        used.insert(index);
        for member in all[index]["members"].as_array().into_iter().flatten() {
            let names = ["propertyType", "propertytype"].map(|key| member[key].as_str());
            mentioned.extend(names.into_iter().flatten().map(str::to_lowercase));
        }
    }
    for mut definition in used.into_iter().map(|index| all[index].clone()) {
        definition.as_object_mut()?.retain(|key, _| TYPE_KEYS.contains(&key.as_str()));
        cut_paths(&mut definition);
        types.in_project.push(definition);
    }
    Some(types)
}

/// A class of an object types file, or any part of one.
fn object_type(element: &Element, mentioned: &mut BTreeSet<String>) -> String {
    const ATTRIBUTES: [&str; 6] = ["name", "type", "propertytype", "propertyType", "default", "value"];
    mentioned.extend(element.get("propertytype").or(element.get("propertyType")).map(str::to_lowercase));
    let mut inside = xml::text(without_folders(&element.text));
    for child in element.children.iter().filter(|it| ["property", "properties", "item"].contains(&it.tag())) {
        inside += &object_type(child, mentioned);
    }
    let attributes = element.attributes().filter(|(name, _)| ATTRIBUTES.contains(name));
    xml::element(element.tag(), attributes.map(|(name, value)| (name, without_folders(value))), &inside)
}

fn cut_paths(value: &mut Value) {
    match value {
        Value::String(text) => *text = without_folders(text).into(),
        Value::Array(items) => items.iter_mut().for_each(cut_paths),
        Value::Object(members) => members.values_mut().for_each(cut_paths),
        _ => {}
    }
}
