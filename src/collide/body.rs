//! A box that moves through terrain, and what it does on meeting it.

use super::elastic::Flight;
use super::piece::{Side, is_slanted};
use super::response::Response;
use super::solids::{Block, Passes, Solids};
use super::travel::{Grip, SweepOptions, Travel};
use super::{MAX_COORDINATE, MAX_SIZE, MAX_SPEED, Material};
use crate::math::{Aabb, Axis, Fx, Vec2};

/// The upright box that meets terrain, with its velocity and its responses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub(super) bounds: Aabb,
    /// Pixels a tick; clamped to [`MAX_SPEED`] on each axis.
    pub velocity: Vec2,
    /// Added to the downward velocity on each tick. Water leaves a quarter of it.
    pub gravity: Fx,
    /// The cap on the downward velocity.
    pub max_fall: Fx,
    /// The share of its speed that a bounce keeps, from 0 to 1.
    pub restitution: Fx,
    /// If above zero, the fixed speed at which it leaves a floor.
    pub rebound: Fx,
    /// Two bodies with mass are kept apart, and exchange momentum.
    pub mass: Fx,
    /// What it does at a wall.
    pub on_wall: Response,
    /// What it does at a floor.
    pub on_floor: Response,
    /// What it does at a ceiling.
    pub on_ceiling: Response,
    /// Adds gravity after the move instead of before, as the classic jump heights need.
    pub gravity_after_move: bool,
    /// Falls through one-way floors and the tops of ladders.
    pub drops_through: bool,
    /// Bounces straight up off a slope, not along its normal. For a body whose game sets its sideways speed.
    pub keeps_pace: bool,
    pub(super) footing: Footing,
    /// Whether it is known to be outside every solid.
    pub(super) is_clear: bool,
    /// Whether it last met a floor or ceiling with a perfect bounce.
    pub(super) is_bouncing: bool,
    /// A correction to its next move, in pixels: height that a bounce cut short, or a push already made.
    pub(super) owed: Vec2,
    /// What it stands on.
    pub(super) ground: Material,
}

crate::state!(Body {
    bounds,
    velocity,
    gravity,
    max_fall,
    restitution,
    rebound,
    mass,
    on_wall,
    on_floor,
    on_ceiling,
    gravity_after_move,
    drops_through,
    keeps_pace,
    footing,
    is_clear,
    is_bouncing,
    owed,
    ground
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    Air,
    Terrain,
    Platform,
    /// On another body with mass.
    Stacked,
}

crate::state!(enum Footing);

/// Why a body is no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// It met a surface to which its response is [`Response::Vanish`].
    Vanished,
    /// It had nowhere to go.
    Crushed,
    /// It fell out of the bottom of the map, or passed [`MAX_COORDINATE`].
    Gone,
}

/// A surface that a body met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Wall, floor or ceiling.
    pub side: Side,
    /// A unit vector out of the surface.
    pub normal: Vec2,
    /// What it is made of.
    pub material: Material,
    /// The bounds of the cell, shape or platform.
    pub bounds: Aabb,
}

/// What one tick did to a body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moved {
    pub(super) met: [Option<Block>; 3],
    pub(crate) loss: Option<Loss>,
    /// None if it did not look at terrain.
    pub(super) path: Option<SweptPath>,
}

/// Where a body's box was before and after a sweep, and the movement that it tried to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SweptPath {
    pub start: Aabb,
    pub end: Aabb,
    pub wanted: Vec2,
}

impl Moved {
    /// A move that met nothing.
    pub(crate) fn lost(loss: Option<Loss>) -> Moved {
        Moved { loss, ..Moved::default() }
    }

    pub(crate) fn path(&self) -> Option<SweptPath> {
        self.path
    }

    pub(crate) fn has_met(&self, side: Side) -> bool {
        self.met[side as usize].is_some()
    }

    /// The surfaces that it met: at most one wall, one floor and one ceiling.
    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.met.iter().flatten().map(|&Block { normal, material, bounds, .. }| {
            let unit = if is_slanted(normal) {
                normal.with_length(Fx::ONE)
            } else {
                Vec2::int(normal.x.sign(), normal.y.sign())
            };
            Hit { side: Side::facing(normal), normal: unit, material, bounds }
        })
    }

    /// Set if the body should now be removed.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }
}

