//! A second or two of random play, shaped like a person's.

use super::archive::{Archive, Location, Pick, SavedState, StateSummary};
use super::distance_field::DistanceField;
use super::gains::{GainTracker, small_changes};
use super::history::InputHistory;
use crate::collide::{Body, Material};
use crate::input::Buttons;
use crate::math::{Fx, Random, State, StateHasher, Vec2};
use crate::sim::{Layers, Outcome, Simulation};

/// A burst stops at its first landing after the first count of ticks, and in mid-air after the second.
const TICKS: [u32; 2] = [60, 200];
/// The side of a location's square, in screen pixels.
const SQUARE_PX: i32 = 16;
/// Actors within this many screen pixels of the player count toward telling two states apart.
const NEARBY_PX: i32 = 176;

/// How many bursts begin by waiting for a lift, and for how long at most.
const LIFT_WAIT_PERCENT: u32 = 5;
const MAX_WAIT_TICKS: u32 = 3600;

#[derive(Default)]
pub(super) struct BurstResult {
    pub states: Vec<SavedState>,
    pub solution: Option<InputHistory>,
    pub ticks: u32,
    /// The size of the largest snapshot that it made, kept or not.
    pub largest_bytes: usize,
}

/// What all the bursts of a round share.
#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub archive: &'a Archive,
    pub distance_field: &'a DistanceField,
    pub tracker: &'a GainTracker,
    /// For the states of each burst.
    pub max_bytes: usize,
    pub is_cut_short: &'a (dyn Fn() -> bool + Sync),
}

pub(super) struct Burst<'a> {
    run: &'a mut Simulation,
    round: Round<'a>,
    random: Random,
    history: InputHistory,
    hits: u32,
}

pub(super) fn start_state(
    start: &Simulation,
    distance_field: &DistanceField,
    tracker: &GainTracker,
) -> SavedState {
    let mut summary = summarise(start, distance_field, tracker, 0);
    summary.place.is_airborne = false;
    SavedState { summary, snapshot: start.snapshot(), history: InputHistory::default(), bytes: 0 }
}

fn player(run: &Simulation) -> Body {
    run.player().map_or(Body::new(run.view()), |player| player.body())
}

fn is_airborne(run: &Simulation, body: &Body) -> bool {
    !body.is_grounded()
        && body.gravity != Fx::ZERO
        && !run.material_at(body.bounds().centre()).has(Material::WATER)
}

fn summarise(
    run: &Simulation,
    distance_field: &DistanceField,
    tracker: &GainTracker,
    hits: u32,
) -> StateSummary {
    let body = player(run);
    let rounded =
        |at: Vec2, px: i32| [at.x, at.y].map(|length| length.raw().div_euclid((run.scale() * px).raw()));
    let (foot, mut detail) = (body.bounds().foot(), StateHasher::default());
    [rounded(foot, 4), rounded(body.velocity, 1)].feed(&mut detail);
    (run.tile_edits().len() as u32).feed(&mut detail);
    for actor in run.actors().filter(|it| !it.role().layers.has(Layers::PLAYER | Layers::SHOT)) {
        let other = actor.body();
        // A lift counts from afar, or waiting for it would seem to change nothing.
        if actor.role().is_platform() || other.bounds().overlaps(body.bounds().grown(run.scale() * NEARBY_PX))
        {
            [rounded(other.bounds().min, 24), [other.velocity.x.sign(), other.velocity.y.sign()]]
                .feed(&mut detail);
        }
    }
    StateSummary {
        place: Location { square: rounded(foot, SQUARE_PX), is_airborne: is_airborne(run, &body) },
        gains: tracker.gains(
            run,
            if distance_field.has_goal() {
                hits
            } else {
                super::gains::amount_of(run, tracker.hints.score_variable)
            },
        ),
        detail: detail.finish(),
        small_changes: small_changes(run),
        foot,
        distance: distance_field.distance(body.bounds().centre()),
        tick: run.now(),
    }
}

