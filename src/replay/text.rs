//! A replay as text. `docs/replays.md` describes each line.

use super::{Identity, PERIOD, Replay, Version};
use crate::input::Script;
use crate::io::text::quoted;
use crate::math::{StateHash, Tick};
use crate::sim::{ActorId, Command, Options, Outcome, Tally};
use crate::variables::Variables;
use anyhow::{Context, Result, bail, ensure};
use std::fmt;
use std::str::FromStr;

const MARKS: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const HOLDS_A_LINE: usize = 8;
const OUTCOMES: [Outcome; 3] = [Outcome::Playing, Outcome::Cleared, Outcome::Dead];

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Identity { name, terrain, objects }, Options { feel, tricks, tally }) =
            (&self.level, self.options);
        writeln!(f, "vblank replay {}\nlevel {name}\nmap {terrain} {objects}", self.version as u32)?;
        writeln!(f, "feel {feel}\ntricks {tricks}")?;
        if self.version == Version::One {
            let values = tally.values().map(|(name, value)| format!("{name}={value}"));
            let checkpoint = tally.checkpoint.map(|id| format!(" checkpoint={id}"));
            writeln!(f, "tally {}{}", values.join(" "), checkpoint.unwrap_or_default())?;
        } else {
            writeln!(f, "{}", format!("variables {}", self.variables).trim_end())?;
            if let Some(id) = tally.checkpoint {
                writeln!(f, "checkpoint {id}")?;
            }
        }
        for holds in self.script().to_string().split_whitespace().collect::<Vec<_>>().chunks(HOLDS_A_LINE) {
            writeln!(f, "input {}", holds.join(" "))?;
        }
        for (Tick(tick), command) in &self.commands {
            match command {
                Command::Tricks(tricks) => writeln!(f, "after {tick} tricks {tricks}"),
                Command::Feel(feel) => writeln!(f, "after {tick} feel {feel}"),
                Command::AddEnemy => writeln!(f, "after {tick} add-enemy"),
                Command::RemoveEnemy => writeln!(f, "after {tick} remove-enemy"),
            }?;
        }
        for (index, (hash, marks)) in self.hashes.iter().zip(self.marks.chunks(PERIOD)).enumerate() {
            let letters: String = marks.iter().map(|mark| char::from(MARKS[usize::from(*mark)])).collect();
            writeln!(f, "hash {} {hash} {letters}", index * PERIOD + marks.len())?;
        }
        writeln!(f, "end {} {}", self.ticks().0, self.outcome)
    }
}

pub(super) fn parse(text: &str) -> Result<Replay> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let heading = lines.next().context("it is empty, so it is not a replay")?.1.to_ascii_lowercase();
    let version = match heading.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["vblank", "replay", version] => match version.parse() {
            Ok(1) => Version::One,
            Ok(2) => Version::Two,
            _ => {
                bail!("this replay is of version {}, and this vblank reads versions 1 and 2", quoted(version))
            }
        },
        _ => bail!("this is not a replay: it does not begin with `vblank replay`"),
    };
    let is_end = |line: &str| first_word(line).0.eq_ignore_ascii_case("end");
    ensure!(lines.clone().any(|(_, line)| is_end(line)), "the replay is cut short: it has no `end` line");

    let mut draft = Draft::default();
    for (number, line) in lines {
        draft.read(line).with_context(|| format!("line {number}"))?;
    }
    draft.finish(version)
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().ok().with_context(|| format!("{} is not a whole number in range", quoted(word)))
}

fn hash(word: &str) -> Result<StateHash> {
    let digits = u64::from_str_radix(word, 16).ok().filter(|_| word.len() == 16);
    digits.map(StateHash).with_context(|| format!("{} is not a hash of 16 hex digits", quoted(word)))
}

fn command(text: &str) -> Result<Command> {
    Ok(match first_word(text) {
        ("tricks", tricks) => Command::Tricks(tricks.parse()?),
        ("feel", feel) => Command::Feel(feel.parse()?),
        ("add-enemy", "") => Command::AddEnemy,
        ("remove-enemy", "") => Command::RemoveEnemy,
        _ => bail!("unknown command {}", quoted(text)),
    })
}

/// What has been read so far.
#[derive(Default)]
struct Draft {
    name: Option<String>,
    map: Option<[StateHash; 2]>,
    options: Options,
    /// A replay that states none starts with the default tally.
    variables: Option<Variables>,
    input: Vec<crate::input::Buttons>,
    commands: Vec<(Tick, Command)>,
    marks: Vec<u8>,
    hashes: Vec<StateHash>,
    end: Option<(usize, Outcome)>,
}

