//! rapier2d: dynamic bodies with CCD and locked rotation, and tiles merged into cuboids. Actors find each
//! other without pushing, as the crowd's do. A length of 1 is a tile.

use crate::crowd::Crowd;
use rapier2d::prelude::*;

/// From pixels a tick to tiles a second.
const SPEED: f32 = 60.0 / 16.0;

pub struct Rapier {
    world: PhysicsWorld,
    /// Each with the vx and vy that it was last given, and whether it is a fireball.
    actors: Vec<(RigidBodyHandle, Vector, bool)>,
}

impl Rapier {
    pub fn new(crowd: &Crowd) -> Rapier {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, 0.25 * SPEED * 60.0);
        for (y, row) in crowd.solid.chunks(crowd.columns).enumerate() {
            let mut x = 0.0;
            for run in row.chunk_by(|a, b| a == b) {
                let half = run.len() as f32 / 2.0;
                if run[0] {
                    let cuboid = ColliderBuilder::cuboid(half, 0.5).translation(Vector::new(x + half, y as f32 + 0.5));
                    world.colliders.insert(cuboid.friction(0.0));
                }
                x += 2.0 * half;
            }
        }
        let pushes_terrain = InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
        let actors = crowd.members.iter().map(|it| {
            let (half, velocity) = (it.size as f32 / 32.0, Vector::new(it.vx * SPEED, 0.0));
            let centre = Vector::new(it.x as f32 / 16.0 + half, it.y as f32 / 16.0 + half);
            let body = RigidBodyBuilder::dynamic().translation(centre).linvel(velocity).lock_rotations().ccd_enabled(true);
            let collider = ColliderBuilder::cuboid(half, half).friction(0.0).solver_groups(pushes_terrain);
            (world.insert(body, collider).0, velocity, it.is_fireball)
        });
        Rapier { actors: actors.collect(), world }
    }

    pub fn tick(&mut self) {
        self.world.step();
        for (handle, wanted, is_fireball) in &mut self.actors {
            let body = &mut self.world.bodies[*handle];
            let now = body.linvel();
            let was_stopped = |now: f32, wanted: f32| now.abs() < wanted.abs() / 2.0;
            // Only a floor keeps gravity from adding to its speed.
            let has_landed = *is_fireball && wanted.y >= 0.0 && now.y < wanted.y + 0.1;
            *wanted = Vector::new(
                if was_stopped(now.x, wanted.x) { -wanted.x } else { wanted.x },
                if has_landed { -3.0 * SPEED } else { now.y.min(4.0 * SPEED) },
            );
            body.set_linvel(*wanted, true);
        }
    }
}
