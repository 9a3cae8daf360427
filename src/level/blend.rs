//! Tiled's blend modes, which are those of the W3C's Compositing and Blending.

use super::Rgba;

/// How a layer's colours combine with what is behind them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl Blend {
    /// The mode that Tiled saves as `name`.
    pub fn named(name: &str) -> Option<Blend> {
        Some(match name {
            "normal" => Blend::Normal,
            "add" => Blend::Add,
            "multiply" => Blend::Multiply,
            "screen" => Blend::Screen,
            "overlay" => Blend::Overlay,
            "darken" => Blend::Darken,
            "lighten" => Blend::Lighten,
            "color-dodge" => Blend::ColourDodge,
            "color-burn" => Blend::ColourBurn,
            "hard-light" => Blend::HardLight,
            "soft-light" => Blend::SoftLight,
            "difference" => Blend::Difference,
            "exclusion" => Blend::Exclusion,
            _ => return None,
        })
    }

    /// `top` laid on `bottom`, both with straight alpha.
    pub fn mix(self, top: Rgba, bottom: Rgba) -> Rgba {
        if top[3] == 0 {
            return bottom;
        }
        let [top, bottom] = [top, bottom].map(|colour| colour.map(|part| f32::from(part) / 255.0));
        let (sum, overlap) = (top[3] + bottom[3], top[3] * bottom[3]);
        let alpha = if self == Blend::Add { sum.min(1.0) } else { sum - overlap };
        let channel = |part: usize| {
            let premultiplied = top[part] * (top[3] - overlap)
                + bottom[part] * (bottom[3] - overlap)
                + self.channel(top[part], bottom[part]) * overlap;
            premultiplied / alpha
        };
        [channel(0), channel(1), channel(2), alpha].map(|part| (part * 255.0 + 0.5) as u8)
    }

    /// One channel, from 0 to 1, where both colours are opaque.
    fn channel(self, top: f32, bottom: f32) -> f32 {
        match self {
            Blend::Normal => top,
            Blend::Add => top + bottom,
            Blend::Multiply => top * bottom,
            Blend::Screen => top + bottom - top * bottom,
            Blend::Overlay => Blend::HardLight.channel(bottom, top),
            Blend::Darken => top.min(bottom),
            Blend::Lighten => top.max(bottom),
            Blend::ColourDodge if bottom == 0.0 => 0.0,
            Blend::ColourDodge => (bottom / (1.0 - top)).min(1.0),
            Blend::ColourBurn => 1.0 - Blend::ColourDodge.channel(1.0 - top, 1.0 - bottom),
            Blend::HardLight if top <= 0.5 => 2.0 * top * bottom,
            Blend::HardLight => Blend::Screen.channel(2.0 * top - 1.0, bottom),
            Blend::SoftLight if top <= 0.5 => bottom - (1.0 - 2.0 * top) * bottom * (1.0 - bottom),
            Blend::SoftLight => {
                let lit = if bottom <= 0.25 {
                    ((16.0 * bottom - 12.0) * bottom + 4.0) * bottom
                } else {
                    bottom.sqrt()
                };
                bottom + (2.0 * top - 1.0) * (lit - bottom)
            }
            Blend::Difference => (top - bottom).abs(),
            Blend::Exclusion => top + bottom - 2.0 * top * bottom,
        }
    }
}
