//! The entity store, behaviours, the tick and snapshots.
//!
//! A [`Game`] and a level make a `Stage`, which never changes. A [`Scene`] is everything that does.
//! [`Simulation::tick`] shows the whole order of work.

mod actor;
mod behaviour;
mod bill;
mod camera;
mod casting;
mod census;
mod contacts;
mod costume;
mod dressing;
mod game;
mod ground;
mod inspection;
mod lab;
mod limits;
mod lineage;
mod masses;
mod me;
mod motion;
mod neighbours;
mod options;
mod path;
mod picture;
mod prototype;
mod queries;
mod role;
mod scene;
mod setup;
mod simulation;
mod stage;
mod store;
mod tiling;
mod values;
mod waking;
mod wardrobe;

pub use actor::{Actor, ActorId};
pub use behaviour::{Behaviour, Rules, Signal, Touch};
pub use contacts::Contact;
pub use costume::Look;
pub use game::Game;
pub use me::Me;
pub use options::{Feel, Options, Tally, Tricks};
pub use path::Path;
pub use queries::TileAt;
pub use role::{Layers, Role};
pub use scene::{Event, Outcome, Scene};
pub use setup::Setup;
pub use simulation::{Simulation, Snapshot};
pub use stage::Prefab;

pub(crate) use bill::Share;
pub(crate) use inspection::Inspection;
pub(crate) use lab::Command;
pub(crate) use picture::Sprite;
pub(crate) use waking::Presence;
