use super::*;
use crate::audio::synth::Channel::{self, Noise, Pulse1, Pulse2, Triangle};
use crate::audio::tune::WHOLE_NOTE;

const SAMPLE: &str = include_str!("../../../tests/samples/format-1.tune");

fn error(body: &str) -> String {
    parse(body).unwrap_err().to_string()
}

#[test]
fn the_stored_sample_plays_the_right_notes() {
    let tune = Tune::parse("sample", SAMPLE).unwrap();
    assert_eq!((tune.seconds(), tune.priority), (10.5, 2));
    let pitch =
        |channel: Channel, seconds| tune.voice(channel, seconds).map(|voice| voice.pitch.round() as i32);
    assert_eq!([0.1, 0.8, 1.1, 1.6].map(|at| pitch(Pulse1, at)), [69, 69, 78, 70].map(Some));
    assert_eq!([0.95, 2.7].map(|at| pitch(Pulse1, at)), [None, None], "the gate, and a rest");
    assert_eq!([3.15, 4.05, 4.2, 4.4].map(|at| pitch(Pulse1, at)), [73, 76, 74, 72].map(Some));
    assert_eq!([1.51, 1.52, 1.54, 1.56].map(|at| pitch(Pulse2, at)), [59, 64, 67, 60].map(Some));
    assert_eq!([2.1, 3.1, 4.6, 6.1, 7.6].map(|at| pitch(Triangle, at)), [55, 53, 46, 46, 48].map(Some));
    assert_eq!([1.6, 2.6, 3.75].map(|at| pitch(Noise, at)), [3, 11, 8].map(Some));
    assert_eq!(pitch(Pulse1, 10.6), Some(70), "the loop skips the intro");
}

