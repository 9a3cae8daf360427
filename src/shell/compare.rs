//! The compare view. It loops, needs nobody at the keys, and leaves a game in progress as it was.

use super::menu::Menu;
use super::mode::{ShellMode, Suspended};
use super::screen::Request;
use super::session::Shell;
use crate::import::Entry;
use crate::input::Buttons;
use crate::lag::budget::Budget;
use crate::replay::demo;
use crate::tools::compare::Comparison;
use anyhow::Result;

impl Shell {
    /// Compares `entry` with the budget off and on, playing its demo if it has one.
    pub fn compare(&mut self, entry: &Entry) {
        let build = || {
            let (level, demo) = (self.project.load_entry(entry)?.into(), demo(&self.project, entry)?);
            let budgets = [Budget::OFF, self.switches.armed];
            let comparison = Comparison::new(&self.game, level, self.rules, budgets, demo.map(Into::into))?;
            anyhow::Ok(comparison.yielding_to_player())
        };
        match build() {
            Ok(comparison) => {
                let switches = self.switches;
                let (mode, menu) = self.show_comparison(comparison);
                self.suspended.get_or_insert(Suspended { mode, menu, switches });
            }
            Err(error) => self.notices.tell(self.describe(&error)),
        }
    }

    /// Returns what it replaced.
    pub(super) fn show_comparison(&mut self, comparison: Comparison) -> (ShellMode, Menu) {
        self.switches.set_budget(comparison.budgets()[1]);
        self.switches.is_frozen = false;
        self.canvas = Comparison::canvas();
        self.sound.restart_music();
        (
            std::mem::replace(&mut self.mode, ShellMode::Compare(comparison.into())),
            std::mem::take(&mut self.menu),
        )
    }

    pub(super) fn leave_comparison(&mut self) {
        let Some(Suspended { mode, menu, switches }) = self.suspended.take() else {
            return self.requests.push_back(Request::Quit);
        };
        (self.mode, self.menu, self.switches) = (mode, menu, switches);
        (self.canvas, self.notices.fault) = (crate::video::Canvas::screen(), None);
    }

    pub(super) fn advance_comparison(&mut self) -> Result<()> {
        let is_stopped = self.is_paused() || self.switches.is_frozen;
        let ShellMode::Compare(comparison) = &mut self.mode else { return Ok(()) };
        comparison.set_budget(1, self.switches.budget());
        if is_stopped {
            self.controls.forget_taps();
            return Ok(());
        }
        let pad = self.controls.read(&self.settings.keys);
        if pad != Buttons::NONE {
            comparison.drop_demo()?;
        }
        if comparison.is_over() {
            comparison.restart()?;
        }
        if comparison.frame(pad)[1] {
            self.sound.events(comparison.subject().run());
        }
        if let Some(message) = comparison.subject().take_divergence() {
            self.notices.tell(message);
        }
        Ok(())
    }
}
