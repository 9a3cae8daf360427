//! Searches the real simulation for input that clears a level, in the manner of Go-Explore.
//!
//! It keeps a few snapshots for each place that the player has reached, in each state of the world, and
//! plays short random bursts from them. Some start from places near the goal, and some from places that
//! have been tried least. Bursts are seeded by their number and merged in order, so the result depends on
//! neither the machine nor its cores.

mod archive;
mod burst;
mod distance_field;
mod gains;
mod history;
mod picture;

use crate::input::{Buttons, Script};
use crate::math::{Fx, Random};
use crate::sim::Game;
use crate::sim::Simulation;
use crate::video::Canvas;
use anyhow::Result;
use archive::{Archive, Pick};
use burst::{Burst, BurstResult, Round};
use distance_field::DistanceField;
use gains::GainTracker;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

/// Enough to keep the cores busy, and few enough that each round builds on the last.
const BURSTS_A_ROUND: usize = 96;
/// For the snapshots of one round. A level whose snapshots are huge gets fewer bursts.
const BYTES_A_ROUND: usize = 200 << 20;
const MAX_THREADS: usize = 8;
/// Each thread has a run of its own, whose memory follows its [effort](Simulation::effort). This is for all.
const MAX_EFFORT: u64 = 800_000;
/// After so many rounds that get nowhere, the small changes made so far count as a gain.
const PATIENCE_ROUNDS: u32 = 8;

/// How a search is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchProgress {
    pub ticks: u64,
    pub places: usize,
    /// How much of the way from the start to the goal it has come, if there is a way to measure.
    pub share_done: Option<Fx>,
}

pub(crate) struct Solver {
    /// One for each thread.
    runs: Vec<Simulation>,
    distance_field: DistanceField,
    tracker: GainTracker,
    archive: Archive,
    random: Random,
    ticks: u64,
    idle_rounds: u32,
    /// Of any snapshot so far.
    largest_bytes: usize,
}

impl Solver {
    /// `start` is a run of `game`.
    pub fn new(game: &Game, start: &Simulation) -> Solver {
        let hints = game.solver_hints.clone().unwrap_or_else(crate::game::solver_hints);
        let (distance_field, tracker) =
            (DistanceField::of(start, hints.goal_class), GainTracker::of(start, hints));
        let state = burst::start_state(start, &distance_field, &tracker);
        let largest_bytes = state.snapshot.bytes_beyond(&state.snapshot) + state.snapshot.bytes_of_ground();
        let mut runs = vec![start.clone()];
        runs[0].tick(Buttons::NONE);
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = cores.min(MAX_THREADS).min((MAX_EFFORT / runs[0].effort().max(1)) as usize);
        runs.extend((1..threads).map(|_| start.clone()));
        let (archive, random) = (Archive::new(state), Random::new(1));
        Solver { runs, distance_field, tracker, archive, random, ticks: 0, idle_rounds: 0, largest_bytes }
    }

    /// Fails once play has passed one of the simulation's limits. No round finds anything after that.
    pub fn check_limits(&self) -> Result<()> {
        self.runs.iter().try_for_each(|run| run.check_limits())
    }

    /// Searches for a few milliseconds. `is_out_of_time` can cut short a round that a huge level makes slow.
    pub fn round(&mut self, is_out_of_time: impl Fn() -> bool + Sync) -> Option<Script> {
        self.check_limits().ok()?;
        let bursts = (BYTES_A_ROUND / (2 * self.largest_bytes)).clamp(1, BURSTS_A_ROUND);
        let picks: Vec<_> =
            (0..bursts).map(|_| (self.archive.pick(&mut self.random), self.random.below(u32::MAX))).collect();
        let results = self.play(&picks, is_out_of_time);
        self.check_limits().ok()?;

        let solutions = results.iter().filter_map(|result| Some(result.solution.as_ref()?.script()));
        let shortest = solutions.min_by_key(|script| script.buttons().len());
        let advances = self.archive.advances();
        for result in results {
            self.ticks += u64::from(result.ticks);
            self.largest_bytes = self.largest_bytes.max(result.largest_bytes);
            for state in result.states {
                self.archive.add(state);
            }
        }
        self.idle_rounds = if self.archive.advances() > advances { 0 } else { self.idle_rounds + 1 };
        if self.idle_rounds >= PATIENCE_ROUNDS {
            self.go_on_from_most_changed();
        }
        shortest
    }

    /// One burst for each pick and seed, in their order.
    fn play(&mut self, picks: &[(Pick, u32)], is_out_of_time: impl Fn() -> bool + Sync) -> Vec<BurstResult> {
        let has_stopped = &AtomicBool::new(false);
        let round = Round {
            archive: &self.archive,
            distance_field: &self.distance_field,
            tracker: &self.tracker,
            max_bytes: BYTES_A_ROUND / picks.len(),
            is_cut_short: &|| has_stopped.load(Ordering::Relaxed) || is_out_of_time(),
        };
        let work = move |run: &mut Simulation, picks: &[(Pick, u32)]| {
            let mut results = Vec::new();
            for (pick, seed) in picks.iter().take_while(|_| !(round.is_cut_short)()) {
                results.push(Burst::play(run, round, *pick, *seed));
                has_stopped.fetch_or(run.has_stopped(), Ordering::Relaxed);
            }
            results
        };
        let shares = picks.chunks(picks.len().div_ceil(self.runs.len()));
        std::thread::scope(|scope| {
            let workers = self.runs.iter_mut().zip(shares);
            let workers: Vec<_> = workers.map(|(run, picks)| scope.spawn(move || work(run, picks))).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// One of many like things, such as a broken brick, may be what opens the way.
    fn go_on_from_most_changed(&mut self) {
        let most_changed = self.archive.most_changed();
        if self.tracker.add_milestone(most_changed.summary.small_changes) {
            let (mut state, run) = (most_changed.clone(), &mut self.runs[0]);
            run.restore(&state.snapshot);
            state.summary.gains = self.tracker.gains(run, state.summary.gains.steps());
            self.archive.add(state);
        }
    }

    pub fn progress(&self) -> SearchProgress {
        let (start, nearest) = (self.archive.start().distance, self.archive.nearest().distance);
        let share_done =
            self.distance_field.has_goal().then(|| Fx::ONE - Fx::ratio(nearest as i32, start.max(1) as i32));
        SearchProgress { ticks: self.ticks, places: self.archive.places().count(), share_done }
    }

    /// The class of the objects that it heads for.
    pub fn goal_class(&self) -> &str {
        self.tracker.hints.goal_class
    }

    /// The level, marked with everywhere that the player has been.
    pub fn picture(&self) -> Canvas {
        picture::draw(&self.runs[0], &self.archive, self.goal_class())
    }

    /// Where the player stood nearest to the goal, in whole pixels.
    pub fn nearest_px(&self) -> Option<[i32; 2]> {
        let foot = self.archive.nearest().foot;
        self.distance_field.has_goal().then_some([foot.x.round(), foot.y.round()])
    }
}
