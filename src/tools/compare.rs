//! The same level under two budgets, side by side.

use crate::input::{Buttons, KeyLabels};
use crate::lag::budget::{Budget, BudgetKind};
use crate::lag::console::Overlays;
use crate::level::{Level, PixelRect};
use crate::math::{Frame, Tick};
use crate::replay::{Recorder, Replay};
use crate::sim::{Command, Game, Options, Outcome, Tricks};
use crate::video::colour::{BLACK, GOLD, GREEN, GREY, ORANGE, RED, SILVER, WHITE};
use crate::video::{Canvas, Text};
use anyhow::Result;
use std::sync::Arc;

const MARGIN: u32 = 8;
const HEADING: u32 = 26;
const SIZE: [u32; 2] = [2 * Canvas::SCREEN[0] + 3 * MARGIN, HEADING + Canvas::SCREEN[1] + 72];
/// How long a level plays with no replay and nobody at the pad.
const UNATTENDED: Frame = Frame(40 * 60);
/// How long the end stays in view.
const LINGER: Frame = Frame(150);

struct Pane {
    recorder: Recorder,
    /// Gains its own frame rate on each shared frame, so that PAL runs slower than NTSC.
    phase_millihertz: u32,
    /// The shared frame on which each of its ticks ran.
    ticked_on: Vec<Frame>,
}

pub(crate) struct Comparison {
    game: Game,
    level: Arc<Level>,
    options: Options,
    replay: Option<Arc<Replay>>,
    /// The reference on the left, and the budget under study on the right.
    sides: [Pane; 2],
    frames: Frame,
    lingered: Frame,
    is_attended: bool,
    /// Its replay gives way to whoever presses a button.
    is_demo: bool,
    screen: Canvas,
}

impl Comparison {
    pub const FRAME_RATE_MILLIHERTZ: u32 = Budget::OFF.frame_rate_millihertz();

    pub fn new(
        game: &Game,
        level: Arc<Level>,
        options: Options,
        budgets: [Budget; 2],
        replay: Option<Arc<Replay>>,
    ) -> Result<Comparison> {
        let [left, right] = budgets.map(|budget| {
            let mut recorder = Recorder::new(game, level.clone(), options, budget, replay.clone())?;
            recorder.console.overlays.meter = true;
            anyhow::Ok(Pane {
                recorder,
                phase_millihertz: Self::FRAME_RATE_MILLIHERTZ - 1,
                ticked_on: Vec::new(),
            })
        });
        let (frames, lingered, is_attended, is_demo) = Default::default();
        let (game, sides, screen) = (game.clone(), [left?, right?], Canvas::screen());
        Ok(Comparison { game, level, options, replay, sides, frames, lingered, is_attended, is_demo, screen })
    }

