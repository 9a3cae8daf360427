//! Running, jumping and swimming. The constants are the classic numbers, in screen pixels and ticks.

use super::super::sensing::material_around;
use super::ladder;
use super::tuning::Tuning;
use vblank::collide::Material;
use vblank::{Aabb, Buttons, Feel, Fx, Me, Vec2};

const WALK_ACCELERATION: Fx = Fx::from_raw(152);
const RUN_ACCELERATION: Fx = Fx::from_raw(228);
const WALK_SLOWING: Fx = Fx::from_raw(152);
const RUN_SLOWING: Fx = Fx::from_raw(208);
/// How long a run lasts after `b` is let go.
const RUN_TICKS: u8 = 10;
const MAX_FALL: i32 = 4;
const STOMP_SPEED: i32 = 4;
/// Without and with a press of `a` within `SPRING_TICKS` of landing on it, before or after.
const SPRING_SPEEDS: [i32; 2] = [7, 12];
const SPRING_TICKS: u8 = 8;
const STROKE_SPEED: Fx = Fx::ratio(7, 4);
const NEVER: u8 = u8::MAX;

/// One row of the jump table.
#[derive(Clone, Copy)]
struct Arc {
    /// A factor on the jump speed.
    lift: Fx,
    /// While `a` is held and it is rising, and otherwise.
    held_gravity: Fx,
    gravity: Fx,
}
vblank::state!(Arc { lift, held_gravity, gravity });

const STANDING: Arc = Arc { lift: Fx::ONE, held_gravity: Fx::ratio(32, 256), gravity: Fx::ratio(112, 256) };
const WALKING: Arc = Arc { lift: Fx::ONE, held_gravity: Fx::ratio(30, 256), gravity: Fx::ratio(96, 256) };
const RUNNING: Arc =
    Arc { lift: Fx::ratio(5, 4), held_gravity: Fx::ratio(40, 256), gravity: Fx::ratio(144, 256) };
const SPRUNG: Arc = Arc { held_gravity: STANDING.gravity, ..STANDING };

#[derive(Clone)]
pub struct Movement {
    tuning: Tuning,
    arc: Arc,
    run_ticks: u8,
    /// Ticks since each of these, or `NEVER` once it is used up.
    since_ground: u8,
    since_press: u8,
    since_spring: u8,
    pub is_climbing: bool,
    pub is_swimming: bool,
    pub is_skidding: bool,
}
vblank::state!(Movement {
    tuning,
    arc,
    run_ticks,
    since_ground,
    since_press,
    since_spring,
    is_climbing,
    is_swimming,
    is_skidding
});

impl Movement {
    pub fn new(tuning: Tuning) -> Movement {
        Movement {
            tuning,
            arc: STANDING,
            run_ticks: 0,
            since_ground: NEVER,
            since_press: NEVER,
            since_spring: NEVER,
            is_climbing: false,
            is_swimming: false,
            is_skidding: false,
        }
    }

    /// Sets the body's velocity and gravity for this tick.
    pub fn steer(&mut self, me: &mut Me, held: Buttons, pressed: Buttons, is_crouching: bool) {
        let tuning = if me.feel() == Feel::Classic { self.tuning.classic() } else { self.tuning };
        // Before its first move, a body does not know that it stands.
        let is_grounded = me.body.is_grounded() || me.now().0 == 1 && is_blocked(me, me.bounds(), Fx::STEP);
        self.since_ground =
            if is_grounded || self.is_climbing { 0 } else { self.since_ground.saturating_add(1) };
        self.since_press = if pressed.has(Buttons::A) { 0 } else { self.since_press.saturating_add(1) };
        self.since_spring = self.since_spring.saturating_add(1);
        let wants_jump = self.since_press <= tuning.buffer_ticks;
        let can_jump = self.since_ground <= tuning.coyote_ticks;
        if is_grounded {
            self.arc = self.arc_for(me);
        }

        me.body.drops_through = false;
        self.is_climbing = (self.is_climbing || ladder::grabs(me, held))
            && !(wants_jump && can_jump)
            && ladder::climb(me, held, tuning.climb_speed);
        if self.is_climbing {
            return;
        }

        if self.since_spring <= SPRING_TICKS && self.since_press <= SPRING_TICKS {
            self.launch(me, me.scale() * SPRING_SPEEDS[1], SPRUNG);
        } else if wants_jump && is_grounded && held.has(Buttons::DOWN) && stands_on_oneway(me) {
            self.launch(me, -me.scale(), self.arc);
            me.body.drops_through = true;
        } else if wants_jump && self.is_submerged(me) {
            self.launch(me, me.scale() * STROKE_SPEED, STANDING);
            me.announce("swim");
            me.effect("bubble", me.bounds().min, Vec2::ZERO);
        } else if wants_jump && (can_jump || self.is_swimming) {
            let arc = self.arc_for(me);
            self.launch(me, tuning.jump_speed * arc.lift, arc);
            me.announce("jump");
        }
        self.run(me, held, is_grounded, is_crouching);

        let is_boosted = held.has(Buttons::A) && me.body.velocity.y < Fx::ZERO;
        me.body.gravity = tuning.weight
            * match () {
                // Water itself takes three quarters of this.
                () if self.is_swimming => Fx::ratio(1, 4),
                () if is_boosted => self.arc.held_gravity,
                () => self.arc.gravity,
            };
        me.body.max_fall = me.scale() * MAX_FALL;
        round_corner(me, tuning.corner_px);
    }

