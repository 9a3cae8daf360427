//! Calling behaviours.

use crate::collide::Loss;
use crate::sim::api::behaviour::DynBehaviour;
use crate::sim::{ActorId, Event, Me, Scene};

/// Signals may be answered with signals. Past this many in one tick the rest are dropped, so that two
/// actors cannot talk for ever.
const MAX_SIGNALS: usize = 1 << 20;

impl Scene {
    /// Calls a method of the actor at `index`, unless it has no behaviour or has been removed.
    ///
    /// The method works on a copy of the actor, so that it can read the whole scene meanwhile.
    #[inline(always)]
    pub(crate) fn call(&mut self, index: usize, method: impl FnOnce(&mut dyn DynBehaviour, &mut Me)) {
        let actor = &mut self.store.actors_mut()[index];
        let Some(mut behaviour) = actor.behaviour.take_if(|_| !actor.is_removed) else { return };
        actor.interests.has_paused_thinking = false;
        let mut me = Me::new(self, index);
        method(behaviour.as_mut(), &mut me);
        me.write_back();
        self.store.actors_mut()[index].behaviour = Some(behaviour);
    }

    pub(crate) fn think(&mut self) {
        if self.store.counts().thinking == 0 {
            return;
        }
        for index in 0..self.store.actors().len() {
            let interests = self.store.actors()[index].interests;
            if interests.thinks && !interests.has_paused_thinking {
                self.call(index, |behaviour, me| behaviour.think(me));
            }
        }
    }

    /// Tells each actor that its move has lost, and queues its removal.
    pub(crate) fn deliver_losses(&mut self, losses: &mut Vec<(ActorId, Loss)>) {
        losses.sort_unstable_by_key(|(id, _)| *id);
        for (id, loss) in losses.drain(..) {
            let kind = match loss {
                Loss::Crushed => "crushed",
                Loss::Vanished => "vanished",
                Loss::Gone => "gone",
            };
            self.events.push(Event { kind, actor: Some(id) });
            self.queues.removals.push(id);
            if let Some(index) = self.store.index_of(id) {
                self.call(index, |behaviour, me| behaviour.lost(me, loss));
            }
        }
    }

    pub(crate) fn deliver_signals(&mut self) {
        for next in 0..MAX_SIGNALS {
            let Some(&(to, signal)) = self.queues.signals.get(next) else { break };
            if let Some(prototype) = self.loaded.prototype_of_object(to) {
                self.wake(prototype);
            }
            self.wake_scenery(to);
            if let Some(index) = self.store.index_of(to) {
                self.call(index, |behaviour, me| behaviour.signal(me, signal));
            }
        }
        self.queues.signals.clear();
    }
}
