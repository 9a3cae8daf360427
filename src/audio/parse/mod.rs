//! Reads the `.tune` format, which `docs/sound.md` describes.

mod length;
mod notes;
mod section;
mod settings;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::instrument::Instrument;
use super::synth::Channel;
use super::tune::{Clicks, Tune, WHOLE_NOTE};
use notes::{Definitions, Drum, NoteStyle};
use section::Section;

const MAX_FILE_BYTES: usize = 256 * 1024;

impl Tune {
    /// Reads the text of a `.tune` file. Errors name `file_name`, the line and the cause.
    pub(crate) fn parse(file_name: &str, text: &str) -> Result<Tune> {
        ensure!(
            text.len() <= MAX_FILE_BYTES,
            "{file_name}: a tune may be at most {} KiB",
            MAX_FILE_BYTES / 1024
        );
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").to_lowercase();
        let mut parser = TuneParser::new();
        let read = text.split(['\n', '\r']).try_for_each(|line| parser.read_line(line));
        read.and_then(|()| parser.close_section())
            .map_err(|cause| anyhow!("{file_name}:{}: {cause:#}", parser.line))?;
        parser.finish().map_err(|cause| anyhow!("{file_name}: {cause:#}"))
    }
}

struct TuneParser {
    /// The line that an error is blamed on.
    line: usize,
    has_version: bool,
    has_notes: bool,
    tune: Tune,
    definitions: Definitions,
    step: Clicks,
    /// The instrument last chosen on each channel.
    instruments: [usize; 4],
    section: Section,
    section_name: Option<String>,
    earlier_sections: BTreeMap<String, Section>,
    words_left: usize,
}

impl TuneParser {
    fn new() -> Self {
        Self {
            line: 0,
            has_version: false,
            has_notes: false,
            tune: Tune {
                quarter_notes_a_minute: 120,
                priority: 0,
                instruments: vec![Instrument::default()],
                tracks: Default::default(),
                length: 0,
                loop_start: None,
            },
            definitions: Definitions { bar: WHOLE_NOTE, ..Definitions::default() },
            step: WHOLE_NOTE / 8,
            instruments: [0; 4],
            section: Section::default(),
            section_name: None,
            earlier_sections: BTreeMap::new(),
            words_left: notes::MAX_WORDS,
        }
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        self.line += 1;
        let line = line.replace('|', " | ");
        // Only at the start of a word does `#` open a comment: in `f#4` it is a sharp.
        let words: Vec<&str> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let Some((&command, rest)) = words.split_first() else { return Ok(()) };
        if !self.has_version {
            return self.read_version(&words);
        }
        if let Some(channel) = Channel::ALL.into_iter().find(|channel| channel.name() == command) {
            return self.read_notes(channel, rest);
        }
        match (command, rest) {
            ("tempo" | "meter" | "step", _) if self.has_notes => {
                bail!("`{command}` must come before the first notes")
            }
            ("tempo", [value]) => {
                self.tune.quarter_notes_a_minute = settings::number("tempo", value, 20..=900)?;
            }
            ("meter", [value]) => self.definitions.bar = settings::meter(value)?,
            ("step", [value]) => self.step = settings::note_value(value)?,
            ("priority", [value]) => self.tune.priority = settings::number("priority", value, 0..=9)?,
            ("instrument", [name, rest @ ..]) => {
                let index = self.add_instrument(settings::instrument(rest)?);
                define(&mut self.definitions.instruments, command, name, index)?;
            }
            ("drum", [name, rest @ ..]) => {
                let (pitch, instrument) = settings::drum(rest)?;
                let drum = Drum { pitch, instrument: self.add_instrument(instrument) };
                define(&mut self.definitions.drums, command, name, drum)?;
            }
            ("pattern", [name, rest @ ..]) if !rest.is_empty() => {
                let words = rest.iter().map(|&word| word.to_owned()).collect();
                define(&mut self.definitions.patterns, command, name, (self.line, words))?;
            }
            ("section", [name]) => {
                self.close_section()?;
                define(&mut self.earlier_sections, command, name, Section::default())?;
                self.section_name = Some((*name).to_owned());
            }
            ("repeat", [name]) => self.repeat(name)?,
            ("loop", []) => {
                self.close_section()?;
                ensure!(self.tune.loop_start.is_none(), "a tune has only one `loop`");
                self.tune.loop_start = Some(self.tune.length);
            }
            ("tempo" | "meter" | "step" | "priority", _) => bail!("`{command}` takes one value"),
            ("instrument" | "drum" | "section" | "repeat", _) => bail!("`{command}` takes one name"),
            ("pattern", _) => bail!("`pattern` takes a name and some notes"),
            ("loop", _) => bail!("`loop` goes on a line of its own"),
            _ => bail!(
                "unknown command `{command}`; expected tempo, meter, step, priority, instrument, drum, \
                 pattern, section, repeat, loop, pulse1, pulse2, triangle or noise"
            ),
        }
        Ok(())
    }

    fn read_version(&mut self, words: &[&str]) -> Result<()> {
        match words {
            ["tune", "1"] => self.has_version = true,
            ["tune", version] => bail!("this is tune format {version}, but only format 1 can be read"),
            _ => bail!("a tune must begin with the line `tune 1`"),
        }
        Ok(())
    }

    fn add_instrument(&mut self, instrument: Instrument) -> usize {
        self.tune.instruments.push(instrument);
        self.tune.instruments.len() - 1
    }

    fn read_notes(&mut self, channel: Channel, words: &[&str]) -> Result<()> {
        self.has_notes = true;
        let instrument = &mut self.instruments[channel as usize];
        let style = NoteStyle { step: self.step, instrument: *instrument, transpose: 0, depth: 0 };
        let track = self.section.track(channel, self.line);
        let mut writer = notes::TrackWriter {
            channel,
            track,
            definitions: &self.definitions,
            words_left: &mut self.words_left,
        };
        *instrument = writer.write(words, style)?.instrument;
        Ok(())
    }

    fn repeat(&mut self, name: &str) -> Result<()> {
        self.close_section()?;
        let section = self.earlier_sections.get(name);
        let section = section.with_context(|| format!("no section `{name}` comes before this line"))?;
        notes::spend(&mut self.words_left, section.note_count())?;
        section.append_to(&mut self.tune)
    }

    fn close_section(&mut self) -> Result<()> {
        let section = std::mem::take(&mut self.section);
        if let Some((line, cause)) = section.uneven_track() {
            self.line = line;
            bail!(cause);
        }
        section.append_to(&mut self.tune)?;
        if let Some(name) = self.section_name.take() {
            self.earlier_sections.insert(name, section);
        }
        Ok(())
    }

    fn finish(self) -> Result<Tune> {
        ensure!(self.has_version, "the file is empty; a tune must begin with the line `tune 1`");
        ensure!(self.tune.length > 0, "the tune has no notes or rests");
        ensure!(self.tune.loop_start != Some(self.tune.length), "`loop` must come before the part to repeat");
        Ok(self.tune)
    }
}

fn define<T>(known: &mut BTreeMap<String, T>, kind: &str, name: &str, value: T) -> Result<()> {
    ensure!(
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_'),
        "`{name}` cannot be a name: start with a letter, then use letters, digits and `_`"
    );
    ensure!(known.insert(name.to_owned(), value).is_none(), "{kind} `{name}` is defined twice");
    Ok(())
}