    /// Notices what the move ended in.
    pub fn settle(&mut self, me: &mut Me) {
        let is_in_water = material_around(me, me.bounds().centre()).has(Material::WATER);
        if is_in_water != self.is_swimming && me.body.velocity.y.abs() > me.scale() * 2 {
            me.announce("splash");
            me.effect("splash", me.bounds().centre(), Vec2::ZERO);
        }
        self.is_swimming = is_in_water;
        if me.body.is_grounded() && (12..NEVER).contains(&self.since_ground) {
            me.announce("land");
        }
        if self.is_climbing && me.body.velocity.y == Fx::ZERO {
            me.rewind_animation();
        }
    }

    pub fn bounce(&mut self, me: &mut Me) {
        let speed = me.scale() * STOMP_SPEED;
        self.launch(me, speed, STANDING);
    }

    pub fn spring(&mut self, me: &mut Me) {
        let since_press = self.since_press;
        self.launch(me, me.scale() * SPRING_SPEEDS[0], SPRUNG);
        (self.since_press, self.since_spring) = (since_press, 0);
    }

    fn launch(&mut self, me: &mut Me, speed: Fx, arc: Arc) {
        me.body.velocity.y = -speed;
        (self.arc, self.is_climbing) = (arc, false);
        (self.since_ground, self.since_press, self.since_spring) = (NEVER, NEVER, NEVER);
    }

    fn arc_for(&self, me: &Me) -> Arc {
        let (speed, walk) = (me.body.velocity.x.abs(), self.tuning.walk_speed);
        match () {
            () if speed * 24 >= walk * 25 => RUNNING,
            () if speed * 3 >= walk * 2 => WALKING,
            () => STANDING,
        }
    }

    /// With its head near the surface, it can jump out.
    fn is_submerged(&self, me: &Me) -> bool {
        let overhead = material_around(me, me.bounds().centre() - Vec2::new(Fx::ZERO, me.scale() * 12));
        self.is_swimming && (overhead.has(Material::WATER) || overhead.is_solid())
    }

    fn run(&mut self, me: &mut Me, held: Buttons, is_grounded: bool, is_crouching: bool) {
        let Tuning { walk_speed, run_speed, mut grip, .. } = self.tuning;
        let (way, speed) = (held.horizontal(), me.body.velocity.x);
        let is_fast = speed.abs() > walk_speed;
        // A run can begin only on the ground, but is kept in the air.
        let runs = if is_grounded { held.has(Buttons::B) || self.run_ticks > 0 } else { is_fast };
        self.run_ticks = if held.has(Buttons::B) { RUN_TICKS } else { self.run_ticks.saturating_sub(1) };
        let top_speed = match () {
            () if is_crouching && is_grounded => walk_speed / 2,
            () if self.is_swimming => walk_speed * if held.has(Buttons::B) { 5 } else { 4 } / 6,
            () if runs => run_speed,
            () => walk_speed,
        };
        if me.body.ground().has(Material::ICE) {
            grip = grip / 4;
        }
        let slowing = if is_fast { RUN_SLOWING } else { WALK_SLOWING };
        let change = match way * speed.sign() {
            _ if way == 0 && !is_grounded && !self.is_swimming => Fx::ZERO,
            -1 => slowing * 2,
            _ if way == 0 || speed.abs() > top_speed => slowing,
            _ if runs => RUN_ACCELERATION,
            _ => WALK_ACCELERATION,
        };
        me.body.velocity.x = speed.approach(top_speed * way, change * grip);
        me.look.face(way);

        let skids = is_grounded && way * speed.sign() < 0;
        if skids && !self.is_skidding && is_fast {
            me.announce("skid");
            me.effect("dust", me.bounds().foot() - Vec2::int(0, 4) * me.scale(), Vec2::ZERO);
        }
        self.is_skidding = skids;
    }
}

fn is_blocked(me: &Me, bounds: Aabb, down: Fx) -> bool {
    me.move_end(bounds, Vec2::new(Fx::ZERO, down)).min.y != bounds.min.y + down
}

fn stands_on_oneway(me: &Me) -> bool {
    let bounds = me.bounds();
    let below = Aabb::new(Vec2::new(bounds.min.x, bounds.max.y), Vec2::new(bounds.size().x, Fx::STEP));
    me.material_in(below).has(Material::ONEWAY)
}

/// If its head is about to clip a corner by no more than `reach`, slips it sideways past the corner.
fn round_corner(me: &mut Me, reach: Fx) {
    let velocity = me.body.velocity;
    if reach == Fx::ZERO || velocity.y >= Fx::ZERO {
        return;
    }
    let ahead = me.move_end(me.bounds(), Vec2::new(velocity.x, Fx::ZERO));
    let overhead =
        Aabb { min: ahead.min + Vec2::new(Fx::ZERO, velocity.y), max: Vec2::new(ahead.max.x, ahead.min.y) };
    let Some(corner) = me.find(overhead, Material::SOLID | Material::ICE | Material::CONVEYOR) else {
        return;
    };
    for nudge in [corner.min.x - ahead.max.x, corner.max.x - ahead.min.x] {
        // Against its own run, it would only be carried back under the corner.
        let is_wanted = nudge.abs() <= reach && nudge.sign() * velocity.x.sign() >= 0;
        let nudge = Vec2::new(nudge, Fx::ZERO);
        if is_wanted
            && me.move_end(ahead, nudge) == ahead.shifted(nudge)
            && !is_blocked(me, ahead.shifted(nudge), velocity.y)
        {
            return me.shove(nudge);
        }
    }
}
