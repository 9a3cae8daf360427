//! The sound device. The game pushes a frame of samples; the device pulls them on its own thread.

#[cfg(target_os = "linux")]
#[path = "speaker/alsa.rs"]
#[expect(unsafe_code, reason = "calls a C library loaded at run time")]
mod device;
#[cfg(any(target_os = "macos", target_os = "windows"))]
#[path = "speaker/cpal.rs"]
mod device;
#[cfg(not(any(target_os = "linux", target_os = "macos", target_os = "windows")))]
#[path = "speaker/absent.rs"]
mod device;
#[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
mod playback;

use rtrb::{Producer, RingBuffer};

/// Room for a burst of frames at any sample rate. Playback keeps the queue far shorter.
const QUEUE_SAMPLES: usize = 1 << 17;

/// An open sound device, which closes when this is dropped.
pub(crate) struct Speaker {
    queue: Producer<i16>,
    device: device::Device,
}

impl Speaker {
    /// Opens the default device. With no device or sound library, returns `None` and prints nothing.
    pub(crate) fn open() -> Option<Speaker> {
        let (queue, samples) = RingBuffer::new(QUEUE_SAMPLES);
        Some(Speaker { queue, device: device::Device::open(samples)? })
    }

    pub(crate) fn sample_rate_hz(&self) -> u32 {
        self.device.sample_rate_hz
    }

    /// Queues mono samples, which should come at about the sample rate. Never blocks: if the device
    /// has stopped taking them, they are dropped.
    pub(crate) fn push(&mut self, samples: &[i16]) {
        if let Ok(room) = self.queue.write_chunk_uninit(samples.len()) {
            room.fill_from_iter(samples.iter().copied());
        }
    }
}
