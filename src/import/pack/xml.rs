//! Writing XML that `document` reads back unchanged.

use quick_xml::escape::escape;

/// `inside` is XML already.
pub(super) fn element<'a>(
    tag: &str,
    attributes: impl IntoIterator<Item = (&'a str, &'a str)>,
    inside: &str,
) -> String {
    let attributes = attributes.into_iter().map(|(name, value)| format!(r#" {name}="{}""#, text(value)));
    let attributes: String = attributes.collect();
    match inside {
        "" => format!("<{tag}{attributes}/>"),
        _ => format!("<{tag}{attributes}>{inside}</{tag}>"),
    }
}

/// The reader would drop text that is all spaces, and change a carriage return.
pub(super) fn text(text: &str) -> String {
    match text.trim_ascii() {
        "" => text.bytes().map(|space| format!("&#{space};")).collect(),
        _ => escape(text).replace('\r', "&#13;"),
    }
}
