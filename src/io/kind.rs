//! The kinds of file that vblank writes, and how it knows its own.

use super::{png, text};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputKind {
    Replay,
    Trace,
    Picture,
    Animation,
    GamePage,
    ReportPage,
    TickTable,
    CostTable,
}

/// Enough of a file to hold any mark.
const START_BYTES: u64 = 1 << 16;
const MAX_PICTURE_BYTES: u64 = 1 << 28;
/// Endings that promise one format. Any other is the user's own affair.
const KNOWN_ENDINGS: &str = "replay png gif html htm csv tmx tmj tsx tsj tx tj world tiled-project toml tune xml \
    jpg jpeg bmp tga webp svg ase aseprite mp4 webm ogg wav pdf exe app apk appimage dmg nes wasm zip gz tar";

/// What follows a GIF's size: a palette of two blacks, and an endless loop.
const GIF_HEADER: &[u8] = b"\x80\0\0\0\0\0\0\0\0!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";
const GIF_HEADER_START: usize = 10;
const GIF_MARK: &[u8] = b"!\xfe\x06vblank\0";
/// The unmarked GIFs of version 0.1 are 256x240 or 536x332.
const OLD_GIF_STARTS: [&[u8]; 2] = [b"GIF89a\0\x01\xf0\0", b"GIF89a\x18\x02\x4c\x01"];

const CHARSET: &str = r#"<meta charset="utf-8">"#;
const GAME_MARK: &str = r#"<meta name="generator" content="vblank export">"#;
const REPORT_MARK: &str = r#"<meta name="generator" content="vblank lag">"#;
/// Only the unmarked pages of version 0.1 have these.
const OLD_GAME_TEXT: &str = r#"<div id="cross"><b data-key="pad-up">"#;
const OLD_REPORT_TEXT: &str = r#"<link rel="icon" href="data:,"><title>Lag in "#;

impl OutputKind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            OutputKind::Replay => "a replay",
            OutputKind::Trace => "a trace",
            OutputKind::Picture => "a PNG",
            OutputKind::Animation => "a GIF",
            OutputKind::GamePage => "a game's web page",
            OutputKind::ReportPage => "a lag report",
            OutputKind::TickTable => "a table of ticks",
            OutputKind::CostTable => "a table of costs",
        }
    }

    /// The usual one first.
    pub(super) fn endings(self) -> &'static [&'static str] {
        match self {
            OutputKind::Replay => &["replay"],
            OutputKind::Trace => &["jsonl"],
            OutputKind::Picture => &["png"],
            OutputKind::Animation => &["gif"],
            OutputKind::GamePage | OutputKind::ReportPage => &["html", "htm"],
            OutputKind::TickTable | OutputKind::CostTable => &["csv"],
        }
    }

    /// False if the name promises another format.
    pub(super) fn suits(self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        self.endings().contains(&ending.as_str()) || KNOWN_ENDINGS.split(' ').all(|known| known != ending)
    }

    /// A file of this kind with vblank's mark in it. The other kinds are known by their first line.
    pub(super) fn marked(self, file: &[u8]) -> Cow<'_, [u8]> {
        let insert = |at: usize, mark: &[u8]| {
            let (before, after) = file.split_at(at.min(file.len()));
            Cow::Owned([before, mark, after].concat())
        };
        let after_charset = || {
            let start = file.windows(CHARSET.len()).position(|text| text == CHARSET.as_bytes());
            start.map_or(file.len(), |start| start + CHARSET.len())
        };
        match self {
            OutputKind::Picture => png::marked(file).into(),
            OutputKind::Animation => insert(GIF_HEADER_START + GIF_HEADER.len(), GIF_MARK),
            OutputKind::GamePage => insert(after_charset(), GAME_MARK.as_bytes()),
            OutputKind::ReportPage => insert(after_charset(), REPORT_MARK.as_bytes()),
            OutputKind::Replay | OutputKind::Trace | OutputKind::TickTable | OutputKind::CostTable => {
                file.into()
            }
        }
    }

    /// Whether vblank wrote the file at `path`, as this kind.
    pub(super) fn is_at(self, path: &Path) -> io::Result<bool> {
        let start = read_start(path, START_BYTES)?;
        let text = text::decode(&start);
        Ok(match self {
            OutputKind::Replay => {
                let mut lines = text.lines().map(str::trim);
                let heading = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
                heading.unwrap_or_default().to_lowercase().split_whitespace().take(2).eq(["vblank", "replay"])
            }
            OutputKind::Trace => {
                text.starts_with(r#"{"tick":1,"frames":"#) && text.contains(r#""box_checks":"#)
            }
            OutputKind::Picture => {
                png::is_marked(&start) || png::is_of_first_release(&read_start(path, MAX_PICTURE_BYTES)?)
            }
            OutputKind::Animation => {
                let rest = start.get(GIF_HEADER_START..).and_then(|rest| rest.strip_prefix(GIF_HEADER));
                let is_old = OLD_GIF_STARTS.iter().any(|old| start.starts_with(old));
                rest.is_some_and(|rest| is_old || rest.starts_with(GIF_MARK))
            }
            OutputKind::GamePage => text.contains(GAME_MARK) || text.contains(OLD_GAME_TEXT),
            OutputKind::ReportPage => text.contains(REPORT_MARK) || text.contains(OLD_REPORT_TEXT),
            OutputKind::TickTable => text.starts_with("tick,frames,cost,actors,box_checks,tile_probes,"),
            OutputKind::CostTable => text.starts_with("kind,object,name,actor_ticks,"),
        })
    }
}

fn read_start(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut start)?;
    Ok(start)
}