impl Body {
    /// A still, weightless body that stops at every surface.
    pub fn new(bounds: Aabb) -> Body {
        Body {
            bounds: within_limits(bounds),
            velocity: Vec2::ZERO,
            gravity: Fx::ZERO,
            max_fall: MAX_SPEED,
            restitution: Fx::ONE,
            rebound: Fx::ZERO,
            mass: Fx::ZERO,
            on_wall: Response::Stop,
            on_floor: Response::Stop,
            on_ceiling: Response::Stop,
            gravity_after_move: false,
            drops_through: false,
            keeps_pace: false,
            footing: Footing::Air,
            is_clear: false,
            is_bouncing: false,
            owed: Vec2::ZERO,
            ground: Material::NONE,
        }
    }

    /// Where it is.
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Moves or resizes it without a sweep. If that buries it, its next tick lifts it out.
    pub fn place(&mut self, bounds: Aabb) {
        self.bounds = within_limits(bounds);
        self.is_clear = false;
    }

    /// Sets its response to all three sides.
    pub fn respond_with(&mut self, response: Response) {
        [self.on_wall, self.on_floor, self.on_ceiling] = [response; 3];
    }

    /// Whether it stands on something.
    pub fn is_grounded(&self) -> bool {
        self.footing != Footing::Air
    }

    /// What it stands on; [`Material::NONE`] in the air.
    pub fn ground(&self) -> Material {
        self.ground
    }

    /// Moves it as far as terrain allows, with no response.
    pub(crate) fn shove(&mut self, solids: Solids<'_>, movement: Vec2) {
        if movement != Vec2::ZERO {
            self.bounds = solids.shove(self.bounds, movement, self.passes());
        }
    }

    /// Moves a platform, which nothing stops.
    pub(crate) fn drift(&mut self) -> Vec2 {
        self.velocity.y = (self.velocity.y + self.gravity).min(self.max_fall);
        self.velocity = self.velocity.clamp_each(MAX_SPEED);
        self.bounds = self.bounds.shifted(self.velocity);
        self.velocity
    }

    /// Whether it would pass through every surface, and so need not look for any.
    pub(crate) fn is_ghost(&self) -> bool {
        self.responses() == [Response::Pass; 3]
    }

    pub(crate) fn passes(&self) -> Passes {
        let sides = self.responses().map(|response| response == Response::Pass);
        Passes { sides, oneway_floors: self.drops_through, moving_platforms: false }
    }

    pub(super) fn responses(&self) -> [Response; 3] {
        [self.on_wall, self.on_floor, self.on_ceiling]
    }

    pub(crate) fn advance(&mut self, solids: Solids<'_>) -> Moved {
        match self.coast(solids) {
            Some(path) => self.coasted(solids, path),
            None => self.sweep(solids),
        }
    }

    pub(crate) fn sweep(&mut self, solids: Solids<'_>) -> Moved {
        if !self.is_clear && !self.get_clear(solids) {
            return Moved::lost(Some(Loss::Crushed));
        }
        if !self.gravity_after_move {
            self.fall(solids);
        }
        if self.drops_through && self.is_grounded() {
            self.outrun_floor(solids, self.oneway_descent(solids));
        }
        self.velocity = self.velocity.clamp_each(MAX_SPEED);
        let (start, velocity, was_bouncing) = (self.bounds, self.velocity, self.is_bouncing);
        let movement =
            self.velocity + std::mem::take(&mut self.owed) + Vec2::along(Axis::X, self.ground.belt());
        let mut moved = Moved::default();
        if self.is_ghost() {
            self.bounds = start.shifted(movement);
            self.stand_on(None);
        } else {
            let sweep_options = self.sweep_options();
            let travel = Travel::run(solids, start, movement, sweep_options);
            (self.bounds, moved.met) = (travel.bounds, travel.met);
            moved.path = Some(SweptPath { start, end: self.bounds, wanted: movement });
            self.stand_on(travel.ground);
            if let Some(belt) = travel.ground.filter(|floor| floor.material.has(Material::CONVEYOR)) {
                self.ground = solids.blended_conveyor(self.bounds, belt);
            }
            moved.loss = self.respond(&moved.met, sweep_options.grip == Grip::Firm);
            if sweep_options.grip == Grip::Firm {
                // With gravity after the move, it would still be level with the floor when that came back.
                if self.gravity_after_move
                    && !self.is_grounded()
                    && self.would_regain_floor(solids, start, movement.x)
                {
                    self.shove(solids, Vec2::along(Axis::Y, self.gravity));
                }
            } else if self.is_elastic() {
                let shortfall = start.min.y + movement.y - self.bounds.min.y;
                if shortfall != Fx::ZERO || self.velocity != velocity {
                    let flight = Flight { velocity, gravity: self.pull(solids).0, shortfall, was_bouncing };
                    self.conserve_energy(flight, &moved.met);
                }
            } else if let Some(wall) =
                moved.met[Side::Wall as usize].filter(|_| self.bounds.min.y == start.min.y)
            {
                self.settle_in_wedge(solids, wall);
            }
        }
        if self.gravity_after_move && !self.is_grounded() {
            self.fall(solids);
        }
        moved.loss = moved.loss.or(self.is_gone(solids).then_some(Loss::Gone));
        moved
    }

