//! Drawing part of an image.

use super::Canvas;
use super::canvas::blended;
use super::colour::tinted;
use crate::level::{Flip, Image, PixelRect, Rgba};

const NO_TINT: Rgba = [255; 4];

/// How to draw an image. The default is as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blit {
    pub flip: Flip,
    /// Multiplies each pixel, alpha included.
    pub tint: Rgba,
    /// The width and height to stretch it to, after flipping.
    pub size: Option<[u32; 2]>,
}

impl Default for Blit {
    fn default() -> Blit {
        Blit { flip: Flip::default(), tint: NO_TINT, size: None }
    }
}

impl Canvas {
    /// Draws the `source` part of `image` with its top left at `x`, `y`. A part that is not wholly inside
    /// the image is first cut down to it.
    pub(crate) fn blit(&mut self, image: &Image, source: PixelRect, x: i32, y: i32, how: Blit) {
        let source = source.within(PixelRect::new(0, 0, image.width, image.height));
        // For each axis of the canvas: the source's length along it, and the step between its pixels.
        let mut axes = [(source.width, 1), (source.height, image.width as usize)];
        if how.flip.diagonal {
            axes.swap(0, 1);
        }
        let [(columns, column_step), (rows, row_step)] = axes;
        let [width, height] = how.size.unwrap_or([columns, rows]);
        let Some(area) = self.visible(PixelRect::new(x, y, width, height)) else { return };
        if columns == 0 || rows == 0 {
            return;
        }
        let corner = source.y as usize * image.width as usize + source.x as usize;
        let (left, top) = (area.x.abs_diff(x), area.y.abs_diff(y));
        let blend = self.blend;
        let plain = width == columns && how.tint == NO_TINT && !how.flip.x && !how.flip.diagonal;
        for row in 0..area.height {
            let from = &image.pixels[corner + sample(top + row, height, rows, how.flip.y) * row_step..];
            let to = self.row_mut(area, row);
            if plain {
                to.iter_mut()
                    .zip(&from[left as usize..])
                    .for_each(|(to, from)| *to = blended(blend, *from, *to));
                continue;
            }
            for (to, column) in to.iter_mut().zip(left..) {
                let pixel = from[sample(column, width, columns, how.flip.x) * column_step];
                *to = blended(blend, if how.tint == NO_TINT { pixel } else { tinted(pixel, how.tint) }, *to);
            }
        }
    }
}

/// Which of `length` source pixels is under the centre of pixel `index` of `drawn`.
#[inline]
fn sample(index: u32, drawn: u32, length: u32, flipped: bool) -> usize {
    let index = u64::from(if flipped { drawn - 1 - index } else { index });
    if drawn == length {
        return index as usize;
    }
    ((2 * index + 1) * u64::from(length) / (2 * u64::from(drawn))) as usize
}

#[cfg(test)]
mod tests {
    use super::super::canvas::tests::diagram;
    use super::*;

    fn drawn(x: i32, how: Blit) -> Vec<String> {
        let pixels = ".###.#..".chars().map(|mark| [255 * u8::from(mark == '#'); 4]).collect();
        let mut canvas = Canvas::new(4, 3);
        canvas.blit(&Image { width: 4, height: 2, pixels }, PixelRect::new(1, 0, 3, 9), x, 0, how);
        diagram(&canvas)
    }

    #[test]
    fn flips_follow_tiled() {
        let flipped = |x, y, diagonal| drawn(0, Blit { flip: Flip { x, y, diagonal }, ..Blit::default() });
        assert_eq!(flipped(false, false, false), ["###.", "#...", "...."]);
        assert_eq!(flipped(true, true, false), ["..#.", "###.", "...."]);
        assert_eq!(flipped(false, false, true), ["##..", "#...", "#..."]);
        assert_eq!(flipped(true, false, true), ["##..", ".#..", ".#.."], "a quarter turn clockwise");
    }

    #[test]
    fn cutting_and_stretching_keep_pixels_in_place() {
        assert_eq!(drawn(-1, Blit::default()), ["##..", "....", "...."]);
        assert_eq!(drawn(-1, Blit { size: Some([6, 4]), ..Blit::default() }), ["####", "####", "#..."]);
    }
}
