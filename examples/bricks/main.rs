//! A brick-breaker, with its own player and rules and none of the bundled cast. `cargo run --example bricks`

use anyhow::Result;
use vblank::collide::{Loss, Moved, Response};
use vblank::{
    Behaviour, Buttons, Class, Fx, Game, Layers, Me, Outcome, Project, Rules, Scene, Setup, Touch, Vec2,
};

const BRICK_POINTS: u32 = 10;
const CELL_PX: i32 = 16;

#[derive(Clone)]
struct Paddle {
    speed: Fx,
}
vblank::state!(Paddle { speed });

impl Behaviour for Paddle {
    fn class() -> Class {
        // The class named `player` is the one that the camera follows and that lives belong to.
        Class::new("player", "The paddle.").fills_object().length("speed", 3.0, "Its sideways speed.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.role.meet(Layers::PLAYER, Layers::SHOT);
        Ok(Paddle { speed: setup.length("speed") })
    }

    fn think(&mut self, me: &mut Me) {
        me.body.velocity.x = self.speed * me.held().horizontal();
    }
}

#[derive(Clone)]
struct Ball {
    speed: Fx,
    is_served: bool,
}
vblank::state!(Ball { speed, is_served });

impl Behaviour for Ball {
    fn class() -> Class {
        Class::new("ball", "Breaks bricks.").fills_object().length("speed", 2.5, "Its speed.")
    }

    fn spawn(setup: &mut Setup) -> Result<Self> {
        setup.body.respond_with(Response::Bounce);
        setup.role.meet(Layers::SHOT, Layers::PLAYER);
        Ok(Ball { speed: setup.length("speed"), is_served: false })
    }

    fn think(&mut self, me: &mut Me) {
        let Some(paddle) = me.player().map(|paddle| paddle.body()).filter(|_| !self.is_served) else {
            return;
        };
        self.is_served = me.pressed().has(Buttons::A);
        me.body.velocity = match self.is_served {
            true => Vec2::int(1, -2).with_length(self.speed),
            false => Vec2::new(paddle.bounds().centre().x - me.bounds().centre().x, Fx::ZERO),
        };
    }

    fn moved(&mut self, me: &mut Me, moved: &Moved) {
        for hit in moved.hits() {
            // Both corners of the side that hit, so that a graze counts.
            let (size, ahead) = (hit.bounds.size(), hit.bounds.shifted(-hit.normal));
            let inset = Vec2::new(size.x - Fx::STEP, size.y - Fx::STEP);
            let corners = [[0, 0], [1, 0], [0, 1], [1, 1]]
                .map(|[x, y]| ahead.min + Vec2::new(inset.x * x, inset.y * y));
            if let Some(point) = corners.into_iter().find(|point| is_brick(me, *point)) {
                me.replace_tile(point, None);
                me.effect("puff", point, Vec2::ZERO);
                me.announce("break");
                me.tally_mut().score += BRICK_POINTS;
            }
        }
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        let Some(paddle) = me.actor(touch.other).map(|paddle| paddle.body().bounds()) else { return };
        if me.body.velocity.y > Fx::ZERO {
            // The further from the paddle's middle, the flatter it leaves.
            let aim = Vec2::new(me.bounds().centre().x - paddle.centre().x, -paddle.size().x / 3);
            me.body.velocity = aim.with_length(self.speed);
            me.announce("bump");
        }
    }

    fn lost(&mut self, me: &mut Me, _: Loss) {
        me.finish(Outcome::Dead);
    }
}

fn is_brick(scene: &Scene, point: Vec2) -> bool {
    scene.tile_at(point).is_some_and(|tile| tile.flag("breakable"))
}

fn bricks_left(scene: &Scene) -> usize {
    let size = scene.level().bounds().size();
    let centres = |length: Fx| (CELL_PX / 2..length.floor()).step_by(CELL_PX as usize);
    centres(size.y)
        .flat_map(|y| centres(size.x).map(move |x| Vec2::int(x, y)))
        .filter(|it| is_brick(scene, *it))
        .count()
}

#[derive(Clone)]
struct ClearTheWall {}
vblank::state!(ClearTheWall {});

impl Rules for ClearTheWall {
    fn update(&mut self, scene: &mut Scene) {
        if scene.events().iter().any(|event| event.kind == "break") && bricks_left(scene) == 0 {
            scene.finish(Outcome::Cleared);
        }
    }

    fn status(&self, scene: &Scene) -> Vec<(&'static str, String)> {
        let tally = scene.tally();
        vec![
            ("SCORE", tally.score.to_string()),
            ("BRICKS", bricks_left(scene).to_string()),
            ("BALLS", tally.lives.to_string()),
        ]
    }
}

fn game() -> Game {
    Game::empty().with::<Paddle>().with::<Ball>().with_rules(ClearTheWall {})
}

fn project() -> Result<Project> {
    Project::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bricks"))
}

fn main() -> Result<std::process::ExitCode> {
    Ok(vblank::cli::main(game(), project()?))
}

#[test]
fn the_solvers_replay_clears_the_wall() {
    let replay = vblank::Replay::parse("wall.replay", include_str!("wall.replay")).unwrap();
    let end = replay.verify(&game(), project().unwrap().load("wall").unwrap()).unwrap();
    assert_eq!((end.outcome(), bricks_left(&end)), (Outcome::Cleared, 0));
}
