//! Where a level lags, and who is to blame.

mod page;
mod survey;
mod table;

pub(crate) use survey::survey;

use crate::budget::{Budget, Millis, Prices, Work};
use crate::console::SpriteLoad;
use crate::level::{Level, Note, Object, Place, Severity};
use crate::math::{Aabb, Frame, Tick, Vec2};
use crate::sim::{ActorId, Share, Simulation};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The squares of the heat map, in screen pixels.
const SQUARE_PX: i32 = 32;
/// Sprites are counted on one tick in so many, since that takes drawing them.
const SPRITE_PERIOD: u32 = 8;
/// Troubled ticks that are closer than this belong to one stretch.
const STRETCH_GAP: u32 = 60;
/// An hour of play.
pub(crate) const MAX_TICKS: Tick = Tick(216_000);

struct Sample {
    tick: Tick,
    work: Work,
    frames: Frame,
    view: Aabb,
    sprites: SpriteLoad,
}

/// What one actor, or one kind, ran up.
#[derive(Clone, Copy, Default)]
struct Account {
    actor_ticks: u64,
    half_box_checks: u64,
    tile_probes: u64,
    cost: u128,
    /// The part of `cost` that fell in ticks that lagged.
    cost_in_lag: u128,
}

#[derive(Clone, Copy, Default)]
struct Heat {
    cost: u128,
    /// Of the dearest tick in which an actor was here.
    worst_tick: Millis,
}

/// A run of ticks with the same trouble.
struct Stretch<'a> {
    first: &'a Sample,
    last: &'a Sample,
    worst: &'a Sample,
    seen: Aabb,
}

pub(crate) struct Study {
    level: Arc<Level>,
    budget: Budget,
    /// The budget's, or with that off, the usual count's.
    prices: Prices,
    is_survey: bool,
    samples: Vec<Sample>,
    kinds: BTreeMap<String, Account>,
    /// The map's own objects.
    objects: BTreeMap<ActorId, Account>,
    heat: BTreeMap<[i32; 2], Heat>,
}

impl Account {
    fn add(&mut self, share: &Share<'_>, cost: Millis, lagged: bool) {
        self.actor_ticks += 1;
        self.half_box_checks += share.half_box_checks;
        self.tile_probes += share.tile_probes;
        self.cost += u128::from(cost);
        self.cost_in_lag += u128::from(if lagged { cost } else { 0 });
    }
}

impl Study {
    pub fn new(level: Arc<Level>, budget: Budget) -> Study {
        let (is_survey, samples, kinds, objects, heat) = Default::default();
        Study { level, budget, prices: budget.yardstick(), is_survey, samples, kinds, objects, heat }
    }

    /// Adds the tick that `run` has just made.
    pub fn observe(&mut self, run: &Simulation, work: Work) {
        self.note(run, work, &run.shares());
    }

    fn note(&mut self, run: &Simulation, work: Work, shares: &[Share<'_>]) {
        let (frames, total, square) = (self.budget.frames(work), self.prices.cost(work), self.square().x);
        for share in shares {
            let (cost, lagged) = (share.cost(&self.prices), frames.0 > 1);
            match self.kinds.get_mut(share.kind) {
                Some(account) => account.add(share, cost, lagged),
                None => self.kinds.entry(share.kind.into()).or_default().add(share, cost, lagged),
            }
            if self.level.object(share.id.0).is_some() {
                self.objects.entry(share.id).or_default().add(share, cost, lagged);
            }
            let at = share.centre - self.level.bounds().min;
            let heat = self.heat.entry([at.x, at.y].map(|it| it.raw().div_euclid(square.raw()))).or_default();
            *heat = Heat { cost: heat.cost + u128::from(cost), worst_tick: heat.worst_tick.max(total) };
        }
        let sprites = match self.samples.last() {
            Some(last) if !run.now().0.is_multiple_of(SPRITE_PERIOD) => last.sprites,
            _ => SpriteLoad::of(run),
        };
        self.samples.push(Sample { tick: run.now(), work, frames, view: run.view(), sprites });
    }

    fn square(&self) -> Vec2 {
        Vec2::int(SQUARE_PX, SQUARE_PX) * self.level.scale
    }

    fn percent_of_frame(&self, cost: Millis) -> u128 {
        u128::from(cost) * 100 / u128::from(self.prices.frame.get())
    }

    /// `trouble` says how bad a tick is, if it is bad at all.
    fn stretches(&self, trouble: impl Fn(&Sample) -> Option<u64>) -> Vec<Stretch<'_>> {
        let mut stretches: Vec<Stretch<'_>> = Vec::new();
        for sample in self.samples.iter().filter(|sample| trouble(sample).is_some()) {
            match stretches.last_mut().filter(|it| sample.tick.0 - it.last.tick.0 < STRETCH_GAP) {
                Some(stretch) => {
                    stretch.last = sample;
                    stretch.seen =
                        Aabb::around([stretch.seen.min, stretch.seen.max, sample.view.min, sample.view.max]);
                    stretch.worst =
                        if trouble(sample) > trouble(stretch.worst) { sample } else { stretch.worst };
                }
                None => {
                    stretches.push(Stretch { first: sample, last: sample, worst: sample, seen: sample.view })
                }
            }
        }
        stretches
    }

    /// One sentence for each stretch that lags, and each that would flicker.
    fn troubles(&self) -> Vec<String> {
        let place = |Stretch { first, last, seen: Aabb { min, max }, .. }: &Stretch<'_>| {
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
        self.troubles().into_iter().map(|trouble| place.note(Severity::Warning, trouble)).collect()
    }

    fn headline(&self) -> String {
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

    /// The dearest first.
    fn ranked_kinds(&self) -> Vec<(&str, Account)> {
        ranked(self.kinds.iter().map(|(kind, account)| (kind.as_str(), *account)))
    }

    fn ranked_objects(&self) -> Vec<(&Object, Account)> {
        ranked(self.objects.iter().filter_map(|(id, account)| Some((self.level.object(id.0)?, *account))))
    }

    fn percent_of_actors_cost(&self, account: &Account) -> u128 {
        (account.cost * 100).checked_div(self.kinds.values().map(|it| it.cost).sum()).unwrap_or(0)
    }

    /// A few lines for a terminal.
    pub fn summary(&self) -> String {
        let mut lines = vec![format!("{}, budget {}: {}", self.level.name(), self.budget, self.headline())];
        lines.extend(self.troubles().into_iter().take(10).map(|trouble| format!("  {trouble}")));
        let kinds = self.ranked_kinds().into_iter().take(5);
        let kinds =
            kinds.map(|(kind, it)| format!("{} {}%", kind.escape_debug(), self.percent_of_actors_cost(&it)));
        lines.push(format!("  costliest: {}", kinds.collect::<Vec<_>>().join(", ")));
        lines.join("\n")
    }
}

fn ranked<T>(accounts: impl Iterator<Item = (T, Account)>) -> Vec<(T, Account)> {
    let mut accounts: Vec<_> = accounts.collect();
    accounts.sort_by_key(|(_, account)| std::cmp::Reverse(account.cost));
    accounts
}
