//! One attempt at one level, at the pace that the lab's switches set.

use super::arcs::Arcs;
use super::switches::Switches;
use crate::input::Buttons;
use crate::replay::Deck;
use crate::sim::{Command, Outcome, Tally};
use crate::video::Canvas;
use std::path::PathBuf;

/// How long play goes on once it is decided, for the jingle.
const DEATH_FRAMES: u32 = 170;
const CLEAR_FRAMES: u32 = 240;
const SLOW_MOTION: u32 = 4;
const TICKS_A_REWOUND_FRAME: u32 = 2;

pub(super) struct Play {
    pub deck: Deck,
    /// The map's.
    pub path: PathBuf,
    /// What it started with.
    pub tally: Tally,
    /// The tick on which it was decided.
    pub decided_on: Option<u32>,
    /// False once the lab or a replay has helped, so that its time is no record.
    pub is_fair: bool,
    frames_since_decided: u32,
    /// Toward the next frame, when the game runs below full speed.
    credit: u32,
    arcs: Arcs,
}

impl Play {
    pub fn new(mut deck: Deck, path: PathBuf) -> Play {
        deck.allow_rewind();
        let (tally, is_fair) = (deck.run().tally(), !deck.is_playing_back());
        Play {
            deck,
            path,
            tally,
            decided_on: None,
            is_fair,
            frames_since_decided: 0,
            credit: 0,
            arcs: Arcs::default(),
        }
    }

    /// Whether the console runs a frame during this frame of the window.
    pub fn is_due(&mut self, switches: &Switches, speed_tenths: u8) -> bool {
        let price = if switches.slow_motion { 10 * SLOW_MOTION } else { 10 };
        self.is_fair &= !switches.slow_motion;
        self.credit += if switches.is_frozen { 0 } else { u32::from(speed_tenths) };
        let is_due = self.credit >= price;
        self.credit %= price;
        is_due
    }

    /// False if it was a lag frame.
    pub fn frame(&mut self, pad: Buttons) -> bool {
        let ticked = self.deck.frame(pad);
        if self.deck.run().outcome() != Outcome::Playing {
            self.decided_on.get_or_insert(self.deck.run().now().0);
            self.frames_since_decided += 1;
        }
        ticked
    }

    /// How it ended, once that has been shown for long enough.
    pub fn ending(&self) -> Option<Outcome> {
        let outcome = self.deck.run().outcome();
        let wait = if outcome == Outcome::Cleared { CLEAR_FRAMES } else { DEATH_FRAMES };
        (self.frames_since_decided >= wait).then_some(outcome)
    }

    /// Goes back as far as holding the key for this many frames does.
    pub fn rewind(&mut self, frames: u32) {
        for _ in 0..frames * TICKS_A_REWOUND_FRAME {
            self.is_fair &= !self.deck.step_back();
        }
        self.frames_since_decided = 0;
        self.decided_on.take_if(|_| self.deck.run().outcome() == Outcome::Playing);
    }

    /// False if a replay is playing, which the change would spoil.
    pub fn apply(&mut self, command: Command) -> bool {
        if self.deck.is_playing_back() {
            return false;
        }
        self.deck.apply(command);
        self.is_fair &= matches!(command, Command::Feel(_));
        self.arcs = Arcs::default();
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, switches: &Switches, reduced_flashing: bool) {
        self.deck.console.overlays = switches.overlays(reduced_flashing);
        self.deck.console.draw(canvas);
        if switches.jump_arcs {
            self.arcs.follow(self.deck.run());
            self.arcs.draw(canvas, self.deck.run());
        }
    }
}
