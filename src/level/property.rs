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
    /// An enum that Tiled saves as a number, with the name that its project gives that number.
    Enum(u32, Arc<str>),
    /// Never empty, and never holds a list. Where one value is wanted, it stands for its first.
    List(Arc<[Value]>),
}

impl Value {
    /// A list's items, or else the value alone.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    fn first(&self) -> &Value {
        self.items().first().unwrap_or(self)
    }

    /// The id in a reference, which old maps keep as a number or as text. None if it is unset.
    pub fn as_object(&self) -> Option<u32> {
        match self.first() {
            Value::Object(id) => Some(*id),
            other => other.as_f64().map(|id| id as u32),
        }
        .filter(|id| *id != 0)
    }

    // Old maps have only strings, and people forget to choose a type, so text may stand for either.
    pub fn as_bool(&self) -> Option<bool> {
        match self.first() {
            Value::Bool(value) => Some(*value),
            Value::Text(text) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            Value::Text(text) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            _ => self.as_f64().filter(|number| [0.0, 1.0].contains(number)).map(|number| number == 1.0),
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self.first() {
            Value::Enum(number, _) => Some((*number).into()),
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn as_fx(&self) -> Option<Fx> {
        Fx::from_f64(self.as_f64()?)
    }

    pub fn as_text(&self) -> Option<&str> {
        match self.first() {
            Value::Text(text) | Value::Enum(_, text) => Some(text.trim()),
            _ => None,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Value::Bool(value) => write!(f, "{value}"),
            Value::Number(number) => write!(f, "{number}"),
            Value::Text(text) | Value::Enum(_, text) => f.write_str(text),
            Value::List(items) => {
                f.write_str(&items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
            Value::Object(id) => write!(f, "{id}"),
        }
    }
}

/// Values by name, whatever its letter case. Sorted, so that the order never depends on the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Properties(Vec<NamedValue>);

#[derive(Clone, Debug, PartialEq)]
struct NamedValue {
    /// In lower case.
    name: Arc<str>,
    written_name: Arc<str>,
    value: Value,
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).map(|entry| &entry.value)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text().filter(|text| !text.is_empty())
    }

    pub fn set(&mut self, name: &str, value: Value) {
        let written_name: Arc<str> = name.trim().into();
        let name = match name.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => written_name.to_ascii_lowercase().into(),
            false => written_name.clone(),
        };
        match self.position(&name) {
            Ok(index) => self.0[index].value = value,
            Err(index) => self.0.insert(index, NamedValue { name, written_name, value }),
        }
    }

    /// Takes from `defaults` whatever is not set here.
    pub fn inherit(&mut self, defaults: &Properties) {
        for entry in &defaults.0 {
            if let Err(index) = self.position(&entry.name) {
                self.0.insert(index, entry.clone());
            }
        }
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| (*entry.name).cmp(name))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Names are in lower case.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|entry| (&*entry.name, &entry.value))
    }

    /// Names keep their capitals, which may be all that parts their words.
    pub fn as_written(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|entry| (&*entry.written_name, &entry.value))
    }
}
