//! What each menu item, and each lab key, does.

use super::bindings::{Action, Bindings};
use super::flow::Stage;
use super::menu::{Menu, Nudge};
use super::pages::{Item, Page, on_or_off};
use super::saved::Named;
use super::settings::Settings;
use super::{Key, Request, Shell};
use crate::budget::Kind;
use crate::sim::{Command, Feel, Tricks};

/// What the menu's Rewind is worth, in frames of holding the key.
const REWIND_FRAMES: u32 = 30;
const MAX_SLOTS: u16 = 20;

impl Shell {
    pub(super) fn steer_menu(&mut self, key: Key) {
        if let Some(action) = self.menu.rebinding.take() {
            if key != Key::Escape {
                let loser = self.settings.keys.action(key).filter(|loser| *loser != action);
                self.change_settings(|it| it.keys.bind(action, key));
                if let Some(loser) = loser {
                    self.notices.toast(format!(
                        "{} is now on {}",
                        loser.label(),
                        self.settings.keys.label(loser)
                    ));
                }
            }
            return;
        }
        let (Some((page, cursor)), Some(nudge)) = (self.menu.top(), Nudge::of(key, &self.settings.keys))
        else {
            return;
        };
        let rows = self.rows(page);
        self.sound.effect(if nudge == Nudge::Choose { "confirm" } else { "select" });
        match (nudge, rows.get(cursor)) {
            (Nudge::Move(by), _) => self.menu.step(by, rows.len()),
            (Nudge::Back, _) if page == Page::Title => self.menu.open(Page::Options),
            (Nudge::Back, _) => self.menu.back(),
            (Nudge::Turn(by), Some(row)) => self.turn(row.item, by),
            (Nudge::Choose, Some(row)) => self.choose(row.item),
            (_, None) => {}
        }
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Open(page) => self.menu.open(page),
            Item::Back => self.menu.back(),
            Item::Begin(index) => self.begin(index),
            Item::Restart => self.restart(),
            Item::ToTitle => self.show_title(),
            Item::Quit => self.requests.push_back(Request::Quit),
            Item::FullScreen => self.requests.push_back(Request::ToggleFullScreen),
            Item::Bind(action) => self.menu.rebinding = Some(action),
            Item::ResetKeys => self.change_settings(|it| it.keys = Bindings::default()),
            Item::Act(Action::Rewind) => {
                self.switches.is_frozen = true;
                self.play().into_iter().for_each(|play| play.rewind(REWIND_FRAMES));
            }
            Item::Act(action) => self.act(action),
            Item::Slots if self.rules.tricks.slots.is_some() => {
                self.command(Command::Tricks(Tricks { slots: None, ..self.rules.tricks }))
            }
            _ => self.turn(item, 1),
        }
    }

    /// Items with no value ignore it.
    fn turn(&mut self, item: Item, by: i8) {
        let tricks = self.rules.tricks;
        match item {
            Item::MusicVolume => self.change_settings(|it| it.music_volume.turn(by)),
            Item::EffectsVolume => self.change_settings(|it| it.effects_volume.turn(by)),
            Item::Scale => {
                self.change_settings(|it| it.scale.turn(by));
                self.requests.push_back(Request::Scale(self.settings.scale.0.into()));
            }
            Item::Feel => {
                let feel = if self.rules.feel == Feel::Classic { Feel::Forgiving } else { Feel::Classic };
                self.change_settings(|it| it.feel = Named(feel));
                self.command(Command::Feel(feel));
            }
            Item::UsualBudget => {
                self.switches.cycle_budget(by);
                // A price list has no name to be saved by.
                let budget = Some(self.switches.budget()).filter(|it| !matches!(it.0, Kind::PriceList(_)));
                self.change_settings(|it| it.budget = budget.map_or(it.budget, Named));
            }
            Item::Speed => self.change_settings(|it| it.speed_tenths.turn(by)),
            Item::EndlessLives => self.change_settings(|it| it.endless_lives ^= true),
            Item::ReducedFlashing => self.change_settings(|it| it.reduced_flashing ^= true),
            Item::Budget => self.switches.cycle_budget(by),
            Item::Count => self.switches.step_count(by),
            Item::MusicDrags => self.switches.music_drags ^= true,
            Item::Alternate => {
                self.command(Command::Tricks(Tricks { alternate: !tricks.alternate, ..tricks }))
            }
            Item::Grid => self.command(Command::Tricks(Tricks { grid: !tricks.grid, ..tricks })),
            Item::Slots => {
                let slots =
                    tricks.slots.map_or(Tricks::CLASSIC_SLOTS, |it| it.saturating_add_signed(by.into()));
                self.command(Command::Tricks(Tricks {
                    slots: Some(slots).filter(|it| (1..=MAX_SLOTS).contains(it)),
                    ..tricks
                }));
            }
            Item::Act(action) if action == Action::Bumps || self.switches.flag(action).is_some() => {
                self.act(action)
            }
            _ => {}
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.saves.update(&mut self.settings, change);
    }

    fn command(&mut self, command: Command) {
        if self.play().is_some_and(|play| !play.apply(command)) {
            return self.notices.toast("Not while a replay is playing");
        }
        match command {
            Command::Tricks(tricks) => self.rules.tricks = tricks,
            Command::Feel(feel) => self.rules.feel = feel,
            Command::AddEnemy | Command::RemoveEnemy => {}
        }
    }

    /// A key that is not one of the console's buttons.
    pub(super) fn act(&mut self, action: Action) {
        let tricks = self.rules.tricks;
        match action {
            Action::Menu | Action::Start => {
                self.sound.effect("pause");
                self.menu = Menu::showing(Page::Pause);
            }
            Action::StepTick | Action::StepFrame if matches!(self.stage, Stage::Play(_)) => {
                self.switches.is_frozen = true;
                if let Some(play) = self.play() {
                    play.is_fair = false;
                    if action == Action::StepTick {
                        play.deck.console.finish_tick();
                    }
                }
                self.run_frame();
            }
            Action::AddEnemy => self.command(Command::AddEnemy),
            Action::RemoveEnemy => self.command(Command::RemoveEnemy),
            Action::Bumps => {
                self.notices.toast(format!("{}: {}", action.label(), on_or_off(!tricks.bumps)));
                self.command(Command::Tricks(Tricks { bumps: !tricks.bumps, ..tricks }));
            }
            Action::Budget | Action::BudgetDown | Action::BudgetUp | Action::Freeze => {
                _ = self.switches.act(action)
            }
            _ if self.switches.act(action) => {
                let is_on = self.switches.flag(action).is_some_and(|flag| *flag);
                self.notices.toast(format!("{}: {}", action.label(), on_or_off(is_on)));
            }
            _ => {}
        }
    }
}
