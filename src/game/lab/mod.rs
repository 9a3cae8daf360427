//! Harmless moving shapes, for the lab's scenes and for tests of collision.

mod body;
mod bouncer;

pub use body::FreeBody;
pub use bouncer::Bouncer;
