//! The colours of menus and overlays, from the NES palette, and how colours mix.

use crate::level::Rgba;

pub(crate) const BLACK: Rgba = [0, 0, 0, 255];
pub(crate) const WHITE: Rgba = [252, 252, 252, 255];
pub(crate) const SILVER: Rgba = [188, 188, 188, 255];
pub(crate) const GREY: Rgba = [116, 116, 116, 255];
pub(crate) const NAVY: Rgba = [36, 24, 140, 255];
pub(crate) const SKY: Rgba = [60, 188, 252, 255];
pub(crate) const GREEN: Rgba = [128, 208, 16, 255];
pub(crate) const GOLD: Rgba = [240, 188, 60, 255];
pub(crate) const ORANGE: Rgba = [252, 152, 56, 255];
pub(crate) const RED: Rgba = [216, 40, 0, 255];
pub(crate) const PINK: Rgba = [252, 116, 180, 255];

/// `colour` with another alpha.
pub(crate) const fn faded(colour: Rgba, alpha: u8) -> Rgba {
    [colour[0], colour[1], colour[2], alpha]
}

/// Each channel multiplied, alpha included.
#[inline]
pub(crate) fn tinted(colour: Rgba, tint: Rgba) -> Rgba {
    std::array::from_fn(|channel| ((u32::from(colour[channel]) * u32::from(tint[channel]) + 127) / 255) as u8)
}

/// `top` laid over `bottom`, both with straight alpha.
#[inline]
pub(crate) fn over(top: Rgba, bottom: Rgba) -> Rgba {
    match top[3] {
        255 => top,
        0 => bottom,
        _ => mixed(top, bottom),
    }
}

fn mixed(top: Rgba, bottom: Rgba) -> Rgba {
    let top_share = u32::from(top[3]) * 255;
    let bottom_share = u32::from(bottom[3]) * u32::from(255 - top[3]);
    let total = top_share + bottom_share;
    let mix = |channel: usize| {
        let sum = u32::from(top[channel]) * top_share + u32::from(bottom[channel]) * bottom_share;
        ((sum + total / 2) / total) as u8
    };
    [mix(0), mix(1), mix(2), ((total + 127) / 255) as u8]
}
