//! `vblank render`.

use super::app::App;
use super::messages;
use crate::import::limits::IMAGE_PIXELS;
use crate::io::{OutputGuard, OutputKind};
use crate::math::Fx;
use crate::video::{Canvas, MapView};
use anyhow::{Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct RenderArguments {
    /// A bundled level's name, or the path of a Tiled map
    level: PathBuf,
    /// Where to save the picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Leave out the object layers
    #[arg(long)]
    no_objects: bool,
}

pub(super) fn render(app: &App, arguments: &RenderArguments) -> Result<()> {
    let (project, entry) = app.locate(&arguments.level)?;
    let level = project.load_picture(&entry)?;
    messages::tell(&level.notes);
    let output = OutputGuard::default().approve(&arguments.output, OutputKind::Picture)?;
    let hides = |_| arguments.no_objects;
    let view = MapView { hides: &hides, labels: !arguments.no_objects, ..MapView::whole(&level, Fx::ONE) };
    let [width, height] = view.size_of(&level);
    ensure!(
        u64::from(width) * u64::from(height) <= IMAGE_PIXELS,
        "{}: its picture would be {width}x{height}, past the limit of {IMAGE_PIXELS} pixels",
        level.file
    );
    output.write(&Canvas::of_map(&level, &view).encode_png()?)
}
