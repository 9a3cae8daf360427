//! Text as editors save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
/// Every line of the result ends in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // All that a page holds is UTF-8, and the library's tables would add 125 kB to it.
    let text = match cfg!(target_os = "unknown") {
        true => String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
        false => from_any_encoding(bytes),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

fn from_any_encoding(bytes: &[u8]) -> Cow<'_, str> {
    let (marked, mark_bytes) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_bytes..];
    let encoding = match bytes {
        _ if marked != UTF_8 => marked,
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    encoding.decode_without_bom_handling(bytes).0
}

/// `text` in quotes, cut short if it would flood a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(60).map(|it| if it.is_control() { ' ' } else { it }).collect();
    format!("\"{start}{}\"", if text.chars().nth(60).is_some() { "..." } else { "" })
}

/// Text pasted from a web page may have no-break spaces between its words, which TOML does not allow.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let little: Vec<u8> = "\u{feff}é€\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "é€\nx".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little, &big, "\u{feff}é€\rx".as_bytes(), b"\xe9\x80\nx"] {
            assert_eq!(decode(bytes), "é€\nx");
        }
    }
}
