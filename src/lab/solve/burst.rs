//! A second or two of random play, shaped like a person's.

use super::archive::{Archive, Find, Pick, Place, Sighting};
use super::compass::Compass;
use super::trail::Trail;
use crate::collide::{Body, Material};
use crate::input::Buttons;
use crate::math::{Fx, Random, State, StateHasher, Vec2};
use crate::sim::{Layers, Outcome, Simulation};

/// It stops at its first footing after the first of these, and anywhere after the second.
const TICKS: [u32; 2] = [60, 200];
/// In screen pixels: the squares of places, and how far off an actor still tells states apart.
const SQUARE_PX: i32 = 16;
const NEARBY_PX: i32 = 176;

/// How many bursts begin by waiting for a lift, and for how long at most.
const LIFT_WAIT_PERCENT: u32 = 5;
const MAX_WAIT_TICKS: u32 = 3600;

#[derive(Default)]
pub(super) struct Harvest {
    pub finds: Vec<Find>,
    pub solution: Option<Trail>,
    pub ticks: u32,
}

pub(super) struct Burst<'a> {
    run: &'a mut Simulation,
    compass: &'a Compass,
    random: Random,
    trail: Trail,
    hits: u32,
}

pub(super) fn find_at_start(start: &Simulation, compass: &Compass) -> Find {
    let mut sighting = sight(start, compass, 0);
    sighting.place.is_airborne = false;
    Find { sighting, snapshot: start.snapshot(), trail: Trail::default(), bytes: 0 }
}

fn player(run: &Simulation) -> Body {
    run.player().map_or(Body::new(run.view()), |player| player.body())
}

fn is_airborne(run: &Simulation, body: &Body) -> bool {
    !body.is_grounded()
        && body.gravity != Fx::ZERO
        && !run.material_at(body.bounds().centre()).has(Material::WATER)
}

fn sight(run: &Simulation, compass: &Compass, hits: u32) -> Sighting {
    let body = player(run);
    let rounded =
        |at: Vec2, px: i32| [at.x, at.y].map(|length| length.raw().div_euclid((run.scale() * px).raw()));
    let (foot, mut world, mut detail) =
        (body.bounds().foot(), StateHasher::default(), StateHasher::default());
    run.memories().for_each(|memory| memory.feed(&mut world));
    (run.tally().power > 0).feed(&mut world);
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
    let place = Place {
        square: rounded(foot, SQUARE_PX),
        is_airborne: is_airborne(run, &body),
        world: world.finish(),
        steps: if compass.has_goal() { hits } else { run.tally().score },
    };
    let distance = compass.distance(body.bounds().centre());
    Sighting { place, detail: detail.finish(), foot, distance, tick: run.now() }
}

impl Burst<'_> {
    pub fn play(
        run: &mut Simulation,
        archive: &Archive,
        compass: &Compass,
        pick: Pick,
        seed: u32,
    ) -> Harvest {
        let from = archive.find(pick);
        run.restore(&from.snapshot);
        let (trail, hits) = (from.trail.clone(), from.sighting.place.steps);
        let mut burst = Burst { run, compass, random: Random::new(seed.into()), trail, hits };
        let mut harvest = Harvest::default();
        let waited = if burst.chance(LIFT_WAIT_PERCENT) { burst.wait_for_lift() } else { 0 };
        // Nothing came, or it is riding already: going on would only waste the level's clock.
        if waited >= MAX_WAIT_TICKS {
            return Harvest { ticks: waited, ..harvest };
        }
        loop {
            burst.act();
            harvest.ticks = burst.run.now().0 - from.sighting.tick.0;
            if burst.run.outcome() != Outcome::Playing {
                harvest.solution = (burst.run.outcome() == Outcome::Cleared).then_some(burst.trail);
                return harvest;
            }
            let sighting = sight(burst.run, compass, burst.hits);
            if archive.wants(&sighting) {
                let snapshot = burst.run.snapshot();
                let bytes = snapshot.bytes_beyond(&from.snapshot);
                harvest.finds.push(Find { sighting, snapshot, trail: burst.trail.clone(), bytes });
            }
            if harvest.ticks >= waited + TICKS[usize::from(sighting.place.is_airborne)] {
                return harvest;
            }
        }
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.below(100) < percent
    }

    /// Stands until a moving platform arrives, however slow it is. Returns how many ticks that took.
    fn wait_for_lift(&mut self) -> u32 {
        let (began, reach) = (self.run.now().0, self.run.scale() * self.random.between(8, 96));
        let mut was_near = true;
        while self.run.now().0 - began < MAX_WAIT_TICKS && self.run.outcome() == Outcome::Playing {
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
        let mut buttons = match self.compass.heading(body.bounds().centre()) {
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
        let jumps = match () {
            () if climbs => self.chance(8),
            () if is_airborne => self.chance(if is_rising { 80 } else { 35 }),
            () => self.chance(45),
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
        while done < ticks && self.run.outcome() == Outcome::Playing {
            self.run.tick(buttons);
            done += 1;
            let hits = self.run.events().iter().filter(|event| event.kind == "hit");
            self.hits +=
                hits.filter(|event| event.actor.is_some_and(|id| self.compass.is_guard(id))).count() as u32;
            let now = player(self.run);
            let has_bounced = before.velocity.y > Fx::ZERO && now.velocity.y < Fx::ZERO && done > 1;
            if has_bounced || now.is_grounded() != before.is_grounded() && now.velocity.y >= Fx::ZERO {
                break;
            }
            before = now;
        }
        self.trail = self.trail.then(buttons, done as u32);
    }
}

fn toward(way: i32) -> Buttons {
    [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT][(way + 1) as usize]
}
