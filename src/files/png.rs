//! Writing PNGs, and telling vblank's from other people's.

use std::io::Cursor;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The letters' case makes this a private chunk that an editor must drop when it changes the picture.
const MARK: &[u8; 4] = b"vbLK";
/// The signature and the header chunk, which every PNG starts with.
const HEADER_BYTES: usize = 33;
/// Four for each pixel of the largest render.
const MAX_PIXEL_BYTES: usize = 1 << 28;

/// `pixels` are red, green, blue and alpha, row by row.
pub(crate) fn encode(width: u32, height: u32, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}

/// Each chunk's name with all its bytes, up to the first that is cut short.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = file.strip_prefix(SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let (chunk, after) = rest.split_at_checked(length.checked_add(12)?)?;
        rest = after;
        Some((&chunk[4..8], chunk))
    })
}

/// A PNG without its text, dates, profiles and further frames. None if it is not a PNG.
pub(crate) fn pixels_only(file: &[u8]) -> Option<Vec<u8>> {
    const NEEDED: [&[u8]; 5] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"];
    let mut kept = SIGNATURE.to_vec();
    for (name, chunk) in chunks(file).filter(|(name, _)| NEEDED.contains(name)) {
        kept.extend(chunk);
        if name == b"IEND" {
            return Some(kept);
        }
    }
    None
}

pub(super) fn marked(file: &[u8]) -> Vec<u8> {
    let mut checksum = flate2::Crc::new();
    checksum.update(MARK);
    let (header, rest) = file.split_at(HEADER_BYTES.min(file.len()));
    [header, &[0; 4], MARK, &checksum.sum().to_be_bytes(), rest].concat()
}

pub(super) fn is_marked(start: &[u8]) -> bool {
    chunks(start).nth(1).is_some_and(|(name, _)| name == MARK)
}

/// Version 0.1 left no mark, but encoding one of its pictures again gives the very same bytes.
pub(super) fn is_as_encoded(file: &[u8]) -> bool {
    let again = || {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
        let size = (reader.info().width as usize).checked_mul(4 * reader.info().height as usize);
        let mut pixels = vec![0; size.filter(|size| *size <= MAX_PIXEL_BYTES)?];
        let frame = reader.next_frame(&mut pixels).ok()?;
        encode(frame.width, frame.height, &pixels).ok()
    };
    chunks(file).map(|(name, _)| name).eq([b"IHDR", b"IDAT", b"IEND"]) && again().as_deref() == Some(file)
}
