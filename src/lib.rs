//! A NES-style platformer engine.
