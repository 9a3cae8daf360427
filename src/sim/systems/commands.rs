//! Changes that tools make to a run from outside, between ticks.

use crate::collide::Body;
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::{Feel, Layers, Simulation, Tricks};

/// How far up an edit may lift the player, in screen pixels.
const MAX_RISE_PX: i32 = 480;

/// Each changes play, so a replay must store it with its tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Tricks(Tricks),
    Feel(Feel),
    /// Drops a walker in from the top of the screen, away from the player.
    AddEnemy,
    /// Removes the newest enemy.
    RemoveEnemy,
}

impl Simulation {
    pub(crate) fn apply(&mut self, command: Command) {
        let scene = &mut self.scene;
        match command {
            Command::Tricks(tricks) => scene.state.tricks = tricks,
            Command::Feel(feel) => scene.state.feel = feel,
            Command::AddEnemy => {
                let (view, scale) = (scene.view(), scene.scale());
                let player = scene.player().map(|player| player.body().bounds().centre().x);
                for _ in 0..16 {
                    let offset = Vec2::int(scene.random().between(24, 232), scene.random().between(40, 104));
                    let centre = view.min + offset * scale;
                    let is_free =
                        !scene.material_in(Aabb::new(centre, Vec2::ZERO).grown(scale * 8)).is_solid();
                    if is_free && player.is_none_or(|x: Fx| (x - centre.x).abs() > scale * 40) {
                        // A scene names its own enemy if the plain walker would spoil what it shows.
                        let prefab =
                            scene.level().properties.text("lab_enemy").unwrap_or("walker").to_owned();
                        scene.spawn(prefab.as_str(), centre, Vec2::ZERO);
                        break;
                    }
                }
            }
            Command::RemoveEnemy => {
                let newest = scene.actors().filter(|actor| actor.role().layers.has(Layers::ENEMY)).last();
                let newest = newest.map(|actor| actor.id());
                scene.queues.removals.extend(newest);
            }
        }
        scene.apply_queues();
    }

    /// Puts the player and the camera where they were before the level was edited. If that is now deep in
    /// a wall, the player goes on top of it; if it is off the map, the player stays at the start.
    pub(crate) fn carry_over(&mut self, player: &Body, view: Aabb) {
        let (bounds, step) = (self.level().bounds(), Vec2::new(Fx::ZERO, self.scale()));
        let mut places = (0..MAX_RISE_PX).map(|rise| player.bounds().shifted(-step * Fx::int(rise)));
        let Some(place) = places.find(|place| !self.material_in(*place).is_solid()) else { return };
        if place.min.x >= bounds.min.x && place.max.x <= bounds.max.x && place.max.y <= bounds.max.y {
            self.scene.state.camera.centre_on(view.centre(), &self.scene.loaded.level);
            self.scene.state.camera.keep_view(place.foot());
            self.place_player(place.foot());
        }
    }

    /// Sets the player down on `foot`.
    pub(crate) fn place_player(&mut self, foot: Vec2) {
        let entity = self.state.player.and_then(|id| self.store.entity(id));
        if let Some(body) = entity.and_then(|entity| self.scene.store.body_mut(entity)) {
            body.place(Aabb::standing_on(foot, body.bounds().size()));
        }
        self.scene.follow_player();
        self.scene.wake_near_camera(&mut self.due);
    }

    /// Takes the player out, without a death, and points the camera at `centre`. For surveying a level.
    pub(crate) fn look_at(&mut self, centre: Vec2) {
        let scene = &mut self.scene;
        scene.queues.removals.extend(scene.state.player.take());
        scene.apply_queues();
        scene.state.camera.centre_on(centre, &scene.loaded.level);
    }
}
