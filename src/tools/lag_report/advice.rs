//! A study's findings as text: what to remove, and then where and how badly it lags.

use super::totals::{ObjectCost, share};
use super::{Sample, Study};
use crate::lag::console::SpriteLoad;
use crate::level::{Note, Place, Severity};
use crate::math::Aabb;
use std::collections::BTreeMap;

/// Troubled ticks that are closer than this belong to one span.
const SPAN_GAP_TICKS: u32 = 60;
/// The most items in each list of the summary.
const SUMMARY_ITEMS: usize = 5;

/// A run of ticks with the same trouble.
struct SlowSpan<'a> {
    first: &'a Sample,
    last: &'a Sample,
    worst: &'a Sample,
    seen: Aabb,
}

impl Study {
    pub(super) fn lags(&self) -> bool {
        self.samples.iter().any(|sample| sample.frames.0 > 1)
    }

    /// The player is charged half of every check that it is in, but cannot be removed.
    pub(super) fn is_player(&self, object_cost: &ObjectCost<'_>) -> bool {
        self.player.is_some_and(|id| id.0 == object_cost.object.id)
    }

    /// The objects that could be removed and that cost anything while it lags, ranked.
    pub(super) fn suspects(&self) -> Vec<ObjectCost<'_>> {
        let mut suspects = self.totals.object_costs();
        suspects.retain(|it| it.totals.cost_in_lag > 0 && !self.is_player(it));
        suspects
    }

    /// What to remove, in a sentence.
    pub(super) fn verdict(&self) -> String {
        if !self.lags() {
            return "Nothing needs to go: it never lags.".into();
        }
        let mut kinds: BTreeMap<&str, Vec<ObjectCost<'_>>> = BTreeMap::new();
        for suspect in self.suspects() {
            kinds.entry(suspect.kind).or_default().push(suspect);
        }
        let cost = |group: &[ObjectCost<'_>]| group.iter().map(|it| it.totals.cost_in_lag).sum::<u128>();
        let Some((kind, group)) = kinds.iter().max_by_key(|(_, group)| cost(group)) else {
            return "Removing objects would not help: it lags without them.".into();
        };
        let share = share(cost(group), self.totals.total.cost_in_lag);
        let spawns = group.iter().any(|it| it.totals.spawned_cost > 0);
        if let [only] = &group[..] {
            let ([x, y], with) = (only.place_px(), if spawns { "with what it spawns, " } else { "" });
            format!(
                "Remove {} first, at x {x}, y {y}: {with}it is {share} of the cost while lagging.",
                only.name()
            )
        } else {
            let (count, with) = (group.len(), if spawns { "with what they spawn, " } else { "" });
            format!(
                "Remove {kind} objects first: {with}{count} of them are {share} of the cost while lagging."
            )
        }
    }

    pub(super) fn totals(&self) -> String {
        let ticks = self.samples.len() as u128;
        let frames: u128 = self.samples.iter().map(|sample| u128::from(sample.frames.0)).sum();
        let peak = self.samples.iter().map(|sample| self.prices.cost(sample.work)).max().unwrap_or(0);
        format!(
            "{ticks} ticks took {frames} frames: {} lag frames, {}% speed. The dearest tick cost {}% of a frame.",
            frames - ticks,
            (ticks * 100).checked_div(frames).unwrap_or(100),
            self.percent_of_frame(peak)
        )
    }

    /// Says so if the survey had to leave things out.
    pub(super) fn caveat(&self) -> Option<&'static str> {
        self.is_hurried.then_some(
            "the level is too large or too crowded to survey in full, so the camera hurried and may have missed some lag",
        )
    }

    /// `trouble` says how bad a tick is, if it is bad at all.
    fn stretches(&self, trouble: impl Fn(&Sample) -> Option<u64>) -> Vec<SlowSpan<'_>> {
        let mut stretches: Vec<SlowSpan<'_>> = Vec::new();
        for sample in self.samples.iter().filter(|sample| trouble(sample).is_some()) {
            match stretches.last_mut().filter(|it| sample.tick.0 - it.last.tick.0 < SPAN_GAP_TICKS) {
                Some(stretch) => {
                    stretch.last = sample;
                    stretch.seen = stretch.seen.union(sample.view);
                    if trouble(sample) > trouble(stretch.worst) {
                        stretch.worst = sample;
                    }
                }
                None => {
                    stretches.push(SlowSpan { first: sample, last: sample, worst: sample, seen: sample.view })
                }
            }
        }
        stretches
    }

    /// One sentence for each span that lags, and each that would flicker.
    pub(super) fn troubles(&self) -> Vec<String> {
        let place = |SlowSpan { first, last, seen: Aabb { min, max }, .. }: &SlowSpan<'_>| {
            let area =
                format!("x {} to {}, y {} to {}", min.x.round(), max.x.round(), min.y.round(), max.y.round());
            if self.is_survey { area } else { format!("{area} (ticks {} to {})", first.tick.0, last.tick.0) }
        };
        let lags = self.stretches(|it| (it.frames.0 > 1).then(|| self.prices.cost(it.work)));
        let lags = lags.iter().map(|stretch| {
            let Sample { work, frames, .. } = stretch.worst;
            format!(
                "under budget {} it lags at {}, down to 1/{} speed: {} actors, {} box checks and {} tile probes",
                self.budget, place(stretch), frames.0, work.actors, work.box_checks, work.tile_probes
            )
        });
        let flickers = self.stretches(|it| it.sprites.flickers().then_some(it.sprites.busiest_line.into()));
        let flickers = flickers.iter().map(|stretch| {
            let SpriteLoad { pieces, busiest_line } = stretch.worst.sprites;
            format!(
                "sprites would flicker at {}: {busiest_line} on a scanline (a NES shows 8) and {pieces} in all (64)",
                place(stretch)
            )
        });
        lags.chain(flickers).collect()
    }

    pub fn warnings(&self) -> Vec<Note> {
        let place = Place::file(self.level.file.as_ref());
        let messages = self.troubles().into_iter().chain(self.caveat().map(String::from));
        messages.map(|message| place.note(Severity::Warning, message)).collect()
    }

    /// A few lines for a terminal.
    pub fn summary(&self) -> String {
        let (total, suspects, troubles) = (&self.totals.total, self.suspects(), self.troubles());
        let more = |count: usize| count.checked_sub(SUMMARY_ITEMS).filter(|rest| *rest > 0);
        let mut lines = vec![format!("{}, budget {}: {}", self.level.name(), self.budget, self.verdict())];
        for it in suspects.iter().take(SUMMARY_ITEMS) {
            let ([x, y], share) = (it.place_px(), share(it.totals.cost_in_lag, total.cost_in_lag));
            let with = if it.totals.spawned_cost > 0 { ", with what it spawns" } else { "" };
            lines.push(format!("    {} at x {x}, y {y}: {share}{with}", it.name()));
        }
        lines.extend(more(suspects.len()).map(|rest| format!("    and {rest} more")));

        let mut kinds = Vec::new();
        for (kind, it) in self.totals.kinds().into_iter().take(SUMMARY_ITEMS) {
            let (part, whole) =
                if self.lags() { (it.cost_in_lag, total.cost_in_lag) } else { (it.cost, total.cost) };
            if part > 0 {
                kinds.push(format!("{kind} {}", share(part, whole)));
            }
        }
        if !kinds.is_empty() {
            let when = if self.lags() { " while lagging" } else { "" };
            lines.push(format!("  costliest{when}: {}", kinds.join(", ")));
        }
        lines.push(format!("  {}", self.totals()));
        lines.extend(troubles.iter().take(SUMMARY_ITEMS).map(|trouble| format!("  {trouble}")));
        lines.extend(more(troubles.len()).map(|rest| format!("  and {rest} more such places")));
        lines.extend(self.caveat().map(|caveat| format!("  {caveat}")));
        // A name from the map must not break a line, or steer the terminal.
        lines.iter().map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n")
    }
}
