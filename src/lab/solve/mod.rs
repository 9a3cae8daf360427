//! Searches the real simulation for input that clears a level.
//!
//! It keeps a few snapshots for each place that the player has reached, and plays short random bursts
//! from them. Half of the bursts start from places near the goal, and half from places that have been
//! tried least, which is what finds a route that first leads away. Bursts are seeded by their number and
//! merged in order, so the result depends on neither the machine nor its cores.

mod archive;
mod burst;
mod compass;
mod picture;
mod trail;

use crate::input::Script;
use crate::math::{Fx, Random};
use crate::sim::Simulation;
use crate::video::Canvas;
use archive::Archive;
use burst::{Burst, Harvest};
use compass::Compass;
use std::num::NonZeroUsize;

/// Enough to keep the cores busy, and few enough that each round builds on the last.
const BURSTS_A_ROUND: usize = 96;
const MAX_THREADS: usize = 8;

/// How a search is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub ticks: u64,
    pub places: usize,
    /// How much of the way from the start to the goal it has come, if there is a way to measure.
    pub share_done: Option<Fx>,
}

pub(crate) struct Solver {
    /// One for each thread.
    runs: Vec<Simulation>,
    compass: Compass,
    archive: Archive,
    random: Random,
    ticks: u64,
}

impl Solver {
    pub fn new(start: &Simulation) -> Solver {
        let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS);
        let compass = Compass::of(start);
        let archive = Archive::new(burst::find_at_start(start, &compass));
        Solver { runs: vec![start.clone(); threads], compass, archive, random: Random::new(1), ticks: 0 }
    }

    /// Searches for a few milliseconds. `is_out_of_time` can cut short a round that a huge level makes slow.
    pub fn round(&mut self, is_out_of_time: impl Fn() -> bool + Sync) -> Option<Script> {
        let picks: Vec<_> = (0..BURSTS_A_ROUND)
            .map(|index| (self.archive.pick(index % 2 == 0, &mut self.random), self.random.below(u32::MAX)))
            .collect();
        let (archive, compass, is_out_of_time) = (&self.archive, &self.compass, &is_out_of_time);
        let shares = picks.chunks(BURSTS_A_ROUND.div_ceil(self.runs.len()));
        let harvests: Vec<Harvest> = std::thread::scope(|scope| {
            let workers: Vec<_> = (self.runs.iter_mut().zip(shares))
                .map(|(run, picks)| {
                    let picks = picks.iter().take_while(|_| !is_out_of_time());
                    let play =
                        move |(pick, seed): &(_, u32)| Burst::play(run, archive, compass, *pick, *seed);
                    scope.spawn(move || picks.map(play).collect::<Vec<_>>())
                })
                .collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        self.ticks += harvests.iter().map(|harvest| u64::from(harvest.ticks)).sum::<u64>();
        let solutions = harvests.iter().filter_map(|harvest| Some(harvest.solution.as_ref()?.script()));
        let shortest = solutions.min_by_key(|script| script.buttons().len());
        harvests.into_iter().flat_map(|harvest| harvest.finds).for_each(|find| self.archive.add(find));
        shortest
    }

    pub fn progress(&self) -> Progress {
        let (start, nearest) = (self.archive.start().distance, self.archive.nearest().distance);
        let share_done =
            self.compass.has_goal().then(|| Fx::ONE - Fx::ratio(nearest as i32, start.max(1) as i32));
        Progress { ticks: self.ticks, places: self.archive.places().count(), share_done }
    }

    /// The level, marked with everywhere that the player has been.
    pub fn picture(&self) -> Canvas {
        picture::draw(&self.runs[0], &self.archive)
    }

    /// Where the player stood nearest to the goal, in whole pixels.
    pub fn nearest_px(&self) -> Option<[i32; 2]> {
        let foot = self.archive.nearest().foot;
        self.compass.has_goal().then_some([foot.x.round(), foot.y.round()])
    }
}
