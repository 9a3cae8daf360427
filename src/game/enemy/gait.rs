//! How an enemy moves.

use super::super::blocks;
use super::super::body::response;
use super::super::fighting::FACINGS;
use super::super::sensing::{beside, has_floor_ahead};
use anyhow::{Result, ensure};
use vblank::collide::{Material, Moved, Response, Side};
use vblank::{Class, Fx, Layers, Me, Path, Setup, Vec2};

const WAYS: &[&str] = &["walk", "still", "hop", "fly", "path", "chase", "orbit", "thrown"];

const WARNING_TICKS: i32 = 24;

#[derive(Clone)]
pub struct Gait {
    moves: &'static str,
    at_wall: &'static str,
    at_ledge: &'static str,
    speed: Fx,
    jump: Fx,
    kick_speed: Fx,
    range: Fx,
    bob: Fx,
    period_ticks: i32,
    links: i32,
    path: Option<Path>,
    /// Distance along its path, or ticks into its period.
    progress: Fx,
    /// Its centre when it began, or the pivot that it orbits. Unknown until it first thinks.
    home: Option<Vec2>,
    pub is_sliding: bool,
}
vblank::state!(Gait {
    moves,
    at_wall,
    at_ledge,
    speed,
    jump,
    kick_speed,
    range,
    bob,
    period_ticks,
    links,
    path,
    progress,
    home,
    is_sliding
});

/// From its centre to the player's; zero if there is no player.
pub fn toward_player(me: &Me) -> Vec2 {
    me.player().map_or(Vec2::ZERO, |player| player.body().bounds().centre() - me.bounds().centre())
}

impl Gait {
    pub fn declare(class: Class) -> Class {
        class
            .choice(
                "moves",
                WAYS,
                "`hop` and `chase` go for the player. `thrown` keeps the speed that it was fired at.",
            )
            .choice(
                "facing",
                FACINGS,
                "The way that it starts. One that orbits goes clockwise if this is `right`.",
            )
            .length("speed", 0.5, "Its pace.")
            .signed_length(
                "gravity",
                0.25,
                "With 0, one that chases flies. Ignored by `fly`, `path` and `orbit`.",
            )
            .length("jump", 0.0, "Its take-off speed. One that walks or chases jumps once in each `period`.")
            .whole("period", 120, 1..=100_000, "Ticks between jumps, or for one bob or one orbit.")
            .number(
                "phase",
                0.0,
                0.0..=1.0,
                "How much of its period or path is already behind it at the start.",
            )
            .length("range", 0.0, "How far it strays, sees or orbits from its place; 0 for no limit.")
            .length("bob", 0.0, "How far a flyer rises and sinks.")
            .whole(
                "links",
                0,
                0..=16,
                "Makes one that orbits the pivot of a chain of this many copies, out to `range`.",
            )
            .object("path", "A polyline to follow there and back, or a polygon to circle.")
            .choice(
                "at_wall",
                &["turn", "stop", "jump", "vanish", "pass"],
                "What it does at a wall. `pass` ignores ceilings too.",
            )
            .choice(
                "at_ledge",
                &["fall", "turn", "jump"],
                "What it does at a ledge. To a flyer, that is the edge of the water.",
            )
            .choice("at_floor", &["stop", "bounce", "vanish", "pass"], "What it does at a floor.")
            .length("kick_speed", 3.0, "Its speed once it is kicked.")
    }

    pub fn read(setup: &mut Setup) -> Result<Gait> {
        let (moves, at_wall, path) = (setup.choice("moves"), setup.choice("at_wall"), setup.path("path")?);
        ensure!(moves != "path" || path.is_some(), "it moves by `path`, but its `path` refers to nothing");
        let (period_ticks, phase) = (setup.whole("period"), setup.number("phase"));
        setup.look.faces_left = setup.choice("facing") == "left";
        setup.body.max_fall = setup.scale() * 4;
        setup.body.on_wall = if at_wall == "turn" { Response::Bounce } else { response(at_wall) };
        setup.body.on_floor = response(setup.choice("at_floor"));
        setup.body.keeps_pace =
            setup.body.on_floor == Response::Bounce && !["thrown", "fly"].contains(&moves);
        if let "vanish" | "pass" = at_wall {
            setup.body.on_ceiling = setup.body.on_wall;
        }
        match moves {
            "path" | "orbit" => setup.body.respond_with(Response::Pass),
            "fly" => {}
            _ => setup.body.gravity = setup.length("gravity"),
        }
        let path = path.filter(|_| moves == "path");
        let progress = path.as_ref().map_or(Fx::int(period_ticks), Path::round_trip) * phase;
        setup.body.place(
            setup.body.bounds().shifted(path.as_ref().map_or(Vec2::ZERO, |path| path.offset(progress))),
        );
        Ok(Gait {
            moves,
            at_wall,
            at_ledge: setup.choice("at_ledge"),
            speed: setup.length("speed"),
            jump: setup.length("jump"),
            kick_speed: setup.length("kick_speed"),
            range: setup.length("range"),
            bob: setup.length("bob"),
            period_ticks,
            links: setup.whole("links"),
            path,
            progress,
            home: None,
            is_sliding: false,
        })
    }

