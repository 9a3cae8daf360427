//! The words on a channel's line: notes, rests, bar lines and patterns.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::length::{check_length, fraction};
use super::section::Track;
use super::settings::{note_value, number};
use crate::audio::synth::Channel;
use crate::audio::tune::{Clicks, TimedNote};

/// Counted with patterns and repeats written out, so that a small file cannot take long to read.
pub(super) const MAX_WORDS: usize = 100_000;
const MAX_WORD_BYTES: usize = 64;
const MAX_PATTERN_DEPTH: u8 = 8;

#[derive(Clone, Copy)]
pub(super) struct Drum {
    pub pitch: i16,
    pub instrument: usize,
}

#[derive(Default)]
pub(super) struct Definitions {
    pub bar: Clicks,
    pub instruments: BTreeMap<String, usize>,
    pub drums: BTreeMap<String, Drum>,
    /// Each pattern's line and words.
    pub patterns: BTreeMap<String, (usize, Vec<String>)>,
}

/// How notes are being written. A pattern gets a copy, so its changes end with it.
#[derive(Clone, Copy)]
pub(super) struct NoteStyle {
    pub step: Clicks,
    pub instrument: usize,
    pub transpose: i16,
    pub depth: u8,
}

pub(super) struct TrackWriter<'a> {
    pub channel: Channel,
    pub track: &'a mut Track,
    pub definitions: &'a Definitions,
    pub words_left: &'a mut usize,
}

impl TrackWriter<'_> {
    /// Adds `words` to the track and returns the style as they leave it.
    pub fn write(&mut self, words: &[impl AsRef<str>], mut style: NoteStyle) -> Result<NoteStyle> {
        spend(self.words_left, words.len())?;
        for word in words.iter().map(AsRef::as_ref) {
            ensure!(word.len() <= MAX_WORD_BYTES, "a word may be at most {MAX_WORD_BYTES} bytes long");
            if word == "|" {
                self.check_bar_line()?;
            } else if let Some(value) = word.strip_prefix('/') {
                style.step = note_value(value)?;
            } else if let Some(name) = word.strip_prefix('@') {
                style.instrument = *find(&self.definitions.instruments, "instrument", name)?;
            } else if let Some(call) = word.strip_prefix('$') {
                self.write_pattern(call, style)?;
            } else {
                self.write_timed(word, style)?;
            }
        }
        Ok(style)
    }

    fn check_bar_line(&self) -> Result<()> {
        let bar = self.definitions.bar;
        let over = self.track.length % bar;
        let nearest = (self.track.length + bar / 2) / bar;
        let (error, fault) = if nearest * bar > self.track.length || nearest == 0 {
            (bar - over, "short")
        } else {
            (over, "long")
        };
        ensure!(
            over == 0,
            "bar {} of {} in this section is {} of a whole note too {fault}",
            nearest.max(1),
            self.channel.name(),
            fraction(error)
        );
        Ok(())
    }

    /// `call` is a name, then an optional `+5` or `-5`, then an optional `*4`.
    fn write_pattern(&mut self, call: &str, style: NoteStyle) -> Result<()> {
        let (call, times) = call.split_once('*').unwrap_or((call, "1"));
        let (name, shift) = call.find(['+', '-']).map_or((call, "0"), |at| call.split_at(at));
        let (line, words) = find(&self.definitions.patterns, "pattern", name)?;
        ensure!(style.depth < MAX_PATTERN_DEPTH, "patterns may nest at most {MAX_PATTERN_DEPTH} deep");
        let transpose = style.transpose + number("a transposition", shift, -48..=48)?;
        for _ in 0..number("a repeat count", times, 1..=256)? {
            self.write(words, NoteStyle { transpose, depth: style.depth + 1, ..style })
                .with_context(|| format!("in pattern `{name}` (line {line})"))?;
        }
        Ok(())
    }

    /// A note, drum, rest or hold, with an optional `:steps`.
    fn write_timed(&mut self, word: &str, style: NoteStyle) -> Result<()> {
        let (sound, steps) = word.split_once(':').unwrap_or((word, "1"));
        let length = style.step * number("a length in steps", steps, 1..=256)?;
        let start = self.track.length;
        match sound {
            "." if !self.track.ringing => {}
            "." | "-" => {
                ensure!(start > 0, "`-` has nothing to hold at the start of a section");
                if let Some(note) =
                    self.track.notes.last_mut().filter(|note| note.start + note.length == start)
                {
                    note.length += length;
                }
            }
            _ => {
                self.track.ringing = self.channel == Channel::Noise && sound.starts_with(char::is_alphabetic);
                let (pitch, end_pitch, instrument) = if self.track.ringing {
                    let drum = find(&self.definitions.drums, "drum", sound)?;
                    (drum.pitch, drum.pitch, drum.instrument)
                } else {
                    let (from, to) = sound.split_once('>').unwrap_or((sound, sound));
                    (self.pitch(from, style)?, self.pitch(to, style)?, style.instrument)
                };
                self.track.notes.push(TimedNote { start, length, pitch, end_pitch, instrument });
            }
        }
        self.track.length += length;
        check_length(self.track.length)
    }

    fn pitch(&self, word: &str, style: NoteStyle) -> Result<i16> {
        if self.channel == Channel::Noise {
            return Ok((number("a noise pitch", word, 0..=15)? + style.transpose).clamp(0, 15));
        }
        let written = midi_number(word).with_context(|| {
            format!("`{word}` is not a note; write a letter and octave, as in c4, f#3 or bb5")
        })?;
        let pitch = written + style.transpose;
        let how = if style.transpose == 0 { "" } else { ", once transposed," };
        ensure!((12..120).contains(&pitch), "`{word}`{how} is outside c0 to b8");
        Ok(pitch)
    }
}

pub(super) fn spend(words_left: &mut usize, words: usize) -> Result<()> {
    *words_left = words_left.checked_sub(words).with_context(|| {
        format!("a tune may have at most {MAX_WORDS} words with its patterns and repeats written out")
    })?;
    Ok(())
}

fn find<'a, T>(known: &'a BTreeMap<String, T>, kind: &str, name: &str) -> Result<&'a T> {
    known.get(name).with_context(|| format!("no {kind} `{name}` is defined before this line"))
}

fn midi_number(note: &str) -> Option<i16> {
    let (letter, accidental, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'a')?))?;
    Some(12 * (char::from(octave).to_digit(10)? as i16 + 1) + semitone + accidental)
}
