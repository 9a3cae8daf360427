//! How a note changes while it sounds.

use std::f64::consts::TAU;

use super::synth::Voice;

/// Envelopes step at this rate on PAL too, so a tune sounds the same on both.
const ENVELOPE_HZ: f64 = 60.0;
const VIBRATO_HZ: f64 = 6.0;

/// Every list has one value for each envelope step, and none is empty.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Instrument {
    /// 0 to 15. The last value holds, or fades.
    pub volume: Vec<i16>,
    /// Steps from the last volume down to silence.
    pub fade_steps: Option<i16>,
    /// Percentages. The last value holds.
    pub duty: Vec<i16>,
    /// Added to the pitch. The last value holds.
    pub bend: Vec<i16>,
    /// Added to the pitch. Goes round and round.
    pub arpeggio: Vec<i16>,
    pub vibrato_cents: i16,
    pub vibrato_delay_steps: i16,
    /// How much of its written length a note sounds for.
    pub gate_percent: i16,
    /// Noise with a short, ringing period.
    pub metal: bool,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            volume: vec![10],
            fade_steps: None,
            duty: vec![50],
            bend: vec![0],
            arpeggio: vec![0],
            vibrato_cents: 0,
            vibrato_delay_steps: 0,
            gate_percent: 100,
            metal: false,
        }
    }
}

impl Instrument {
    /// The sound of a note at `pitch` that began `age_seconds` ago.
    pub fn voice(&self, pitch: f64, age_seconds: f64) -> Voice {
        let step = (age_seconds * ENVELOPE_HZ) as usize;
        let held = |values: &[i16]| values[step.min(values.len() - 1)];

        let faded_steps = step.saturating_sub(self.volume.len() - 1) as f64;
        let left = self.fade_steps.map_or(1.0, |steps| (1.0 - faded_steps / f64::from(steps)).max(0.0));
        let vibrato_seconds = (age_seconds - f64::from(self.vibrato_delay_steps) / ENVELOPE_HZ).max(0.0);
        let vibrato = f64::from(self.vibrato_cents) / 100.0 * (vibrato_seconds * VIBRATO_HZ * TAU).sin();
        let offset = held(&self.bend) + self.arpeggio[step % self.arpeggio.len()];

        Voice {
            pitch: pitch + f64::from(offset) + vibrato,
            volume: (f64::from(held(&self.volume)) * left).ceil() as u8,
            duty_eighths: (held(&self.duty) / 12) as u8,
            metal: self.metal,
        }
    }
}
