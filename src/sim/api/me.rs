//! What a behaviour sees during a tick.

use crate::assets::Look;
use crate::collide::Body;
use crate::math::{Aabb, Vec2};
use crate::sim::state::store::{ActorCore, Tag};
use crate::sim::{ActorId, Event, Prefab, Role, Scene, Signal};
use std::ops::{Deref, DerefMut};

/// One actor, to change, and through it the whole [`Scene`].
pub struct Me<'a> {
    /// Its place, velocity and responses.
    pub body: Body,
    /// What it meets.
    pub role: Role,
    /// How it appears.
    pub look: Look,
    tag: Tag,
    scene: &'a mut Scene,
}

impl Deref for Me<'_> {
    type Target = Scene;
    fn deref(&self) -> &Scene {
        self.scene
    }
}

impl DerefMut for Me<'_> {
    fn deref_mut(&mut self) -> &mut Scene {
        self.scene
    }
}

impl<'a> Me<'a> {
    pub(crate) fn new(scene: &'a mut Scene, ActorCore { tag, body, role, look }: ActorCore) -> Me<'a> {
        Me { body, role, look, tag, scene }
    }

    pub(crate) fn into_parts(self) -> ActorCore {
        ActorCore { tag: self.tag, body: self.body, role: self.role, look: self.look }
    }

    /// Its identity.
    pub fn id(&self) -> ActorId {
        self.tag.id
    }

    /// The actor that spawned it.
    pub fn parent(&self) -> Option<ActorId> {
        self.tag.parent
    }

    /// How many of the actors that it has spawned are awake.
    pub fn children(&self) -> u32 {
        self.store.children_of(self.tag.id)
    }

    /// The box that meets terrain.
    pub fn bounds(&self) -> Aabb {
        self.body.bounds()
    }

    /// Removes it for the rest of the run. It touches nothing more.
    pub fn remove(&mut self) {
        self.tag.is_removed = true;
        self.scene.queues.removals.push(self.tag.id);
    }

    /// Moves it at once, as far as terrain allows.
    pub fn shove(&mut self, movement: Vec2) {
        self.body.shove(self.scene.solids(), movement);
    }

    /// Shows an animation from its start, unless it is showing already. A missing one shows `idle`.
    pub fn play(&mut self, animation: &str) {
        let animation =
            self.loaded.library.sprites[self.look.sprite as usize].animation(animation).unwrap_or(0);
        if self.look.animation != animation {
            (self.look.animation, self.look.since) = (animation, self.now());
        }
    }

    /// Holds its animation on the first frame, for as long as each tick asks.
    pub fn rewind_animation(&mut self) {
        self.look.since = self.now();
    }

    /// Changes to another of the project's sprites, with its hit boxes, and returns the size of its
    /// `body` rectangle. The body keeps its own size. None, and no change, if there is no such sprite.
    pub fn wear(&mut self, sprite: &str) -> Option<Vec2> {
        Some(self.put_on(*self.loaded.library.named.get(sprite)?))
    }

    /// As [`wear`](Self::wear), for a form of its own sprite: `big` turns `hero` into `hero-big`. If there
    /// is no such form, it changes back to the art that it began with.
    pub fn wear_variant(&mut self, variant: &str) -> Vec2 {
        let own = self.loaded.prototypes[self.tag.prototype as usize].shared.record.parts.look.sprite;
        let named = &self.loaded.library.named;
        let mut own_names = named.iter().filter(|(_, sprite)| **sprite == own);
        let other = own_names.find_map(|(name, _)| named.get(&format!("{name}-{variant}")).copied());
        self.put_on(other.unwrap_or(own))
    }

    fn put_on(&mut self, sprite: u32) -> Vec2 {
        if self.look.sprite != sprite {
            (self.look.sprite, self.look.animation) = (sprite, 0);
        }
        self.loaded.library.sprites[sprite as usize].body_size
    }

    /// Adds an [`Event`] of its own, which plays the sound effect of that name.
    pub fn announce(&mut self, kind: &'static str) {
        self.scene.events.push(Event { kind, actor: Some(self.tag.id) });
    }

    /// Sends a [`Signal`] with no value.
    pub fn signal(&mut self, to: ActorId, name: &'static str) {
        self.send(to, name, Vec2::ZERO);
    }

    /// As [`Scene::send`], with itself as the sender.
    pub fn send(&mut self, to: ActorId, name: &'static str, value: Vec2) {
        self.scene.queues.signals.push((to, Signal { name, from: Some(self.tag.id), value }));
    }

    /// As [`Scene::spawn`], with itself as the parent.
    pub fn spawn(&mut self, prefab: impl Into<Prefab>, centre: Vec2, velocity: Vec2) -> Option<ActorId> {
        self.spawn_child(*self.loaded.prefabs.get(&prefab.into())?, centre, velocity)
    }

    /// The class of a `prefab`, and the body that it would be spawned with. None if there is no such prefab.
    pub fn prefab(&self, prefab: impl Into<Prefab>) -> Option<(&'static str, Body)> {
        let prototype = &self.loaded.prototypes[*self.loaded.prefabs.get(&prefab.into())? as usize];
        Some((prototype.shared.class, prototype.parts().body))
    }

    /// Spawns another of itself, as it was when it began.
    pub fn spawn_twin(&mut self, centre: Vec2) -> Option<ActorId> {
        self.spawn_child(self.tag.prototype, centre, Vec2::ZERO)
    }

    fn spawn_child(&mut self, prototype: u32, centre: Vec2, velocity: Vec2) -> Option<ActorId> {
        let child = &mut self.scene.queue_spawn(prototype, centre, velocity)?.parts.tag;
        child.parent = Some(self.tag.id);
        Some(child.id)
    }

    /// As [`Scene::effect`].
    pub fn effect(&mut self, name: &str, centre: Vec2, velocity: Vec2) {
        self.scene.effect(name, centre, velocity);
    }

    /// Leaves a harmless picture of itself: still for a moment, or thrown off the screen.
    pub fn leave_remains(&mut self, velocity: Vec2, upside_down: bool) {
        self.scene.add_remains(self.look, self.body.bounds().foot(), velocity, upside_down);
    }

    /// One number that outlasts sleep. An actor far from the camera forgets all else, and starts over.
    pub fn memory(&self) -> i32 {
        self.state.activation.memory(self.tag.id)
    }

    /// Sets its [`memory`](Self::memory), which begins as 0.
    pub fn remember(&mut self, value: i32) {
        self.scene.state.activation.remember(self.tag.id, value);
    }
}
