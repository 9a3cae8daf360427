//! Sound on Linux. ALSA is loaded at run time, so building needs no system package.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;
use rtrb::Consumer;

use super::playback::Playback;

const SAMPLE_RATE_HZ: u32 = 48_000;
const BUFFER_MICROSECONDS: c_uint = 50_000;
const BLOCK_SAMPLES: usize = 240;
/// A sound server that hangs must not hang the game.
const OPEN_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

pub(super) struct AudioDevice {
    pub sample_rate_hz: u32,
}

impl AudioDevice {
    /// Its own thread recovers, and the sound server follows the default device.
    pub fn is_lost(&self) -> bool {
        false
    }

    /// Starts a thread that plays `samples` until their producer is dropped.
    pub fn open(samples: Consumer<i16>) -> Option<Self> {
        let (opened, wait) = mpsc::channel();
        let run = move || {
            let Some(pcm) = Pcm::open() else { return };
            if opened.send(()).is_ok() {
                play(pcm, Playback::new(samples, SAMPLE_RATE_HZ));
            }
        };
        thread::Builder::new().name("speaker".into()).spawn(run).ok()?;
        wait.recv_timeout(OPEN_TIMEOUT).ok()?;
        Some(Self { sample_rate_hz: SAMPLE_RATE_HZ })
    }
}

fn play(pcm: Pcm, mut playback: Playback) {
    let mut pcm = Some(pcm);
    let mut block = [0; BLOCK_SAMPLES];
    let block_time = Duration::from_secs(1) * BLOCK_SAMPLES as u32 / SAMPLE_RATE_HZ;
    let mut paced_until = Instant::now();
    while !playback.is_abandoned() {
        playback.fill(&mut block);
        if !pcm.as_mut().is_some_and(|pcm| pcm.write(&block)) {
            // Unplugged, or the server is restarting. Close first: hardware opens only once.
            drop(pcm.take());
            thread::sleep(RETRY_INTERVAL);
            pcm = Pcm::open();
        }
        // Real devices set the pace by blocking. The `null` and `file` plugins never do, so hold
        // them to a little over real time.
        let now = Instant::now();
        paced_until = paced_until.max(now) + block_time * 9 / 10;
        thread::sleep((paced_until - now).saturating_sub(block_time * 100));
    }
}

type PcmHandle = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

struct Alsa {
    open: unsafe extern "C" fn(*mut PcmHandle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(PcmHandle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(PcmHandle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(PcmHandle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(PcmHandle) -> c_int,
    _library: Library,
}

extern "C" fn ignore_error(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

impl Alsa {
    /// Loaded once and never unloaded, because its plugins run threads of their own.
    fn get() -> Option<&'static Alsa> {
        static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
        ALSA.get_or_init(|| Self::load().ok()).as_ref()
    }

    fn load() -> Result<Alsa, libloading::Error> {
        // SAFETY: the types are those of ALSA's stable C interface, and the library is kept beside
        // the pointers into it. The handler reads no argument, so it can ignore the variadic ones.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            let set_handler =
                library.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>("snd_lib_error_set_handler")?;
            set_handler(ignore_error);
            Ok(Alsa {
                open: *library.get("snd_pcm_open")?,
                set_params: *library.get("snd_pcm_set_params")?,
                writei: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                close: *library.get("snd_pcm_close")?,
                _library: library,
            })
        }
    }
}

/// An open mono, 16-bit stream.
struct Pcm {
    alsa: &'static Alsa,
    handle: PcmHandle,
}

impl Pcm {
    fn open() -> Option<Pcm> {
        let alsa = Alsa::get()?;
        let mut handle = ptr::null_mut();
        // SAFETY: both pointers are valid for the call.
        if unsafe { (alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, 0) } < 0 {
            return None;
        }
        let pcm = Pcm { alsa, handle };
        let (channels, may_resample) = (1, 1);
        // SAFETY: the handle is open.
        let status = unsafe {
            (alsa.set_params)(
                handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                channels,
                SAMPLE_RATE_HZ,
                may_resample,
                BUFFER_MICROSECONDS,
            )
        };
        (status >= 0).then_some(pcm)
    }

    /// Blocks until the device has taken `samples`. False if it has gone.
    fn write(&mut self, mut samples: &[i16]) -> bool {
        while !samples.is_empty() {
            // SAFETY: the handle is open, and in this format a frame is one `i16`.
            let written =
                unsafe { (self.alsa.writei)(self.handle, samples.as_ptr().cast(), samples.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => samples = &samples[written..],
                // SAFETY: the handle is open.
                Err(_) => return unsafe { (self.alsa.recover)(self.handle, written as c_int, 1) } >= 0,
            }
        }
        true
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing uses it after this.
        unsafe { (self.alsa.close)(self.handle) };
    }
}
