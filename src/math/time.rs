//! The two clocks: game logic and the emulated screen.

/// A count of steps of game logic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tick(pub u32);

/// A count of refreshes of the emulated screen. Under a budget, one tick may take several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame(pub u64);

impl Tick {
    /// Tiled times animations in milliseconds; a tick counts as a sixtieth of a second.
    pub(crate) fn milliseconds(self) -> u64 {
        u64::from(self.0) * 1000 / 60
    }

    /// Minutes, seconds and hundredths, such as `1:07.25`.
    pub(crate) fn clock_face(self) -> String {
        let hundredths = self.milliseconds() / 10;
        format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
    }
}
