//! One attempt at one level, at the pace that the lab's switches set.

use super::arcs::Arcs;
use super::switches::Switches;
use super::timing::{Assist, Clear};
use crate::input::Buttons;
use crate::math::Tick;
use crate::playthrough::{closing_ticks, has_closed};
use crate::replay::Recorder;
use crate::sim::{Command, Outcome};
use crate::video::Canvas;
use std::path::PathBuf;

const SLOW_MOTION: u32 = 4;

pub(super) struct Play {
    pub recorder: Recorder,
    /// The map's file.
    pub path: PathBuf,
    /// The tick on which it was decided.
    pub decided_on: Option<Tick>,
    /// The first help that it had.
    pub assist: Option<Assist>,
    /// Set once the goal is touched.
    pub clear: Option<Clear>,
    frames_since_decided: u32,
    /// Progress toward the next frame, when the game runs below full speed.
    credit: u32,
    arcs: Arcs,
}

impl Play {
    pub fn new(mut recorder: Recorder, path: PathBuf) -> Play {
        recorder.allow_rewind();
        let assist = recorder
            .is_playing_back()
            .then_some(Assist::Replay)
            .or(Assist::of_tricks(recorder.run().tricks()));
        Play {
            recorder,
            path,
            decided_on: None,
            assist,
            clear: None,
            frames_since_decided: 0,
            credit: 0,
            arcs: Arcs::default(),
        }
    }

    /// Help that comes after the outcome changes nothing.
    pub fn note_assist(&mut self, assist: Option<Assist>) {
        if self.decided_on.is_none() {
            self.assist = self.assist.or(assist);
        }
    }

    /// Whether the console runs a frame during this frame of the window.
    pub fn is_due(&mut self, switches: &Switches, speed_tenths: u8) -> bool {
        let price = if switches.slow_motion { 10 * SLOW_MOTION } else { 10 };
        self.note_assist(switches.slow_motion.then_some(Assist::SlowMotion));
        self.credit += if switches.is_frozen { 0 } else { u32::from(speed_tenths) };
        let is_due = self.credit >= price;
        self.credit %= price;
        is_due
    }

    /// False if it was a lag frame.
    pub fn frame(&mut self, pad: Buttons) -> bool {
        let ticked = self.recorder.frame(pad);
        if self.recorder.run().outcome() != Outcome::Playing {
            self.decided_on.get_or_insert(self.recorder.run().now());
            self.frames_since_decided += 1;
        }
        ticked
    }

    /// Whether it has ended, and that has been shown for long enough. Lag does not lengthen the wait.
    pub fn is_over(&self) -> bool {
        let run = self.recorder.run();
        self.frames_since_decided >= closing_ticks(run.outcome())
            || self.decided_on.is_some_and(|tick| has_closed(run, tick))
    }

    pub fn rewind(&mut self, ticks: u32) {
        let undone = (0..ticks).take_while(|_| self.recorder.step_back()).count();
        self.frames_since_decided = 0;
        if self.recorder.run().outcome() == Outcome::Playing {
            (self.decided_on, self.clear) = (None, None);
        }
        self.note_assist((undone > 0).then_some(Assist::Rewind));
    }

    /// False if a replay is playing, which the change would spoil.
    pub fn apply(&mut self, command: Command) -> bool {
        if self.recorder.is_playing_back() {
            return false;
        }
        let actors = self.recorder.run().actors().count();
        self.recorder.apply(command);
        // Taking an enemy away when there is none is no help.
        if matches!(command, Command::Tricks(_)) || self.recorder.run().actors().count() != actors {
            self.note_assist(Assist::of_command(command));
        }
        self.arcs = Arcs::default();
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, has_jump_arcs: bool) {
        self.recorder.console.draw(canvas);
        if has_jump_arcs {
            self.arcs.follow(self.recorder.run());
            self.arcs.draw(canvas, self.recorder.run());
        }
    }
}
