//! Moving every actor, and the record of who went where.

use super::behaviour::Cue;
use super::census::Circle;
use super::costume::HitBoxIndex;
use super::stage::Stage;
use super::store::{Seat, Tag};
use super::{ActorId, Look, Role, Scene};
use crate::collide::{Body, Loss, Motion, Moved, Platform, Solids};
use crate::math::{Aabb, Fx, Tick, Vec2};
use hecs::{Entity, Without};

/// One actor's part in a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    pub id: ActorId,
    pub entity: Entity,
    pub prototype: u32,
    pub circle: Circle,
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

impl Mover {
    /// One that has not moved yet.
    #[inline(always)]
    fn of(
        stage: &Stage,
        now: Tick,
        entity: Entity,
        (tag, body, role, look): (&Tag, &Body, &Role, &Look),
    ) -> Mover {
        Mover {
            id: tag.id,
            entity,
            prototype: tag.prototype,
            circle: Circle { layers: role.layers, mask: role.mask },
            motion: Motion { from: body.bounds().foot(), by: Vec2::ZERO },
            hit_box: stage.wardrobe.costumes[look.costume as usize].hit_box(*look, now),
            tile_probes: 0,
            has_mass: body.mass > Fx::ZERO && !role.is_platform(),
            reacts: false,
        }
    }

    #[inline(always)]
    fn after(self, Trip { from, loss, tile_probes }: Trip) -> Mover {
        let motion = Motion { from, by: self.motion.from - from };
        Mover { motion, tile_probes, has_mass: self.has_mass && loss.is_none(), ..self }
    }
}

#[derive(Clone, Copy)]
struct Trip {
    /// Where its foot was.
    from: Vec2,
    loss: Option<Loss>,
    tile_probes: u32,
}

#[inline(never)]
fn travel(body: &mut Body, role: Role, solids: Solids<'_>, has_platforms: bool) -> (Trip, Moved) {
    let (mut from, mut moved) = (body.bounds().foot(), Moved::default());
    if role.is_platform() {
        moved.loss = body.is_gone(solids).then_some(Loss::Gone).filter(|_| body.gravity > Fx::ZERO);
        from = from - body.velocity;
    } else {
        moved.loss = if has_platforms { body.ride(solids) } else { None };
        moved = if moved.loss.is_some() { moved } else { body.advance(solids) };
    }
    (Trip { from, loss: moved.loss, tile_probes: moved.tile_probes }, moved)
}

impl Scene {
    pub(super) fn move_platforms(&mut self) {
        if !self.store.may_have_platforms() {
            return self.facts.platforms.edit(Vec::clear);
        }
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
        let (stage, Moves { movers, losses }) = (&*self.stage, moves);
        movers.reserve(self.store.len());
        movers.extend(self.store.world.query_mut::<Passive>().into_iter().map(
            |(entity, tag, body, role, look)| {
                let from = body.bounds().foot();
                // Platforms would have to be ridden first.
                let coasted = if has_platforms { None } else { body.coast(solids) };
                let trip =
                    coasted.map(|tile_probes| Trip { from, loss: None, tile_probes }).unwrap_or_else(|| {
                        let (trip, _) = travel(body, *role, solids, has_platforms);
                        losses.extend(trip.loss.map(|loss| (tag.id, loss)));
                        trip
                    });
                Mover::of(stage, now, entity, (tag, body, role, look)).after(trip)
            },
        ));
        for index in 0.. {
            let Some(entity) = self.store.minded(index) else { break };
            let Some((mut parts, mut mind)) = self.store.check_out(entity) else { continue };
            let (trip, moved) = travel(&mut parts.body, parts.role, self.solids(), has_platforms);
            let mut me = super::Me::new(self, parts);
            mind.react(&mut me, Cue::Moved(&moved));
            let parts = me.into_parts();
            let mover =
                Mover::of(&self.stage, now, entity, (&parts.tag, &parts.body, &parts.role, &parts.look));
            movers.push(Mover { reacts: true, ..mover.after(trip) });
            losses.extend(trip.loss.map(|loss| (parts.tag.id, loss)));
            self.store.check_in(entity, parts, mind);
        }
    }
}
