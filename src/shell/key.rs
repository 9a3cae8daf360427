//! Keys and pad buttons, and their names in the settings file.

use anyhow::{Context, Result};
use std::fmt;
use std::str::FromStr;

/// A key or a pad button. The left and right one of a pair of keys are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// A key that types this character with no Shift held.
    Char(char),
    /// F1 to F12.
    Function(u8),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Enter or Return.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Shift.
    Shift,
    /// Ctrl.
    Control,
    /// Alt or Option.
    Alt,
    /// Insert.
    Insert,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A button of any gamepad.
    Pad(Pad),
    /// A button of the pad that a page draws on a touch screen. It cannot be bound, and has no name.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a page has them"))]
    Touch(Pad),
}

/// What the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With a mouse.
    #[default]
    Keyboard,
    /// Any gamepad.
    Pad,
    /// A touch screen.
    Touch,
}

/// A gamepad's button, by its place. The left stick counts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pad {
    /// Left on the direction pad.
    Left,
    /// Right on the direction pad.
    Right,
    /// Up on the direction pad.
    Up,
    /// Down on the direction pad.
    Down,
    /// The bottom face button.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// The left shoulder button.
    L1,
    /// The right shoulder button.
    R1,
    /// The left trigger.
    L2,
    /// The right trigger.
    R2,
    /// A click of the left stick.
    L3,
    /// A click of the right stick.
    R3,
    /// The right one of the middle buttons.
    Start,
    /// The left one of the middle buttons.
    Select,
}

const NAMES: [(Key, &str); 34] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Space, "space"),
    (Key::Enter, "enter"),
    (Key::Escape, "esc"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Shift, "shift"),
    (Key::Control, "ctrl"),
    (Key::Alt, "alt"),
    (Key::Insert, "insert"),
    (Key::Delete, "delete"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "pageup"),
    (Key::PageDown, "pagedown"),
    (Key::Pad(Pad::Left), "pad-left"),
    (Key::Pad(Pad::Right), "pad-right"),
    (Key::Pad(Pad::Up), "pad-up"),
    (Key::Pad(Pad::Down), "pad-down"),
    (Key::Pad(Pad::South), "pad-south"),
    (Key::Pad(Pad::East), "pad-east"),
    (Key::Pad(Pad::West), "pad-west"),
    (Key::Pad(Pad::North), "pad-north"),
    (Key::Pad(Pad::L1), "pad-l1"),
    (Key::Pad(Pad::R1), "pad-r1"),
    (Key::Pad(Pad::L2), "pad-l2"),
    (Key::Pad(Pad::R2), "pad-r2"),
    (Key::Pad(Pad::L3), "pad-l3"),
    (Key::Pad(Pad::R3), "pad-r3"),
    (Key::Pad(Pad::Start), "pad-start"),
    (Key::Pad(Pad::Select), "pad-select"),
];

impl Key {
    pub(super) fn device(self) -> Device {
        match self {
            Key::Pad(_) => Device::Pad,
            Key::Touch(_) => Device::Touch,
            _ => Device::Keyboard,
        }
    }

    /// Its name on screen.
    pub(super) fn label(self) -> String {
        self.to_string().trim_start_matches("pad-").to_uppercase()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(letter) => write!(f, "{letter}"),
            Key::Function(number) => write!(f, "f{number}"),
            _ => NAMES.iter().filter(|(key, _)| key == self).try_for_each(|(_, name)| f.write_str(name)),
        }
    }
}

impl FromStr for Key {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Key> {
        let name = text.trim().to_lowercase();
        let named = NAMES.iter().find(|(_, known)| *known == name).map(|(key, _)| *key);
        let function = || name.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number));
        let key = named.or(name.parse().ok().map(Key::Char)).or(function().map(Key::Function));
        key.with_context(|| {
            let guess = crate::level::did_you_mean(&name, NAMES.iter().map(|(_, name)| *name));
            format!("unknown key `{text}`{guess}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        let others = [Key::Char('f'), Key::Char('é'), Key::Char('['), Key::Function(12)];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(key.to_string().to_uppercase().parse::<Key>().unwrap(), key);
        }
        assert!("spcae".parse::<Key>().unwrap_err().to_string().contains("did you mean \"space\""));
    }
}
