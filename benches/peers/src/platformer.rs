//! macroquad-platformer, which moves boxes a pixel at a time and finds no pairs.

use crate::crowd::Crowd;
use macroquad::math::{Vec2, vec2};
use macroquad_platformer::{Actor, Tile, World};

pub struct Platformer {
    world: World,
    /// Each with its velocity, and whether it is a fireball.
    actors: Vec<(Actor, Vec2, bool)>,
}

impl Platformer {
    pub fn new(crowd: &Crowd) -> Platformer {
        let mut world = World::new();
        let tiles = crowd.solid.iter().map(|is_solid| if *is_solid { Tile::Solid } else { Tile::Empty });
        world.add_static_tiled_layer(tiles.collect(), 16.0, 16.0, crowd.columns, 1);
        let actors = crowd.members.iter().map(|it| {
            let actor = world.add_actor(vec2(it.x as f32, it.y as f32), it.size as i32, it.size as i32);
            (actor, vec2(it.vx, 0.0), it.is_fireball)
        });
        Platformer { actors: actors.collect(), world }
    }

    pub fn tick(&mut self) {
        for (actor, velocity, is_fireball) in &mut self.actors {
            velocity.y = (velocity.y + 0.25).min(4.0);
            if !self.world.move_h(*actor, velocity.x) {
                velocity.x = -velocity.x;
            }
            if !self.world.move_v(*actor, velocity.y) {
                velocity.y = if *is_fireball && velocity.y > 0.0 { -3.0 } else { 0.0 };
            }
        }
    }
}
