//! Joins two clocks: the game's, which fills the queue in bursts, and the device's, which drains it.
//!
//! A cushion of samples absorbs jitter, and playing very slightly fast or slow keeps it that size.

use rtrb::Consumer;

/// Three video frames, on average.
const CUSHION_SECONDS: f64 = 0.050;
/// 4.3 cents, which covers a 60.0988 Hz game locked to a 60 Hz screen.
const MAX_SPEED_CHANGE: f64 = 0.0025;
/// The error in the cushion that calls for the whole speed change.
const FULL_CORRECTION_SECONDS: f64 = 0.015;
/// An excess that would take too long to play off, and is skipped instead.
const MAX_EXCESS_SECONDS: f64 = 0.045;
/// Long enough to hide the sawtooth of frame-sized pushes, which would be heard as vibrato.
const SMOOTHING_SECONDS: f64 = 0.5;
/// How much of a jump in the signal is still hidden one sample later.
const DECLICK_DECAY: f64 = 0.99;

pub(super) struct Playback {
    queue: Consumer<i16>,
    sample_rate_hz: f64,
    /// Smoothed seconds queued beyond the cushion. `None` while waiting for the cushion to fill.
    excess_seconds: Option<f64>,
    /// The last four samples taken. Output lies `phase` of the way between the middle two.
    recent: [f64; 4],
    phase: f64,
    /// Added to the output and fading, so that a start, stop or skip does not click.
    declick: f64,
}

impl Playback {
    pub fn new(queue: Consumer<i16>, sample_rate_hz: u32) -> Self {
        let sample_rate_hz = f64::from(sample_rate_hz);
        Self { queue, sample_rate_hz, excess_seconds: None, recent: [0.0; 4], phase: 0.0, declick: 0.0 }
    }

    /// Whether the game has dropped its end of the queue.
    #[cfg(target_os = "linux")]
    pub fn is_abandoned(&self) -> bool {
        self.queue.is_abandoned()
    }

    /// Fills all of `out`, with silence if need be.
    pub fn fill(&mut self, out: &mut [i16]) {
        let speed = self.steer(out.len());
        for sample in out {
            self.phase += speed;
            while self.phase >= 1.0 && self.excess_seconds.is_some() {
                self.phase -= 1.0;
                self.take_sample();
            }
            self.declick = if self.declick.abs() < 0.5 { 0.0 } else { self.declick * DECLICK_DECAY };
            *sample = (self.interpolate() + self.declick).round() as i16;
        }
    }

    /// Picks the speed at which to play the next `wanted` samples.
    fn steer(&mut self, wanted: usize) -> f64 {
        let wanted_seconds = wanted as f64 / self.sample_rate_hz;
        let excess = self.queue.slots() as f64 / self.sample_rate_hz - wanted_seconds - CUSHION_SECONDS;
        let weight = (wanted_seconds / SMOOTHING_SECONDS).min(1.0);
        let smoothed = match self.excess_seconds {
            None if excess < 0.0 => return 0.0,
            None => self.resume(excess),
            Some(smoothed) if smoothed > MAX_EXCESS_SECONDS && excess > 0.0 => self.resume(excess),
            Some(smoothed) => smoothed + (excess - smoothed) * weight,
        };
        self.excess_seconds = Some(smoothed);
        1.0 + MAX_SPEED_CHANGE * (smoothed / FULL_CORRECTION_SECONDS).clamp(-1.0, 1.0)
    }

    /// Drops a backlog, and returns the excess to steer by from here.
    fn resume(&mut self, excess_seconds: f64) -> f64 {
        let backlog = (excess_seconds - FULL_CORRECTION_SECONDS).max(0.0) * self.sample_rate_hz;
        if let Ok(stale) = self.queue.read_chunk(backlog as usize) {
            stale.commit_all();
        }
        self.jump_to(self.queue.peek().map_or(0.0, |&sample| f64::from(sample)));
        0.0
    }

