//! The player's art and size, which follow its power and its crouching.

use super::super::variables::{BIG, POWER, SMALL, count};
use vblank::{Aabb, Buttons, Me, Vec2};

#[derive(Clone)]
pub struct PlayerForm {
    /// The power that its art shows. It catches up with the variable at the start of each tick.
    pub power: u32,
    standing_size: Vec2,
    /// Also its size when it crouches.
    pub small_size: Vec2,
    /// Crouching is not a mode, since a player under a low ceiling stays crouched in all of them.
    pub is_crouching: bool,
}
vblank::state!(PlayerForm { power, standing_size, small_size, is_crouching });

impl PlayerForm {
    pub fn small(size: Vec2) -> PlayerForm {
        PlayerForm { power: SMALL, standing_size: size, small_size: size, is_crouching: false }
    }

    /// Grows, shrinks, crouches and stands up.
    pub fn update(&mut self, me: &mut Me, held: Buttons, may_crouch: bool) {
        let power = count(me, POWER);
        if power != self.power {
            self.power = power;
            self.standing_size = me.wear_variant(match power {
                SMALL => "",
                BIG => "big",
                _ => "blaze",
            });
        }
        let holds_down = held.has(Buttons::DOWN) && held.horizontal() == 0;
        let wants_to_crouch = may_crouch && holds_down && (self.is_crouching || me.body.is_grounded());
        let standing = Aabb::standing_on(me.bounds().foot(), self.standing_size);
        let lacks_room = standing != me.bounds() && me.material_in(standing).is_solid();
        self.is_crouching = wants_to_crouch || lacks_room;
        let bounds =
            if self.is_crouching { Aabb::standing_on(standing.foot(), self.small_size) } else { standing };
        if bounds != me.bounds() {
            me.body.place(bounds);
        }
    }
}
