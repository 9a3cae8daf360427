//! Where the player's jumps would go. They are tried on a copy of the run, so they suit any player.

use crate::input::Buttons;
use crate::level::{PixelRect, Rgba};
use crate::math::Vec2;
use crate::sim::{Command, Layers, Outcome, Simulation, Tricks};
use crate::video::colour::{BLACK, GOLD, WHITE};
use crate::video::{Canvas, MapView};

/// Long enough to reach top speed, and to come down again.
const RUN_UP_TICKS: u32 = 60;
const FLIGHT_TICKS: u32 = 120;

#[derive(Default)]
pub(super) struct Arcs {
    /// Where they start.
    foot: Option<Vec2>,
    paths: Vec<(Rgba, Vec<Vec2>)>,
}

impl Arcs {
    /// In the air the arcs stay where the player last stood.
    pub fn follow(&mut self, run: &Simulation) {
        let standing = run.player().map(|player| player.body()).filter(|body| body.is_grounded());
        let Some(foot) = standing.map(|body| body.bounds().foot()).filter(|foot| self.foot != Some(*foot))
        else {
            return;
        };
        let mut alone = run.clone();
        alone.apply(Command::Tricks(Tricks { slots: Some(0), ..Tricks::default() }));
        for _ in 0..run.actors().filter(|actor| actor.role().layers.has(Layers::ENEMY)).count() {
            alone.apply(Command::RemoveEnemy);
        }
        let ways = [Buttons::LEFT, Buttons::RIGHT].into_iter();
        let paths = ways.flat_map(|way| [(WHITE, way), (GOLD, way | Buttons::B)]);
        self.paths = paths.map(|(colour, held)| (colour, jump(alone.clone(), foot, held))).collect();
        self.foot = Some(foot);
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Simulation) {
        let view = MapView::of_scene(run);
        for (colour, path) in &self.paths {
            for [x, y] in path.iter().step_by(2).map(|point| view.on_canvas(*point)) {
                canvas.fill(PixelRect::new(x, y - 1, 2, 2), BLACK);
                canvas.fill(PixelRect::new(x - 1, y - 2, 2, 2), *colour);
            }
        }
    }
}

fn jump(mut run: Simulation, foot: Vec2, held: Buttons) -> Vec<Vec2> {
    // Running on the spot gathers speed without leaving the ledge.
    for _ in 0..RUN_UP_TICKS {
        run.tick(held);
        run.place_player(foot);
    }
    let mut path = vec![foot];
    for _ in 0..FLIGHT_TICKS {
        run.tick(held | Buttons::A);
        let Some(body) = run.player().map(|player| player.body()) else { break };
        path.push(body.bounds().foot());
        if body.is_grounded() || run.outcome() == Outcome::Dead {
            break;
        }
    }
    path
}

#[test]
fn a_running_jump_is_drawn_at_its_true_height() {
    let level = crate::Level::load("1-1").unwrap();
    let mut run = Simulation::new(&crate::game::stock(), level, Default::default()).unwrap();
    run.tick(Buttons::NONE);
    let mut arcs = Arcs::default();
    arcs.follow(&run);
    let height = |path: &Vec<Vec2>| (path[0].y - path.iter().map(|point| point.y).min().unwrap()).floor();
    assert_eq!([height(&arcs.paths[2].1), height(&arcs.paths[3].1)], [70, 82]);
}
