//! What coins, extra lives and power-ups do to the variables.

use super::super::variables::{COINS, LIVES, POWER, add_score, count, set_count};
use vblank::Me;

const COINS_A_LIFE: u32 = 100;
const MAX_LIVES: u32 = 99;
const COIN_POINTS: u32 = 10;
const POWER_UP_POINTS: u32 = 500;

pub fn add_coins(me: &mut Me, amount: u32) {
    let coins = count(me, COINS).saturating_add(amount);
    set_count(me, COINS, coins % COINS_A_LIFE);
    add_score(me, COIN_POINTS * amount);
    if coins >= COINS_A_LIFE { add_lives(me, coins / COINS_A_LIFE) } else { me.announce("coin") }
}

pub fn add_lives(me: &mut Me, amount: u32) {
    // A game may start with more than the cap, and must not lose those.
    let lives = count(me, LIVES);
    if lives < MAX_LIVES {
        set_count(me, LIVES, lives.saturating_add(amount).min(MAX_LIVES));
    }
    me.announce("life");
}

/// Raises the player's power to at least `power`.
pub fn power_up(me: &mut Me, power: u32) {
    let power = count(me, POWER).max(power);
    set_count(me, POWER, power);
    add_score(me, POWER_UP_POINTS);
    me.announce("powerup");
}
