//! A parsed tune. What it sounds like is a pure function of the time since it began.

use super::instrument::Instrument;
use super::synth::{Channel, Voice};

/// Musical time, in 384ths of a whole note: the least that counts both 128ths and triplets.
pub(super) type Clicks = u32;
pub(super) const WHOLE_NOTE: Clicks = 384;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimedNote {
    pub start: Clicks,
    pub length: Clicks,
    /// A MIDI note number, or 0 to 15 on the noise channel.
    pub pitch: i16,
    /// Differs from `pitch` in a slide.
    pub end_pitch: i16,
    /// An index into [`Tune::instruments`].
    pub instrument: usize,
}

/// A piece of music or a sound effect.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tune {
    pub(super) quarter_notes_a_minute: u32,
    /// An effect cannot take a channel from one with a higher priority.
    pub(super) priority: u32,
    pub(super) instruments: Vec<Instrument>,
    /// The notes of each channel, in order.
    pub(super) tracks: [Vec<TimedNote>; 4],
    pub(super) length: Clicks,
    /// Always before `length`.
    pub(super) loop_start: Option<Clicks>,
}

impl Tune {
    /// How long it takes to play through once.
    pub(super) fn seconds(&self) -> f64 {
        f64::from(self.length) / self.clicks_a_second()
    }

    pub(super) fn uses(&self, channel: Channel) -> bool {
        !self.tracks[channel as usize].is_empty()
    }

    /// What `channel` plays `seconds` after the start, if anything.
    pub(super) fn voice(&self, channel: Channel, seconds: f64) -> Option<Voice> {
        let mut now = seconds * self.clicks_a_second();
        if now >= f64::from(self.length) {
            let loop_start = f64::from(self.loop_start?);
            now = loop_start + (now - loop_start) % (f64::from(self.length) - loop_start);
        }
        let track = &self.tracks[channel as usize];
        let note = track[..track.partition_point(|note| f64::from(note.start) <= now)].last()?;
        let instrument = &self.instruments[note.instrument];
        let age = now - f64::from(note.start);
        let progress = age / f64::from(note.length);
        let pitch = f64::from(note.pitch) + f64::from(note.end_pitch - note.pitch) * progress;
        (progress * 100.0 < f64::from(instrument.gate_percent))
            .then(|| instrument.voice(pitch, age / self.clicks_a_second()))
    }

    fn clicks_a_second(&self) -> f64 {
        f64::from(self.quarter_notes_a_minute * WHOLE_NOTE / 4) / 60.0
    }
}
