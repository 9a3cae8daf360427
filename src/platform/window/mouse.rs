//! Mouse events, as places in the picture.

use super::display::Display;
use crate::shell::{Device, InputEvent};
use macroquad::miniquad::{EventHandler, MouseButton};

pub(super) struct Mouse<'a> {
    pub display: &'a Display,
    pub events: &'a mut Vec<InputEvent>,
}

impl EventHandler for Mouse<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(InputEvent::Hover(self.display.picture_pixel([x, y])));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(InputEvent::Click(self.display.picture_pixel([x, y]), Device::Keyboard));
        }
    }

    /// Each system has its own unit, so only the direction is used.
    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.events.push(InputEvent::Wheel(if up > 0.0 { -1 } else { 1 }));
        }
    }
}
