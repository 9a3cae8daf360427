use std::f64::consts::TAU;

use blip_buf::BlipBuf;

use super::*;
use crate::audio::synth::{CLOCKS_A_SAMPLE, Channel};

fn second_of(body: &str) -> Vec<i16> {
    listen(&mut playing(&[("a", body)]), 80)[RATE / 4..][..RATE].to_vec()
}

/// The amplitude at `hz`, through a Hann window.
fn amplitude(samples: &[i16], hz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (n, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * n as f64 / samples.len() as f64).cos());
        let (sin, cos) = (TAU * hz * n as f64 / RATE as f64).sin_cos();
        real += windowed * cos;
        imaginary += windowed * sin;
    }
    2.0 * real.hypot(imaginary) / samples.len() as f64
}

#[test]
fn every_pitched_channel_is_within_a_cent() {
    for channel in ["pulse1", "pulse2", "triangle"] {
        for (note, hz) in [("a4", 440.0), ("c2", 65.406), ("f#6", 1479.98), ("bb7", 3729.31)] {
            assert_pitch(&second_of(&format!("{channel} {note}:16")), hz);
        }
    }
}

#[test]
fn duty_shapes_the_harmonics() {
    for (duty, part) in [(12, 0.125), (25, 0.25), (50, 0.5), (75, 0.75)] {
        let wave = second_of(&format!("instrument i duty {duty}\npulse1 @i a4:16"));
        let second_harmonic = amplitude(&wave, 880.0) / amplitude(&wave, 440.0);
        assert!((second_harmonic - (TAU / 2.0 * part).cos().abs()).abs() < 0.01, "duty {duty}");
    }
}

#[test]
fn the_triangle_has_the_overtones_of_its_32_steps() {
    let wave = second_of("triangle a2:16");
    let harmonic = |n: f64| amplitude(&wave, 110.0 * n) / amplitude(&wave, 110.0);
    assert!((harmonic(3.0) - 1.0 / 9.0).abs() < 0.01);
    assert!((harmonic(31.0) - 1.0 / 31.0).abs() < 0.003);
}

#[test]
fn metal_noise_repeats_every_93_steps_and_plain_noise_does_not() {
    let hz = 1_789_773.0 / 202.0 / 93.0;
    let tonal_share = |body: &str| {
        let wave = second_of(body);
        let power: f64 = (1..60).map(|n| amplitude(&wave, hz * f64::from(n)).powi(2) / 2.0).sum();
        power / rms(&wave).powi(2)
    };
    assert!(tonal_share("instrument i metal\nnoise @i 7:16") > 0.7);
    assert!(tonal_share("noise 7:16") < 0.1);
}

#[test]
fn aliases_of_a_high_note_are_50_db_down() {
    let wave = second_of("instrument i duty 25 volume 15\npulse1 @i a7:16");
    let fundamental = amplitude(&wave, 3520.0);
    // Sampled naively, harmonic 13 would fold to 2240 Hz at only 22 dB down.
    for harmonic in 10..40 {
        let folded = 3520 * harmonic % RATE;
        let alias = amplitude(&wave, folded.min(RATE - folded) as f64);
        assert!(alias < fundamental / 316.0, "harmonic {harmonic}: {alias} against {fundamental}");
    }
}

#[test]
fn there_is_no_dc_and_the_end_is_true_silence() {
    let body = "instrument i duty 12 volume 15\npulse1 @i a4:6\ntriangle a2:6";
    assert!((second_of(body).iter().map(|&sample| f64::from(sample)).sum::<f64>() / RATE as f64).abs() < 2.0);
    assert!(listen(&mut playing(&[("a", body)]), 120)[RATE * 7 / 4..].iter().all(|&sample| sample == 0));
}

/// A filter's output is at most half its input's range times the distance its step response travels.
#[test]
fn no_signal_at_all_can_clip() {
    const STEP: i32 = 20_000;
    const PHASES: u32 = 32;
    let responses: Vec<[i16; 64]> = (0..PHASES)
        .rev()
        .map(|phase| {
            let mut buffer = BlipBuf::new(128);
            buffer.set_rates(f64::from(CLOCKS_A_SAMPLE), 1.0).unwrap();
            buffer.add_delta(phase * CLOCKS_A_SAMPLE / PHASES, STEP).unwrap();
            buffer.end_frame(64 * CLOCKS_A_SAMPLE).unwrap();
            let mut response = [0; 64];
            buffer.read_samples(&mut response, false);
            response
        })
        .collect();
    let mut curve: Vec<i16> =
        (0..64).flat_map(|n| responses.iter().map(move |response| response[n])).collect();
    // From there on it only sinks to zero.
    curve.push(0);
    let travel: f64 = curve.windows(2).map(|pair| f64::from(pair[0].abs_diff(pair[1]))).sum();
    let range: f64 = Channel::ALL.map(Channel::full_scale).iter().sum();
    let peak = range / 2.0 * travel / f64::from(STEP);
    assert!(peak > range && peak < f64::from(i16::MAX), "{peak}");
}
