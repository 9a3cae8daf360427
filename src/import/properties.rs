//! Custom properties.

use super::document::Element;
use super::{ImportResult, limits};
use crate::level::{Properties, Value};
use std::collections::BTreeMap;

/// The properties set on `owner`. A member of a class-valued one is named `property.member`.
pub(super) fn properties_of(owner: &Element) -> ImportResult<Properties> {
    let mut found = Properties::default();
    for list in owner.all("properties") {
        collect(list, "", &mut found)?;
    }
    Ok(found)
}

pub(super) fn collect(list: &Element, prefix: &str, into: &mut Properties) -> ImportResult<()> {
    for property in list.all("property") {
        let Some(name) = property.get("name") else { continue };
        if into.len() >= limits::PROPERTIES {
            return Err(property.error(format!("more properties than the limit of {}", limits::PROPERTIES)));
        }
        let name = [prefix, name].concat();
        into.set(&name, value_of(property)?);
        // A long name would be copied into each of its members.
        if let Some(members) = property.child("properties").filter(|_| name.len() < 256) {
            collect(members, &format!("{name}."), into)?;
        }
    }
    Ok(())
}

fn value_of(property: &Element) -> ImportResult<Value> {
    if property.get("type") != Some("list") {
        return Ok(single_value(property));
    }
    let mut items = Vec::new();
    for item in property.all("item") {
        items.extend_from_slice(value_of(item)?.items());
        if items.len() > limits::PROPERTIES {
            return Err(
                property.error(format!("a list has more items than the limit of {}", limits::PROPERTIES))
            );
        }
    }
    Ok(match &items[..] {
        // As for a property that was never filled in.
        [] => Value::Text("".into()),
        [only] => only.clone(),
        _ => Value::List(items.into()),
    })
}

/// A value that is not of its stated type stays text, so that the error can quote it where it is used.
fn single_value(property: &Element) -> Value {
    let text = written_value(property);
    let typed = match (property.get("type"), property.raw(ENUM_NAME)) {
        (_, Some(name)) => text.trim().parse().ok().map(|number| Value::Enum(number, name.into())),
        (Some("bool"), _) => Value::Text(text.into()).as_bool().map(Value::Bool),
        (Some("int" | "float"), _) => {
            text.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Number)
        }
        (Some("object"), _) => text.trim().parse().ok().map(Value::Object),
        (Some("class"), _) => type_name(property).map(|class| Value::Text(class.into())),
        _ => None,
    };
    typed.unwrap_or_else(|| Value::Text(text.into()))
}

fn written_value(property: &Element) -> &str {
    property.raw("value").or_else(|| property.raw("default")).unwrap_or(&property.text)
}

/// The name of its custom type, which a project file spells with a capital.
fn type_name(property: &Element) -> Option<&str> {
    property.get("propertytype").or_else(|| property.get("propertyType"))
}

/// An attribute of our own, which [`Enums::name_values`] adds.
const ENUM_NAME: &str = "enum name";

/// A Tiled project's enums, by name.
#[derive(Default)]
pub(super) struct Enums(BTreeMap<String, Enum>);

struct Enum {
    values: Vec<String>,
    /// Whether each bit of a number is one value.
    is_flags: bool,
}

impl Enums {
    /// Adds an entry of the project's `propertyTypes`.
    pub fn add(&mut self, definition: &Element) {
        let values = definition.all("values").flat_map(|list| &list.children);
        let values = values.map(|item| item.text.chars().take(100).collect()).collect();
        let is_flags = definition.flag("valuesAsFlags") == Some(true);
        self.0.insert(definition.get("name").unwrap_or_default().into(), Enum { values, is_flags });
    }

    /// Gives its name to every enum's value within `element` that was saved as a number.
    pub fn name_values(&self, element: &mut Element) {
        if self.0.is_empty() {
            return;
        }
        if let Some(name) = self.name_of(element) {
            element.add(ENUM_NAME, &name);
        }
        for child in element.children.iter_mut() {
            self.name_values(child);
        }
    }

    fn name_of(&self, property: &Element) -> Option<String> {
        let Enum { values, is_flags } = self.0.get(type_name(property)?)?;
        let is_number = property.get("type") == Some("int");
        let number: u32 = written_value(property).trim().parse().ok().filter(|_| is_number)?;
        if !is_flags {
            return values.get(number as usize).cloned();
        }
        let set = values.iter().zip(0..u32::BITS).filter(|(_, bit)| number >> bit & 1 == 1);
        Some(set.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(","))
    }
}
