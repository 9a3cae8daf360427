//! Putting the picture together.

use super::cards;
use super::menu_layout::MenuLayout;
use super::mode::ShellMode;
use super::notice;
use super::session::Shell;
use crate::lag::console::Overlays;
use crate::playthrough::flow_of;
use crate::video::colour::BLACK;

/// Keeps a hint in play above the meter.
const METER_MARGIN_PX: u32 = 14;

impl Shell {
    pub(super) fn draw(&mut self) {
        self.draw_stage();
        let page = self.menu.page();
        if let Some((page, cursor)) = self.menu.top() {
            let rows = self.rows(page);
            let (heading, help) = (self.heading(page), self.help(page, rows.get(cursor)));
            if let Some(layout) = MenuLayout::of(&self.menu, &rows, &self.canvas) {
                layout.draw(&mut self.canvas, &heading, &help, self.menu.is_rebinding());
            }
        }
        // Asked of the run each time, so that a rewind or a restart clears it.
        let past_limit = match &self.mode {
            ShellMode::Play(play) => play.recorder.run().check_limits(),
            ShellMode::Compare(comparison) => comparison.check_limits(),
            _ => Ok(()),
        };
        let past_limit = past_limit.err().map(|error| self.describe(&error));
        self.notices.draw(&mut self.canvas, past_limit.as_ref(), page.is_some_and(|page| !page.is_bare()));
        let margin_px =
            if page.is_none() && matches!(self.mode, ShellMode::Play(_)) { METER_MARGIN_PX } else { 1 };
        if let Some(line) = self.notices.toast_text().map(String::from).or_else(|| self.hint()) {
            notice::strip(&mut self.canvas, &line, margin_px);
        }
    }

    fn draw_stage(&mut self) {
        let (keys, flow) = (self.key_labels(), flow_of(&self.game));
        let position = self.current_level.as_ref().map(|current_level| &current_level.position);
        let (canvas, score) = (&mut self.canvas, position.and_then(|it| flow.score(&it.variables)));
        let overlays = self.switches.overlays(self.settings.reduced_flashing);
        match &mut self.mode {
            ShellMode::Title => {
                self.pictures.draw_title(canvas, self.project.title(), self.progress.high_score)
            }
            ShellMode::Play(play) if self.card_frames > 0 => {
                let lives = position
                    .and_then(|it| flow.lives(&it.variables))
                    .filter(|_| !self.settings.endless_lives);
                cards::draw_level_card(canvas, play.recorder.run(), lives);
            }
            ShellMode::Play(play) => {
                play.recorder.console.set_view(overlays, &keys);
                play.draw(canvas, self.switches.jump_arcs);
                if let Some(clear) = play.clear.filter(|_| self.menu.top().is_none()) {
                    cards::draw_clear(canvas, clear);
                }
            }
            ShellMode::Compare(comparison) => {
                comparison.set_view(Overlays { meter: true, ..overlays }, &keys);
                comparison.draw(canvas);
            }
            ShellMode::LoadFailed => canvas.clear(BLACK),
            ShellMode::GameOver => cards::draw_game_over(canvas, score),
            ShellMode::Ending => self.pictures.draw_ending(canvas, &keys.fill(self.project.ending()), score),
        }
    }
}
