//! Custom properties.

use super::document::Element;
use super::{Outcome, limits};
use crate::level::{Properties, Value};

/// The properties set on `owner`. A member of a class-valued one is named `property.member`.
pub(super) fn properties_of(owner: &Element) -> Outcome<Properties> {
    let mut found = Properties::default();
    for list in owner.all("properties") {
        collect(list, "", &mut found)?;
    }
    Ok(found)
}

pub(super) fn collect(list: &Element, prefix: &str, into: &mut Properties) -> Outcome<()> {
    for property in list.all("property") {
        let Some(name) = property.get("name") else { continue };
        if into.len() >= limits::PROPERTIES {
            return Err(property.error(format!("more properties than the limit of {}", limits::PROPERTIES)));
        }
        let name = [prefix, name].concat();
        into.set(&name, value_of(property));
        // A long name would be copied into each of its members.
        if let Some(members) = property.child("properties").filter(|_| name.len() < 256) {
            collect(members, &format!("{name}."), into)?;
        }
    }
    Ok(())
}

/// A value that is not of its stated type stays text, so that the error can quote it where it is used.
pub(super) fn value_of(property: &Element) -> Value {
    let text = property.raw("value").or_else(|| property.raw("default")).unwrap_or(&property.text);
    let typed = match property.get("type") {
        Some("bool") => Value::Text(text.into()).as_bool().map(Value::Bool),
        Some("int" | "float") => {
            text.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Number)
        }
        Some("object") => text.trim().parse().ok().map(Value::Object),
        Some("class") => property.get("propertytype").map(|class| Value::Text(class.into())),
        _ => None,
    };
    typed.unwrap_or_else(|| Value::Text(text.into()))
}