impl Draft {
    fn read(&mut self, line: &str) -> Result<()> {
        ensure!(self.end.is_none(), "there is more after the `end` line");
        let lower = line.to_ascii_lowercase();
        let (key, rest) = first_word(&lower);
        let (first, others) = first_word(rest);
        match key {
            "level" => self.name = Some(first_word(line).1.chars().filter(|it| !it.is_control()).collect()),
            "map" => self.map = Some([hash(first)?, hash(others)?]),
            "feel" => self.options.feel = rest.parse()?,
            "tricks" => self.options.tricks = rest.parse()?,
            "tally" => self.read_tally(rest)?,
            "variables" => {
                let variables = self.variables.get_or_insert_default();
                for word in rest.split_whitespace() {
                    let (name, value) = Variables::parse_assignment(word).with_context(|| quoted(word))?;
                    variables.set(&name, value);
                }
            }
            "checkpoint" => self.options.tally.checkpoint = Some(ActorId(number(rest)?)),
            "input" => {
                self.input.extend(rest.parse::<Script>()?.buttons());
                let limit = Script::MAX_TICKS;
                ensure!(self.input.len() <= limit as usize, "longer than the limit of {limit} ticks");
            }
            "after" => {
                let tick = Tick(number(first)?);
                ensure!(self.commands.last().is_none_or(|last| last.0 <= tick), "commands are out of order");
                self.commands.push((tick, command(others)?));
            }
            "hash" => self.read_hashes(number(first)?, first_word(others))?,
            "end" => {
                let outcome = OUTCOMES.into_iter().find(|outcome| outcome.to_string() == others);
                let cut = "the replay is cut short: `end` needs a tick and playing, cleared or dead";
                let outcome = outcome.context(cut)?;
                self.end = Some((number(first)?, outcome));
            }
            _ => bail!("no line of a replay begins with {}", quoted(key)),
        }
        Ok(())
    }

    /// Version 1's line for the variables and the checkpoint.
    fn read_tally(&mut self, text: &str) -> Result<()> {
        let variables = self.variables.insert(Tally::default().starting_variables(&[]));
        let names = Tally::default().values().map(|(name, _)| name);
        for word in text.split_whitespace() {
            match word.split_once('=') {
                Some(("checkpoint", id)) => self.options.tally.checkpoint = Some(ActorId(number(id)?)),
                Some((name, value)) if names.contains(&name) => {
                    variables.set(name, number::<u32>(value)?.into())
                }
                _ => bail!("{} is none of {} and checkpoint", quoted(word), names.join(", ")),
            }
        }
        Ok(())
    }

    fn read_hashes(&mut self, tick: usize, (whole, letters): (&str, &str)) -> Result<()> {
        let done = self.marks.len();
        let follows = done.is_multiple_of(PERIOD)
            && (1..=PERIOD).contains(&letters.len())
            && done + letters.len() == tick;
        ensure!(follows, "the replay is damaged: the hashes after tick {done} are missing or cut");
        self.hashes.push(hash(whole)?);
        for letter in letters.bytes() {
            let mark = MARKS.iter().position(|known| *known == letter);
            self.marks.push(mark.context("a tick's mark must be one of a to z and 2 to 7")? as u8);
        }
        Ok(())
    }

    fn finish(self, version: Version) -> Result<Replay> {
        let Draft { name, map, mut options, variables, input, commands, marks, hashes, end } = self;
        let missing = |key: &str| format!("the replay is damaged: it has no `{key}` line");
        let (name, [terrain, objects]) = (name.context(missing("level"))?, map.context(missing("map"))?);
        let (ticks, outcome) = end.context(missing("end"))?;
        ensure!(
            input.len() == ticks && marks.len() == ticks,
            "the replay is damaged: it ends at tick {ticks}, but has input for {} ticks and hashes for {}",
            input.len(),
            marks.len()
        );
        let variables = variables.unwrap_or_else(|| Tally::default().starting_variables(&[]));
        options.tally = Tally::of(&variables, options.tally.checkpoint);
        Ok(Replay {
            variables,
            version,
            level: Identity { name, terrain, objects },
            options,
            input,
            commands,
            marks,
            hashes,
            outcome,
        })
    }
}
