//! Four NES-style oscillators, band-limited and mixed.

use blip_buf::BlipBuf;

/// The most samples that one call to [`Synth::render`] can make.
pub(super) const MAX_BLOCK: usize = 1024;
/// Far finer than the console's timers, so that high notes are in tune.
pub(super) const CLOCKS_A_SAMPLE: u32 = 4096;

const CONSOLE_CPU_HZ: f64 = 1_789_773.0;
/// The console's sixteen noise periods in CPU cycles, from rumble to hiss.
const NOISE_PERIODS: [u16; 16] = [4068, 2034, 1016, 762, 508, 380, 254, 202, 160, 128, 96, 64, 32, 16, 8, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Pulse1,
    Pulse2,
    Triangle,
    Noise,
}

impl Channel {
    pub const ALL: [Channel; 4] = [Self::Pulse1, Self::Pulse2, Self::Triangle, Self::Noise];

    pub fn name(self) -> &'static str {
        ["pulse1", "pulse2", "triangle", "noise"][self as usize]
    }

    /// Output at full volume, in about the console's proportions. Their sum leaves room for the
    /// filters' worst overshoot, so no tune can clip.
    pub fn full_scale(self) -> f64 {
        [5400.0, 5400.0, 6300.0, 3900.0][self as usize]
    }
}

/// What one channel is told to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Voice {
    /// A MIDI note number with a fraction, or 0 to 15 for noise.
    pub pitch: f64,
    /// 0 to 15. The triangle is only on or off.
    pub volume: u8,
    pub duty_eighths: u8,
    pub metal: bool,
}

/// A voice and how loud the listener wants it, from 0 to 1.
pub(super) type VoiceLevel = Option<(Voice, f64)>;

struct Oscillator {
    channel: Channel,
    /// The position in the waveform, or the noise's shift register.
    state: u16,
    clocks_to_next_step: u32,
    output: i32,
}

impl Oscillator {
    fn run(&mut self, part: VoiceLevel, clock_hz: f64, clocks: u32, buffer: &mut BlipBuf) {
        let Some((voice, gain)) = part.filter(|(voice, gain)| voice.volume > 0 && *gain > 0.0) else {
            // The triangle stops where it is, as on the console: dropping to zero would click.
            if self.channel != Channel::Triangle {
                self.move_to(0, 0, buffer);
            }
            return;
        };
        let period = (clock_hz / self.steps_a_second(voice.pitch)).round() as u32;
        let scale = self.channel.full_scale() * gain / 15.0;
        let mut time = self.clocks_to_next_step.min(period);
        while time < clocks {
            let level = self.step(&voice);
            self.move_to((f64::from(level) * scale) as i32, time, buffer);
            time += period;
        }
        self.clocks_to_next_step = time - clocks;
    }

    fn steps_a_second(&self, pitch: f64) -> f64 {
        let hz = || 440.0 * ((pitch.clamp(12.0, 120.0) - 69.0) / 12.0).exp2();
        match self.channel {
            Channel::Pulse1 | Channel::Pulse2 => hz() * 8.0,
            Channel::Triangle => hz() * 32.0,
            Channel::Noise => {
                CONSOLE_CPU_HZ / f64::from(NOISE_PERIODS[pitch.round().clamp(0.0, 15.0) as usize])
            }
        }
    }

    /// Moves one step along the waveform and returns its level, 0 to 15.
    fn step(&mut self, voice: &Voice) -> u8 {
        match self.channel {
            Channel::Pulse1 | Channel::Pulse2 => {
                self.state = (self.state + 1) % 8;
                if self.state < u16::from(voice.duty_eighths) { voice.volume } else { 0 }
            }
            Channel::Triangle => {
                self.state = (self.state + 1) % 32;
                self.state.min(31 - self.state) as u8
            }
            Channel::Noise => {
                let tap = if voice.metal { 6 } else { 1 };
                let feedback = (self.state ^ (self.state >> tap)) & 1;
                self.state = (self.state >> 1) | (feedback << 14);
                if self.state & 1 == 0 { voice.volume } else { 0 }
            }
        }
    }

    fn move_to(&mut self, output: i32, time: u32, buffer: &mut BlipBuf) {
        if output != self.output {
            buffer.add_delta(time, output - self.output).expect("a block fits the buffer");
            self.output = output;
        }
    }
}

pub(super) struct Synth {
    oscillators: [Oscillator; 4],
    /// Also removes the DC that the oscillators' one-sided waves carry.
    buffer: BlipBuf,
    clock_hz: f64,
}

impl Synth {
    pub fn new(sample_rate_hz: u32) -> Self {
        let mut buffer = BlipBuf::new(MAX_BLOCK as u32 + 1);
        buffer.set_rates(f64::from(CLOCKS_A_SAMPLE), 1.0).expect("the ratio is within blip_buf's range");
        let oscillators =
            Channel::ALL.map(|channel| Oscillator { channel, state: 1, clocks_to_next_step: 0, output: 0 });
        Self { oscillators, buffer, clock_hz: f64::from(sample_rate_hz) * f64::from(CLOCKS_A_SAMPLE) }
    }

    /// Fills `block`, of at most [`MAX_BLOCK`] samples, with one steady part for each channel.
    pub fn render(&mut self, parts: [VoiceLevel; 4], block: &mut [i16]) {
        let clocks = block.len() as u32 * CLOCKS_A_SAMPLE;
        for (oscillator, part) in self.oscillators.iter_mut().zip(parts) {
            oscillator.run(part, self.clock_hz, clocks, &mut self.buffer);
        }
        self.buffer.end_frame(clocks).expect("a block fits the buffer");
        self.buffer.read_samples(block, false);
    }
}
