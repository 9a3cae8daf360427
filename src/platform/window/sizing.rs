//! Decides the window's size as the scale, the picture and full screen change. Sizes are physical pixels.

type Size = [u32; 2];

/// The compare view is too small to read below this scale.
const WIDE_PICTURE_SCALE: u32 = 2;

/// The size that a window should open at.
pub(super) fn size_for(picture: Size, scale: u32) -> Size {
    let is_wide = picture != crate::video::Canvas::SCREEN;
    picture.map(|pixels| pixels * if is_wide { WIDE_PICTURE_SCALE } else { scale })
}

/// Each method returns the size to ask for, if any.
#[derive(Default)]
pub(super) struct Sizing {
    /// While in full screen, the size to return to. Windows does not remember it.
    windowed: Option<Size>,
    /// While the window is widened for the compare view, the size to return to.
    before_widening: Option<Size>,
}

impl Sizing {
    pub fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }

    pub fn toggle_full_screen(&mut self, window: Size) -> Option<Size> {
        let windowed = self.windowed.take();
        if windowed.is_none() {
            self.windowed = Some(window);
        }
        windowed
    }

    /// In full screen it waits until that ends.
    pub fn resize(&mut self, size: Size) -> Option<Size> {
        match &mut self.windowed {
            Some(windowed) => {
                *windowed = size;
                None
            }
            None => Some(size),
        }
    }

    pub fn change_picture(&mut self, picture: Size, window: Size) -> Option<Size> {
        let (window, needed) = (self.windowed.unwrap_or(window), size_for(picture, 1));
        if let Some(before) = self.before_widening.take() {
            return self.resize(before);
        }
        if window[0] >= needed[0] && window[1] >= needed[1] {
            return None;
        }
        self.before_widening = Some(window);
        self.resize([window[0].max(needed[0]), window[1].max(needed[1])])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_full_screen_returns_to_the_last_size_or_to_a_scale_chosen_meanwhile() {
        let mut sizing = Sizing::default();
        assert_eq!(sizing.toggle_full_screen([800, 700]), None);
        assert_eq!(sizing.toggle_full_screen([1920, 1080]), Some([800, 700]));
        sizing.toggle_full_screen([800, 700]);
        assert_eq!(sizing.resize([512, 480]), None);
        assert_eq!(sizing.toggle_full_screen([1920, 1080]), Some([512, 480]));
    }

    #[test]
    fn the_compare_view_widens_a_small_window_until_it_is_left() {
        let mut sizing = Sizing::default();
        assert_eq!(sizing.change_picture([536, 332], [768, 720]), Some([1072, 720]));
        assert_eq!(sizing.change_picture([256, 240], [1072, 720]), Some([768, 720]));
        assert_eq!(sizing.change_picture([536, 332], [1400, 900]), None);
    }
}
