//! Keys, pads, the screen and the sound device.

mod speaker;
