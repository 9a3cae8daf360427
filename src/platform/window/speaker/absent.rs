//! Platforms with no sound backend are silent.

use rtrb::Consumer;

pub(super) struct Device {
    pub sample_rate_hz: u32,
}

impl Device {
    pub fn is_lost(&self) -> bool {
        false
    }

    pub fn open(_samples: Consumer<i16>) -> Option<Self> {
        None
    }
}
