//! Keys, pads, the screen and the sound device. It shows any [`Screen`], and knows nothing of the game.

mod clock;
mod display;
mod keyboard;
mod open;
mod pacer;
mod pad_keys;
mod pads;
mod speaker;

pub use open::run;

use crate::shell::{Request, Screen};
use anyhow::Result;
use clock::Clock;
use display::Display;
use keyboard::Keyboard;
use macroquad::input::{self, utils};
use macroquad::window::{next_frame, set_fullscreen};
use pacer::Pacer;
use pads::Pads;
use speaker::Speaker;

/// Between pictures of a still screen. A key cannot cut the sleep short, so it is shorter with the focus.
const STILL_SECONDS_FOCUSED: f64 = 0.1;
const STILL_SECONDS_UNFOCUSED: f64 = 0.2;
/// Going full screen can drop the focus and repeat the key that asked for it. Both are ignored this long.
const FULL_SCREEN_SETTLES_SECONDS: f64 = 0.7;

struct Session {
    screen: Box<dyn Screen>,
    display: Display,
    keyboard: Keyboard,
    pads: Option<Pads>,
    speaker: Option<Speaker>,
    clock: Clock,
    pacer: Pacer,
    full_screen: bool,
    settled_at: f64,
}

impl Session {
    async fn run(mut screen: Box<dyn Screen>) -> Result<()> {
        input::prevent_quit();
        let subscriber = utils::register_input_subscriber();
        // The first picture does not wait for the devices, which can be slow to open.
        let display = Display::new(screen.picture());
        display.show(screen.picture());
        next_frame().await;
        let speaker = Speaker::open();
        speaker.iter().for_each(|speaker| screen.start_sound(speaker.sample_rate_hz()));
        let mut session = Session {
            screen,
            display,
            keyboard: Keyboard::default(),
            pads: Pads::open(),
            speaker,
            clock: Clock::start(),
            pacer: Pacer::default(),
            full_screen: false,
            settled_at: 0.0,
        };
        while !input::is_quit_requested() {
            utils::repeat_all_miniquad_input(&mut session.keyboard, subscriber);
            session.deliver_input();
            session.run_frames();
            if !session.serve_requests() {
                break;
            }
            session.display.show(session.screen.picture());
            next_frame().await;
        }
        session.screen.close()
    }

    fn deliver_input(&mut self) {
        let mut events = self.keyboard.take_events();
        if self.clock.seconds() < self.settled_at {
            events.retain(|event| *event != crate::shell::Event::Interrupted);
        }
        if let Some(pads) = &mut self.pads {
            let from_keyboard = events.len();
            pads.poll(&mut events);
            // Pads report to every program at once.
            if !self.keyboard.has_focus() {
                events.truncate(from_keyboard);
            }
        }
        events.into_iter().for_each(|event| self.screen.event(event));
        if self.keyboard.take_full_screen() && self.clock.seconds() >= self.settled_at {
            self.toggle_full_screen();
        }
    }

    fn run_frames(&mut self) {
        let rate_hz = f64::from(self.screen.frame_rate_millihertz()) / 1000.0;
        let rest = match (self.screen.is_still(), self.keyboard.has_focus()) {
            (false, _) => 0.0,
            (true, true) => STILL_SECONDS_FOCUSED,
            (true, false) => STILL_SECONDS_UNFOCUSED,
        };
        self.clock.sleep(self.pacer.wait(self.clock.seconds(), rate_hz).max(rest));
        let mut samples = Vec::new();
        for _ in 0..self.pacer.frames(self.clock.seconds(), rate_hz) {
            self.screen.frame(&mut samples);
        }
        self.speaker.iter_mut().for_each(|speaker| speaker.push(&samples));
    }

    /// False once the screen has asked to quit.
    fn serve_requests(&mut self) -> bool {
        while let Some(request) = self.screen.take_request() {
            match request {
                Request::Scale(_) if self.full_screen => {}
                Request::Scale(scale) => self.display.resize(scale),
                Request::ToggleFullScreen => self.toggle_full_screen(),
                Request::Quit => return false,
            }
        }
        true
    }

    fn toggle_full_screen(&mut self) {
        self.full_screen = !self.full_screen;
        self.settled_at = self.clock.seconds() + FULL_SCREEN_SETTLES_SECONDS;
        set_fullscreen(self.full_screen);
        input::show_mouse(!self.full_screen);
    }
}
