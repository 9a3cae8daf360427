//! `vblank export`.

use super::App;
use crate::files::{Gate, Kind};
use crate::import::{Pack, Project};
use crate::level::Severity;
use crate::math::{StateHash, StateHasher};
use crate::sim::{Game, Simulation};
use crate::video::Canvas;
use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

const RUNTIME_VARIABLE: &str = "VBLANK_WEB_RUNTIME";
const BUILD_COMMAND: &str = "cargo build --profile web --no-default-features --target wasm32-unknown-unknown";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A project's folder [default: the bundled game]
    project: Option<PathBuf>,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub(super) fn export(app: &App, arguments: &Arguments) -> Result<()> {
    let project = arguments.project.as_ref().map_or(Ok(app.project.clone()), Project::open)?;
    let output = Gate::default().approve(&arguments.output, Kind::GamePage)?;
    let pack = pack(&app.game, &project)?;
    let data = json!({ "version": env!("CARGO_PKG_VERSION"), "pack": pack });
    let page = format!(
        include_str!("../../web/page.html"),
        title = quick_xml::escape::escape(project.title()),
        style = include_str!("../../web/page.css"),
        runtime = squeeze(&runtime()?)?,
        data = squeeze(data.to_string().as_bytes())?,
        script = [include_str!("../../web/devices.js"), include_str!("../../web/page.js")].concat(),
    );
    output.write(page.as_bytes())?;
    Ok(writeln!(std::io::stderr(), "wrote {} ({} kB)", arguments.output.display(), page.len() / 1000)?)
}

fn squeeze(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

/// `None` for the bundled game, which is in the runtime already.
fn pack(game: &Game, project: &Project) -> Result<Option<Pack>> {
    let wanted = digest(game, project)?;
    if project.files().is_embedded() {
        return Ok(None);
    }
    // A map that names a file by its full path needs that path kept.
    for is_rebased in [true, false] {
        let pack = Pack::of(project, is_rebased)?;
        if pack.open().and_then(|packed| digest(game, &packed)).is_ok_and(|digest| digest == wanted) {
            return Ok(Some(pack));
        }
    }
    bail!(
        "{}: its files do not load from a page; refer to each by a relative path",
        project.folder().display()
    )
}

/// Reads all that play would read, and sums up how each level starts and looks.
fn digest(game: &Game, project: &Project) -> Result<StateHash> {
    let faults = crate::lab::check::project(project, project.folder());
    if let Some(fault) = faults.into_iter().find(|note| note.severity == Severity::Error) {
        return Err(fault.into());
    }
    let (mut hasher, mut screen) = (StateHasher::default(), Canvas::screen());
    for entry in project.entries() {
        let level = project.load_entry(entry)?;
        hasher.bytes(&level.notes.len().to_le_bytes());
        let run = Simulation::new(game, level, Default::default())?;
        hasher.bytes(&run.hash().0.to_le_bytes());
        crate::console::Console::new(run, Default::default()).draw(&mut screen);
        hasher.bytes(screen.bytes());
        crate::replay::demo(project, entry)?;
    }
    Ok(hasher.finish())
}

/// This same program, built for the web.
fn runtime() -> Result<Vec<u8>> {
    let program = std::env::current_exe().context("cannot find where this program is")?;
    let beside = program.with_extension("wasm");
    let in_cargo_target = program.ancestors().nth(2).zip(beside.file_name());
    let in_cargo_target =
        in_cargo_target.map(|(target, name)| target.join("wasm32-unknown-unknown/web").join(name));
    let stated = std::env::var_os(RUNTIME_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
    let path = stated.or([beside.clone()].into_iter().chain(in_cargo_target).find(|path| path.is_file()));
    let how = format!(
        "A release download has it. To build it, run this in the source:\n    rustup target add wasm32-unknown-unknown\n    \
         {BUILD_COMMAND}\nThen copy the .wasm from target/wasm32-unknown-unknown/web to {}, or name it in {RUNTIME_VARIABLE}",
        beside.display()
    );
    let path = path.with_context(|| format!("the web runtime is missing. {how}"))?;
    let bytes = std::fs::read(&path)
        .with_context(|| format!("cannot read the web runtime {}. {how}", path.display()))?;
    let is_ours = bytes.starts_with(b"\0asm") && bytes.windows(12).any(|name| name == b"vblank_start");
    ensure!(is_ours, "{} is not a vblank web runtime. {how}", path.display());
    Ok(bytes)
}
