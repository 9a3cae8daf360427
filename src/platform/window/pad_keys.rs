//! Any number of gamepads, from any driver, as one set of keys.

use crate::shell::{InputEvent, Key, Pad};
use std::collections::BTreeSet;

/// A stick presses at one tilt and lets go at a smaller one, so that it cannot chatter.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;

/// What a driver says about one pad.
#[derive(Clone, Copy, Debug)]
pub(super) enum Report {
    Button(Pad, bool),
    /// From -1, left, to 1.
    StickX(f32),
    /// From -1, up, to 1.
    StickY(f32),
    Unplugged,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PadInput {
    Button,
    Stick,
}

#[derive(Default)]
pub(super) struct PadKeys {
    held: BTreeSet<(usize, PadInput, Pad)>,
}

impl PadKeys {
    /// Takes a report from the pad with this id, and appends the events that it causes.
    pub fn report(&mut self, id: usize, report: Report, events: &mut Vec<InputEvent>) {
        let before = self.buttons();
        match report {
            Report::Button(button, down) => self.set((id, PadInput::Button, button), down),
            Report::StickX(tilt) => self.tilt(id, [(Pad::Left, -tilt), (Pad::Right, tilt)]),
            Report::StickY(tilt) => self.tilt(id, [(Pad::Up, -tilt), (Pad::Down, tilt)]),
            Report::Unplugged => self.held.retain(|(holder, ..)| *holder != id),
        }
        let after = self.buttons();
        events.extend(before.difference(&after).map(|button| InputEvent::Up(Key::Pad(*button))));
        events.extend(after.difference(&before).map(|button| InputEvent::Down(Key::Pad(*button))));
        if matches!(report, Report::Unplugged) {
            events.push(InputEvent::Interrupted);
        }
    }

    fn buttons(&self) -> BTreeSet<Pad> {
        self.held.iter().map(|(.., button)| *button).collect()
    }

    fn tilt(&mut self, id: usize, directions: [(Pad, f32); 2]) {
        for (direction, tilt) in directions {
            let hold = (id, PadInput::Stick, direction);
            self.set(hold, tilt >= if self.held.contains(&hold) { RELEASE_TILT } else { PRESS_TILT });
        }
    }

    fn set(&mut self, hold: (usize, PadInput, Pad), down: bool) {
        if down {
            self.held.insert(hold);
        } else {
            self.held.remove(&hold);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Key = Key::Pad(Pad::Left);
    const RIGHT: Key = Key::Pad(Pad::Right);

    fn events(reports: &[(usize, Report)]) -> Vec<InputEvent> {
        let (mut keys, mut events) = (PadKeys::default(), Vec::new());
        for (id, report) in reports.iter() {
            keys.report(*id, *report, &mut events);
        }
        events
    }

    #[test]
    fn a_stick_neither_drifts_nor_chatters() {
        let tilts = [0.2, 0.49, 0.51, 0.48, 0.52, -1.0, 0.0].map(|tilt| (0, Report::StickX(tilt)));
        assert_eq!(
            events(&tilts),
            [InputEvent::Down(RIGHT), InputEvent::Up(RIGHT), InputEvent::Down(LEFT), InputEvent::Up(LEFT)]
        );
    }

    #[test]
    fn a_resting_stick_does_not_let_go_of_the_direction_pad() {
        let reports = [(0, Report::Button(Pad::Left, true)), (0, Report::StickX(0.01))];
        assert_eq!(events(&reports), [InputEvent::Down(LEFT)]);
    }

    #[test]
    fn unplugging_lets_go_and_pauses_and_a_new_pad_just_works() {
        let reports =
            [(0, Report::StickX(1.0)), (0, Report::Unplugged), (7, Report::Button(Pad::Right, true))];
        assert_eq!(
            events(&reports),
            [
                InputEvent::Down(RIGHT),
                InputEvent::Up(RIGHT),
                InputEvent::Interrupted,
                InputEvent::Down(RIGHT)
            ]
        );
    }
}
