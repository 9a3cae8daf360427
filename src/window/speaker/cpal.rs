//! Sound on macOS and Windows, where the device picks the rate and format.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream, StreamConfig};
use rtrb::Consumer;

use super::playback::Playback;

pub(super) struct Device {
    pub sample_rate_hz: u32,
    /// Plays until it is dropped.
    _stream: Stream,
}

impl Device {
    pub fn open(samples: Consumer<i16>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let format = supported.sample_format();
        let config: StreamConfig = supported.into();
        let sample_rate_hz = config.sample_rate;
        let playback = Playback::new(samples, sample_rate_hz);
        let stream = match format {
            SampleFormat::I16 => stream::<i16>(&device, config, playback),
            SampleFormat::I32 => stream::<i32>(&device, config, playback),
            _ => stream::<f32>(&device, config, playback),
        }?;
        stream.play().ok()?;
        Some(Self { sample_rate_hz, _stream: stream })
    }
}

fn stream<T>(device: &cpal::Device, config: StreamConfig, mut playback: Playback) -> Option<Stream>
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
    // A device that fails later just falls silent.
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
