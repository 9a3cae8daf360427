//! Numbers, and the settings of instruments and drums.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use crate::audio::instrument::Instrument;
use crate::audio::tune::{Clicks, WHOLE_NOTE};

pub(super) fn number<T>(what: &str, word: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|value| range.contains(value)).with_context(|| {
        format!("{what} must be a whole number from {} to {}, not `{word}`", range.start(), range.end())
    })
}

/// The length of a note value: 4 is a quarter note, 12 an eighth-note triplet.
pub(super) fn note_value(word: &str) -> Result<Clicks> {
    let value = word.parse().ok().filter(|&value| value <= 128 && WHOLE_NOTE.is_multiple_of(value));
    value.map(|value| WHOLE_NOTE / value).with_context(|| {
        format!("`{word}` is not a note value; use 1, 2, 4 and so on to 128, or 3, 6, 12 to 96 for triplets")
    })
}

/// The length of a bar.
pub(super) fn meter(word: &str) -> Result<Clicks> {
    let (beats, value) = word.split_once('/').context("write a meter as in `meter 3/4`")?;
    Ok(number("the beats in a bar", beats, 1..=32)? * note_value(value)?)
}

/// A drum's pitch and instrument.
pub(super) fn drum(words: &[&str]) -> Result<(i16, Instrument)> {
    let ["pitch", pitch, rest @ ..] = words else { bail!("a drum starts as in `drum snare pitch 9`") };
    let mut instrument = instrument(rest)?;
    // Drums ring through rests, so each has to end by itself.
    instrument.fade_steps.get_or_insert(1);
    Ok((number("pitch", pitch, 0..=15)?, instrument))
}

/// Reads settings, each a name followed by its numbers.
pub(super) fn instrument(words: &[&str]) -> Result<Instrument> {
    let mut instrument = Instrument::default();
    for setting in words.chunk_by(|_, next| !next.starts_with(char::is_alphabetic)) {
        let (name, values) = (setting[0], &setting[1..]);
        let list = |range: RangeInclusive<i16>| -> Result<Vec<i16>> {
            ensure!(!values.is_empty(), "`{name}` takes one or more numbers");
            values.iter().map(|word| number(name, word, range.clone())).collect()
        };
        match (name, values) {
            ("volume", _) => instrument.volume = list(0..=15)?,
            ("bend", _) => instrument.bend = list(-48..=48)?,
            ("arpeggio", _) => instrument.arpeggio = list(-48..=48)?,
            ("duty", _) => {
                let known = values.iter().all(|duty| ["12", "25", "50", "75"].contains(duty));
                ensure!(known, "duty must be 12, 25, 50 or 75");
                instrument.duty = list(12..=75)?;
            }
            ("fade", [steps]) => instrument.fade_steps = Some(number(name, steps, 1..=600)?),
            ("gate", [percent]) => instrument.gate_percent = number(name, percent, 1..=100)?,
            ("vibrato", [cents, delay @ ..]) if delay.len() <= 1 => {
                instrument.vibrato_cents = number(name, cents, 0..=1200)?;
                instrument.vibrato_delay_steps = number("a delay", delay.first().unwrap_or(&"0"), 0..=600)?;
            }
            ("metal", []) => instrument.metal = true,
            ("fade" | "gate", _) => bail!("`{name}` takes one number"),
            ("vibrato", _) => bail!("`vibrato` takes a depth in cents and, if you like, a delay"),
            ("metal", _) => bail!("`metal` takes no number"),
            _ => bail!(
                "unknown setting `{name}`; expected volume, fade, duty, gate, vibrato, bend, arpeggio or metal"
            ),
        }
    }
    Ok(instrument)
}
