//! The actors that a switch, a pickup or a defeated enemy signals.

use std::sync::Arc;
use vblank::{ActorId, Me, Setup};

#[derive(Clone)]
pub struct Targets(Arc<[ActorId]>);
vblank::state!(Targets(_));

impl Targets {
    /// All that `properties` refer to, in order.
    pub fn read(setup: &Setup, properties: &[&'static str]) -> Targets {
        Targets(properties.iter().flat_map(|property| setup.objects(property)).collect())
    }

    pub fn signal(&self, me: &mut Me, name: &'static str) {
        for &target in self.0.iter() {
            me.signal(target, name);
        }
    }
}
