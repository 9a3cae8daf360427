//! What the player chose in Options and Keys.

use super::bindings::Bindings;
use super::saved::{BoundedNumber, Named, Saved};
use crate::lag::budget::Budget;
use crate::sim::Feel;
use serde::{Deserialize, Serialize};

pub const USUAL_SCALE: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub music_volume: BoundedNumber<0, 10>,
    pub effects_volume: BoundedNumber<0, 10>,
    /// Until it is set, a window opens at [`USUAL_SCALE`] and a page fills its room.
    pub scale: Option<BoundedNumber<1, 8>>,
    pub feel: Named<Feel>,
    pub budget: Named<Budget>,
    pub speed_tenths: BoundedNumber<5, 10>,
    pub endless_lives: bool,
    pub reduced_flashing: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            music_volume: BoundedNumber(7),
            effects_volume: BoundedNumber(8),
            scale: None,
            feel: Named::default(),
            budget: Named::default(),
            speed_tenths: BoundedNumber(10),
            endless_lives: false,
            reduced_flashing: false,
            keys: Bindings::default(),
        }
    }
}

impl Saved for Settings {
    const FILE: &str = "settings.toml";
}
