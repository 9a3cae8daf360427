//! The status bar.

use super::colour::{GOLD, WHITE};
use super::{Canvas, Text};

const MARGIN: i32 = 10;

/// Spreads the columns evenly across the top of the screen.
pub(crate) fn draw(canvas: &mut Canvas, columns: &[(&str, String)]) {
    let (label_style, value_style) = (Text::small(GOLD).outlined(), Text::large(WHITE).outlined());
    let width =
        |(label, value): &(&str, String)| label_style.width(label).max(value_style.width(value)) as i32;
    let spare = canvas.width() as i32 - 2 * MARGIN - columns.iter().map(width).sum::<i32>();
    let (mut x, gap) = (MARGIN, spare / (columns.len() as i32 - 1).max(1));
    for column in columns {
        canvas.text(column.0, x, 6, label_style);
        canvas.text(&column.1, x, 14, value_style);
        x += width(column) + gap;
    }
}
