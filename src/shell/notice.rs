//! Messages over the picture.

use crate::level::{PixelRect, Rgba};
use crate::video::colour::{BLACK, GOLD, NAVY, RED, WHITE, faded};
use crate::video::{Canvas, Text};
use std::collections::VecDeque;

const TOAST_FRAMES: u32 = 100;
const MESSAGE_FRAMES: u32 = 420;
const MAX_LINES: usize = 16;

#[derive(Default)]
pub(super) struct Notices {
    /// What a key just did. The next replaces it.
    toast: Option<(String, u32)>,
    /// Each is shown in its turn, for long enough to read.
    messages: VecDeque<(String, u32)>,
    /// What is wrong with the project's files. It stays until they are mended.
    pub fault: Option<String>,
}

impl Notices {
    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), TOAST_FRAMES));
    }

    pub fn tell(&mut self, text: String) {
        // The terminal keeps it for longer than the screen does; if that is closed, the screen will do.
        let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("warning: {text}\n").as_bytes());
        self.messages.push_back((text, MESSAGE_FRAMES));
    }

    pub fn toast_text(&self) -> Option<&str> {
        self.toast.as_ref().map(|(text, _)| text.as_str())
    }

    /// Whether one is showing that will go by itself.
    pub fn is_counting_down(&self) -> bool {
        self.toast.is_some() || !self.messages.is_empty()
    }

    pub fn frame(&mut self) {
        for (_, frames) in self.toast.iter_mut().chain(self.messages.front_mut()) {
            *frames -= 1;
        }
        self.toast.take_if(|(_, frames)| *frames == 0);
        self.messages.retain(|(_, frames)| *frames > 0);
    }

    /// Draws all but the toast. A fault would hide a menu for as long as it lasts, so it waits for that.
    pub fn draw(&self, canvas: &mut Canvas, run_fault: Option<&String>, has_menu: bool) {
        let mut top = 28;
        let fault = self.fault.as_ref().or(run_fault).filter(|_| !has_menu).map(|text| (text, RED));
        for (text, colour) in fault.into_iter().chain(self.messages.front().map(|(text, _)| (text, NAVY))) {
            top = panel(canvas, text, top, colour);
        }
    }

    #[cfg(test)]
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().map(|(text, _)| text.as_str())
    }
}

/// A line or two, ending `margin_px` above the bottom of the picture.
pub(super) fn strip(canvas: &mut Canvas, text: &str, margin_px: u32) {
    let style = Text::small(GOLD).centred();
    let text = style.wrap(text, canvas.width() - 8);
    let (width, height) = (style.width(&text) + 8, text.lines().count() as u32 * style.line_height() + 2);
    let (middle, top) = (canvas.width() as i32 / 2, canvas.height() as i32 - (margin_px + height) as i32);
    canvas.fill(PixelRect::new(middle - width as i32 / 2, top, width, height), faded(BLACK, 215));
    canvas.text(&text, middle, top + 2, style);
}

/// Returns the `y` below it.
fn panel(canvas: &mut Canvas, text: &str, top: i32, colour: Rgba) -> i32 {
    let (style, width) = (Text::small(WHITE), canvas.width() - 8);
    let wrapped = style.wrap(text, width - 8);
    let lines: Vec<_> = wrapped.lines().take(MAX_LINES).collect();
    let area = PixelRect::new(4, top, width, lines.len() as u32 * style.line_height() + 6);
    canvas.fill(area, faded(colour, 235));
    canvas.outline(area, WHITE);
    canvas.text(&lines.join("\n"), 8, top + 4, style) + 6
}
