//! The player: its input, its health and its shots. How it moves is in `modes`.

mod controller;
mod form;
mod jump;
mod modes;
mod run;
mod terrain;
mod tuning;

use super::common::spawning::muzzle;
use super::items::blocks;
use super::signals::{BOUNCE, HURT, KILL, SHIELD, SPRING, STRIKE, WARP};
use super::variables::{BIG, FIRE, POWER, SMALL, count, set_count};
use anyhow::Result;
use controller::Controller;
use modes::PlayerMode;
use tuning::Tuning;
use vblank::collide::{Loss, Material, Moved, Side};
use vblank::{Aabb, Actor, Behaviour, Buttons, Class, Fx, Layers, Me, Outcome, Setup, Signal, Vec2};

const MAX_SHOTS: usize = 2;
/// In screen pixels a tick.
const THROW_SPEED: i32 = 4;
const THROW_TICKS: u8 = 8;
const MERCY_TICKS: u16 = 120;
/// How much of the mercy time shows the `hurt` animation.
const FLINCH_TICKS: u16 = 20;
const SHIELD_TICKS: u16 = 600;
/// The shield's music stops this early, as a warning.
const SHIELD_WARNING_TICKS: u16 = 90;

#[derive(Clone)]
pub struct Player {
    mode: PlayerMode,
    controller: Controller,
    /// Ticks left in which it cannot be hurt again.
    mercy_ticks: u16,
    /// Ticks left of invincibility, which defeats the enemies that it touches.
    shield_ticks: u16,
    /// Ticks left of the `throw` animation.
    throw_ticks: u8,
}
vblank::state!(Player { mode, controller, mercy_ticks, shield_ticks, throw_ticks });

impl Behaviour for Player {
    fn class() -> Class {
        Tuning::declare(Class::new("player", "Where the player starts.").sprite("hero"))
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.gravity_after_move = true;
        setup.role.meet(Layers::PLAYER, Layers::ALL);
        setup.look.depth = 1;
        let controller = Controller::new(setup);
        Ok(Player { mode: PlayerMode::Air, controller, mercy_ticks: 0, shield_ticks: 0, throw_ticks: 0 })
    }

    fn think(&mut self, me: &mut Me) {
        let (held, pressed) = match me.outcome() {
            Outcome::Playing => (me.held(), me.pressed()),
            Outcome::Dead => return fall_off_screen(me),
            _ => (Buttons::NONE, Buttons::NONE),
        };
        self.count_down(me);
        self.controller.begin_tick(me, held, pressed, self.mode == PlayerMode::Climb);
        self.mode = self.mode.before_move(&self.controller, me, held);
        self.mode.steer(&mut self.controller, me, held);
        if pressed.has(Buttons::B) {
            self.throw(me);
        }
    }

    fn moved(&mut self, me: &mut Me, moved: &Moved) {
        let mut touched = me.material_in(me.bounds());
        for hit in moved.hits() {
            touched = touched | hit.material;
            if hit.side == Side::Ceiling {
                me.announce("bump");
                blocks::knock(me, hit.bounds.centre(), self.controller.form.power >= BIG);
            }
        }
        self.controller.moved(me);
        self.mode = self.mode.after_move(&self.controller, me);
        if self.mode == PlayerMode::Climb && me.body.velocity.y == Fx::ZERO {
            me.rewind_animation();
        }
        me.play(self.animation(me));
        if touched.has(Material::LETHAL) {
            die(me);
        } else if touched.has(Material::HAZARD) && self.shield_ticks == 0 {
            self.be_hurt(me);
        }
    }

    fn signal(&mut self, me: &mut Me, signal: Signal) {
        match signal.name {
            HURT if self.shield_ticks > 0 => {
                if let Some(enemy) = signal.from {
                    me.signal(enemy, STRIKE);
                }
            }
            HURT => self.be_hurt(me),
            KILL => die(me),
            BOUNCE => {
                self.controller.jump.bounce(me);
                self.mode = PlayerMode::after_launch(&self.controller);
            }
            SPRING => {
                self.controller.jump.spring(me);
                self.mode = PlayerMode::after_launch(&self.controller);
            }
            SHIELD => self.shield_ticks = SHIELD_TICKS,
            WARP => {
                me.body.place(Aabb::standing_on(signal.value, me.bounds().size()));
                me.body.velocity = Vec2::ZERO;
            }
            _ => {}
        }
    }

    fn lost(&mut self, me: &mut Me, loss: Loss) {
        die(me);
        if loss == Loss::Crushed {
            fall_off_screen(me);
        }
    }
}

impl Player {
    fn count_down(&mut self, me: &mut Me) {
        self.mercy_ticks = self.mercy_ticks.saturating_sub(1);
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
        self.throw_ticks = self.throw_ticks.saturating_sub(1);
        me.look.faded = self.mercy_ticks > 0;
        if self.shield_ticks > SHIELD_WARNING_TICKS {
            me.request_music("halo");
        }
        // Sparkles circle an invincible player.
        if self.shield_ticks % 4 == 1 {
            let turn = Fx::ratio(self.shield_ticks.into(), 22);
            let around = Vec2::new(turn.cos_turns(), turn.sin_turns()) * (me.scale() * 10);
            me.effect("twinkle", me.bounds().centre() + around, Vec2::ZERO);
        }
    }

    fn throw(&mut self, me: &mut Me) {
        let Controller { tuning, form, .. } = &self.controller;
        let Some(shot) = (if form.power >= FIRE { tuning.fire_shot } else { tuning.shot }) else { return };
        let is_own_shot =
            |actor: &Actor| actor.parent() == Some(me.id()) && actor.role().layers.has(Layers::SHOT);
        if me.actors().filter(is_own_shot).count() < MAX_SHOTS {
            let hand = me.bounds().foot() - Vec2::new(Fx::ZERO, form.small_size.y / 2);
            let velocity = Vec2::new(me.scale() * THROW_SPEED * me.look.facing(), Fx::ZERO);
            me.spawn(shot, muzzle(me, shot, hand), velocity);
            me.announce("throw");
            self.throw_ticks = THROW_TICKS;
        }
    }

    fn be_hurt(&mut self, me: &mut Me) {
        if self.mercy_ticks > 0 || me.outcome() != Outcome::Playing {
            return;
        }
        let power = count(me, POWER);
        if power == SMALL {
            return die(me);
        }
        set_count(me, POWER, power - 1);
        self.mercy_ticks = MERCY_TICKS;
        me.announce("hurt");
    }

    fn animation(&self, me: &Me) -> &'static str {
        if me.outcome() == Outcome::Cleared && me.body.is_grounded() {
            "cheer"
        } else if self.controller.form.is_crouching {
            "crouch"
        } else if self.mercy_ticks > MERCY_TICKS - FLINCH_TICKS {
            "hurt"
        } else if self.throw_ticks > 0 {
            "throw"
        } else {
            self.mode.animation(&self.controller, me)
        }
    }
}

fn die(me: &mut Me) {
    if me.outcome() == Outcome::Playing {
        set_count(me, POWER, SMALL);
        me.finish(Outcome::Dead);
    }
}

fn fall_off_screen(me: &mut Me) {
    me.play("dead");
    me.look.faded = false;
    me.leave_remains(Vec2::int(0, -5) * me.scale(), false);
    me.remove();
}
