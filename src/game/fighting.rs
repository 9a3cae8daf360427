//! What all enemies do alike.

use super::sensing::material_around;
use vblank::collide::Material;
use vblank::{Fx, Layers, Me, Touch, Vec2};

pub const FACINGS: &[&str] = &["left", "right"];

/// What an enemy looks for.
pub fn mask(bumps: bool) -> Layers {
    Layers::PLAYER | Layers::SHOT | if bumps { Layers::ENEMY } else { Layers::NONE }
}

/// Whether the other came down on it, within 60 degrees.
pub fn is_from_above(touch: &Touch) -> bool {
    touch.normal.y >= Fx::ratio(1, 2)
}

/// The two cures for jitter: back up to where they touched, and turn only if heading into the other.
pub fn turn_away(me: &mut Me, touch: &Touch) {
    let away = match touch.normal.x.sign() {
        // One is on top of the other, or in the very same place.
        0 => {
            let theirs = me.actor(touch.other).map(|other| other.body().bounds().centre().x);
            if (Some(me.bounds().centre().x), me.id()) < (theirs, touch.other) { -1 } else { 1 }
        }
        side => side,
    };
    if me.body.velocity.x.sign() == -away {
        if touch.normal.x != Fx::ZERO {
            me.shove(Vec2::new(-touch.overshoot.x, Fx::ZERO));
        }
        me.body.velocity.x = -me.body.velocity.x;
        me.look.face(away);
    }
}

/// Throws it off the screen, upside down.
pub fn knock_out(me: &mut Me, score: u32) {
    me.leave_remains(Vec2::int(-me.look.facing(), -3) * me.scale(), true);
    me.announce("defeat");
    award(me, score);
    me.remove();
}

pub fn award(me: &mut Me, score: u32) {
    let tally = me.tally_mut();
    tally.score = tally.score.saturating_add(score);
}

/// Removes it if it has sunk into lava or the like.
pub fn perish_if_sunk(me: &mut Me) {
    if !me.body.is_grounded() && material_around(me, me.bounds().centre()).has(Material::LETHAL) {
        me.effect("puff", me.bounds().centre(), Vec2::ZERO);
        me.remove();
    }
}
