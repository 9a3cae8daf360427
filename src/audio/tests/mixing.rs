use super::*;

const DRONE: (&str, &str) = ("drone", "loop\npulse2 a4:8");
const BEEP: (&str, &str) = ("beep", "priority 5\npulse2 a5:2");
/// A4 for a second, then A5 for a second.
const TWO_NOTES: (&str, &str) = ("two", "pulse1 a4:4 a5:4");

/// When each sound that follows a silence begins, in seconds.
fn onsets(samples: &[i16]) -> Vec<f64> {
    let edges = (1..samples.len()).filter(|&n| samples[n].abs_diff(samples[n - 1]) > 500);
    let mut last = None;
    let starts = edges.filter(|&n| last.replace(n).is_none_or(|last| n - last > RATE / 20));
    starts.map(|n| n as f64 / RATE as f64).collect()
}

fn assert_beats(samples: &[i16], count: usize, seconds_apart: f64, tolerance: f64) {
    let onsets = onsets(samples);
    assert_eq!(onsets.len(), count);
    for (beat, onset) in onsets.iter().enumerate() {
        assert!((onset - beat as f64 * seconds_apart).abs() < tolerance, "beat {beat} at {onset} s");
    }
}

#[test]
fn tempo_is_exact_through_loops_on_ntsc_and_pal() {
    for (millihertz, frames) in [(NTSC_MILLIHERTZ, 601), (50_007, 500)] {
        let mut mixer = playing(&[("a", "tempo 137\npulse1 a5 .\nloop\npulse1 a5 . a5 .")]);
        let mut out = Vec::new();
        (0..frames).for_each(|_| mixer.frame(millihertz, true, &mut out));
        assert_eq!(out.len(), frames * RATE * 1000 / millihertz as usize);
        assert_beats(&out, 23, 60.0 / 137.0, 0.004);
    }
}

#[test]
fn drag_halves_the_tempo_and_keeps_the_pitch() {
    let mut mixer = playing(&[("a", "loop\npulse1 a4 .")]);
    let mut out = Vec::new();
    (0..290).for_each(|frame| mixer.frame(NTSC_MILLIHERTZ, frame % 2 == 0, &mut out));
    assert_beats(&out, 5, 1.0, 0.025);
    assert_pitch(&out[..RATE * 45 / 100], 440.0);
}

#[test]
fn an_effect_borrows_its_channel_and_gives_it_back() {
    let mut mixer = playing(&[DRONE, BEEP]);
    mixer.play_effect("beep");
    assert_pitch(&listen(&mut mixer, 30), 880.0);
    assert_pitch(&listen(&mut mixer, 30), 440.0);
}

#[test]
fn an_effect_leaves_other_channels_alone_and_never_loops() {
    let music = ("music", "loop\ntriangle a2:8");
    let mut mixer = playing(&[music, DRONE]);
    let alone = rms(&listen(&mut mixer, 60));
    mixer.play_effect("drone");
    // A square of volume 10 swings 1800 either way.
    assert!((rms(&listen(&mut mixer, 120)) / alone.hypot(1800.0) - 1.0).abs() < 0.03);
    assert!((rms(&listen(&mut mixer, 60)) / alone - 1.0).abs() < 0.03);
}

#[test]
fn priority_decides_between_effects() {
    for (priority, hz) in [(4, 880.0), (5, 220.0)] {
        let mut mixer = playing(&[DRONE, BEEP, ("low", &format!("priority {priority}\npulse2 a3:2"))]);
        mixer.play_effect("beep");
        mixer.play_effect("low");
        assert_pitch(&listen(&mut mixer, 30), hz);
    }
}

#[test]
fn music_restarts_only_when_told_to_or_changed() {
    let mut mixer = playing(&[TWO_NOTES]);
    listen(&mut mixer, 60);
    mixer.play_music(Some("two"));
    mixer.set_bank(bank(&[TWO_NOTES, BEEP]));
    assert_pitch(&listen(&mut mixer, 30), 880.0);
    mixer.restart_music();
    assert_pitch(&listen(&mut mixer, 60), 440.0);
    mixer.set_bank(bank(&[("two", "pulse1 a3:4 a5:4")]));
    assert_pitch(&listen(&mut mixer, 60), 220.0);
}

#[test]
fn unknown_names_are_silent() {
    let mut mixer = playing(&[DRONE]);
    mixer.play_music(Some("missing"));
    mixer.play_effect("missing");
    assert_eq!(rms(&listen(&mut mixer, 10)), 0.0);
}

#[test]
fn paused_music_holds_its_place_while_effects_play() {
    let mut mixer = playing(&[TWO_NOTES, BEEP]);
    mixer.set_paused(true);
    assert_eq!(rms(&listen(&mut mixer, 90)), 0.0);
    mixer.play_effect("beep");
    assert_pitch(&listen(&mut mixer, 30), 880.0);
    mixer.set_paused(false);
    assert_pitch(&listen(&mut mixer, 60), 440.0);
}

#[test]
fn volume_rises_from_silence_and_muted_effects_borrow_nothing() {
    let levels = [0, 1, 5, 10, 200].map(|volume| {
        let mut mixer = playing(&[DRONE, BEEP]);
        mixer.set_volume(volume, 0);
        mixer.play_effect("beep");
        rms(&listen(&mut mixer, 20)[RATE / 10..])
    });
    for (level, expected) in levels.into_iter().zip([0.0, 57.0, 636.0, 1800.0, 1800.0]) {
        assert!((level - expected).abs() <= expected * 0.03, "{levels:?}");
    }
}

#[test]
fn extreme_rates_and_pitches_still_sound() {
    let extreme = "instrument i bend 48 -48 arpeggio 48 -48\npulse1 @i b8\ntriangle @i b8>c0\nnoise @i 15";
    for (rate, expected_rate) in [(0, 1_000), (44_100, 44_100), (u32::MAX, 768_000)] {
        let mut mixer = Mixer::new(bank(&[("a", extreme)]), rate);
        mixer.play_music(Some("a"));
        let mut out = Vec::new();
        mixer.frame(0, true, &mut out);
        assert_eq!(out.len(), expected_rate);
        assert!(rms(&out) > 50.0);
    }
}
