//! Going back in time: a snapshot now and then, and the input since to fill the gaps.

use crate::input::Buttons;
use crate::sim::{Command, Simulation, Snapshot};
use std::collections::VecDeque;

const TICKS_A_STRETCH: usize = 30;
/// Two minutes.
const MAX_STRETCHES: usize = 240;

struct Stretch {
    start: Snapshot,
    /// For each tick, the commands that came before it and its buttons.
    ticks: Vec<(Vec<Command>, Buttons)>,
}

pub(super) struct Rewinder {
    stretches: VecDeque<Stretch>,
    /// Commands since the last tick.
    pending: Vec<Command>,
}

impl Rewinder {
    pub fn starting_at(run: &Simulation) -> Rewinder {
        let first = Stretch { start: run.snapshot(), ticks: Vec::new() };
        Rewinder { stretches: [first].into(), pending: Vec::new() }
    }

    pub fn note_command(&mut self, command: Command) {
        self.pending.push(command);
    }

    pub fn note_tick(&mut self, run: &Simulation) {
        let Some(last) = self.stretches.back_mut() else { return };
        last.ticks.push((std::mem::take(&mut self.pending), run.held()));
        if last.ticks.len() == TICKS_A_STRETCH {
            self.stretches.push_back(Stretch { start: run.snapshot(), ticks: Vec::new() });
            self.stretches.drain(..self.stretches.len().saturating_sub(MAX_STRETCHES + 1));
        }
    }

    /// Undoes the last tick. False if there is none left to undo.
    pub fn step_back(&mut self, run: &mut Simulation) -> bool {
        if self.stretches.len() > 1 && self.stretches.back().is_some_and(|last| last.ticks.is_empty()) {
            self.stretches.pop_back();
        }
        let Some(last) = self.stretches.back_mut().filter(|last| !last.ticks.is_empty()) else {
            return false;
        };
        last.ticks.pop();
        self.pending.clear();
        run.restore(&last.start);
        for (commands, buttons) in &last.ticks {
            commands.iter().for_each(|command| run.apply(*command));
            run.tick(*buttons);
        }
        true
    }
}
