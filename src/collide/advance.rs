//! One tick for one body: gravity, the sweep through terrain, and the responses to what it met.

use super::body::{Body, Loss, Moved, SweptPath};
use super::elastic::FreeFlight;
use super::piece::Side;
use super::solids::Solids;
use super::travel::{Grip, SweepOptions, Travel};
use super::{MAX_SPEED, Material, Response};
use crate::math::{Aabb, Axis, Fx, Vec2};

impl Body {
    /// Takes the short cut in `coast` if it applies, and otherwise sweeps.
    pub(crate) fn advance(&mut self, solids: Solids<'_>) -> Moved {
        match self.coast(solids) {
            Some(path) => self.coasted(solids, path),
            None => self.sweep(solids),
        }
    }

    /// The full move, which is right in every case.
    pub(crate) fn sweep(&mut self, solids: Solids<'_>) -> Moved {
        if !self.is_clear && !self.depenetrate(solids) {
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
            self.velocity + std::mem::take(&mut self.correction) + Vec2::along(Axis::X, self.ground.belt());
        let mut moved = Moved::default();
        if self.is_ghost() {
            self.bounds = start.shifted(movement);
            self.stand_on(None);
        } else {
            let options = self.sweep_options();
            let travel = Travel::run(solids, start, movement, options);
            (self.bounds, moved.met) = (travel.bounds, travel.met);
            moved.path = Some(SweptPath { start, end: self.bounds, wanted: movement });
            self.stand_on(travel.ground);
            if let Some(belt) = travel.ground.filter(|floor| floor.material.has(Material::CONVEYOR)) {
                self.ground = solids.blended_conveyor(self.bounds, belt);
            }
            moved.loss = self.respond(&moved.met, options.grip == Grip::Firm);
            if options.grip == Grip::Firm {
                if let Some(wall) = moved.met[Side::Wall as usize].filter(|_| !self.is_grounded()) {
                    self.roll_off_wall(solids, wall);
                }
                // It has walked off an edge but not yet fallen, so a moving floor could slide back under it.
                if self.gravity_after_move
                    && !self.is_grounded()
                    && self.would_regain_floor(solids, start, movement.x)
                {
                    self.shove(solids, Vec2::along(Axis::Y, self.gravity));
                }
            } else if self.is_elastic() {
                let shortfall = start.min.y + movement.y - self.bounds.min.y;
                if shortfall != Fx::ZERO || self.velocity != velocity {
                    let flight = FreeFlight {
                        velocity,
                        gravity: self.gravity_and_max_fall(solids).0,
                        shortfall,
                        was_bouncing,
                    };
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

    /// Moves it out of any solid that it was placed in. False if there is no way out.
    fn depenetrate(&mut self, solids: Solids<'_>) -> bool {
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
        let (gravity, max_fall) = self.gravity_and_max_fall(solids);
        self.velocity.y = (self.velocity.y + gravity).min(max_fall);
    }

    /// Its gravity and its greatest falling speed, both of which water reduces.
    #[inline]
    fn gravity_and_max_fall(&self, solids: Solids<'_>) -> (Fx, Fx) {
        let (mut gravity, mut max_fall) = (self.gravity.clamp(-MAX_SPEED, MAX_SPEED), self.max_fall);
        if gravity > Fx::ZERO
            && solids.terrain.kinds.has(Material::WATER)
            && solids.material_in(self.centre_box()).has(Material::WATER)
        {
            (gravity, max_fall) = ((gravity / 4).max(Fx::STEP), max_fall.min(gravity * 4));
        }
        (gravity, max_fall)
    }

    /// The smallest box at its centre. A single point would be off centre, and so break mirror symmetry.
    fn centre_box(&self) -> Aabb {
        let inset = (self.bounds.size() - Vec2::new(Fx::STEP, Fx::STEP)).share(1, 2);
        Aabb { min: self.bounds.min + inset, max: self.bounds.max - inset }
    }

    fn sweep_options(&self) -> SweepOptions {
        let halts = [Side::Wall, Side::Floor, Side::Ceiling].map(|side| self.leaves_slants(side));
        let grip = self.grip_at(self.velocity.y);
        let settles = self.rebound <= Fx::ZERO && (self.on_floor == Response::Stop || grip == Grip::Firm);
        SweepOptions { passes: self.passes(), halts, settles, grip }
    }
}
