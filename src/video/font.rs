//! Text in the two pixel fonts.

use super::colour::BLACK;
use super::{Blit, Canvas};
use crate::level::{Image, PixelRect, Rgba};
use std::sync::LazyLock;

/// Both fonts hold ASCII from the space up, 16 to a row, and a heart in the last cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    /// 8x8.
    Large,
    /// 4x6, capitals only.
    Small,
}

impl Font {
    fn cell(self) -> [u32; 2] {
        match self {
            Font::Large => [8, 8],
            Font::Small => [4, 6],
        }
    }

    fn sheet(self) -> &'static Image {
        static LARGE: LazyLock<Image> = LazyLock::new(|| sheet(include_bytes!("../../sprites/font.png")));
        static SMALL: LazyLock<Image> =
            LazyLock::new(|| sheet(include_bytes!("../../sprites/font-small.png")));
        match self {
            Font::Large => &LARGE,
            Font::Small => &SMALL,
        }
    }
}

/// The sheet as pure white ink, so that a tint gives exactly its own colour.
fn sheet(file: &[u8]) -> Image {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().expect("the embedded font is a PNG");
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let info = reader.next_frame(&mut bytes).expect("the embedded font is whole");
    let samples = info.color_type.samples();
    let pixels = bytes.chunks_exact(samples).map(|pixel| [255, 255, 255, pixel[samples - 1]]).collect();
    Image { width: info.width, height: info.height, pixels }
}

/// Which point of each line is at the `x` given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// What keeps text readable over a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    None,
    Shadow(Rgba),
    Outline(Rgba),
}

/// A style of text, such as `Text::large(WHITE).shadow().centred()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub font: Font,
    pub colour: Rgba,
    pub edge: Edge,
    pub align: Align,
    /// Screen pixels to each of the font's.
    pub zoom: u32,
}

impl Text {
    pub const fn large(colour: Rgba) -> Text {
        Text { font: Font::Large, colour, edge: Edge::None, align: Align::Left, zoom: 1 }
    }

    pub const fn small(colour: Rgba) -> Text {
        Text { font: Font::Small, ..Text::large(colour) }
    }

    pub const fn shadow(self) -> Text {
        Text { edge: Edge::Shadow(BLACK), ..self }
    }

    pub const fn outlined(self) -> Text {
        Text { edge: Edge::Outline(BLACK), ..self }
    }

