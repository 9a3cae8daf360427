//! What a piece of terrain is made of.

use crate::math::{Axis, Fx, Vec2};
use std::ops::BitOr;

/// A set of terrain kinds, with a conveyor's speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material {
    kinds: u16,
    belt: Fx,
}

crate::state!(Material { kinds, belt });

impl Material {
    /// Open air.
    pub const NONE: Material = Material::of(0);
    /// Blocks from every side.
    pub const SOLID: Material = Material::of(1);
    /// A floor that can be jumped through from below.
    pub const ONEWAY: Material = Material::of(2);
    /// Blocks only what comes from below.
    pub const ONEWAY_DOWN: Material = Material::of(4);
    /// Blocks only what comes from the left.
    pub const ONEWAY_LEFT: Material = Material::of(8);
    /// Blocks only what comes from the right.
    pub const ONEWAY_RIGHT: Material = Material::of(16);
    /// Hurts.
    pub const HAZARD: Material = Material::of(32);
    /// With [`HAZARD`](Self::HAZARD): kills, whatever protects the victim.
    pub const LETHAL: Material = Material::of(64);
    /// Can be climbed. Its top is a one-way floor.
    pub const LADDER: Material = Material::of(128);
    /// Slippery. Solid, unless it is also a one-way.
    pub const ICE: Material = Material::of(256);
    /// Can be swum in.
    pub const WATER: Material = Material::of(512);
    /// Any conveyor, for testing with [`has`](Self::has).
    pub const CONVEYOR: Material = Material::of(1024);

    pub(crate) const ANY_ONEWAY: Material = Material::of(2 | 4 | 8 | 16);

    const fn of(kinds: u16) -> Material {
        Material { kinds, belt: Fx::ZERO }
    }

    /// Carries what stands on it rightward at `speed` pixels a tick. Solid, unless it is also a one-way.
    pub const fn conveyor(speed: Fx) -> Material {
        Material { belt: speed, ..Self::CONVEYOR }
    }

    /// Whether it is any of `kinds`.
    pub const fn has(self, kinds: Material) -> bool {
        self.kinds & kinds.kinds != 0
    }

    pub(crate) const fn belt(self) -> Fx {
        self.belt
    }

    pub(crate) const fn kinds_only(self) -> Material {
        Material::of(self.kinds)
    }

    /// Whether it blocks from every side.
    pub const fn is_solid(self) -> bool {
        self.has(Self::SOLID)
            || self.has(Material::of(Self::ICE.kinds | Self::CONVEYOR.kinds)) && !self.has(Self::ANY_ONEWAY)
    }

    /// The one-way that stops a move along `axis` in the direction of `sign`.
    pub(crate) const fn oneway_against(axis: Axis, sign: i32) -> Material {
        match (axis, sign > 0) {
            (Axis::X, true) => Self::ONEWAY_LEFT,
            (Axis::X, false) => Self::ONEWAY_RIGHT,
            (Axis::Y, true) => Self::ONEWAY,
            (Axis::Y, false) => Self::ONEWAY_DOWN,
        }
    }

    /// For one tile or shape that is called both solid and one-way: the one-way is what was meant.
    pub(crate) const fn resolved(self) -> Material {
        if self.has(Self::ANY_ONEWAY) {
            Material { kinds: self.kinds & !Self::SOLID.kinds, ..self }
        } else {
            self
        }
    }

    /// A layer's material together with its tile's. Plain solid yields to anything more particular.
    pub(crate) fn refined_by(self, other: Material) -> Material {
        match (self, other) {
            (_, Self::NONE | Self::SOLID) if self != Self::NONE => self,
            (Self::SOLID, _) => other,
            (Self::ONEWAY, _) if other.has(Self::ANY_ONEWAY) => other,
            _ => self | other,
        }
    }

    /// With its directions turned as `turn` turns a vector: for flipped tiles.
    pub(crate) fn turned(self, turn: impl Fn(Vec2) -> Vec2) -> Material {
        let mut turned = Material { kinds: self.kinds & !Self::ANY_ONEWAY.kinds, belt: self.belt };
        if turn(Vec2::int(1, 0)).x < Fx::ZERO {
            turned.belt = -self.belt;
        }
        for (axis, sign) in [(Axis::X, 1), (Axis::X, -1), (Axis::Y, 1), (Axis::Y, -1)] {
            if self.has(Self::oneway_against(axis, sign)) {
                let way = turn(Vec2::along(axis, Fx::int(sign)));
                let axis = if way.x == Fx::ZERO { Axis::Y } else { Axis::X };
                turned.kinds |= Self::oneway_against(axis, way[axis].sign()).kinds;
            }
        }
        turned
    }
}

impl BitOr for Material {
    type Output = Material;
    fn bitor(self, other: Material) -> Material {
        Material {
            kinds: self.kinds | other.kinds,
            belt: if other.belt == Fx::ZERO { self.belt } else { other.belt },
        }
    }
}
