//! The limit on a tune's length, and how messages show a length.

use crate::audio::tune::{Clicks, WHOLE_NOTE};
use anyhow::{Result, ensure};

const MAX_WHOLE_NOTES: Clicks = 2048;

pub(super) fn check_length(length: Clicks) -> Result<()> {
    ensure!(length <= MAX_WHOLE_NOTES * WHOLE_NOTE, "a tune may last at most {MAX_WHOLE_NOTES} whole notes");
    Ok(())
}

/// A length as a fraction of a whole note in its lowest terms, such as `3/8`.
pub(super) fn fraction(length: Clicks) -> String {
    let divides = |n: &Clicks| length.is_multiple_of(*n) && WHOLE_NOTE.is_multiple_of(*n);
    let common = (1..=WHOLE_NOTE).rev().find(divides).unwrap_or(1);
    format!("{}/{}", length / common, WHOLE_NOTE / common)
}
