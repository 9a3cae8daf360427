//! Text as editors save it.

/// What Windows-1252 has in place of Latin-1's control codes, from 0x80.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
/// Every line of the result ends in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().copied().map(from_windows).collect(),
        },
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn from_windows(byte: u8) -> char {
    let extra = (0x80..0xa0).contains(&byte).then(|| WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)));
    extra.flatten().unwrap_or(byte.into())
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
