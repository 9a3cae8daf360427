//! Platforms with no sound backend are silent.

use rtrb::Consumer;

pub(super) struct AudioDevice {
    pub sample_rate_hz: u32,
}

impl AudioDevice {
    pub fn is_lost(&self) -> bool {
        false
    }

    pub fn open(_samples: Consumer<i16>) -> Option<Self> {
        None
    }
}
