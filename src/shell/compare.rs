//! A comparison in a window. It loops, and needs nobody at the keys.

use super::bindings::Action;
use super::controls::Controls;
use super::notice::Notices;
use super::saved::Saves;
use super::settings::Settings;
use super::sound::{Cue, Sound};
use super::switches::Switches;
use super::{Event, Request, Screen, Store};
use crate::import::Project;
use crate::input::Buttons;
use crate::lab::compare::Comparison;
use crate::video::Canvas;
use anyhow::Result;

pub struct CompareScreen {
    comparison: Comparison,
    project: Project,
    /// Its replay, if any, gives way to whoever presses a button.
    is_demo: bool,
    settings: Settings,
    switches: Switches,
    controls: Controls,
    notices: Notices,
    sound: Sound,
    is_away: bool,
    request: Option<Request>,
    canvas: Canvas,
}

impl CompareScreen {
    pub fn new(
        comparison: Comparison,
        project: Project,
        is_demo: bool,
        store: Option<Box<dyn Store>>,
    ) -> CompareScreen {
        let (mut saves, mut notices) = (Saves::new(store), Notices::default());
        let settings = saves.load().unwrap_or_default();
        saves.take_messages().into_iter().for_each(|message| notices.tell(message));
        let (switches, canvas) = (Switches::new(comparison.budgets()[1]), Comparison::canvas());
        let (controls, sound, is_away, request) = Default::default();
        CompareScreen {
            comparison,
            project,
            is_demo,
            settings,
            switches,
            controls,
            notices,
            sound,
            is_away,
            request,
            canvas,
        }
    }

    fn advance(&mut self) -> Result<()> {
        let pad = self.controls.read(&self.settings.keys);
        if self.is_demo && pad != Buttons::NONE {
            self.comparison.go_live()?;
        }
        if self.comparison.is_over() {
            self.comparison.restart()?;
        }
        let subject = &mut self.comparison.subject().console;
        if subject.budget() != self.switches.budget() {
            subject.set_budget(self.switches.budget());
        }
        if self.comparison.frame(pad)[1] {
            self.sound.events(self.comparison.subject().run());
        }
        self.comparison
            .subject()
            .take_divergence()
            .into_iter()
            .for_each(|message| self.notices.tell(message));
        Ok(())
    }
}

impl Screen for CompareScreen {
    fn title(&self) -> String {
        "compare".into()
    }

    fn scale(&self) -> u32 {
        2
    }

    fn frame_rate_millihertz(&self) -> u32 {
        Comparison::FRAME_RATE_MILLIHERTZ
    }

    fn event(&mut self, event: Event) {
        self.controls.event(event, &self.settings.keys);
        // A show goes on while its presenter is in another window. Only a player needs the pause.
        self.is_away = event == Event::Interrupted && self.comparison.is_attended();
        let Event::Down(key) = event else { return };
        match self.settings.keys.action(key) {
            Some(Action::Menu) => self.request = Some(Request::Quit),
            Some(Action::Start) => self.switches.is_frozen ^= true,
            Some(action) => _ = self.switches.act(action),
            None => {}
        }
    }

    fn start_sound(&mut self, sample_rate_hz: u32) {
        if let Err(error) = self.sound.start(&self.project, sample_rate_hz) {
            self.notices.tell(format!("{error:#}"));
        }
    }

    fn frame(&mut self, samples: &mut Vec<i16>) {
        let is_paused = self.is_still();
        if !is_paused {
            self.notices.fault = self.advance().err().map(|error| format!("{error:#}"));
        }
        self.notices.frame();
        let (music, frame_rate_millihertz) =
            (self.comparison.subject().run().music(), Comparison::FRAME_RATE_MILLIHERTZ);
        self.sound.frame(
            Cue { music, is_paused, drags: false, frame_rate_millihertz },
            &self.settings,
            samples,
        );
    }

    fn picture(&mut self) -> &Canvas {
        let overlays = self.switches.overlays(self.settings.reduced_flashing);
        self.comparison.change_overlays(|it| *it = crate::console::Overlays { meter: true, ..overlays });
        self.comparison.draw(&mut self.canvas);
        self.notices.draw(&mut self.canvas, false);
        &self.canvas
    }

    fn is_still(&self) -> bool {
        self.is_away || self.switches.is_frozen
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn console(&mut self) -> Option<&crate::console::Console> {
        Some(&self.comparison.subject().console)
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}