    fn take_sample(&mut self) {
        if let Ok(sample) = self.queue.pop() {
            self.recent.rotate_left(1);
            self.recent[3] = f64::from(sample);
        } else {
            self.excess_seconds = None;
            self.jump_to(0.0);
        }
    }

    fn jump_to(&mut self, level: f64) {
        self.declick += self.interpolate() - level;
        self.recent = [level; 4];
        self.phase = 0.0;
    }

    /// A Catmull-Rom spline: a straight line would dull the treble by a varying amount.
    fn interpolate(&self) -> f64 {
        let ([a, b, c, d], t) = (self.recent, self.phase);
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    const RATE: usize = 48_000;
    const FRAME: usize = 800;

    /// Plays a 440 Hz sine whose frame `n` is pushed at `push_time(n)` seconds.
    /// Returns the output, and the longest queue seen in its last five seconds.
    fn run(seconds: usize, block: usize, push_time: impl Fn(usize) -> f64) -> (Vec<i16>, f64) {
        let (mut game, queue) = rtrb::RingBuffer::new(1 << 17);
        let mut playback = Playback::new(queue, RATE as u32);
        let mut out = vec![0; seconds * RATE];
        let (mut frame, mut longest) = (0, 0);
        for (index, chunk) in out.chunks_mut(block).enumerate() {
            while push_time(frame) <= (index * block) as f64 / RATE as f64 {
                for n in frame * FRAME..(frame + 1) * FRAME {
                    game.push((10_000.0 * (n as f64 * 440.0 * TAU / RATE as f64).sin()) as i16).unwrap();
                }
                frame += 1;
            }
            playback.fill(chunk);
            if index * block > (seconds - 5) * RATE {
                longest = longest.max(playback.queue.slots());
            }
        }
        (out, longest as f64 / RATE as f64)
    }

    /// Every second of `out` must be an unbroken 440 Hz, to within 5 cents.
    fn assert_steady(out: &[i16]) {
        for second in out.chunks_exact(RATE) {
            let rises: Vec<usize> = (1..RATE).filter(|&n| second[n - 1] < 0 && second[n] >= 0).collect();
            assert!(rises.windows(2).all(|pair| (108..=110).contains(&(pair[1] - pair[0]))), "a gap or skip");
            let hz = ((rises.len() - 1) * RATE) as f64 / (rises[rises.len() - 1] - rises[0]) as f64;
            assert!((1200.0 * (hz / 440.0).log2()).abs() < 5.0, "{hz} Hz");
        }
    }

    fn assert_no_click(out: &[i16]) {
        // The sine alone moves 576 a sample at most.
        assert!(out.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 800));
    }

    #[test]
    fn drift_and_jitter_leave_no_gap_and_add_no_latency() {
        // Uncorrected, these drifts would gain or lose over three times the cushion.
        for (drift, block) in [(0.998, 240), (1.0, 4096), (1.002, 512)] {
            let jitter = |frame: usize| (frame * 7919 % 21) as f64 / 1000.0;
            let (out, queued) = run(90, block, |frame| frame as f64 / 60.0 * drift + jitter(frame));
            assert_steady(&out[RATE..]);
            assert!(queued < 0.095, "{queued} s queued at drift {drift}");
        }
    }

    #[test]
    fn a_stall_fades_out_and_its_backlog_is_dropped() {
        let stalled = |frame: usize| if (120..180).contains(&frame) { 3.0 } else { frame as f64 / 60.0 };
        let (out, queued) = run(10, 240, stalled);
        assert!(out[RATE * 22 / 10..RATE * 29 / 10].iter().all(|&sample| sample == 0));
        assert_no_click(&out);
        assert_steady(&out[RATE * 32 / 10..]);
        assert!(queued < 0.08, "{queued} s queued");
    }

    #[test]
    fn a_game_running_far_too_fast_does_not_build_up_latency() {
        let (out, queued) = run(30, 240, |frame| frame as f64 / 66.0);
        assert_no_click(&out);
        assert!(queued < 0.2, "{queued} s queued");
    }
}
