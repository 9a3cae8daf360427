//! Key events, made the same on every keyboard layout.

use crate::shell::{InputEvent, Key};
use macroquad::input::KeyCode;
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton};

/// Layouts with no Latin letters, in the order of [`QWERTY`].
const OTHER_ALPHABETS: [&str; 3] = [
    "йцукенгшщзхъфывапролджэячсмитьбю",
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",
];
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/// Where the system sends the character that a key types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum CharacterOrder {
    /// macOS and Windows report keys by their place, which needs no help.
    #[default]
    Unused,
    /// X11.
    BeforeKey,
    /// Wayland.
    AfterKey,
}

#[derive(Default)]
pub(super) struct Keyboard {
    order: CharacterOrder,
    /// A press that waits to see whether a character follows it.
    waiting: Option<(KeyCode, KeyMods)>,
    events: Vec<InputEvent>,
    /// In the order pressed. The second is `None` for a key that the window keeps for itself.
    held: Vec<(KeyCode, Option<Key>)>,
    /// A character that waits for its key.
    typed: Option<char>,
    unfocused: bool,
    was_unfocused: bool,
    full_screen_asked: bool,
}

impl Keyboard {
    pub fn new(order: CharacterOrder) -> Keyboard {
        Keyboard { order, ..Keyboard::default() }
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<InputEvent> {
        self.finish_press(None);
        // X11 may take the focus and hand it back in one batch, which is no interruption.
        if !std::mem::replace(&mut self.was_unfocused, self.unfocused) && self.unfocused {
            self.events.push(InputEvent::Interrupted);
        }
        std::mem::take(&mut self.events)
    }

    /// Whether F11 or Alt+Enter was pressed since the last call.
    pub fn take_full_screen(&mut self) -> bool {
        std::mem::take(&mut self.full_screen_asked)
    }

    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }

    fn finish_press(&mut self, typed: Option<char>) {
        self.typed = None;
        let Some((code, modifiers)) = self.waiting.take() else { return };
        let key = translate(code, typed);
        if self.held.iter().any(|held| held.0 == code && (code != KeyCode::Unknown || held.1 == key)) {
            return;
        }
        let full_screen = code == KeyCode::F11 || (key == Some(Key::Enter) && modifiers.alt);
        self.full_screen_asked |= full_screen;
        let key = key.filter(|_| !full_screen);
        if self.held.iter().all(|(_, other)| *other != key) {
            self.events.extend(key.map(InputEvent::Down));
        }
        self.held.push((code, key));
    }

    fn release(&mut self, index: usize) {
        let (_, key) = self.held.remove(index);
        if self.held.iter().all(|(_, other)| *other != key) {
            self.events.extend(key.map(InputEvent::Up));
        }
    }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        match self.order {
            CharacterOrder::Unused => {}
            CharacterOrder::BeforeKey => self.typed = Some(character),
            CharacterOrder::AfterKey => self.finish_press(Some(character)),
        }
    }

    /// The `repeat` flag is not trusted: X11 leaves it set for a key let go in another window.
    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let typed = self.typed.take();
        self.finish_press(None);
        (self.waiting, self.unfocused) = (Some((code, modifiers)), false);
        if self.order != CharacterOrder::AfterKey {
            self.finish_press(typed);
        }
    }

    /// Keys that have no code cannot be told apart as they come up. The latest is the best guess: jump is
    /// tapped while run is held.
    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.finish_press(None);
        if let Some(index) = self.held.iter().rposition(|(held, _)| *held == code) {
            self.release(index);
        }
    }

    fn mouse_button_down_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.unfocused = false;
    }

    /// Despite its name, this comes whenever the focus is lost. On macOS it also comes when the window is
    /// moved, and then nothing says that the focus is back; so a key or a click counts as saying so.
    fn window_minimized_event(&mut self) {
        self.finish_press(None);
        self.unfocused = true;
        while !self.held.is_empty() {
            self.release(0);
        }
    }

    fn window_restored_event(&mut self) {
        self.unfocused = false;
    }
}

