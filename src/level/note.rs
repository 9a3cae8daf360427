//! Things to tell a level's author, and where they apply.

use std::fmt;
use std::sync::Arc;

/// Where in a user's files something is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: Arc<str>,
    pub line: Option<u32>,
    pub layer: Option<Arc<str>>,
    /// Its id in Tiled.
    pub object: Option<u32>,
}

impl Place {
    pub fn file(path: &std::path::Path) -> Place {
        Place { file: path.to_string_lossy().into(), ..Place::default() }
    }

    pub fn note(&self, severity: Severity, message: impl Into<String>) -> Note {
        Note { severity, place: self.clone(), message: message.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.layer.iter().try_for_each(|layer| write!(f, ", layer \"{layer}\""))?;
        self.object.iter().try_for_each(|id| write!(f, ", object {id}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    Error,
    Warning,
    /// A guess that the author may want to overrule.
    Inferred,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Inferred => "inferred",
        })
    }
}

/// It is also an error type, so that `check` can recover the place of a failed load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub severity: Severity,
    pub place: Place,
    pub message: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

impl std::error::Error for Note {}

/// `; did you mean "x"?` if one of `known` is a likely meaning of `typed`, else nothing.
pub(crate) fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let slips_allowed = (typed.chars().count() / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= slips_allowed)
        .map(|name| (strsim::osa_distance(&typed, name), name))
        .filter(|(slips, _)| *slips <= slips_allowed)
        .min()
        .map_or(String::new(), |(_, name)| format!("; did you mean \"{name}\"?"))
}
