//! Shows a canvas at a whole-number scale.

use crate::video::Canvas;
use macroquad::color::WHITE;
use macroquad::math::vec2;
use macroquad::miniquad::window;
use macroquad::texture::{DrawTextureParams, FilterMode, Texture2D, draw_texture_ex};

pub(super) struct Display {
    texture: Texture2D,
    size: [u32; 2],
}

impl Display {
    pub fn new(first: &Canvas) -> Display {
        let texture = Texture2D::from_rgba8(first.width() as u16, first.height() as u16, first.bytes());
        texture.set_filter(FilterMode::Nearest);
        Display { texture, size: [first.width(), first.height()] }
    }

    pub fn picture_size(&self) -> [u32; 2] {
        self.size
    }

    /// In physical pixels.
    pub fn window_size() -> [u32; 2] {
        let (width, height) = window::screen_size();
        [width as u32, height as u32]
    }

    /// The pixel of the picture that is at a point of the window.
    pub fn picture_pixel(&self, point: [f32; 2]) -> [i32; 2] {
        let place = fit(self.size, Display::window_size());
        let scale = place[2] / self.size[0] as i32;
        [0, 1].map(|axis| (point[axis] as i32 - place[axis]).div_euclid(scale))
    }

    pub fn show(&self, picture: &Canvas) {
        self.texture.update_from_bytes(picture.width(), picture.height(), picture.bytes());
        // The window's size is in physical pixels, but macroquad draws in points.
        let [x, y, width, height] =
            fit(self.size, Display::window_size()).map(|pixels| pixels as f32 / window::dpi_scale());
        let stretch = DrawTextureParams { dest_size: Some(vec2(width, height)), ..Default::default() };
        draw_texture_ex(&self.texture, x, y, WHITE, stretch);
    }
}

/// The left, top, width and height of the largest whole multiple of `picture`, centred in `window`.
fn fit(picture: [u32; 2], window: [u32; 2]) -> [i32; 4] {
    let scale = (window[0] / picture[0]).min(window[1] / picture[1]).max(1);
    let [width, height] = picture.map(|pixels| (pixels * scale) as i32);
    [(window[0] as i32 - width) / 2, (window[1] as i32 - height) / 2, width, height]
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn the_scale_is_whole_and_never_less_than_one() {
        assert_eq!(fit([256, 240], [1001, 733]), [116, 6, 768, 720]);
        assert_eq!(fit([256, 240], [1920, 1080]), [448, 60, 1024, 960]);
        assert_eq!(fit([256, 240], [200, 0]), [-28, -120, 256, 240]);
    }
}
