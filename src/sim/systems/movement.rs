//! Moving every actor, and the record of who went where.

use super::filters::Filter;
use crate::assets::sprite::HitBoxIndex;
use crate::collide::{Body, Loss, Motion, Moved, Platform, Solids};
use crate::math::{Aabb, Fx, Tick, Vec2};
use crate::sim::api::behaviour::Callback;
use crate::sim::load::loaded_level::LoadedLevel;
use crate::sim::state::store::{ActorCore, BehaviourSlot};
use crate::sim::{ActorId, Role, Scene};
use hecs::{Entity, Without};

/// One actor's part in a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub id: ActorId,
    pub entity: Entity,
    pub filter: Filter,
    /// Of its foot.
    pub motion: Motion,
    /// All that its hit box covers on its way.
    pub swept: Aabb,
    pub hit_box: HitBoxIndex,
    pub tile_probes: u32,
    pub prototype: u32,
    pub has_mass: bool,
    /// The sign of its gravity.
    pub down: i8,
    pub reacts: bool,
    /// Nothing but its own move can shift it, and its hit box never changes.
    is_simple: bool,
    /// For how many more ticks it will make this very move, unless the world changes.
    steady_ticks: u8,
}

/// Kept between ticks, for its steady moves and so that the last tick's bill can be explained.
#[derive(Default)]
pub(crate) struct Moves {
    /// Those that do not react, in the store's own order, and then the others.
    pub movers: Vec<Mover>,
    pub losses: Vec<(ActorId, Loss)>,
    /// The store's [edition](crate::sim::state::store::Store::edition) that the movers were made from.
    edition: Option<u64>,
}

impl Moves {
    pub fn forget(&mut self) {
        self.movers.clear();
        self.edition = None;
    }
}

impl Mover {
    #[inline(always)]
    fn of(
        loaded: &LoadedLevel,
        now: Tick,
        entity: Entity,
        ActorCore { tag, body, role, look }: &ActorCore,
        trip: Trip,
    ) -> Mover {
        let sprite = &loaded.library.sprites[look.sprite as usize];
        let mut mover = Mover {
            id: tag.id,
            entity,
            filter: Filter { layers: role.layers, mask: role.mask },
            motion: Motion { from: trip.from, by: body.bounds().foot() - trip.from },
            swept: Aabb::default(),
            hit_box: sprite.hit_box(*look, now),
            tile_probes: trip.tile_probes,
            prototype: tag.prototype,
            has_mass: body.mass > Fx::ZERO && trip.loss.is_none() && !role.is_platform(),
            down: body.gravity.sign() as i8,
            reacts: false,
            is_simple: body.mass <= Fx::ZERO && sprite.keeps_its_hit_box(*look),
            steady_ticks: 0,
        };
        mover.update_swept_box(loaded);
        mover
    }

    /// Brings `swept` into line with `motion`.
    #[inline(always)]
    pub fn update_swept_box(&mut self, loaded: &LoadedLevel) {
        let bounds = loaded.library.hit_boxes[self.hit_box as usize].bounds();
        self.swept = bounds.shifted(self.motion.from).swept(self.motion.by);
    }

    /// Follows last tick's move with another, if that needs no sweep. Nothing else of it has changed.
    #[inline(always)]
    fn coast_on(&mut self, body: &mut Body, solids: Solids<'_>) -> bool {
        let last = self.motion.by;
        if self.steady_ticks > 0 {
            body.repeat_coast(last.x);
            (self.motion.from.x, self.swept) = (self.motion.from.x + last.x, self.swept.shifted(last));
            self.steady_ticks -= 1;
            return true;
        }
        let (corner, was_level) = (body.bounds().min, body.velocity.y == Fx::ZERO);
        let Some(tile_probes) = (if self.is_simple { body.coast(solids) } else { None }) else {
            return false;
        };
        let by = body.bounds().min - corner;
        let hit_box =
            Aabb { min: self.swept.min + last.max(Vec2::ZERO), max: self.swept.max + last.min(Vec2::ZERO) };
        (self.motion, self.swept, self.tile_probes) =
            (Motion { from: self.motion.from + last, by }, hit_box.swept(by), tile_probes);
        if was_level && body.is_grounded() {
            self.steady_ticks = body.steady_ticks(solids, by.x);
        }
        true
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
        from -= body.velocity;
    } else {
        moved.loss = if has_platforms { body.ride(solids) } else { None };
        moved = if moved.loss.is_some() { moved } else { body.advance(solids) };
    }
    (Trip { from, loss: moved.loss, tile_probes: moved.tile_probes }, moved)
}

impl Scene {
    pub(crate) fn move_platforms(&mut self) {
        if !self.store.may_have_platforms() {
            return self.state.platforms.edit(Vec::clear);
        }
        let actors = self.store.world.query_mut::<&mut ActorCore>().into_iter();
        self.state.platforms.edit(|platforms| {
            platforms.clear();
            for ActorCore { tag, body, role, .. } in
                actors.filter(|it| it.role.is_platform() && !it.tag.is_removed)
            {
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
    #[inline(never)]
    pub(crate) fn move_bodies(&mut self, Moves { movers, losses, edition }: &mut Moves) {
        let (now, has_platforms) = (self.state.now, !self.state.platforms.items().is_empty());
        let solids = Solids::new(&self.state.ground.terrain, &self.state.platforms);
        let mut sweep = |entity: Entity, parts: &mut ActorCore| {
            let (trip, _) = travel(&mut parts.body, parts.role, solids, has_platforms);
            losses.extend(trip.loss.map(|loss| (parts.tag.id, loss)));
            Mover::of(&self.loaded, now, entity, parts, trip)
        };
        let is_unchanged = edition.replace(self.store.edition()) == Some(self.store.edition());
        let awake = self.store.len();
        let passive =
            self.store.world.query_mut::<Without<(Entity, &mut ActorCore), &BehaviourSlot>>().into_iter();
        // With platforms about, each body must first see whether one carries it.
        if is_unchanged && !has_platforms {
            movers.truncate(passive.len());
            for ((entity, parts), mover) in passive.zip(&mut *movers) {
                if !mover.coast_on(&mut parts.body, solids) {
                    *mover = sweep(entity, parts);
                }
            }
        } else {
            movers.clear();
            movers.reserve(awake);
            movers.extend(passive.map(|(entity, parts)| sweep(entity, parts)));
        }

        for index in 0.. {
            let Some(entity) = self.store.reactive(index) else { break };
            let Some((mut parts, mut behaviour)) = self.store.check_out(entity) else { continue };
            let (trip, moved) = travel(&mut parts.body, parts.role, self.solids(), has_platforms);
            let mut me = crate::sim::Me::new(self, parts);
            behaviour.react(&mut me, Callback::Moved(&moved));
            let parts = me.into_parts();
            movers.push(Mover { reacts: true, ..Mover::of(&self.loaded, now, entity, &parts, trip) });
            losses.extend(trip.loss.map(|loss| (parts.tag.id, loss)));
            self.store.check_in(entity, parts, behaviour);
        }
    }
}