    /// False if there is no way out.
    fn get_clear(&mut self, solids: Solids<'_>) -> bool {
        self.is_clear = true;
        if self.responses().contains(&Response::Pass) {
            return true;
        }
        let Some(shift) = solids.way_out(self.bounds) else { return false };
        self.bounds = self.bounds.shifted(shift);
        // Set down on a slope, it must follow that slope from its very first move.
        if !self.is_grounded()
            && self.velocity.y == Fx::ZERO
            && self.gravity >= Fx::ZERO
            && self.rebound <= Fx::ZERO
        {
            let floor = solids.cast(self.bounds, Axis::Y, Fx::STEP, self.passes());
            self.stand_on(floor.filter(|block| Side::facing(block.normal) == Side::Floor));
        }
        true
    }

    fn fall(&mut self, solids: Solids<'_>) {
        let (gravity, max_fall) = self.pull(solids);
        self.velocity.y = (self.velocity.y + gravity).min(max_fall);
    }

    /// Its gravity and its cap on falling, where it is now.
    #[inline]
    fn pull(&self, solids: Solids<'_>) -> (Fx, Fx) {
        let (mut gravity, mut max_fall) = (self.gravity.clamp(-MAX_SPEED, MAX_SPEED), self.max_fall);
        if gravity > Fx::ZERO
            && solids.terrain.kinds.has(Material::WATER)
            && solids.material_in(self.core()).has(Material::WATER)
        {
            (gravity, max_fall) = ((gravity / 4).max(Fx::STEP), max_fall.min(gravity * 4));
        }
        (gravity, max_fall)
    }

    /// The smallest box at its centre. A single point would lean to one side.
    fn core(&self) -> Aabb {
        let inset = (self.bounds.size() - Vec2::new(Fx::STEP, Fx::STEP)).share(1, 2);
        Aabb { min: self.bounds.min + inset, max: self.bounds.max - inset }
    }

    fn sweep_options(&self) -> SweepOptions {
        let halts = [Side::Wall, Side::Floor, Side::Ceiling].map(|side| self.leaves_slants(side));
        let grip = self.grip_at(self.velocity.y);
        let settles = self.rebound <= Fx::ZERO && (self.on_floor == Response::Stop || grip == Grip::Firm);
        SweepOptions { passes: self.passes(), halts, settles, grip }
    }

    #[inline]
    pub(super) fn grip_at(&self, fall: Fx) -> Grip {
        if fall < Fx::ZERO || self.gravity < Fx::ZERO || self.rebound > Fx::ZERO {
            return Grip::Loose;
        }
        match self.footing {
            Footing::Terrain | Footing::Platform if fall <= self.gravity => Grip::Firm,
            _ if fall == Fx::ZERO && self.on_floor == Response::Stop => Grip::Skimming,
            _ => Grip::Loose,
        }
    }

    pub(super) fn stand_on(&mut self, floor: Option<Block>) {
        self.ground = floor.map_or(Material::NONE, |block| block.material);
        self.footing = match floor {
            None => Footing::Air,
            Some(block) if block.platform.is_some() => Footing::Platform,
            Some(_) => Footing::Terrain,
        };
    }

    pub(crate) fn is_gone(&self, solids: Solids<'_>) -> bool {
        let Vec2 { x, y } = self.bounds.min;
        y >= solids.terrain.grid.bounds.max.y || y < -MAX_COORDINATE || x.abs() > MAX_COORDINATE
    }
}

fn within_limits(bounds: Aabb) -> Aabb {
    Aabb::new(
        bounds.min.clamp_each(MAX_COORDINATE),
        bounds.size().clamp_each(MAX_SIZE).max(Vec2::new(Fx::STEP, Fx::STEP)),
    )
}