    /// Sets its velocity, at `pace` times its usual, and returns the animation that suits it.
    pub fn steer(&mut self, me: &mut Me, pace: Fx) -> &'static str {
        let home = self.home.unwrap_or_else(|| self.begin(me));
        self.home = Some(home);
        let speed = self.speed * pace;
        match self.moves {
            _ if self.is_sliding => me.body.velocity.x = self.kick_speed * me.look.facing(),
            "still" => me.body.velocity.x = Fx::ZERO,
            "walk" => {
                self.stay_near(me, home);
                self.walk(me, speed, pace);
            }
            "hop" => self.hop(me, speed, pace),
            "chase" => self.chase(me, speed, pace),
            "fly" => self.fly(me, home, speed),
            "orbit" => self.orbit(me, home),
            "thrown" => me.look.face(me.body.velocity.x.sign()),
            _ => {
                me.body.velocity =
                    self.path.as_ref().map_or(Vec2::ZERO, |path| path.advance(&mut self.progress, speed));
                me.look.face(me.body.velocity.x.sign());
            }
        }
        match () {
            () if self.jump > Fx::ZERO && !me.body.is_grounded() => "jump",
            () if me.body.velocity == Vec2::ZERO => "idle",
            () => "walk",
        }
    }

    pub fn settle(&mut self, me: &mut Me, moved: &Moved) {
        let Some(wall) = moved.hits().find(|hit| hit.side == Side::Wall) else { return };
        if self.is_sliding && me.view().overlaps(me.bounds()) {
            me.announce("bump");
            blocks::knock(me, wall.bounds.centre(), true);
        }
        match self.at_wall {
            "turn" => me.look.face(wall.normal.x.sign()),
            "jump" if me.body.is_grounded() => me.body.velocity.y = -self.jump,
            _ => {}
        }
    }

    /// Starts it sliding `way`, or stops it with 0. While it slides it is a shot to other enemies.
    pub fn slide(&mut self, me: &mut Me, way: i32) {
        self.is_sliding = way != 0;
        me.look.face(way);
        let shot = if self.is_sliding { Layers::SHOT } else { Layers::NONE };
        me.role
            .meet(Layers::ENEMY | shot, Layers::PLAYER | Layers::SHOT | Layers::ENEMY | Layers::SHOT_TARGET);
    }

    /// Returns its home.
    fn begin(&mut self, me: &mut Me) -> Vec2 {
        let centre = me.bounds().centre();
        if self.moves != "orbit" || self.links == 0 {
            return centre;
        }
        // A link is a copy of its pivot. Where it was spawned tells it its radius.
        let pivot = me.parent().and_then(|id| me.actor(id)).filter(|parent| parent.class() == "enemy");
        if let Some(pivot) = pivot.map(|pivot| pivot.body().bounds().centre()) {
            (self.range, me.role.stays_awake) = ((centre - pivot).length(), true);
            let start = centre - pivot;
            me.body.place(me.bounds().shifted(self.around(me) - start));
            return pivot;
        }
        for link in 1..=self.links {
            me.spawn_twin(centre + Vec2::new(self.range * link / self.links, Fx::ZERO));
        }
        self.range = Fx::ZERO;
        centre
    }

    /// How far through its period it is, by the level's clock, so that neighbours keep in step.
    fn turn(&self, me: &Me) -> Fx {
        (Fx::int((me.now().0 % self.period_ticks as u32) as i32) + self.progress) / self.period_ticks
    }

    fn around(&self, me: &Me) -> Vec2 {
        let turn = self.turn(me) * me.look.facing();
        Vec2::new(turn.cos_turns(), turn.sin_turns()) * self.range
    }

    fn orbit(&self, me: &mut Me, pivot: Vec2) {
        me.body.velocity = pivot + self.around(me) - me.bounds().centre();
        if me.role.stays_awake && me.parent().is_some_and(|parent| me.actor(parent).is_none()) {
            me.remove();
        }
    }

    fn stay_near(&self, me: &mut Me, home: Vec2) {
        let strayed = me.bounds().centre().x - home.x;
        if self.range > Fx::ZERO && strayed.abs() >= self.range {
            me.look.face(-strayed.sign());
        }
    }

    /// Counts time on the ground, and is true once in each period.
    fn is_due(&mut self, me: &mut Me, pace: Fx) -> bool {
        self.progress += if me.body.is_grounded() { pace } else { Fx::ZERO };
        // Dust at its feet warns of the jump.
        if me.body.is_grounded()
            && (self.period_ticks - WARNING_TICKS..self.period_ticks).contains(&self.progress.floor())
            && me.now().0.is_multiple_of(6)
        {
            let side = if me.now().0.is_multiple_of(12) { me.bounds().min.x } else { me.bounds().max.x };
            me.effect("dust", Vec2::new(side, me.bounds().max.y - me.scale() * 4), Vec2::ZERO);
        }
        let is_due = self.progress >= Fx::int(self.period_ticks);
        if is_due {
            self.progress = Fx::ZERO;
        }
        is_due
    }

    fn walk(&mut self, me: &mut Me, mut speed: Fx, pace: Fx) {
        let facing = me.look.facing();
        let at_ledge =
            self.at_ledge != "fall" && me.body.is_grounded() && !has_floor_ahead(me, facing, speed);
        let jumps_by_the_clock = self.jump > Fx::ZERO && self.at_wall != "jump" && self.at_ledge != "jump";
        if at_ledge && self.at_ledge == "jump" || jumps_by_the_clock && self.is_due(me, pace) {
            me.body.velocity.y = -self.jump;
        } else if at_ledge && self.moves == "walk" && has_floor_ahead(me, -facing, speed) {
            me.look.face(-facing);
        } else if at_ledge {
            speed = Fx::ZERO;
        }
        me.body.velocity.x = speed * me.look.facing();
    }

    fn sees_player(&self, me: &Me) -> bool {
        me.player().is_some() && (self.range == Fx::ZERO || toward_player(me).length() < self.range)
    }

    fn hop(&mut self, me: &mut Me, speed: Fx, pace: Fx) {
        if me.body.is_grounded() {
            me.body.velocity.x = Fx::ZERO;
            if self.sees_player(me) {
                me.look.face(toward_player(me).x.sign());
            }
        }
        if self.is_due(me, pace) {
            let jump = if self.jump > Fx::ZERO { self.jump } else { me.scale() * 4 };
            me.body.velocity = Vec2::new(speed * me.look.facing(), -jump);
        }
    }

    fn chase(&mut self, me: &mut Me, speed: Fx, pace: Fx) {
        let (toward, sees) = (toward_player(me), self.sees_player(me));
        // It turns only once it is well past, so that it can be dodged and never dithers underneath.
        if sees
            && toward.x.abs() > me.bounds().size().x * 3 / 2
            && (me.body.is_grounded() || me.body.gravity == Fx::ZERO)
        {
            me.look.face(toward.x.sign());
        }
        if me.body.gravity != Fx::ZERO {
            return self.walk(me, if sees { speed } else { Fx::ZERO }, pace);
        }
        let wanted = if sees { toward.with_length(speed) } else { Vec2::ZERO };
        let (velocity, step) = (me.body.velocity, (self.speed / 32).max(Fx::STEP));
        me.body.velocity =
            Vec2::new(velocity.x.approach(wanted.x, step), velocity.y.approach(wanted.y, step));
    }

    fn fly(&self, me: &mut Me, home: Vec2, speed: Fx) {
        self.stay_near(me, home);
        let (centre, facing) = (me.bounds().centre(), me.look.facing());
        let is_wet = |way: i32| me.material_at(Vec2::new(beside(me, way), centre.y)).has(Material::WATER);
        if self.at_ledge == "turn" && !is_wet(facing) && is_wet(-facing) {
            me.look.face(-facing);
        }
        let rise = home.y + self.turn(me).sin_turns() * self.bob - centre.y;
        let limit = self.bob * 7 / self.period_ticks + me.scale() / 2;
        me.body.velocity = Vec2::new(speed * me.look.facing(), rise.clamp(-limit, limit));
    }
}
