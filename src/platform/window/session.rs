//! The loop of an open window.

use super::clock::Clock;
use super::display::Display;
use super::keyboard::{CharacterOrder, Keyboard};
use super::mouse::Mouse;
use super::pads::Pads;
use super::sizing::{Sizing, size_for};
use super::speaker::Speaker;
use crate::shell::{InputEvent, Pacer, Request, Screen, USUAL_SCALE};
use anyhow::Result;
use macroquad::input::{self, utils};
use macroquad::miniquad::window::{set_ime_enabled, set_window_size};
use macroquad::window::{next_frame, set_fullscreen};

/// Between pictures of a still screen. A key cannot cut the sleep short, so it is shorter with the focus.
const STILL_SECONDS_FOCUSED: f64 = 0.1;
const STILL_SECONDS_UNFOCUSED: f64 = 0.2;
/// Going full screen can drop the focus and repeat the key that asked for it. Both are ignored this long.
const FULL_SCREEN_SETTLES_SECONDS: f64 = 0.7;
/// On macOS a window that is moved is reported as having lost the focus.
const IS_FOCUS_RELIABLE: bool = !cfg!(target_os = "macos");

pub(super) struct Session {
    screen: Box<dyn Screen>,
    display: Display,
    keyboard: Keyboard,
    pads: Option<Pads>,
    speaker: Option<Speaker>,
    clock: Clock,
    pacer: Pacer,
    sizing: Sizing,
    settled_at: f64,
}

impl Session {
    pub async fn run(mut screen: Box<dyn Screen>, order: CharacterOrder) -> Result<()> {
        input::prevent_quit();
        // An input method would take the letter keys for itself.
        set_ime_enabled(false);
        let [for_keys, for_mouse] = [(); 2].map(|()| utils::register_input_subscriber());
        // The first picture does not wait for the devices, which can be slow to open.
        let display = Display::new(screen.picture());
        display.show(screen.picture());
        next_frame().await;
        let speaker = Speaker::open();
        if let Some(speaker) = &speaker {
            screen.start_sound(speaker.sample_rate_hz());
        }
        let mut session = Session {
            screen,
            display,
            keyboard: Keyboard::new(order),
            pads: Pads::open(),
            speaker,
            clock: Clock::start(),
            pacer: Pacer::default(),
            sizing: Sizing::default(),
            settled_at: 0.0,
        };
        while !input::is_quit_requested() {
            utils::repeat_all_miniquad_input(&mut session.keyboard, for_keys);
            let mut events = session.keyboard.take_events();
            utils::repeat_all_miniquad_input(
                &mut Mouse { display: &session.display, events: &mut events },
                for_mouse,
            );
            session.deliver_input(events);
            session.run_frames();
            if !session.serve_requests() {
                break;
            }
            session.show();
            next_frame().await;
        }
        session.screen.close()
    }

    fn show(&mut self) {
        let picture = self.screen.picture();
        let size = [picture.width(), picture.height()];
        if size != self.display.picture_size() {
            self.display = Display::new(picture);
            resize(self.sizing.change_picture(size, Display::window_size()));
        }
        self.display.show(picture);
    }

    fn deliver_input(&mut self, mut events: Vec<InputEvent>) {
        if self.clock.seconds() < self.settled_at {
            events.retain(|event| *event != InputEvent::Interrupted);
        }
        if let Some(pads) = &mut self.pads {
            let from_keyboard = events.len();
            pads.poll(&mut events);
            // Pads report to every program at once.
            if IS_FOCUS_RELIABLE && !self.keyboard.has_focus() {
                events.truncate(from_keyboard);
            }
        }
        for event in events {
            // In full screen the pointer shows only while it is being used.
            if self.sizing.is_full_screen() && matches!(event, InputEvent::Hover(_) | InputEvent::Down(_)) {
                input::show_mouse(matches!(event, InputEvent::Hover(_)));
            }
            self.screen.event(event);
        }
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
        if let Some(speaker) = &mut self.speaker {
            speaker.push(&samples);
            if let Some(sample_rate_hz) = speaker.follow_device(self.clock.seconds()) {
                self.screen.start_sound(sample_rate_hz);
            }
        }
    }

    /// False once the screen has asked to quit.
    fn serve_requests(&mut self) -> bool {
        while let Some(request) = self.screen.take_request() {
            match request {
                Request::Rescale => {
                    let scale = self.screen.scale().unwrap_or(USUAL_SCALE.into());
                    resize(self.sizing.resize(size_for(self.display.picture_size(), scale)));
                }
                Request::ToggleFullScreen => self.toggle_full_screen(),
                Request::Quit => return false,
            }
        }
        true
    }

    fn toggle_full_screen(&mut self) {
        let windowed_size = self.sizing.toggle_full_screen(Display::window_size());
        self.settled_at = self.clock.seconds() + FULL_SCREEN_SETTLES_SECONDS;
        set_fullscreen(self.sizing.is_full_screen());
        input::show_mouse(!self.sizing.is_full_screen());
        resize(windowed_size);
    }
}

fn resize(size: Option<[u32; 2]>) {
    if let Some([width, height]) = size {
        set_window_size(width, height);
    }
}
