//! Runs frames at the console's rate, whatever the monitor's.

/// A monitor this much slower than the console sets the pace, since 60 even frames a second look better
/// than 60.0988 with one dropped every ten seconds.
const MONITOR_LOCK: f64 = 0.002;
/// A frame that is this nearly due runs now, so that jitter in the clock cannot turn 2, 2 into 1, 3.
const EARLY_FRAMES: f64 = 0.25;
/// After a longer stall the game carries on from where it was, instead of racing to catch up.
const MAX_BATCH_FRAMES: f64 = 6.0;

/// Times are seconds on any steady clock.
#[derive(Default)]
pub struct Pacer {
    last_time: Option<f64>,
    /// Frames that were due at `last_time` and have not run.
    owed_frames: f64,
    /// The time since frames last ran, in frames.
    since_frames: f64,
    waited: bool,
}

impl Pacer {
    /// How long to sleep until a frame is due.
    #[cfg(any(test, feature = "window"))]
    pub fn wait(&mut self, now: f64, rate_hz: f64) -> f64 {
        let seconds = (1.0 - self.owed_frames - self.elapsed_frames(now, rate_hz)).max(0.0) / rate_hz;
        self.waited = seconds > 0.0;
        seconds
    }

    /// How many frames to run now.
    pub fn frames(&mut self, now: f64, rate_hz: f64) -> u32 {
        let elapsed = self.elapsed_frames(now, rate_hz);
        let owed = (self.owed_frames + elapsed).min(MAX_BATCH_FRAMES);
        let frames = (owed + EARLY_FRAMES).floor();
        self.owed_frames = owed - frames;
        self.since_frames += elapsed;
        let waited = std::mem::take(&mut self.waited);
        if frames > 0.0 {
            let forgiven = if waited { 0.0 } else { self.since_frames * MONITOR_LOCK };
            self.owed_frames -= self.owed_frames.clamp(0.0, forgiven);
            self.since_frames = 0.0;
        }
        self.last_time = Some(now);
        frames as u32
    }

    fn elapsed_frames(&self, now: f64, rate_hz: f64) -> f64 {
        self.last_time.map_or(1.0, |last| (now - last).max(0.0) * rate_hz)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NTSC: f64 = 60.0988;

    /// Ten seconds on a monitor that holds each picture until its next refresh, and wakes the program up
    /// to 2 ms late. Returns the refresh that showed each picture, and the frames run for it.
    fn show(monitor_hz: f64, rate_hz: f64, can_sleep: bool) -> Vec<(u64, u32)> {
        let (mut pacer, mut refresh, mut shown) = (Pacer::default(), 0, Vec::new());
        loop {
            let mut now = refresh as f64 / monitor_hz + (shown.len() * 7919 % 21) as f64 / 10_000.0;
            if can_sleep {
                now += pacer.wait(now, rate_hz);
            }
            if now >= 10.0 {
                return shown;
            }
            refresh = (now * monitor_hz + 1e-6) as u64 + 1;
            shown.push((refresh, pacer.frames(now, rate_hz)));
        }
    }

    fn total(shown: &[(u64, u32)]) -> u32 {
        shown.iter().map(|(_, frames)| frames).sum()
    }

    #[test]
    fn ten_seconds_are_the_same_frames_on_any_monitor() {
        for monitor_hz in [30.0, 50.0, 59.94, 60.0, 75.0, 120.0, 144.0, 240.0, 100_000.0] {
            for (rate_hz, expected) in [(NTSC, 601), (50.007, 500)] {
                let shown = show(monitor_hz, rate_hz, true);
                // The first picture shows one frame, however long it stays.
                let frames = total(&shown) + (rate_hz / monitor_hz).round().max(1.0) as u32 - 1;
                assert!(frames.abs_diff(expected) <= 1, "{frames} frames at {monitor_hz} Hz");
            }
        }
    }

    #[test]
    fn sixty_and_thirty_hertz_are_perfectly_even() {
        for (monitor_hz, each) in [(60.0, 1), (30.0, 2)] {
            for can_sleep in [true, false] {
                for pair in show(monitor_hz, NTSC, can_sleep).windows(2) {
                    assert_eq!((pair[1].0 - pair[0].0, pair[1].1), (1, each), "at {monitor_hz} Hz");
                }
            }
        }
    }

    #[test]
    fn a_fast_monitor_shows_every_frame_for_the_nearest_count_of_refreshes() {
        for pair in show(144.0, NTSC, true).windows(2) {
            assert!((2..=3).contains(&(pair[1].0 - pair[0].0)) && pair[1].1 == 1, "{pair:?}");
        }
        assert!(total(&show(144.0, NTSC, false)).abs_diff(601) <= 1);
    }

    #[test]
    fn a_clock_that_is_rounded_to_a_millisecond_gives_even_frames() {
        for (monitor_hz, refreshes_a_frame) in [(60.0, 1), (120.0, 2)] {
            let mut pacer = Pacer::default();
            let time = |refresh: u32| (f64::from(refresh) * 1000.0 / monitor_hz + 0.3).floor() / 1000.0;
            let frames: Vec<u32> =
                (0..60 * monitor_hz as u32).map(|it| pacer.frames(time(it), NTSC)).collect();
            let uneven = frames.windows(refreshes_a_frame).filter(|it| it.iter().sum::<u32>() != 1);
            assert_eq!(uneven.count(), 0, "at {monitor_hz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up() {
        let mut pacer = Pacer::default();
        assert_eq!([0.0, 5.0, 5.0 + 1.0 / NTSC].map(|now| pacer.frames(now, NTSC)), [1, 6, 1]);
    }
}
