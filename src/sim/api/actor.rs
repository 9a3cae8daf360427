//! Reading an actor from outside.

use crate::assets::Look;
use crate::collide::{Body, HitBox};
use crate::sim::state::store::ActorCore;
use crate::sim::{Behaviour, Role, Scene};
use hecs::Entity;
use std::any::Any;
use std::fmt;

/// An actor's identity: its object's id in Tiled, or a higher one if it was spawned. No other actor of
/// the same run ever has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(pub u32);
crate::state!(ActorId(_));

impl fmt::Display for ActorId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An awake actor, to read.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) entity: Entity,
    pub(crate) parts: ActorCore,
}

impl<'a> Actor<'a> {
    /// Its identity.
    pub fn id(&self) -> ActorId {
        self.parts.tag.id
    }

    /// The name of its class.
    pub fn class(&self) -> &'static str {
        self.scene.loaded.prototypes[self.parts.tag.prototype as usize].shared.class
    }

    /// Its object's name in Tiled; empty if it was spawned.
    pub fn name(&self) -> &'a str {
        self.scene.level().object(self.id().0).map_or("", |object| &object.name)
    }

    /// The actor that spawned it.
    pub fn parent(&self) -> Option<ActorId> {
        self.parts.tag.parent
    }

    /// Its place and velocity.
    pub fn body(&self) -> Body {
        self.parts.body
    }

    /// What it meets.
    pub fn role(&self) -> Role {
        self.parts.role
    }

    /// How it appears.
    pub fn look(&self) -> Look {
        self.parts.look
    }

    /// Its hit box, placed from the bottom centre of its body.
    pub fn hit_box(&self) -> &'a HitBox {
        let (library, look) = (&self.scene.loaded.library, self.parts.look);
        &library.hit_boxes[library.sprites[look.sprite as usize].hit_box(look, self.scene.now()) as usize]
    }

    /// A copy of its behaviour, if that is a `B` and is not the one now running.
    pub fn behaviour<B: Behaviour>(&self) -> Option<B> {
        self.scene
            .store
            .with_behaviour(self.entity, |behaviour| (behaviour as &dyn Any).downcast_ref().cloned())?
    }
}
