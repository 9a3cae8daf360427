//! A stretch of a tune in which the channels play together.

use anyhow::Result;

use super::length::{check_length, fraction};
use crate::audio::synth::Channel;
use crate::audio::tune::{Clicks, TimedNote, Tune};

/// One channel's notes, timed from the start of their section.
#[derive(Default)]
pub(super) struct Track {
    pub notes: Vec<TimedNote>,
    pub length: Clicks,
    /// Whether the last note was a drum, which rings on through rests.
    pub ringing: bool,
    last_line: usize,
}

#[derive(Default)]
pub(super) struct Section {
    tracks: [Option<Track>; 4],
}

impl Section {
    /// The track that `line` of the file adds to.
    pub fn track(&mut self, channel: Channel, line: usize) -> &mut Track {
        let track = self.tracks[channel as usize].get_or_insert_default();
        track.last_line = line;
        track
    }

    pub fn note_count(&self) -> usize {
        self.written().map(|(_, track)| track.notes.len()).sum()
    }

    /// The line and description of a track whose length differs from the first's.
    pub fn uneven_track(&self) -> Option<(usize, String)> {
        let (first_channel, first) = self.written().next()?;
        let (channel, track) = self.written().find(|(_, track)| track.length != first.length)?;
        let cause = format!(
            "{} is {} of a whole note {} than {} in this section",
            channel.name(),
            fraction(track.length.abs_diff(first.length)),
            if track.length < first.length { "shorter" } else { "longer" },
            first_channel.name(),
        );
        Some((track.last_line, cause))
    }

    pub fn append_to(&self, tune: &mut Tune) -> Result<()> {
        for (channel, track) in self.written() {
            let notes = track.notes.iter().map(|note| TimedNote { start: tune.length + note.start, ..*note });
            tune.tracks[channel as usize].extend(notes);
        }
        tune.length += self.written().next().map_or(0, |(_, track)| track.length);
        check_length(tune.length)
    }

    fn written(&self) -> impl Iterator<Item = (Channel, &Track)> {
        Channel::ALL
            .into_iter()
            .zip(&self.tracks)
            .filter_map(|(channel, track)| Some((channel, track.as_ref()?)))
    }
}