impl Burst<'_> {
    pub fn play(run: &mut Simulation, round: Round<'_>, pick: Pick, seed: u32) -> BurstResult {
        let Round { archive, distance_field, tracker, max_bytes: mut bytes_left, .. } = round;
        let from = archive.state(pick);
        run.restore(&from.snapshot);
        let (history, hits) = (from.history.clone(), from.summary.gains.steps());
        let mut burst = Burst { run, round, random: Random::new(seed.into()), history, hits };
        let mut result = BurstResult::default();
        let waited = if burst.chance(LIFT_WAIT_PERCENT) { burst.wait_for_lift() } else { 0 };
        // Nothing came, or it is riding already: going on would only waste the level's clock.
        if waited >= MAX_WAIT_TICKS {
            return BurstResult { ticks: waited, ..result };
        }
        loop {
            burst.act();
            result.ticks = burst.run.now().0 - from.summary.tick.0;
            if burst.is_over() {
                result.solution = (burst.run.outcome() == Outcome::Cleared).then_some(burst.history);
                return result;
            }
            let summary = summarise(burst.run, distance_field, tracker, burst.hits);
            let is_airborne = summary.place.is_airborne;
            if archive.wants(&summary) {
                let snapshot = burst.run.snapshot();
                let bytes = snapshot.bytes_beyond(&from.snapshot) + summary.gains.bytes();
                result.largest_bytes = result.largest_bytes.max(bytes);
                let Some(left) = bytes_left.checked_sub(bytes) else { return result };
                bytes_left = left;
                result.states.push(SavedState { summary, snapshot, history: burst.history.clone(), bytes });
            }
            if result.ticks >= waited + TICKS[usize::from(is_airborne)] {
                return result;
            }
        }
    }

    fn is_over(&self) -> bool {
        self.run.outcome() != Outcome::Playing || self.run.has_stopped() || (self.round.is_cut_short)()
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.below(100) < percent
    }

    /// Stands until a moving platform arrives, however slow it is. Returns how many ticks that took.
    fn wait_for_lift(&mut self) -> u32 {
        let (began, reach) = (self.run.now().0, self.run.scale() * self.random.between(8, 96));
        let mut was_near = true;
        while self.run.now().0 - began < MAX_WAIT_TICKS && !self.is_over() {
            let body = player(self.run);
            let lifts = self.run.actors().filter(|it| it.role().is_platform()).map(|it| it.body());
            let nearness = lifts
                .filter(|it| it.velocity != Vec2::ZERO)
                .map(|it| it.bounds().overlaps(body.bounds().grown(reach)));
            match nearness.max().filter(|_| body.is_grounded()) {
                Some(is_near) if was_near || !is_near => was_near = is_near,
                _ => break,
            }
            self.hold(Buttons::NONE, 6);
        }
        self.run.now().0 - began
    }

    /// Chooses buttons, and holds them for a while.
    fn act(&mut self) {
        let (body, before) = (player(self.run), self.run.held());
        let is_airborne = is_airborne(self.run, &body);
        let is_afloat = !is_airborne && !body.is_grounded();
        if !is_airborne && self.chance(8) {
            let ticks = self.random.between(10, 90);
            return self.hold(Buttons::NONE, ticks);
        }
        let around = self.run.material_in(body.bounds().grown(self.run.scale() * 2));
        let climbs = around.has(Material::LADDER) && self.chance(if is_afloat { 85 } else { 40 });
        let mut buttons = match self.round.distance_field.heading(body.bounds().centre()) {
            _ if climbs && self.chance(80) => Buttons::NONE,
            _ if before.horizontal() != 0 && self.chance(if is_airborne { 60 } else { 40 }) => {
                toward(before.horizontal())
            }
            way @ (-1 | 1) if self.chance(45) => toward(way),
            _ => toward(self.random.between(-1, 1)),
        };
        if climbs || self.chance(14) {
            buttons |= if self.chance(60) { Buttons::UP } else { Buttons::DOWN };
        }
        if self.chance(80) {
            buttons |= Buttons::B;
        }
        let is_rising = before.has(Buttons::A) && body.velocity.y < Fx::ZERO;
        let jumps = if climbs {
            self.chance(8)
        } else if is_airborne {
            self.chance(if is_rising { 80 } else { 35 })
        } else {
            self.chance(45)
        };
        if jumps && before.has(Buttons::A) && !(is_airborne && is_rising) {
            self.hold(buttons, 1);
        }
        let ticks = if self.chance(30) { self.random.between(1, 8) } else { self.random.between(6, 36) };
        self.hold(if jumps { buttons | Buttons::A } else { buttons }, ticks);
    }

    /// Stops early on landing, bouncing or leaving a ledge, since those are the moments to decide again.
    fn hold(&mut self, buttons: Buttons, ticks: i32) {
        let (mut before, mut done) = (player(self.run), 0);
        while done < ticks && !self.is_over() {
            self.run.tick(buttons);
            done += 1;
            let hits = self.run.events().iter().filter(|event| event.kind == "hit");
            self.hits += hits
                .filter(|event| event.actor.is_some_and(|id| self.round.tracker.is_guard(id)))
                .count() as u32;
            let now = player(self.run);
            let has_bounced = before.velocity.y > Fx::ZERO && now.velocity.y < Fx::ZERO && done > 1;
            if has_bounced || now.is_grounded() != before.is_grounded() && now.velocity.y >= Fx::ZERO {
                break;
            }
            before = now;
        }
        self.history = self.history.then(buttons, done as u32);
    }
}

fn toward(way: i32) -> Buttons {
    [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT][(way + 1) as usize]
}
