//! Users' text, on its way in and in messages.

pub(crate) use crate::files::text::decode;

/// `text` in quotes, cut short if it would flood a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(60).map(|it| if it.is_control() { ' ' } else { it }).collect();
    format!("\"{start}{}\"", if text.chars().nth(60).is_some() { "..." } else { "" })
}

/// Text pasted from a web page may have no-break spaces between its words, which TOML does not allow.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}'], " ")
}
