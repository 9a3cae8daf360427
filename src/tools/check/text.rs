//! Text that will not be shown as it was written.

use crate::import::Project;
use crate::input::KeyLabels;
use crate::io::text::quoted;
use crate::level::{Content, Level, Note, Place, Severity};
use crate::video::undrawable;

const LETTERS_SHOWN: usize = 40;

/// In the title, the ending and the captions.
pub(super) fn of_project(project: &Project, place: &Place) -> Vec<Note> {
    let mut notes = faults("the `title`", project.title(), place);
    notes.extend(faults("the `ending`", project.ending(), place));
    for entry in project.entries() {
        notes.extend(faults(&format!("the caption of {}", quoted(&entry.name)), &entry.caption, place));
    }
    notes
}

/// In its name, its title and its text objects.
pub(super) fn of_level(level: &Level) -> Vec<Note> {
    let file = Place::file(level.file.as_ref());
    let mut notes = faults("the map's name", level.name(), &file);
    notes.extend(faults("the map's `title`", level.text("title").unwrap_or_default(), &file));
    for layer in level.layers.iter().filter(|layer| layer.visible) {
        let Content::Objects { labels, .. } = &layer.content else { continue };
        for label in labels {
            let place = level.object(label.object).map_or(&file, |object| &object.place);
            notes.extend(faults("the text", &label.text, place));
        }
    }
    notes
}

fn faults(what: &str, text: &str, place: &Place) -> Vec<Note> {
    let mut faults = Vec::new();
    let missing = undrawable(text);
    if !missing.is_empty() {
        let shown = missing
            .iter()
            .take(LETTERS_SHOWN)
            .map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)));
        let more = if missing.len() > LETTERS_SHOWN { " and more" } else { "" };
        let shown = shown.collect::<Vec<_>>().join(", ");
        faults.push(format!("{what} has letters that the font cannot draw: {shown}{more}"));
    }
    faults.extend(
        KeyLabels::unknown_in(text)
            .map(|it| format!("{what} has {}, but there is no such action", quoted(it))),
    );
    faults.into_iter().map(|fault| place.note(Severity::Warning, fault)).collect()
}
