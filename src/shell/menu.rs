//! How menus are steered and drawn. `pages` says what is on them, and `choices` what that does.

use super::bindings::{Action, Bindings};
use super::pages::{Page, Row};
use super::{Key, Pad};
use crate::level::PixelRect;
use crate::video::colour::{BLACK, GOLD, NAVY, SILVER, SKY, WHITE, faded};
use crate::video::{Canvas, Text};

const ROW_PX: u32 = 11;
const MAX_ROWS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nudge {
    /// Down the page, or up if negative.
    Move(i8),
    /// Rightward, or leftward if negative.
    Turn(i8),
    Choose,
    Back,
}

impl Nudge {
    /// The arrows, Enter and Esc work however keys are bound.
    pub fn of(key: Key, bindings: &Bindings) -> Option<Nudge> {
        let action = match key {
            Key::Up => Action::Up,
            Key::Down => Action::Down,
            Key::Left => Action::Left,
            Key::Right => Action::Right,
            Key::Enter => Action::Start,
            Key::Backspace | Key::Pad(Pad::East) => Action::Menu,
            _ => bindings.action(key)?,
        };
        Some(match action {
            Action::Up => Nudge::Move(-1),
            Action::Down => Nudge::Move(1),
            Action::Left => Nudge::Turn(-1),
            Action::Right => Nudge::Turn(1),
            Action::Start | Action::Jump => Nudge::Choose,
            Action::Menu => Nudge::Back,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(super) struct Menu {
    /// Each open page with its cursor. The last is shown.
    stack: Vec<(Page, usize)>,
    /// The action that the next key will be bound to.
    pub rebinding: Option<Action>,
}

impl Menu {
    pub fn showing(page: Page) -> Menu {
        Menu { stack: vec![(page, 0)], rebinding: None }
    }

    pub fn top(&self) -> Option<(Page, usize)> {
        self.stack.last().copied()
    }

    pub fn open(&mut self, page: Page) {
        self.stack.push((page, 0));
    }

    /// A page with nothing behind it to go back to stays.
    pub fn back(&mut self) {
        if self.top().is_some_and(|(page, _)| !page.is_bare() && page != Page::Cleared) {
            self.stack.pop();
        }
    }

    pub fn step(&mut self, by: i8, rows: usize) {
        if let Some((_, cursor)) = self.stack.last_mut() {
            *cursor = cursor.saturating_add(rows).saturating_add_signed(by.into()) % rows.max(1);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: &str, rows: &[Row]) {
        let Some((page, cursor)) = self.top() else { return };
        let first = cursor.saturating_sub(MAX_ROWS / 2).min(rows.len().saturating_sub(MAX_ROWS));
        let (shown, middle) = (rows.len().min(MAX_ROWS), canvas.width() as i32 / 2);
        let height = shown as u32 * ROW_PX + if page.is_bare() { 10 } else { 48 };
        let area = match page.is_bare() {
            true => PixelRect::new(middle - 60, 158, 120, height),
            false => PixelRect::new(10, (canvas.height() - height) as i32 / 2, canvas.width() - 20, height),
        };
        canvas.fill(area, faded(BLACK, if page.is_bare() { 190 } else { 235 }));
        let (right, bottom) = (area.x + area.width as i32 - 8, area.y + area.height as i32);
        let mut y = area.y + 7;
        if !page.is_bare() {
            canvas.outline(area, SILVER);
            canvas.text(heading, middle, y, Text::large(GOLD).centred());
            if rows.len() > MAX_ROWS {
                canvas.text(
                    &format!("{}/{}", cursor + 1, rows.len()),
                    right,
                    y + 1,
                    Text::small(SILVER).right(),
                );
            }
            let help = match self.rebinding {
                Some(_) => "Press the new key or pad button. Esc keeps the old.",
                None => rows.get(cursor).map_or("", |row| row.help.as_str()),
            };
            let style = Text::small(SKY).centred();
            canvas.clipped(area, |canvas| {
                _ = canvas.text(&style.wrap(help, area.width - 12), middle, bottom - 19, style)
            });
            y += 16;
        }
        for (index, row) in rows.iter().enumerate().skip(first).take(shown) {
            if index == cursor {
                canvas.fill(PixelRect::new(area.x + 3, y - 2, area.width - 6, ROW_PX), NAVY);
                canvas.text(">", area.x + 6, y, Text::large(GOLD));
            }
            let colour = if index == cursor { WHITE } else { SILVER };
            let value = if index == cursor && self.rebinding.is_some() { "?" } else { &row.value };
            let (style, drop) =
                if page.has_small_values() { (Text::small(GOLD), 1) } else { (Text::large(GOLD), 0) };
            let room = (area.width - 26).saturating_sub(style.width(value)).max(88) as usize / 8;
            canvas.text(&format!("{:.room$}", row.label), area.x + 17, y, Text::large(colour));
            canvas.text(value, right, y + drop, style.right());
            y += ROW_PX as i32;
        }
    }
}
