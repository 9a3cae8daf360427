//! The same level under two budgets, side by side.

use crate::budget::{Budget, Kind};
use crate::console::Overlays;
use crate::input::Buttons;
use crate::level::{Level, PixelRect};
use crate::math::{Frame, Tick};
use crate::replay::{Deck, Replay};
use crate::sim::{Game, Options, Outcome};
use crate::video::colour::{BLACK, GOLD, GREEN, GREY, ORANGE, RED, SILVER, WHITE};
use crate::video::{Canvas, Text};
use anyhow::Result;
use std::sync::Arc;

const MARGIN: u32 = 8;
const HEADING: u32 = 26;
const SIZE: [u32; 2] = [2 * Canvas::SCREEN[0] + 3 * MARGIN, HEADING + Canvas::SCREEN[1] + 66];
/// How long a level plays with no replay and nobody at the pad.
const UNATTENDED: Frame = Frame(40 * 60);
/// How long the end stays in view.
const LINGER: Frame = Frame(150);
/// A caption stays at least this long, so that it can be read.
const CAPTION_FRAMES: u64 = 45;

struct Side {
    deck: Deck,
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
    sides: [Side; 2],
    frames: Frame,
    lingered: Frame,
    is_attended: bool,
    caption: [String; 2],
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
            let mut deck = Deck::new(game, level.clone(), options, budget, replay.clone())?;
            deck.console.overlays.meter = true;
            anyhow::Ok(Side {
                deck,
                phase_millihertz: Self::FRAME_RATE_MILLIHERTZ - 1,
                ticked_on: Vec::new(),
            })
        });
        let (frames, lingered, is_attended, caption) = Default::default();
        let (game, sides, screen) = (game.clone(), [left?, right?], Canvas::screen());
        Ok(Comparison { game, level, options, replay, sides, frames, lingered, is_attended, caption, screen })
    }

    pub fn canvas() -> Canvas {
        Canvas::new(SIZE[0], SIZE[1])
    }

    pub fn budgets(&self) -> [Budget; 2] {
        self.sides.each_ref().map(|side| side.deck.console.budget())
    }

    /// The side under study.
    pub fn subject(&mut self) -> &mut Deck {
        &mut self.sides[1].deck
    }

    pub fn change_overlays(&mut self, change: impl Fn(&mut Overlays)) {
        self.sides.iter_mut().for_each(|side| change(&mut side.deck.console.overlays));
    }

    pub fn restart(&mut self) -> Result<()> {
        let overlays = self.subject().console.overlays;
        *self = Comparison::new(
            &self.game,
            self.level.clone(),
            self.options,
            self.budgets(),
            self.replay.clone(),
        )?;
        self.change_overlays(|it| *it = overlays);
        Ok(())
    }

    /// Drops the replay, and starts again with both sides reading the pad.
    pub fn go_live(&mut self) -> Result<()> {
        self.replay.take().map_or(Ok(()), |_| self.restart())
    }

    fn is_done(&self, side: &Side) -> bool {
        match self.replay {
            Some(_) => !side.deck.is_playing_back(),
            None => {
                side.deck.run().outcome() != Outcome::Playing
                    || !self.is_attended && self.frames >= UNATTENDED
            }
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
        if self.frames.0.is_multiple_of(CAPTION_FRAMES) || self.lingered == Frame(1) {
            self.caption = self.explain();
        }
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

    fn explain(&self) -> [String; 2] {
        let (behind, gap) = self.gap();
        let console = &self.sides[behind].deck.console;
        if self.lingered.0 > 0 {
            let same = if self.replay.is_some() { "The same ticks" } else { "No check was skipped" };
            return [
                format!("{} lag frames", console.lag_frames().0),
                format!("{same}, {} later", seconds(gap)),
            ];
        }
        let (work, budget) = (console.work(), console.budget());
        let load = match (budget.0, budget.prices()) {
            (Kind::Checks(_), _) | (_, None) => format!("{} checks", work.box_checks + work.tile_probes),
            (_, Some(prices)) => format!("{} cycles", prices.cost(work) / 1000),
        };
        let first = format!("{} actors, {load}", work.actors);
        match budget.frames(work).0 {
            1 => [first, "Fits in one frame: full speed".into()],
            frames => [first, format!("Needs {frames} frames: 1/{frames} speed")],
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(BLACK);
        let ([width, height], (behind, gap)) = (Canvas::SCREEN, self.gap());
        let below = (HEADING + height) as i32;
        for (index, side) in self.sides.iter().enumerate() {
            let (left, console) = ((MARGIN + index as u32 * (width + MARGIN)) as i32, &side.deck.console);
            let heading = match console.budget().0 {
                Kind::Checks(count) => format!("{count} CHECKS"),
                _ => format!("BUDGET {}", console.budget()).to_uppercase(),
            };
            canvas.text(&heading, left + width as i32 / 2, 5, Text::large(WHITE).zoomed(2).centred());
            console.draw(&mut self.screen);
            canvas.copy(&self.screen, left, HEADING as i32);
            canvas.outline(PixelRect::new(left - 1, HEADING as i32 - 1, width + 2, height + 2), GREY);
            canvas.text(
                &format!("GAME {}", side.deck.run().now().clock_face()),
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
        for ((line, colour), y) in self.caption.iter().zip([WHITE, GOLD]).zip([22, 43]) {
            let style = Text::large(colour).centred();
            let style = if style.zoomed(2).width(line) <= SIZE[0] { style.zoomed(2) } else { style };
            canvas.text(line, SIZE[0] as i32 / 2, below + y, style);
        }
    }
}

impl Side {
    fn frame(&mut self, pad: Buttons, now: Frame) -> bool {
        self.phase_millihertz += self.deck.console.budget().frame_rate_millihertz();
        let Some(left_over) = self.phase_millihertz.checked_sub(Comparison::FRAME_RATE_MILLIHERTZ) else {
            return false;
        };
        self.phase_millihertz = left_over;
        let ticked = self.deck.frame(pad);
        self.ticked_on.extend(ticked.then_some(now));
        ticked
    }
}

fn seconds(time: Frame) -> String {
    let tenths = time.0 * 10_000 / u64::from(Comparison::FRAME_RATE_MILLIHERTZ);
    format!("{}.{} s", tenths / 10, tenths % 10)
}
