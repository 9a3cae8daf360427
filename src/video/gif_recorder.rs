//! Frames to an animated GIF.

use super::Canvas;
use crate::math::Frame;
use anyhow::{Context, Result, ensure};

/// Browsers slow a GIF whose pictures last under two hundredths of a second, so every other frame is kept.
const FRAMES_A_PICTURE: u64 = 2;
const MAX_SECONDS: u64 = 600;

pub(crate) struct GifRecorder {
    encoder: gif::Encoder<Vec<u8>>,
    canvas: Canvas,
    frame_rate_millihertz: u32,
    frames: Frame,
    /// What the pictures so far add up to.
    shown: Vec<u8>,
    /// The latest picture and the frame that it began on. It is written once its length is known.
    held: Option<(gif::Frame<'static>, Frame)>,
}

impl GifRecorder {
    /// `canvas` gives the size.
    pub fn new(canvas: Canvas, frame_rate_millihertz: u32) -> Result<GifRecorder> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), canvas.width().try_into()?, canvas.height().try_into()?, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = vec![0; canvas.bytes().len()];
        Ok(GifRecorder { encoder, canvas, frame_rate_millihertz, frames: Frame(0), shown, held: None })
    }

    /// Refuses a GIF of this many frames if it would be too long.
    pub fn check_length(frames: Frame) -> Result<()> {
        ensure!(
            frames.0 <= MAX_SECONDS * 60,
            "the GIF would be longer than the limit of {MAX_SECONDS} s: use --ticks, or a larger budget"
        );
        Ok(())
    }

    /// Adds `count` frames that all look as `draw` has it.
    pub fn add(&mut self, count: Frame, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        let (start, end) =
            (self.frames.0.next_multiple_of(FRAMES_A_PICTURE), self.frames.0.saturating_add(count.0));
        GifRecorder::check_length(Frame(end))?;
        self.frames = Frame(end);
        if start < end {
            draw(&mut self.canvas);
            if let Some(change) = self.change() {
                self.write_held(Frame(start))?;
                self.held = Some((change, Frame(start)));
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_held(Frame(self.frames.0.next_multiple_of(FRAMES_A_PICTURE)))?;
        self.encoder.into_inner().context("cannot encode the GIF")
    }

    /// The rows that differ from the last picture, transparent wherever they do not.
    fn change(&mut self) -> Option<gif::Frame<'static>> {
        let (width, now) = (self.canvas.width() as usize, self.canvas.bytes());
        let mut differs =
            now.chunks(4 * width).zip(self.shown.chunks(4 * width)).map(|(now, was)| now != was);
        let rows = differs.clone().position(|it| it)?..differs.rposition(|it| it)? + 1;
        let bytes = 4 * width * rows.start..4 * width * rows.end;
        let mut pixels = now[bytes.clone()].to_vec();
        let pairs = pixels.chunks_exact_mut(4).zip(self.shown[bytes].chunks_exact(4));
        for (pixel, _) in pairs.filter(|(now, was)| now == was) {
            pixel.fill(0);
        }
        self.shown.copy_from_slice(now);
        let picture = gif::Frame::from_rgba_speed(width as u16, rows.len() as u16, &mut pixels, 10);
        Some(gif::Frame { top: rows.start as u16, dispose: gif::DisposalMethod::Keep, ..picture })
    }

    fn write_held(&mut self, end: Frame) -> Result<()> {
        let hundredths = |frame: Frame| frame.0 * 100_000 / u64::from(self.frame_rate_millihertz);
        if let Some((picture, start)) = self.held.take() {
            let delay = u16::try_from(hundredths(end) - hundredths(start)).unwrap_or(u16::MAX);
            self.encoder.write_frame(&gif::Frame { delay, ..picture })?;
        }
        Ok(())
    }
}
