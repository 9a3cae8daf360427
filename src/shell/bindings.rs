//! What the player can do, and which keys do it.

use super::Key;
use super::saved::Named;
use crate::input::Buttons;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Run,
    Start,
    Select,
    Menu,
    Budget,
    BudgetDown,
    BudgetUp,
    HitBoxes,
    JumpArcs,
    Costs,
    Flicker,
    Bumps,
    Freeze,
    StepTick,
    StepFrame,
    SlowMotion,
    Rewind,
    AddEnemy,
    RemoveEnemy,
}

/// Each action with its name on screen and its first keys.
const ACTIONS: [(Action, &str, &str); 24] = [
    (Action::Left, "Left", "left a pad-left"),
    (Action::Right, "Right", "right d pad-right"),
    (Action::Up, "Up", "up w pad-up"),
    (Action::Down, "Down", "down s pad-down"),
    (Action::Jump, "Jump", "x space pad-south pad-east"),
    (Action::Run, "Run, throw", "z c shift pad-west pad-north"),
    (Action::Start, "Pause", "enter pad-start"),
    (Action::Select, "Select", "tab"),
    (Action::Menu, "Menu", "esc pad-select"),
    (Action::Budget, "Budget", "b pad-r1"),
    (Action::BudgetDown, "Budget -", "["),
    (Action::BudgetUp, "Budget +", "]"),
    (Action::HitBoxes, "Hit boxes", "h"),
    (Action::JumpArcs, "Jump arcs", "j"),
    (Action::Costs, "Cost graph", "o"),
    (Action::Flicker, "Flicker", "l"),
    (Action::Bumps, "Enemies bump", "k"),
    (Action::Freeze, "Freeze", "p"),
    (Action::StepTick, "Step tick", "t"),
    (Action::StepFrame, "Step frame", "f"),
    (Action::SlowMotion, "Slow motion", "m"),
    (Action::Rewind, "Rewind", "r pad-l1"),
    (Action::AddEnemy, "Add enemy", "e"),
    (Action::RemoveEnemy, "Take enemy", "q"),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        ACTIONS.into_iter().map(|(action, ..)| action)
    }

    pub fn label(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    /// The console's button that it holds, if any.
    pub fn button(self) -> Buttons {
        match self {
            Action::Left => Buttons::LEFT,
            Action::Right => Buttons::RIGHT,
            Action::Up => Buttons::UP,
            Action::Down => Buttons::DOWN,
            Action::Jump => Buttons::A,
            Action::Run => Buttons::B,
            Action::Select => Buttons::SELECT,
            _ => Buttons::NONE,
        }
    }
}

/// The keys and pad buttons of every action. No key does two things.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Vec<Named<Key>>>")]
pub(super) struct Bindings(BTreeMap<Action, Vec<Named<Key>>>);

impl Default for Bindings {
    fn default() -> Bindings {
        let keys = |names: &str| names.split(' ').flat_map(str::parse).map(Named).collect();
        Bindings(ACTIONS.into_iter().map(|(action, _, names)| (action, keys(names))).collect())
    }
}

/// Actions that a file leaves out keep those of their first keys that are still free.
impl From<BTreeMap<Action, Vec<Named<Key>>>> for Bindings {
    fn from(stated: BTreeMap<Action, Vec<Named<Key>>>) -> Bindings {
        let mut bindings = Bindings::default();
        for (action, keys) in stated {
            bindings.0.values_mut().for_each(|others| others.retain(|key| !keys.contains(key)));
            bindings.0.insert(action, keys);
        }
        bindings
    }
}

impl Bindings {
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = self.0.iter().find(|(_, keys)| keys.contains(&Named(key))).map(|(action, _)| *action);
        // However keys are bound, the menu that can put them right stays in reach.
        if key == Key::Escape { Some(Action::Menu) } else { bound }
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.get(&action).into_iter().flatten().map(|key| key.0)
    }

    /// The name of the first key for `action`, for a hint on screen.
    pub fn label(&self, action: Action) -> String {
        self.keys(action).min_by_key(|key| key.is_pad()).map_or("-".into(), Key::label)
    }

    /// Makes `key` the only one for `action` on its device. An action left with none there gets the keys
    /// that `action` gave up, so that a swap takes one step.
    pub fn bind(&mut self, action: Action, key: Key) {
        let same_device = |other: &Named<Key>| other.0.is_pad() == key.is_pad();
        let loser = self.action(key).filter(|loser| *loser != action);
        let keys = self.0.entry(action).or_default();
        let given_up: Vec<_> = keys.extract_if(.., |other| same_device(other)).collect();
        keys.push(Named(key));
        if let Some(keys) = loser.and_then(|loser| self.0.get_mut(&loser)) {
            keys.retain(|other| other.0 != key);
            if !keys.iter().any(same_device) {
                keys.extend(given_up.into_iter().filter(|other| other.0 != Key::Escape));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Pad;
    use super::*;

    #[test]
    fn the_table_is_in_order_and_every_first_key_does_its_own_action() {
        let bindings = Bindings::default();
        for (index, (action, _, names)) in ACTIONS.into_iter().enumerate() {
            assert_eq!(action as usize, index);
            for name in names.split(' ') {
                assert_eq!(bindings.action(name.parse().unwrap()), Some(action));
            }
        }
    }

    #[test]
    fn taking_another_actions_only_key_swaps_and_spares_the_pad() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Budget, Key::Char('h'));
        assert_eq!(bindings.action(Key::Char('h')), Some(Action::Budget));
        assert_eq!(bindings.action(Key::Char('b')), Some(Action::HitBoxes));
        assert_eq!(bindings.action(Key::Pad(Pad::R1)), Some(Action::Budget));
    }
}
