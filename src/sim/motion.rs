//! Moving every actor, and the record of who went where.

use super::behaviour::Cue;
use super::costume::HitBoxIndex;
use super::stage::Stage;
use super::store::{Parts, Seat, Tag};
use super::{ActorId, Layers, Look, Role, Scene};
use crate::collide::{Body, Loss, Motion, Moved, Platform, Solids};
use crate::math::{Aabb, Fx, Tick, Vec2};
use hecs::{Entity, Without};

/// One actor's part in a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    pub id: ActorId,
    pub entity: Entity,
    pub prototype: u32,
    pub layers: Layers,
    pub mask: Layers,
    /// Of its foot.
    pub motion: Motion,
    pub hit_box: HitBoxIndex,
    pub tile_probes: u32,
    pub has_mass: bool,
    pub reacts: bool,
}

/// Kept between ticks for its memory, and so that the last tick's bill can be explained.
#[derive(Default)]
pub(super) struct Moves {
    /// In no fixed order.
    pub movers: Vec<Mover>,
    pub losses: Vec<(ActorId, Loss)>,
}

impl Mover {
    /// All that its hit box covers on its way.
    #[inline]
    pub fn swept(&self, stage: &Stage) -> Aabb {
        stage.wardrobe.hit_boxes[self.hit_box as usize]
            .bounds()
            .shifted(self.motion.from)
            .swept(self.motion.by)
    }
}

impl Moves {
    #[inline]
    fn record(&mut self, stage: &Stage, now: Tick, entity: Entity, parts: &Parts, trip: &Trip, reacts: bool) {
        let Parts { tag, body, role, look } = parts;
        self.losses.extend(trip.moved.loss.map(|loss| (tag.id, loss)));
        self.movers.push(Mover {
            id: tag.id,
            entity,
            prototype: tag.prototype,
            layers: role.layers,
            mask: role.mask,
            motion: Motion { from: trip.from, by: body.bounds().foot() - trip.from },
            hit_box: stage.wardrobe.costumes[look.costume as usize].hit_box(*look, now),
            tile_probes: trip.moved.tile_probes,
            has_mass: body.mass > Fx::ZERO && trip.moved.loss.is_none() && !role.is_platform(),
            reacts,
        });
    }
}

struct Trip {
    from: Vec2,
    moved: Moved,
}

#[inline]
fn travel(body: &mut Body, role: Role, solids: Solids<'_>, has_platforms: bool) -> Trip {
    let (from, mut moved) = (body.bounds().foot(), Moved::default());
    if role.is_platform() {
        moved.loss = body.is_gone(solids).then_some(Loss::Gone).filter(|_| body.gravity > Fx::ZERO);
        return Trip { from: from - body.velocity, moved };
    }
    moved.loss = if has_platforms { body.ride(solids) } else { None };
    Trip { from, moved: if moved.loss.is_some() { moved } else { body.advance(solids) } }
}

impl Scene {
    pub(super) fn move_platforms(&mut self) {
        let actors = self.store.world.query_mut::<(&Tag, &mut Body, &Role)>().into_iter();
        self.facts.platforms.edit(|platforms| {
            platforms.clear();
            for (tag, body, role) in actors.filter(|(tag, _, role)| role.is_platform() && !tag.is_removed) {
                let movement = body.drift();
                platforms.push(Platform {
                    id: tag.id.0,
                    bounds: body.bounds(),
                    movement,
                    material: role.material,
                });
            }
        });
    }

    /// Bodies do not stop each other here, so those with no behaviour can go in any order.
    pub(super) fn move_bodies(&mut self, moves: &mut Moves) {
        moves.movers.clear();
        let (now, has_platforms) = (self.facts.now, !self.facts.platforms.items().is_empty());
        let solids = Solids::new(&self.facts.ground.terrain, &self.facts.platforms);
        type Passive<'a> = Without<(Entity, &'a Tag, &'a mut Body, &'a Role, &'a Look), &'a Seat>;
        for (entity, &tag, body, &role, &look) in self.store.world.query_mut::<Passive>() {
            let trip = travel(body, role, solids, has_platforms);
            moves.record(&self.stage, now, entity, &Parts { tag, body: *body, role, look }, &trip, false);
        }
        for index in 0.. {
            let Some(entity) = self.store.minded(index) else { break };
            let Some((mut parts, mut mind)) = self.store.check_out(entity) else { continue };
            let trip = travel(&mut parts.body, parts.role, self.solids(), has_platforms);
            let mut me = super::Me::new(self, parts);
            mind.react(&mut me, Cue::Moved(&trip.moved));
            let parts = me.into_parts();
            moves.record(&self.stage, now, entity, &parts, &trip, true);
            self.store.check_in(entity, parts, mind);
        }
    }
}
