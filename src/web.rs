//! The glue between a page and a [`Screen`]. `web/page.js` is its other half.
//!
//! Text crosses in one buffer, the mailbox: the sender fills it, and the next call reads it.

#![allow(unsafe_code, reason = "a page can only reach functions that are exported by name")]

use crate::budget::Budget;
use crate::import::{Pack, Project};
use crate::lab::compare::Comparison;
use crate::replay::demo;
use crate::shell::{CompareScreen, Event, Launch, Request, Screen, Shell, Store};
use crate::sim::Game;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;
use std::cell::RefCell;
use std::io;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Looks up the name in the mailbox and leaves its text there. 1 if found, 0 if not, -1 if refused.
    safe fn storage_read() -> i32;
    /// Takes a JSON pair of name and text, or null to delete, from the mailbox. -1 if refused.
    safe fn storage_write() -> i32;
}

thread_local! {
    static MAILBOX: RefCell<Vec<u8>> = RefCell::default();
    static GAME: RefCell<Option<Game>> = RefCell::default();
    static SCREEN: RefCell<Option<Box<dyn Screen>>> = RefCell::default();
    static SAMPLES: RefCell<Vec<i16>> = RefCell::default();
}

fn post(text: &str) {
    MAILBOX.set(text.into());
}

fn with_screen<T: Default>(act: impl FnOnce(&mut dyn Screen) -> T) -> T {
    SCREEN.with_borrow_mut(|screen| screen.as_mut().map(|screen| act(screen.as_mut())).unwrap_or_default())
}

/// What `main` does in a page.
pub(crate) fn install(game: Game) {
    GAME.set(Some(game));
}

struct LocalStorage;

impl LocalStorage {
    fn put(name: &str, text: Option<&str>) -> io::Result<()> {
        post(&json!([name, text]).to_string());
        if storage_write() < 0 { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        post(name);
        match storage_read() {
            ..0 => Err(io::ErrorKind::PermissionDenied.into()),
            found => Ok((found > 0).then(|| MAILBOX.take())),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        Self::put(name, Some(text))
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        Self::put(new_name, Some(&String::from_utf8_lossy(&self.read(name)?.unwrap_or_default())))?;
        Self::put(name, None)
    }

    fn place(&self, name: &str) -> String {
        format!("the browser's {name}")
    }
}

#[derive(Deserialize)]
struct Order {
    version: String,
    pack: Option<Pack>,
    /// `game`, `play`, `compare` or `replay`. All but the first take a level.
    mode: String,
    level: String,
}

fn start(order: &Order) -> Result<serde_json::Value> {
    let version = env!("CARGO_PKG_VERSION");
    ensure!(
        order.version == version,
        "vblank {} made this page with the runtime of {version}",
        order.version
    );
    let game = GAME.with_borrow(Clone::clone).context("the runtime's `main` did not hand over a game")?;
    let project = order.pack.as_ref().map_or_else(|| Ok(Project::bundled()), Pack::open)?;
    let names: Vec<_> = project.entries().map(|entry| entry.name.clone()).collect();
    let entry = || project.entry(&order.level).with_context(|| format!("there is no level {}", order.level));
    let replay = || anyhow::Ok(demo(&project, entry()?)?.map(Into::into));
    let store: Option<Box<dyn Store>> = Some(Box::new(LocalStorage));
    let mut screen: Box<dyn Screen> = match order.mode.as_str() {
        "compare" => {
            let (level, budgets) = (project.load_entry(entry()?)?.into(), [Budget::OFF, Budget::USUAL]);
            let comparison = Comparison::new(&game, level, Default::default(), budgets, replay()?)?;
            Box::new(CompareScreen::new(comparison, project, true, store))
        }
        mode => {
            let level = (mode != "game").then(entry).transpose()?.cloned();
            let replay = if mode == "replay" { replay()? } else { None };
            Box::new(Shell::new(game, project, Launch { level, replay, store, ..Launch::default() })?)
        }
    };
    let (width, height) = (screen.picture().width(), screen.picture().height());
    SCREEN.set(Some(screen));
    Ok(json!({ "width": width, "height": height, "levels": names }))
}

/// Makes room for the page to write so many bytes.
#[unsafe(no_mangle)]
extern "C" fn vblank_reserve(length: usize) {
    MAILBOX.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn vblank_mailbox() -> *const u8 {
    MAILBOX.with_borrow(Vec::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn vblank_mailbox_length() -> usize {
    MAILBOX.with_borrow(Vec::len)
}

/// Takes an [`Order`], and answers with the picture's size or an error.
#[unsafe(no_mangle)]
extern "C" fn vblank_start() {
    let answer = serde_json::from_slice(&MAILBOX.take()).map_err(Into::into).and_then(|order| start(&order));
    post(&answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") })).to_string());
}

/// Takes a key's name. False if there is no such key.
#[unsafe(no_mangle)]
extern "C" fn vblank_key(is_down: u32) -> bool {
    let key = String::from_utf8_lossy(&MAILBOX.take()).parse();
    key.map(|key| with_screen(|it| it.event(if is_down == 0 { Event::Up(key) } else { Event::Down(key) })))
        .is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn vblank_interrupt() {
    with_screen(|screen| screen.event(Event::Interrupted));
}

#[unsafe(no_mangle)]
extern "C" fn vblank_start_sound(sample_rate_hz: u32) {
    with_screen(|screen| screen.start_sound(sample_rate_hz));
}

#[unsafe(no_mangle)]
extern "C" fn vblank_frame_rate_millihertz() -> u32 {
    with_screen(|screen| screen.frame_rate_millihertz())
}

/// Runs so many frames, and returns how many samples they made.
#[unsafe(no_mangle)]
extern "C" fn vblank_frames(count: u32) -> usize {
    SAMPLES.with_borrow_mut(|samples| {
        samples.clear();
        (0..count).for_each(|_| with_screen(|screen| screen.frame(samples)));
        samples.len()
    })
}

#[unsafe(no_mangle)]
extern "C" fn vblank_samples() -> *const i16 {
    SAMPLES.with_borrow(Vec::as_ptr)
}

/// The address of the picture's RGBA bytes.
#[unsafe(no_mangle)]
extern "C" fn vblank_picture() -> usize {
    with_screen(|screen| screen.picture().bytes().as_ptr().expose_provenance())
}

#[unsafe(no_mangle)]
extern "C" fn vblank_is_still() -> bool {
    with_screen(|screen| screen.is_still())
}

/// 0 for none, -1 for full screen, -2 to leave, and otherwise a scale.
#[unsafe(no_mangle)]
extern "C" fn vblank_request() -> i32 {
    with_screen(|screen| screen.take_request()).map_or(0, |request| match request {
        Request::Scale(scale) => scale as i32,
        Request::ToggleFullScreen => -1,
        Request::Quit => -2,
    })
}

/// Answers with how the run stands, or null outside play.
#[unsafe(no_mangle)]
extern "C" fn vblank_status() {
    let status = with_screen(|screen| {
        let console = screen.console()?;
        let run = console.simulation();
        Some(json!({
            "title": run.level().name(),
            "ticks": run.now().0,
            "lag_frames": console.lag_frames().0,
            "outcome": run.outcome().to_string(),
            "hash": run.hash().to_string(),
            "x": run.player().map(|player| player.body().bounds().min.x.floor()),
        }))
    });
    post(&json!(status).to_string());
}
