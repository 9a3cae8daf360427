//! Tunes written as text, turned into samples by a NES-style synthesiser. Touches no device.

mod bank;
mod instrument;
mod mixer;
mod parse;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

pub(crate) use bank::SoundBank;
pub(crate) use mixer::Mixer;
pub(crate) use tune::Tune;