fn translate(code: KeyCode, typed: Option<char>) -> Option<Key> {
    let from = |first: KeyCode, count: u16| (code as u16).checked_sub(first as u16).filter(|n| *n < count);
    Some(match code {
        // Many layouts have these only under AltGr.
        _ if matches!(typed, Some('[' | ']')) => Key::Char(typed?),
        KeyCode::Unknown => Key::Char(latin(typed.filter(|typed| !typed.is_control())?)),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        KeyCode::LeftControl | KeyCode::RightControl => Key::Control,
        KeyCode::LeftAlt | KeyCode::RightAlt => Key::Alt,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        // The other codes are X11's: ASCII for what is printed on the key, and runs for the rest.
        _ => {
            let printed = u8::try_from(code as u16).ok().map(|ascii| ascii.to_ascii_lowercase());
            let digit = from(KeyCode::Kp0, 10).map(|digit| b'0' + digit as u8);
            let function = from(KeyCode::F1, 12).map(|index| Key::Function(index as u8 + 1));
            printed.or(digit).map(|ascii| Key::Char(ascii.into())).or(function)?
        }
    })
}

/// The Latin letter that shares a key with `typed`, or else `typed` in lower case.
fn latin(typed: char) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    let keys = OTHER_ALPHABETS.iter().flat_map(|alphabet| alphabet.chars().zip(QWERTY.chars()));
    keys.filter(|(other, _)| *other == typed && typed != ' ').map(|(_, latin)| latin).next().unwrap_or(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };

    #[test]
    fn letters_and_brackets_work_on_other_layouts() {
        let cases = [
            (KeyCode::B, Some('B'), 'b'),
            (KeyCode::Unknown, Some('И'), 'b'),
            (KeyCode::Unknown, Some('χ'), 'x'),
            (KeyCode::Unknown, Some('י'), 'h'),
            (KeyCode::Unknown, Some('ъ'), ']'),
            (KeyCode::Unknown, Some('é'), 'é'),
            (KeyCode::Key8, Some('['), '['),
            (KeyCode::Kp4, None, '4'),
        ];
        for (code, typed, expected) in cases {
            assert_eq!(translate(code, typed), Some(Key::Char(expected)));
        }
    }

    #[test]
    fn repeats_are_dropped_but_a_key_let_go_elsewhere_works_again() {
        let mut keyboard = Keyboard::default();
        keyboard.key_down_event(KeyCode::Space, PLAIN, false);
        keyboard.key_down_event(KeyCode::Space, PLAIN, true);
        keyboard.window_minimized_event();
        assert_eq!(
            keyboard.take_events(),
            [InputEvent::Down(Key::Space), InputEvent::Up(Key::Space), InputEvent::Interrupted]
        );
        keyboard.window_restored_event();
        keyboard.key_down_event(KeyCode::Space, PLAIN, true);
        assert_eq!(keyboard.take_events(), [InputEvent::Down(Key::Space)]);
    }

    #[test]
    fn a_russian_layout_works_whichever_comes_first_of_key_and_character() {
        let (x, z) = (Key::Char('x'), Key::Char('z'));
        for order in [CharacterOrder::BeforeKey, CharacterOrder::AfterKey] {
            let mut keyboard = Keyboard::new(order);
            keyboard.key_down_event(KeyCode::LeftShift, PLAIN, false);
            for letter in "ЯЯЧ".chars() {
                if order == CharacterOrder::BeforeKey {
                    keyboard.char_event(letter, PLAIN, false);
                }
                keyboard.key_down_event(KeyCode::Unknown, PLAIN, false);
                if order == CharacterOrder::AfterKey {
                    keyboard.char_event(letter, PLAIN, false);
                }
            }
            keyboard.key_up_event(KeyCode::Unknown, PLAIN);
            keyboard.key_down_event(KeyCode::Left, PLAIN, false);
            let [shift, z_down, x_down, left] = [Key::Shift, z, x, Key::Left].map(InputEvent::Down);
            assert_eq!(keyboard.take_events(), [shift, z_down, x_down, InputEvent::Up(x), left], "{order:?}");
        }
    }

    #[test]
    fn a_key_or_a_click_shows_that_a_moved_window_still_has_the_focus() {
        let mut keyboard = Keyboard::default();
        keyboard.window_minimized_event();
        assert!(!keyboard.has_focus());
        keyboard.key_down_event(KeyCode::Space, PLAIN, false);
        assert!(keyboard.has_focus());
        keyboard.window_minimized_event();
        keyboard.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        assert!(keyboard.has_focus());
    }

    #[test]
    fn alt_enter_is_full_screen_and_not_start() {
        let mut keyboard = Keyboard::default();
        keyboard.key_down_event(KeyCode::Enter, KeyMods { alt: true, ..PLAIN }, false);
        keyboard.key_up_event(KeyCode::Enter, PLAIN);
        assert!(keyboard.take_full_screen() && keyboard.take_events().is_empty());
    }
}