    /// Makes its replay a demo, which ends when someone wants to play.
    pub fn yielding_to_player(self) -> Comparison {
        Comparison { is_demo: true, ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tricks(&self) -> Tricks {
        self.sides[1].recorder.run().tricks()
    }

    pub fn check_limits(&self) -> Result<()> {
        self.sides.iter().try_for_each(|side| side.recorder.run().check_limits())
    }

    pub fn canvas() -> Canvas {
        Canvas::new(SIZE[0], SIZE[1])
    }

    pub fn budgets(&self) -> [Budget; 2] {
        self.sides.each_ref().map(|side| side.recorder.console.budget())
    }

    /// The side under study.
    pub fn subject(&mut self) -> &mut Recorder {
        &mut self.sides[1].recorder
    }

    /// `side` is 0 for the left.
    pub fn set_budget(&mut self, side: usize, budget: Budget) {
        if self.budgets()[side] != budget {
            self.sides[side].recorder.console.set_budget(budget);
        }
    }

    pub fn set_view(&mut self, overlays: Overlays, keys: &KeyLabels) {
        for side in self.sides.iter_mut() {
            side.recorder.console.set_view(overlays, keys);
        }
    }

    pub fn restart(&mut self) -> Result<()> {
        let (level, replay) = (self.level.clone(), self.replay.clone());
        let fresh = Comparison::new(&self.game, level, self.options, self.budgets(), replay)?;
        *self = Comparison { is_demo: self.is_demo, ..fresh };
        Ok(())
    }

    /// Makes it [over](Self::is_over) at once.
    pub fn end_round(&mut self) {
        self.lingered = LINGER;
    }

    /// If a demo is playing, starts again with both sides reading the pad.
    pub fn drop_demo(&mut self) -> Result<()> {
        let is_demo = self.is_demo;
        self.replay.take_if(|_| is_demo).map_or(Ok(()), |_| self.restart())
    }

    /// Changes both sides. False if a replay is playing, which the change would spoil.
    pub fn apply(&mut self, command: Command) -> bool {
        if self.drop_demo().is_err() || self.replay.is_some() {
            return false;
        }
        match command {
            Command::Tricks(tricks) => self.options.tricks = tricks,
            Command::Feel(feel) => self.options.feel = feel,
            Command::AddEnemy | Command::RemoveEnemy => {}
        }
        for side in self.sides.iter_mut() {
            side.recorder.apply(command);
        }
        true
    }

    /// With the pad shared, the first outcome stops both sides: the other could only drift on alone.
    fn is_done(&self, side: &Pane) -> bool {
        match self.replay {
            Some(_) => !side.recorder.is_playing_back(),
            None => self.sides.iter().any(Pane::is_decided) || !self.is_attended && self.frames >= UNATTENDED,
        }
    }

    /// Whether anyone has pressed a button in this round.
    pub fn is_attended(&self) -> bool {
        self.is_attended
    }

    pub fn is_over(&self) -> bool {
        self.lingered >= LINGER
    }

    /// One shared frame. Returns whether each side ran a tick.
    pub fn frame(&mut self, pad: Buttons) -> [bool; 2] {
        self.is_attended |= pad != Buttons::NONE;
        let done = self.sides.each_ref().map(|side| self.is_done(side));
        self.lingered.0 += u64::from(done == [true; 2]);
        let ticked = [0, 1].map(|index| !done[index] && self.sides[index].frame(pad, self.frames));
        self.frames.0 += 1;
        ticked
    }

    /// Which side is behind, and how much later than the other it reached its latest tick.
    fn gap(&self) -> (usize, Frame) {
        let ticks = self.sides.each_ref().map(|side| side.ticked_on.len());
        let Some(last) = ticks[0].min(ticks[1]).checked_sub(1) else { return (1, Frame(0)) };
        let [left, right] = self.sides.each_ref().map(|side| side.ticked_on[last].0);
        (usize::from(right >= left), Frame(left.abs_diff(right)))
    }

    fn shared_pad_ending(&self) -> Option<String> {
        let outcomes = self.sides.each_ref().map(|side| side.recorder.run().outcome());
        let (place, outcome) = match outcomes {
            _ if self.replay.is_some() => return None,
            [Outcome::Playing, Outcome::Playing] => return None,
            [left, right] if left == right => ("both sides", left),
            [Outcome::Playing, right] => ("the right", right),
            [left, _] => ("the left", left),
        };
        Some(format!("{} on {place}", if outcome == Outcome::Dead { "Died" } else { "Cleared" }))
    }

    /// Two lines about the picture as it is now.
    pub fn explain(&self) -> [String; 2] {
        let (behind, gap) = self.gap();
        let console = &self.sides[behind].recorder.console;
        if let Some(ending) = self.shared_pad_ending() {
            return [ending, "Starting again".into()];
        }
        if self.lingered.0 > 0 {
            let same = if self.replay.is_some() { "The same ticks" } else { "No check was skipped" };
            return [
                format!("{} lag frames", console.lag_frames().0),
                format!("{same}, {} later", seconds(gap)),
            ];
        }
        // The side that has more to explain, which is not always the one that is behind.
        let consoles =
            self.sides.iter().filter(|side| !self.is_done(side)).map(|side| &side.recorder.console);
        let console = consoles.max_by_key(|it| it.budget().frames(it.work())).unwrap_or(console);
        let (work, budget) = (console.work(), console.budget());
        let load = match (budget.0, budget.prices()) {
            (BudgetKind::Checks(_), _) | (_, None) => {
                format!("{} checks", work.box_checks + work.tile_probes)
            }
            (_, Some(prices)) => format!("{} cycles", prices.cost(work) / 1000),
        };
        let first = format!("{} actors, {load}", work.actors);
        match budget.frames(work).0 {
            1 if budget == Budget::OFF => [first, "No budget: full speed".into()],
            1 => [first, "Fits in one frame: full speed".into()],
            frames => [first, format!("Needs {frames} frames: 1/{frames} speed")],
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(BLACK);
        let ([width, height], (behind, gap)) = (Canvas::SCREEN, self.gap());
        let below = (HEADING + height) as i32;
        for (index, side) in self.sides.iter().enumerate() {
            let (left, console) = ((MARGIN + index as u32 * (width + MARGIN)) as i32, &side.recorder.console);
            let heading = match console.budget().0 {
                BudgetKind::Checks(count) => format!("{count} CHECKS"),
                _ => format!("BUDGET {}", console.budget()).to_uppercase(),
            };
            canvas.text(&heading, left + width as i32 / 2, 5, Text::large(WHITE).zoomed(2).centred());
            console.draw(&mut self.screen);
            canvas.copy(&self.screen, left, HEADING as i32);
            if self.is_done(side) {
                let word = match side.recorder.run().outcome() {
                    Outcome::Dead => "DIED",
                    Outcome::Cleared => "CLEARED",
                    _ => "STOPPED",
                };
                let style = Text::large(WHITE).zoomed(2).outlined().centred();
                canvas.text(word, left + width as i32 / 2, HEADING as i32 + 64, style);
            }
            canvas.outline(PixelRect::new(left - 1, HEADING as i32 - 1, width + 2, height + 2), GREY);
            canvas.text(
                &format!("GAME {}", side.recorder.run().now().clock_face()),
                left,
                below + 6,
                Text::large(SILVER),
            );
            let (note, colour) = match side.ticked_on.last().filter(|_| index != behind || gap.0 == 0) {
                Some(frame) => (format!("REAL {}", Tick(frame.0 as u32 + 1).clock_face()), GREEN),
                None => (format!("{} BEHIND", seconds(gap)), if gap.0 < 60 { ORANGE } else { RED }),
            };
            canvas.text(&note, left + width as i32, below + 6, Text::large(colour).right());
        }
        for ((line, colour), y) in self.explain().iter().zip([WHITE, GOLD]).zip([21, 41]) {
            let style = Text::large(colour).centred();
            let style = if style.zoomed(2).width(line) <= SIZE[0] { style.zoomed(2) } else { style };
            canvas.text(line, SIZE[0] as i32 / 2, below + y, style);
        }
    }
}

impl Pane {
    fn is_decided(&self) -> bool {
        self.recorder.run().outcome() != Outcome::Playing
    }

    fn frame(&mut self, pad: Buttons, now: Frame) -> bool {
        self.phase_millihertz += self.recorder.console.budget().frame_rate_millihertz();
        let Some(left_over) = self.phase_millihertz.checked_sub(Comparison::FRAME_RATE_MILLIHERTZ) else {
            return false;
        };
        self.phase_millihertz = left_over;
        let ticked = self.recorder.frame(pad);
        self.ticked_on.extend(ticked.then_some(now));
        ticked
    }
}

fn seconds(time: Frame) -> String {
    let tenths = time.0 * 10_000 / u64::from(Comparison::FRAME_RATE_MILLIHERTZ);
    format!("{}.{} s", tenths / 10, tenths % 10)
}
