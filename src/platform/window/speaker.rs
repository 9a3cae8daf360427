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
const REOPEN_PERIOD_SECONDS: f64 = 1.0;

/// An open sound device, which closes when this is dropped.
pub(crate) struct Speaker {
    queue: Producer<i16>,
    device: device::AudioDevice,
    reopening: Retry,
}

impl Speaker {
    /// Opens the default device. With no device or sound library, returns `None` and prints nothing.
    pub(crate) fn open() -> Option<Speaker> {
        let (queue, samples) = RingBuffer::new(QUEUE_SAMPLES);
        Some(Speaker { queue, device: device::AudioDevice::open(samples)?, reopening: Retry::default() })
    }

    /// If the device has gone, as when headphones are unplugged, moves to the new default one. Returns the
    /// sample rate if that has changed.
    pub(crate) fn follow_device(&mut self, now_seconds: f64) -> Option<u32> {
        if !self.reopening.is_due(self.device.is_lost(), now_seconds) {
            return None;
        }
        let old = std::mem::replace(self, Speaker::open()?);
        Some(self.sample_rate_hz()).filter(|rate| *rate != old.sample_rate_hz())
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

/// Spaces out attempts to open a device, which are slow.
#[derive(Default)]
struct Retry {
    next_seconds: f64,
}

impl Retry {
    fn is_due(&mut self, is_lost: bool, now_seconds: f64) -> bool {
        let is_due = is_lost && now_seconds >= self.next_seconds;
        if is_due {
            self.next_seconds = now_seconds + REOPEN_PERIOD_SECONDS;
        }
        is_due
    }
}

#[test]
fn a_lost_device_is_reopened_at_once_and_then_each_second() {
    let mut retry = Retry::default();
    let moments = [(false, 4.0), (true, 5.0), (true, 5.5), (true, 6.0), (false, 9.0)];
    assert_eq!(moments.map(|(is_lost, now)| retry.is_due(is_lost, now)), [false, true, false, true, false]);
}
