//! What every actor has.

use crate::assets::Look;
use crate::collide::Body;
use crate::sim::api::role::Role;

/// All that a tick reads of each actor, kept together so that it is one look-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ActorCore {
    pub body: Body,
    pub role: Role,
    pub look: Look,
}

/// Which of a behaviour's methods are worth calling, mostly from its constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interests {
    /// False for a class that has no behaviour to call at all.
    pub reacts: bool,
    pub thinks: bool,
    /// Set by `Me::pause_thinking`, and cleared when another of its methods runs.
    pub has_paused_thinking: bool,
    pub notices_quiet_moves: bool,
}

/// An index into a loaded level's prototypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PrototypeIndex(pub u32);
