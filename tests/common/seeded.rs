//! Running a property on many seeds. `VBLANK_CASES` sets how many, and `VBLANK_SEED` the first.

use vblank::Random;

/// What went wrong in one case, if anything did.
pub type Verdict = Result<(), String>;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// Gives `property` each seed, with the random numbers that it starts.
#[track_caller]
pub fn holds(usual_cases: u64, property: impl Fn(u64, &mut Random) -> Verdict) {
    let (first, cases) = (setting("VBLANK_SEED", 0), setting("VBLANK_CASES", usual_cases));
    let failed =
        |seed| Some(format!("With VBLANK_SEED={seed}: {}", property(seed, &mut Random::new(seed)).err()?));
    let failures: Vec<_> = (first..first + cases).filter_map(failed).collect();
    let shown = &failures[..failures.len().min(4)];
    assert!(failures.is_empty(), "{} of {cases} cases failed.\n{}", failures.len(), shown.join("\n"));
}
