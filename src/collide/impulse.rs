//! Two bodies with mass: the exchange of momentum, and putting them back flush.

use super::body::{Body, Footing, Response};
use super::impact::Impact;
use super::response::with_impulse;
use super::solids::Solids;
use crate::math::{Axis, Fx, Vec2};

/// Exchanges momentum between two bodies along `normal`, which points toward `a`, using the lower
/// of their restitutions. Does nothing unless both have mass and they are approaching.
///
/// ```
/// use vblank::collide::{Body, exchange_momentum};
/// use vblank::{Aabb, Fx, Vec2};
///
/// let [mut a, mut b] = [0, 8].map(|x| Body::new(Aabb::int(x, 0, 8, 8)));
/// (a.mass, b.mass, a.velocity) = (Fx::int(1), Fx::int(3), Vec2::int(4, 0));
/// exchange_momentum(&mut a, &mut b, Vec2::int(-1, 0));
/// assert_eq!((a.velocity.x, b.velocity.x), (Fx::int(-2), Fx::int(2)));
/// ```
pub fn exchange_momentum(a: &mut Body, b: &mut Body, normal: Vec2) {
    if a.mass > Fx::ZERO && b.mass > Fx::ZERO {
        exchange(a, b, normal.with_length(Fx::ONE), [b.mass.wide(), a.mass.wide()]);
    }
}

/// `shares` is how the change in relative velocity is split between the two.
fn exchange(a: &mut Body, b: &mut Body, normal: Vec2, shares: [i64; 2]) {
    let closing = (b.velocity - a.velocity).dot(normal);
    if closing > 0 {
        let strength = i128::from(closing) * i128::from((Fx::ONE + a.elasticity().min(b.elasticity())).raw());
        let divisor = i128::from(shares[0] + shares[1]) * i128::from(Fx::ONE.raw());
        a.velocity = with_impulse(a.velocity, normal, strength * i128::from(shares[0]), divisor);
        b.velocity = with_impulse(b.velocity, -normal, strength * i128::from(shares[1]), divisor);
        (a.is_bouncing, b.is_bouncing) = (false, false);
    }
}

/// One side of a collision: a body, and how far it has moved in this tick.
pub(crate) struct MovedBody<'a> {
    pub body: &'a mut Body,
    pub moved: Vec2,
}

/// Responds to `impact`, and takes back from each the movement that carried it into the other.
/// Movement only shrinks, unless a floor is lifting both, so a body is never thrown through a third.
/// True if either was moved.
pub(crate) fn collide_masses(a: MovedBody<'_>, b: MovedBody<'_>, impact: Impact, solids: Solids<'_>) -> bool {
    let normal = impact.normal;
    let a_lands = normal == Vec2::UP && b.body.is_grounded();
    let b_lands = normal == -Vec2::UP && a.body.is_grounded();
    if a_lands {
        land(a.body, b.body);
    } else if b_lands {
        land(b.body, a.body);
    } else {
        exchange_momentum(a.body, b.body, normal);
    }

    let along = |movement: Vec2| Fx::saturate(movement.dot(normal) / Fx::ONE.wide());
    let relative = b.moved - a.moved;
    let mut excess = along(relative - impact.time.of(relative));
    if excess <= Fx::ZERO && impact.depth > Fx::ZERO {
        return false;
    }
    if normal.x != Fx::ZERO && normal.y != Fx::ZERO {
        // A slanted normal is rounded, so leave a small margin for its error.
        excess = excess.max(Fx::ZERO) + relative.length() / 1024 + Fx::from_raw(3);
    }
    let advances = [along(-a.moved), along(b.moved)].map(|advance| advance.max(Fx::ZERO).wide());
    let from_a = excess.share(advances[0], (advances[0] + advances[1]).max(1));
    // A body that a lift is raising cannot give way, so the one on top of it does.
    let from_a = if a_lands {
        excess
    } else if b_lands {
        Fx::ZERO
    } else {
        from_a
    };
    a.body.shove(solids, normal * from_a);
    b.body.shove(solids, normal * (from_a - excess));
    true
}

/// The ground holds the lower body, so the upper one meets it as it would meet a floor.
fn land(upper: &mut Body, lower: &mut Body) {
    if upper.velocity.y >= lower.velocity.y {
        exchange(upper, lower, Vec2::UP, [1, 0]);
        if upper.velocity.y.abs() <= upper.gravity {
            (upper.velocity.y, upper.footing) = (Fx::ZERO, Footing::Stacked);
        }
    }
}

/// A move of at most this many pixels is rounding error, and counts as none.
const CREEP: Fx = Fx::ratio(1, 128);

/// Takes from `upper` the speed at which it presses on `lower`, if the ground holds that up. Impulses
/// alone would pass the weight of a stack up and down it for ever, as speed that moves nothing.
/// `normal` points toward `upper`.
pub(crate) fn rest_on(upper: MovedBody<'_>, lower: MovedBody<'_>, normal: Vec2, solids: Solids<'_>) {
    let down = upper.body.gravity.sign();
    let takes_off = |body: &Body| -body.velocity.y * down > body.gravity.abs();
    if down * normal.y.sign() >= 0 || normal.x == Fx::ZERO && takes_off(lower.body) {
        return;
    }
    let is_held = lower.body.is_grounded() || {
        let response = if down > 0 { lower.body.on_floor } else { lower.body.on_ceiling };
        let can_rest =
            response != Response::Vanish && !lower.body.is_elastic() && lower.body.rebound <= Fx::ZERO;
        can_rest && solids.cast(lower.body.bounds, Axis::Y, Fx::STEP * down, lower.body.passes()).is_some()
    };
    if !is_held {
        return;
    }
    if normal.x == Fx::ZERO {
        lower.body.velocity.y = Fx::ZERO;
        if !takes_off(upper.body) {
            upper.body.velocity.y = Fx::ZERO;
            upper.body.stand_on_body();
        }
    } else if upper.moved.length().max(lower.moved.length()) <= CREEP {
        // On a slant it is held only if it is wedged, and so went nowhere.
        (upper.body.velocity, lower.body.velocity) = (Vec2::ZERO, Vec2::ZERO);
        upper.body.stand_on_body();
    }
}

impl Body {
    fn stand_on_body(&mut self) {
        if !self.is_grounded() {
            self.footing = Footing::Stacked;
        }
    }
}

/// Moves two bodies that began the tick overlapping a little apart, the lighter one further.
pub(crate) fn ease_apart(a: &mut Body, b: &mut Body, impact: Impact, solids: Solids<'_>) {
    let amount = (impact.depth
        + Fx::STEP * i32::from(impact.normal.x.sign() * impact.normal.y.sign() != 0) * 2)
        .min((impact.depth / 4).max(Fx::ONE));
    let mut left = amount;
    let share_of_a = amount.share(b.mass.wide(), a.mass.wide() + b.mass.wide());
    // If terrain blocks one of them, the other moves the rest of the way.
    for (is_a, wanted) in [(true, Some(share_of_a)), (false, None), (true, None)] {
        let (body, way) = if is_a { (&mut *a, impact.normal) } else { (&mut *b, -impact.normal) };
        let before = body.bounds.min;
        body.shove(solids, way * wanted.unwrap_or(left).max(Fx::ZERO));
        left -= Fx::saturate((body.bounds.min - before).dot(way) / Fx::ONE.wide());
    }
}
