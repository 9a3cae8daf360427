//! Gamepads through gilrs, which also notices those plugged in later.

use super::pad_keys::{PadKeys, Report};
use crate::shell::{InputEvent, Pad};
use gilrs::{Axis, Button, EventType, Gilrs};

pub(super) struct Pads {
    driver: Gilrs,
    keys: PadKeys,
}

impl Pads {
    /// `None` if this system cannot read pads.
    pub fn open() -> Option<Pads> {
        // With no force feedback, gilrs starts no thread that wakes while the game is paused.
        let driver = gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Some(Pads { driver, keys: PadKeys::default() })
    }

    /// Appends what has happened since the last call.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>) {
        while let Some(event) = self.driver.next_event() {
            if let Some(report) = translate(event.event) {
                self.keys.report(event.id.into(), report, events);
            }
        }
    }
}

fn translate(event: EventType) -> Option<Report> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => Report::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => Report::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Report::StickX(tilt),
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Report::StickY(-tilt),
        EventType::Disconnected => Report::Unplugged,
        _ => return None,
    })
}

fn button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::L1,
        Button::RightTrigger => Pad::R1,
        Button::LeftTrigger2 => Pad::L2,
        Button::RightTrigger2 => Pad::R2,
        Button::LeftThumb => Pad::L3,
        Button::RightThumb => Pad::R3,
        Button::Start => Pad::Start,
        Button::Select => Pad::Select,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
