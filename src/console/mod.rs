//! A simulation with a lag clock: frames in, pictures out.

mod hit_boxes;
mod meter;
mod status;

use crate::budget::{Budget, Work};
use crate::input::Buttons;
use crate::math::Frame;
use crate::sim::Simulation;
use crate::video::Canvas;
use meter::History;

/// What is drawn over the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlays {
    pub meter: bool,
    pub hit_boxes: bool,
}

/// A [`Simulation`] paced by a [`Budget`].
///
/// ```
/// use vblank::{Budget, Buttons, Canvas, Console, Level, Options, Simulation};
///
/// let run = Simulation::new(&vblank::game::stock(), Level::load("1-1")?, Options::default())?;
/// let mut console = Console::new(run, Budget::checks(1));
/// for _ in 0..60 {
///     console.frame(Buttons::RIGHT);
/// }
/// assert!(console.simulation().now().0 < 60);
///
/// let mut screen = Canvas::screen();
/// console.draw(&mut screen);
/// # anyhow::Ok(())
/// ```
pub struct Console {
    pub(crate) simulation: Simulation,
    budget: Budget,
    pub(crate) overlays: Overlays,
    /// The last tick's.
    work: Work,
    /// Frames that the last tick still needs.
    owed: Frame,
    frames: Frame,
    lag_frames: Frame,
    history: History,
}

impl Console {
    /// The meter is shown unless the budget is off.
    pub fn new(simulation: Simulation, budget: Budget) -> Console {
        Console {
            simulation,
            budget,
            overlays: Overlays { meter: budget != Budget::OFF, hit_boxes: false },
            work: Work::default(),
            owed: Frame(0),
            frames: Frame(0),
            lag_frames: Frame(0),
            history: History::default(),
        }
    }

    /// The run.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The budget in force.
    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Changes the budget. A tick that is still being paid for is let off.
    pub fn set_budget(&mut self, budget: Budget) {
        (self.budget, self.owed) = (budget, Frame(0));
    }

    /// Frames shown so far.
    pub fn frames(&self) -> Frame {
        self.frames
    }

    /// How many of those repeated a picture.
    pub fn lag_frames(&self) -> Frame {
        self.lag_frames
    }

    /// What the last tick cost.
    pub fn work(&self) -> Work {
        self.work
    }

    /// Whether the next frame is a lag frame.
    pub fn is_lagging(&self) -> bool {
        self.owed.0 > 0
    }

    /// One refresh of the screen. False if it was a lag frame, on which `buttons` go unread.
    pub fn frame(&mut self, buttons: Buttons) -> bool {
        if self.is_lagging() {
            self.lag(Frame(1));
            return false;
        }
        self.work = self.simulation.tick(buttons);
        self.owed.0 = self.budget.frames(self.work).0 - 1;
        self.frames.0 += 1;
        self.history.push_tick();
        true
    }

    /// One whole tick with its lag frames. Returns how many frames it took.
    pub fn tick(&mut self, buttons: Buttons) -> Frame {
        self.lag(self.owed);
        self.frame(buttons);
        let taken = Frame(self.owed.0 + 1);
        self.lag(self.owed);
        taken
    }

    fn lag(&mut self, count: Frame) {
        self.owed.0 -= count.0;
        self.frames.0 = self.frames.0.saturating_add(count.0);
        self.lag_frames.0 = self.lag_frames.0.saturating_add(count.0);
        self.history.push_lag(count);
    }

    /// Draws the game and its status bar on a canvas the size of [`Canvas::screen`].
    pub fn draw(&self, canvas: &mut Canvas) {
        let run = &self.simulation;
        canvas.draw_scene(run, |canvas, view| {
            run.sprites(run.view()).iter().for_each(|sprite| canvas.draw_sprite(sprite, view));
        });
        if self.overlays.hit_boxes {
            hit_boxes::draw(canvas, run);
        }
        status::draw(canvas, &run.status());
        if self.overlays.meter {
            meter::draw(canvas, self);
        }
    }
}
