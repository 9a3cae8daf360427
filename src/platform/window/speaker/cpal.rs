//! Sound on macOS and Windows, where the device picks the rate and format.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream, StreamConfig};
use rtrb::Consumer;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::playback::Playback;

pub(super) struct AudioDevice {
    pub sample_rate_hz: u32,
    /// Plays until it is dropped.
    _stream: Stream,
    is_lost: Arc<AtomicBool>,
}

impl AudioDevice {
    pub fn open(samples: Consumer<i16>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let format = supported.sample_format();
        let config: StreamConfig = supported.into();
        let sample_rate_hz = config.sample_rate;
        let playback = Playback::new(samples, sample_rate_hz);
        let is_lost = Arc::<AtomicBool>::default();
        let stream = match format {
            SampleFormat::I16 => stream::<i16>(&device, config, playback, is_lost.clone()),
            SampleFormat::I32 => stream::<i32>(&device, config, playback, is_lost.clone()),
            _ => stream::<f32>(&device, config, playback, is_lost.clone()),
        }?;
        stream.play().ok()?;
        Some(Self { sample_rate_hz, _stream: stream, is_lost })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}

fn stream<T>(
    device: &cpal::Device,
    config: StreamConfig,
    mut playback: Playback,
    is_lost: Arc<AtomicBool>,
) -> Option<Stream>
where
    T: SizedSample + FromSample<i16>,
{
    let channels = usize::from(config.channels).max(1);
    let mut mono = Vec::new();
    let fill = move |out: &mut [T], _: &OutputCallbackInfo| {
        mono.resize(out.len() / channels, 0);
        playback.fill(&mut mono);
        for (frame, &sample) in out.chunks_mut(channels).zip(&mono) {
            // Left and right only: the other speakers of a surround set stay quiet.
            for (channel, slot) in frame.iter_mut().enumerate() {
                *slot = T::from_sample_(if channel < 2 { sample } else { 0 });
            }
        }
    };
    // On Windows a stream never follows the default device. It ends with one of these.
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable) {
            is_lost.store(true, Ordering::Relaxed);
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}
