//! Custom properties, as set in Tiled or in a project's tuning.

use crate::math::Fx;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Bool(bool),
    /// Tiled's int or float, unrounded: its range is checked where it is used.
    Number(f64),
    /// Tiled's string, enum, file or colour.
    Text(Arc<str>),
    /// An object's id; 0 is unset.
    Object(u32),
}

impl Value {
    // Old maps have only strings, and people forget to choose a type, so text may stand for either.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Value::Bool(value) => Some(*value),
            Value::Text(text) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            Value::Text(text) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            _ => self.as_f64().filter(|number| [0.0, 1.0].contains(number)).map(|number| number == 1.0),
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn as_fx(&self) -> Option<Fx> {
        Fx::from_f64(self.as_f64()?)
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Value::Bool(value) => write!(f, "{value}"),
            Value::Number(number) => write!(f, "{number}"),
            Value::Text(text) => f.write_str(text),
            Value::Object(id) => write!(f, "{id}"),
        }
    }
}

/// Values by name, whatever its letter case. Sorted, so that the order never depends on the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Properties(Vec<(Arc<str>, Value)>);

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text().filter(|text| !text.is_empty())
    }

    pub fn set(&mut self, name: &str, value: Value) {
        let name = name.trim().to_ascii_lowercase();
        match self.0.binary_search_by(|(key, _)| (**key).cmp(&name)) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (name.into(), value)),
        }
    }

    /// Takes from `defaults` whatever is not set here.
    pub fn inherit(&mut self, defaults: &Properties) {
        for entry in &defaults.0 {
            if let Err(index) = self.0.binary_search_by(|(key, _)| key.cmp(&entry.0)) {
                self.0.insert(index, entry.clone());
            }
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Names are in lower case.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (&**name, value))
    }
}