#[test]
fn envelopes_step_sixty_times_a_second() {
    let tune = parse("instrument i volume 15 8 fade 4 duty 12 25 vibrato 50 6\npulse1 @i a4:8").unwrap();
    let at = |step: f64| tune.voice(Pulse1, step / 60.0).unwrap();
    assert_eq!([0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map(|step| at(step).volume), [15, 8, 6, 4, 2, 0]);
    assert_eq!([0.5, 1.5, 9.0].map(|step| at(step).duty_eighths), [1, 2, 2]);
    assert_eq!([5.0, 8.5, 13.5].map(|step| (at(step).pitch * 100.0).round()), [6900.0, 6950.0, 6850.0]);
}

#[test]
fn drums_ring_through_rests_and_end_by_themselves() {
    let tune =
        parse("drum long pitch 9 volume 15 fade 60\ndrum short pitch 9\nnoise long . short .").unwrap();
    assert_eq!([0.41, 0.51, 0.6].map(|at| tune.voice(Noise, at).unwrap().volume), [9, 10, 0]);
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let clean = Tune::parse("sample", SAMPLE).unwrap();
    for text in [
        format!("\u{feff}{}", SAMPLE.replace('\n', " \r\n")),
        format!("\n# Title\n{}", SAMPLE.trim_end()),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(" | ", "|").replace(' ', "\t\u{a0}"),
        SAMPLE.to_uppercase(),
    ] {
        assert_eq!(Tune::parse("sample", &text).unwrap(), clean);
    }
}

#[test]
fn the_version_line_is_required() {
    for (text, expected) in [
        ("", "a.tune: the file is empty; a tune must begin with the line `tune 1`"),
        ("\r\ntempo 90", "a.tune:2: a tune must begin with the line `tune 1`"),
        ("tune 2", "a.tune:1: this is tune format 2, but only format 1 can be read"),
    ] {
        assert_eq!(Tune::parse("a.tune", text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn errors_name_the_file_line_and_cause() {
    for (body, expected) in [
        ("", " the tune has no notes"),
        ("flute c4", "2: unknown command `flute`"),
        ("tempo fast", "2: tempo must be a whole number from 20 to 900, not `fast`"),
        ("tempo", "2: `tempo` takes one value"),
        ("pulse1 c4\ntempo 90", "3: `tempo` must come before the first notes"),
        ("meter 3", "2: write a meter as in `meter 3/4`"),
        ("meter 0/4", "2: the beats in a bar must be"),
        ("step 0", "2: `0` is not a note value"),
        ("pulse1 /5", "2: `5` is not a note value"),
        ("priority 10", "2: priority must be a whole number from 0 to 9"),
        ("instrument", "2: `instrument` takes one name"),
        ("instrument 2nd", "2: `2nd` cannot be a name"),
        ("instrument a\ninstrument A", "3: instrument `a` is defined twice"),
        ("instrument a loud 3", "2: unknown setting `loud`"),
        ("instrument a volume 16", "2: volume must be a whole number from 0 to 15"),
        ("instrument a volume", "2: `volume` takes one or more numbers"),
        ("instrument a duty 30", "2: duty must be 12, 25, 50 or 75"),
        ("instrument a fade 1 2", "2: `fade` takes one number"),
        ("instrument a vibrato", "2: `vibrato` takes a depth"),
        ("instrument a metal 1", "2: `metal` takes no number"),
        ("drum k volume 3", "2: a drum starts as in"),
        ("pattern p", "2: `pattern` takes a name and some notes"),
        ("pulse1 h4", "2: `h4` is not a note"),
        ("pulse1 é", "2: `é` is not a note"),
        ("pulse1 c9", "2: `c9` is outside c0 to b8"),
        ("pulse1 c4:0", "2: a length in steps must be"),
        ("pulse1 - c4", "2: `-` has nothing to hold"),
        ("pulse1 @a", "2: no instrument `a` is defined"),
        ("pulse1 $a", "2: no pattern `a` is defined"),
        ("noise k", "2: no drum `k` is defined"),
        ("noise 16", "2: a noise pitch must be a whole number from 0 to 15"),
        ("pattern p c8\npulse1 $p+12", "3: in pattern `p` (line 2): `c8`, once transposed, is outside"),
        ("pattern p c4\npulse1 $p+99", "3: a transposition must be"),
        ("pattern p c4\npulse1 $p*0", "3: a repeat count must be"),
        ("pulse1 c4:8 | c4:7 |", "2: bar 2 of pulse1 in this section is 1/8 of a whole note too short"),
        ("pulse1 c4:10 |", "2: bar 1 of pulse1 in this section is 1/4 of a whole note too long"),
        ("pulse1 c4:8\nnoise 3:5\n\nloop", "3: noise is 3/8 of a whole note shorter than pulse1"),
        ("section a\nsection a", "3: section `a` is defined twice"),
        ("repeat a", "2: no section `a` comes before"),
        ("loop 2", "2: `loop` goes on a line of its own"),
        ("loop\nloop", "3: a tune has only one `loop`"),
        ("pulse1 c4\nloop", " `loop` must come before the part to repeat"),
    ] {
        assert!(error(body).starts_with(&format!("a.tune:{expected}")), "{body:?} gave: {}", error(body));
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let repeats = format!("pattern p /128 c4\nsection a\npulse1 $p*256\n{}", "repeat a\n".repeat(400));
    for (body, expected) in [
        ("#".repeat(256 * 1024).as_str(), "at most 256 KiB"),
        (&format!("pulse1 {}", "c".repeat(65)), "at most 64 bytes"),
        ("pattern p $p\npulse1 $p", "at most 8 deep"),
        ("pattern a |\npattern b $a*256\npattern c $b*256\npulse1 $c*256", "at most 100000 words"),
        (&repeats, "at most 100000 words"),
        ("pattern p /1 c4:256\npulse1 $p*9", "at most 2048 whole notes"),
        ("pattern p /1 c4:256\nsection a\npulse1 $p*8\nrepeat a", "at most 2048 whole notes"),
    ] {
        assert!(error(body).contains(expected), "{}", error(body));
    }
}

#[test]
fn the_example_in_the_manual_is_two_looping_bars() {
    let example = include_str!("../../../docs/sound.md").split("```").nth(1).unwrap();
    let tune = Tune::parse("sound.md", example.trim_start_matches("text")).unwrap();
    assert_eq!((tune.length, tune.loop_start), (2 * WHOLE_NOTE, Some(0)));
}
