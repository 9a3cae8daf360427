//! Names that are only known at run time.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// Makes text from a file last as long as the program, so that it can name a [`Class`](crate::Class), a
/// property, a signal or an event. Each different text is kept once, however often a level is loaded.
///
/// ```
/// let name = vblank::intern(&format!("boss_{}", 2));
/// assert!(std::ptr::eq(name, vblank::intern("boss_2")));
/// ```
pub fn intern(text: &str) -> &'static str {
    static KNOWN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.get(text).copied().unwrap_or_else(|| {
        let kept: &str = Box::leak(text.into());
        known.insert(kept);
        kept
    })
}