    pub const fn centred(self) -> Text {
        Text { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Text {
        Text { align: Align::Right, ..self }
    }

    pub const fn zoomed(self, zoom: u32) -> Text {
        Text { zoom, ..self }
    }

    /// The width in pixels of the longest line.
    pub fn width(self, text: &str) -> u32 {
        let longest = text.lines().map(|line| glyphs(line).count()).max().unwrap_or(0);
        (longest as u32).saturating_mul(self.font.cell()[0] * self.zoom)
    }

    /// Pixels from the top of one line to the top of the next.
    pub fn line_height(self) -> u32 {
        (self.font.cell()[1] + if self.font == Font::Large { 2 } else { 1 }) * self.zoom
    }

    /// `text` with line breaks added to fit `width` pixels. A word that is too long is split.
    pub fn wrap(self, text: &str, width: u32) -> String {
        let columns = (width / (self.font.cell()[0] * self.zoom).max(1)).max(1) as usize;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line: Vec<char> = Vec::new();
            for word in paragraph.split(' ') {
                let word: Vec<char> = glyphs(word).map(char::from).collect();
                if !line.is_empty() {
                    line.push(' ');
                }
                if line.len() + word.len() > columns && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                }
                for letter in word {
                    if line.len() == columns {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(letter);
                }
            }
            lines.push(line);
        }
        lines.iter().map(|line| String::from_iter(line).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}

/// The ASCII code drawn for each character. Accents are dropped, and what is left unknown is `?`.
fn glyphs(text: &str) -> impl Iterator<Item = u8> {
    /// Stand-ins for U+00C0 to U+017F.
    const LATIN: &[u8; 192] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy\
        AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL\
        lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    text.chars().filter_map(|letter| match letter {
        ' '..='\x7f' => Some(letter as u8),
        '\u{c0}'..='\u{17f}' => Some(LATIN[letter as usize - 0xc0]),
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}' | '\r' => None,
        '♥' | '❤' => Some(0x7f),
        '‘' | '’' => Some(b'\''),
        '“' | '”' | '«' | '»' => Some(b'"'),
        '‐'..='―' | '−' => Some(b'-'),
        '…' | '·' => Some(b'.'),
        '←' => Some(b'<'),
        '→' => Some(b'>'),
        _ => Some(if letter.is_whitespace() { b' ' } else { b'?' }),
    })
}

impl Canvas {
    /// Draws lines of text with the top of the first at `y`, and returns the `y` of the line after them.
    pub(crate) fn text(&mut self, text: &str, x: i32, mut y: i32, style: Text) -> i32 {
        let (offsets, edge): (&[[i32; 2]], _) = match style.edge {
            Edge::None => (&[], BLACK),
            Edge::Shadow(colour) => (&[[1, 1]], colour),
            Edge::Outline(colour) => {
                (&[[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]], colour)
            }
        };
        for line in text.lines() {
            let x = x.saturating_sub_unsigned(match style.align {
                Align::Left => 0,
                Align::Centre => style.width(line) / 2,
                Align::Right => style.width(line),
            });
            for offset in offsets {
                let [right, down] = offset.map(|step| step * style.zoom as i32);
                self.letters(
                    line,
                    x.saturating_add(right),
                    y.saturating_add(down),
                    Text { colour: edge, ..style },
                );
            }
            self.letters(line, x, y, style);
            y = y.saturating_add_unsigned(style.line_height());
        }
        y
    }

    fn letters(&mut self, line: &str, mut x: i32, y: i32, style: Text) {
        let [width, height] = style.font.cell();
        let size = Some([width * style.zoom, height * style.zoom]);
        for glyph in glyphs(line) {
            let index = u32::from(glyph - b' ');
            let cell =
                PixelRect::new((index % 16 * width) as i32, (index / 16 * height) as i32, width, height);
            self.blit(style.font.sheet(), cell, x, y, Blit { tint: style.colour, size, ..Blit::default() });
            x = x.saturating_add_unsigned(width * style.zoom);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::canvas::tests::diagram;
    use super::super::colour::RED;
    use super::*;

    #[test]
    fn every_glyph_of_both_fonts_has_ink_in_exactly_its_colour() {
        for style in [Text::large(RED), Text::small(RED)] {
            for letter in '!'..='\x7f' {
                let mut canvas = Canvas::new(8, 8);
                canvas.text(&letter.to_string(), 0, 0, style);
                assert!(canvas.bytes().chunks(4).any(|pixel| pixel == RED), "{letter} in {:?}", style.font);
            }
        }
    }

    #[test]
    fn alignment_moves_each_line() {
        let drawn = |x, style| {
            let mut canvas = Canvas::new(16, 6);
            canvas.text("HI", x, 0, style);
            diagram(&canvas)
        };
        assert_eq!(drawn(8, Text::small(RED).centred()), drawn(4, Text::small(RED)));
        assert_eq!(drawn(12, Text::small(RED).right()), drawn(4, Text::small(RED)));
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_splits_long_words() {
        assert_eq!(
            Text::large(RED).wrap("to be or\r\n\nunquestionably so", 40),
            "to be\nor\n\nunque\nstion\nably\nso"
        );
    }

    #[test]
    fn other_alphabets_fall_back() {
        assert_eq!(Text::small(RED).wrap("Łódź – “cafe\u{301}” 猫", 400), "Lodz - \"cafe\" ?");
    }
}
