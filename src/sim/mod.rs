//! The entity store, behaviours, the tick and snapshots.
//!
//! A [`Game`] and a level make a `LoadedLevel`, which never changes. A [`Scene`] is everything that does.
//! [`Simulation::tick`] shows the whole order of work.

mod api;
mod load;
mod state;
mod systems;
mod tick;

pub use api::actor::{Actor, ActorId};
pub use api::behaviour::{Behaviour, Rules, Signal, Touch};
pub use api::game::Game;
pub use api::me::Me;
pub use api::options::{Feel, Options, Tally, Tricks};
pub use api::path::Path;
pub use api::queries::TileAt;
pub use api::role::{Layers, Role};
pub use api::scene::{Event, Outcome, Scene};
pub use api::setup::Setup;
pub use load::loaded_level::Prefab;
pub use systems::contacts::Contact;
pub use tick::{Simulation, Snapshot};

pub(crate) use load::inspection::Inspection;
pub(crate) use systems::activation::Presence;
pub(crate) use systems::commands::Command;
pub(crate) use systems::drawing::DrawnTile;
pub(crate) use systems::work::Share;
