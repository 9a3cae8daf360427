//! Decoding of a tile layer's data, never to more than the layer's stated size.

use super::document::Element;
use crate::io::text::quoted;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use std::io::Read;

/// Reads `count` global tile ids from `text`, which is encoded as `data` says.
pub(super) fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<u32>, String> {
    let ids = match data.get("encoding").map(str::to_ascii_lowercase).as_deref() {
        None | Some("csv") => from_csv(text, count + 1)?,
        Some("base64") => {
            let bytes = inflate(data.get("compression"), from_base64(text)?, count as u64 * 4 + 4)?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        Some(other) => return Err(format!("the tile data has the unknown encoding {}", quoted(other))),
    };
    match ids.len() {
        found if found < count => Err(format!("the tile data is too short: {found} of {count} cells")),
        found if found > count => {
            Err(format!("the tile data is too long: more than the layer's size of {count} cells"))
        }
        _ => Ok(ids),
    }
}

fn from_csv(text: &str, at_most: usize) -> Result<Vec<u32>, String> {
    let words = text.split(|it: char| it == ',' || it.is_whitespace()).filter(|word| !word.is_empty());
    // Some exporters write a flipped tile's id as a negative number.
    let id = |word: &str| word.parse().or_else(|_| word.parse().map(i32::cast_unsigned));
    words
        .take(at_most)
        .map(|word| {
            id(word).map_err(|_| format!("the tile data holds {}, which is not a tile id", quoted(word)))
        })
        .collect()
}

pub(super) fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    let lenient = GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    GeneralPurpose::new(&base64::alphabet::STANDARD, lenient)
        .decode(text.split_whitespace().collect::<String>())
        .map_err(|error| format!("the data is not valid base64: {error}"))
}

fn inflate(compression: Option<&str>, bytes: Vec<u8>, at_most: u64) -> Result<Vec<u8>, String> {
    let Some(compression) = compression else { return Ok(bytes) };
    let broken = |error: &dyn std::error::Error| format!("the {compression} tile data is broken: {error}");
    let stream: Box<dyn Read> = match compression.to_ascii_lowercase().as_str() {
        // Tiled takes either of these under either name.
        "gzip" | "zlib" if bytes.starts_with(&[0x1f, 0x8b]) => {
            Box::new(flate2::read::GzDecoder::new(&*bytes))
        }
        "gzip" | "zlib" => Box::new(flate2::read::ZlibDecoder::new(&*bytes)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&*bytes).map_err(|error| broken(&error))?),
        other => return Err(format!("the tile data has the unknown compression {}", quoted(other))),
    };
    let mut inflated = Vec::new();
    stream.take(at_most).read_to_end(&mut inflated).map_err(|error| broken(&error))?;
    Ok(inflated)
}
