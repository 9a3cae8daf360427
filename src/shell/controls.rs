//! Key events, which come at any moment, turned into the buttons of each frame.

use super::bindings::Bindings;
use super::key::Key;
use super::screen::InputEvent;
use crate::input::{Action, Buttons};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Controls {
    held: BTreeSet<Key>,
    /// Presses that no frame has seen yet.
    unseen: Buttons,
    last_read: Buttons,
}

impl Controls {
    pub fn event(&mut self, event: InputEvent, bindings: &Bindings) {
        match event {
            InputEvent::Down(key) => {
                if let Some(action) = bindings.action(key).filter(|action| !self.holds(*action, bindings)) {
                    self.unseen |= action.button();
                }
                self.held.insert(key);
            }
            InputEvent::Up(key) => drop(self.held.remove(&key)),
            InputEvent::Interrupted => *self = Controls::default(),
            InputEvent::Click(..) | InputEvent::Hover(_) | InputEvent::Wheel(_) => {}
        }
    }

    pub fn holds(&self, action: Action, bindings: &Bindings) -> bool {
        self.held.iter().any(|key| bindings.action(*key) == Some(action))
    }

    /// The buttons for one frame. A tap since the last frame counts as held for this one; a button let go
    /// and pressed again in that time is up for this one, so that the game sees a second press.
    pub fn read(&mut self, bindings: &Bindings) -> Buttons {
        let actions = self.held.iter().filter_map(|key| bindings.action(*key));
        let wanted = actions.fold(self.unseen, |buttons, action| buttons | action.button());
        self.unseen = self.unseen.without(self.unseen.without(self.last_read));
        self.last_read = wanted.without(self.unseen);
        self.last_read
    }

    /// For a key that a menu has used, so that it does not also jump once the menu is gone.
    pub fn ignore_until_released(&mut self, key: Key, bindings: &Bindings) {
        self.held.remove(&key);
        self.unseen = self.unseen.without(bindings.action(key).map_or(Buttons::NONE, Action::button));
    }

    /// Drops taps that were made while the game was not running.
    pub fn forget_taps(&mut self) {
        self.unseen = Buttons::NONE;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether A is held on each frame, given the events before each.
    fn jumps(frames: &[&[InputEvent]]) -> Vec<bool> {
        let (mut controls, bindings) = (Controls::default(), Bindings::default());
        let frame = |events: &&[InputEvent]| {
            for event in events.iter() {
                controls.event(*event, &bindings);
            }
            controls.read(&bindings).has(Buttons::A)
        };
        frames.iter().map(frame).collect()
    }

    const DOWN: InputEvent = InputEvent::Down(Key::Space);
    const UP: InputEvent = InputEvent::Up(Key::Space);

    #[test]
    fn a_tap_between_two_frames_is_exactly_one_press() {
        assert_eq!(jumps(&[&[], &[DOWN, UP], &[], &[]]), [false, true, false, false]);
    }

    #[test]
    fn a_quick_second_press_is_a_second_press() {
        assert_eq!(jumps(&[&[DOWN], &[UP, DOWN], &[], &[UP]]), [true, false, true, false]);
        assert_eq!(jumps(&[&[DOWN, UP], &[DOWN, UP], &[], &[]]), [true, false, true, false]);
    }

    #[test]
    fn two_keys_for_one_button_hold_it_until_both_are_up() {
        let x = Key::Char('x');
        assert_eq!(
            jumps(&[&[DOWN], &[InputEvent::Down(x)], &[UP], &[InputEvent::Up(x)]]),
            [true, true, true, false]
        );
    }

    #[test]
    fn losing_focus_lets_go() {
        assert_eq!(jumps(&[&[DOWN], &[InputEvent::Interrupted], &[DOWN]]), [true, false, true]);
    }
}
