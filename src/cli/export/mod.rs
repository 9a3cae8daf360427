//! `vblank export`.

mod proof;
mod runtime;

use super::app::App;
use crate::import::{MANIFEST, Pack, Project};
use crate::io::files::Files;
use crate::io::{OutputGuard, OutputKind};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct ExportArguments {
    /// A project's folder [default: the project that you are in, or else the bundled game]
    project: Option<PathBuf>,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub(super) fn export(app: &App, arguments: &ExportArguments) -> Result<()> {
    let project = match &arguments.project {
        Some(folder) => app.open(folder)?,
        None => default_project(app)?,
    };
    let output = OutputGuard::default().approve(&arguments.output, OutputKind::GamePage)?;
    // The bundled game is in the runtime already.
    let pack =
        (!project.files().is_embedded()).then(|| proof::smallest_pack(&app.game, &project)).transpose()?;
    let data = json!({ "version": env!("CARGO_PKG_VERSION"), "pack": pack });
    let page = format!(
        include_str!("../../../web/page.html"),
        title = quick_xml::escape::escape(project.title()),
        style = include_str!("../../../web/page.css"),
        runtime = squeeze(&runtime::read()?)?,
        data = squeeze(data.to_string().as_bytes())?,
        script = [include_str!("../../../web/devices.js"), include_str!("../../../web/page.js")].concat(),
    );
    output.write(page.as_bytes())?;

    let mut report = std::io::BufWriter::new(std::io::stderr());
    for (name, bytes) in pack.iter().flat_map(Pack::contents) {
        writeln!(report, "{:>8.1} kB  {name}", bytes as f64 / 1000.0)?;
    }
    let what = match &pack {
        Some(pack) => format!("these {} files", pack.contents().count()),
        None => "the bundled game".into(),
    };
    let (name, title) = (output.name().display(), project.title());
    writeln!(report, "wrote {name} ({} kB) with {what}: {title}", page.len() / 1000)?;
    Ok(report.flush()?)
}

/// A program that has a project of its own always exports that.
fn default_project(app: &App) -> Result<Project> {
    let files = Files::disk();
    let around = files.upward_from(Path::new("")).find(|folder| files.is_file(&folder.join(MANIFEST)));
    match around {
        Some(folder) if app.project.files().is_embedded() => app.open(Path::new(".").join(folder)),
        _ => Ok(app.project.clone()),
    }
}

fn squeeze(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}
