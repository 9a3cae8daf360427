//! One body in a small world, played by the engine or by the naive rule.

use super::reference::box_overlaps;
use super::{Draw, Rule, ensure};
use crate::collide::{
    Body, KinematicPlatform, Loss, Material, Moved, PlacedShape, Platforms, Response, Shape, Solids, Terrain,
};
use crate::math::{Aabb, Axis, Fx, Random, Vec2};

pub const CELL: i32 = 16;
pub const GRAVITY: Fx = Fx::ratio(1, 4);

#[derive(Clone, Debug)]
pub struct Scene {
    pub columns: i32,
    pub rows: i32,
    pub cells: Vec<([i32; 2], Material)>,
    /// Convex.
    pub outlines: Vec<(Vec<Vec2>, Material)>,
    pub lifts: Vec<Lift>,
    pub body: Body,
}

#[derive(Clone, Copy, Debug)]
pub struct Lift {
    pub start: Aabb,
    pub velocity: Vec2,
    /// Ticks between reversals.
    pub leg: i32,
    pub material: Material,
}

impl Lift {
    pub fn solid(start: Aabb, velocity: Vec2) -> Lift {
        Lift { start, velocity, leg: 10_000, material: Material::SOLID }
    }

    pub fn after(&self, ticks: usize) -> Aabb {
        let out = self.leg - (ticks as i32 % (2 * self.leg) - self.leg).abs();
        self.start.shifted(self.velocity * Fx::int(out))
    }
}

/// A body after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub bounds: Aabb,
    pub velocity: Vec2,
    pub grounded: bool,
    pub loss: Option<Loss>,
}

impl Scene {
    pub fn new(columns: i32, rows: i32, body: Aabb) -> Scene {
        Scene { columns, rows, cells: vec![], outlines: vec![], lifts: vec![], body: Body::new(body) }
    }

    /// A room of whole cells, slopes, part blocks and loose triangles, with the body somewhere in the open.
    pub fn jumble(random: &mut Random, materials: &[Material]) -> Scene {
        let mut scene = Scene::new(8, 8, Aabb::default());
        scene.cells.extend((0..8).flat_map(|column| [0, 7].map(|row| ([column, row], Material::SOLID))));
        for _ in 0..random.between(2, 14) {
            let (cell, material) = ([random.between(0, 7), random.between(1, 6)], random.pick(materials));
            let bounds = cell_bounds(cell);
            let outline = match random.below(5) {
                0 if scene.cells.iter().all(|(taken, _)| *taken != cell) => {
                    scene.cells.push((cell, material));
                    continue;
                }
                0 | 1 => Aabb::new(bounds.min + random.point(0, 8), random.point(1, 24)).corners().into(),
                2 => {
                    let mut slope = bounds.corners().to_vec();
                    slope.remove(random.below(4) as usize);
                    slope
                }
                _ => (0..3).map(|_| bounds.min + random.point(-24, 40)).collect(),
            };
            if super::reference::twice_area(&outline) > 0 {
                scene.outlines.push((outline, material));
            }
        }
        scene.put_in_the_open(random);
        scene
    }

    pub fn put_in_the_open(&mut self, random: &mut Random) {
        for _ in 0..100 {
            let size = if random.one_in(2) { Vec2::int(12, 16) } else { random.point(1, 20) };
            self.body.place(Aabb::new(random.point(0, 100), size));
            if !self.is_solid_in(self.body.bounds(), 0) {
                return;
            }
        }
        self.body.place(Aabb::int(40, -400, 12, 16));
    }

    pub fn add_box(&mut self, bounds: Aabb, material: Material) {
        self.outlines.push((bounds.corners().into(), material));
    }

    pub fn width(&self) -> Fx {
        Fx::int(self.columns * CELL)
    }

    pub fn is_solid_in(&self, area: Aabb, tick: usize) -> bool {
        area.min.x < Fx::ZERO
            || area.max.x > self.width()
            || self
                .cells
                .iter()
                .any(|&(cell, material)| material.is_solid() && cell_bounds(cell).overlaps(area))
            || self
                .outlines
                .iter()
                .any(|(outline, material)| material.is_solid() && box_overlaps(area, outline))
            || self.lifts.iter().any(|lift| lift.material.is_solid() && lift.after(tick).overlaps(area))
    }

    pub fn terrain(&self) -> Terrain {
        let mut terrain = Terrain::new(CELL as u32, self.columns as u32, self.rows as u32);
        self.cells.iter().for_each(|&([column, row], material)| terrain.fill(column, row, material));
        let shapes: Vec<_> =
            self.outlines.iter().map(|(outline, material)| (Shape::polygon(outline), *material)).collect();
        terrain.place(shapes.iter().flat_map(|(pieces, material)| {
            pieces.iter().map(|shape| PlacedShape {
                shape,
                offset: Vec2::ZERO,
                material: *material,
                cell: None,
            })
        }));
        terrain
    }

    /// Its poses from tick 0 until it is lost. It is an error if the mirrored scene plays differently.
    pub fn play(&self, rule: Rule, ticks: usize) -> Result<Vec<Pose>, String> {
        let (poses, mirrored) = (self.poses(rule, ticks), self.mirrored().poses(rule, ticks));
        for (tick, (pose, other)) in poses.iter().zip(mirrored).enumerate() {
            let other = Pose { bounds: self.flip_box(other.bounds), velocity: flip(other.velocity), ..other };
            let agree = *pose == other || pose.loss.is_some() && pose.loss == other.loss;
            ensure!(
                agree,
                "tick {tick} is {pose:?}, but mirrored it is {other:?}\n{}",
                self.story(&poses[..tick])
            );
        }
        Ok(poses)
    }

    /// The scene and the last few `poses`, for a failure's message.
    pub fn story(&self, poses: &[Pose]) -> String {
        let last = poses.iter().enumerate().skip(poses.len().saturating_sub(3));
        last.map(|(tick, pose)| format!("{tick}: {pose:?}\n")).chain([format!("{self:?}")]).collect()
    }

    pub fn poses(&self, rule: Rule, ticks: usize) -> Vec<Pose> {
        let (terrain, mut platforms, mut body) = (self.terrain(), Platforms::default(), self.body);
        let pose = |body: &Body, loss| Pose {
            bounds: body.bounds(),
            velocity: body.velocity,
            grounded: body.is_grounded(),
            loss,
        };
        let mut poses = vec![pose(&body, None)];
        for tick in 1..=ticks {
            let loss = match rule {
                Rule::Naive => self.flip_on_overlap(&mut body, tick).loss(),
                Rule::Engine => {
                    platforms.edit(|list| self.list_platforms(list, tick));
                    let solids = Solids::new(&terrain, &platforms);
                    body.ride(solids).or_else(|| body.advance(solids).loss())
                }
            };
            poses.push(pose(&body, loss));
            if loss.is_some() {
                break;
            }
        }
        poses
    }

    fn list_platforms(&self, list: &mut Vec<KinematicPlatform>, tick: usize) {
        list.clear();
        list.extend(self.lifts.iter().zip(0..).map(|(lift, id)| {
            let bounds = lift.after(tick);
            KinematicPlatform {
                id,
                bounds,
                movement: bounds.min - lift.after(tick - 1).min,
                material: lift.material,
            }
        }));
    }

    fn flip_on_overlap(&self, body: &mut Body, tick: usize) -> Moved {
        body.velocity.y += body.gravity;
        for axis in [Axis::X, Axis::Y] {
            body.place(body.bounds().shifted(Vec2::along(axis, body.velocity[axis])));
            if self.is_solid_in(body.bounds(), tick) {
                body.velocity[axis] = -body.velocity[axis];
            }
        }
        Moved::default()
    }

    fn mirrored(&self) -> Scene {
        let mut mirror = self.clone();
        for ([column, _], material) in &mut mirror.cells {
            (*column, *material) = (self.columns - 1 - *column, material.turned(flip));
        }
        for (outline, material) in &mut mirror.outlines {
            outline.iter_mut().for_each(|corner| corner.x = self.width() - corner.x);
            *material = material.turned(flip);
        }
        for lift in &mut mirror.lifts {
            (lift.start, lift.velocity) = (self.flip_box(lift.start), flip(lift.velocity));
            lift.material = lift.material.turned(flip);
        }
        mirror.body.place(self.flip_box(self.body.bounds()));
        mirror.body.velocity = flip(self.body.velocity);
        mirror
    }

    fn flip_box(&self, bounds: Aabb) -> Aabb {
        Aabb::new(Vec2::new(self.width() - bounds.max.x, bounds.min.y), bounds.size())
    }
}

pub fn flip(vector: Vec2) -> Vec2 {
    Vec2::new(-vector.x, vector.y)
}

pub fn cell_bounds([column, row]: [i32; 2]) -> Aabb {
    Aabb::int(column * CELL, row * CELL, CELL, CELL)
}

/// Every kind of terrain, with solid the commonest.
pub fn any_materials(random: &mut Random) -> Vec<Material> {
    let oneways = [Material::ONEWAY, Material::ONEWAY_DOWN, Material::ONEWAY_LEFT, Material::ONEWAY_RIGHT];
    let others = [Material::ICE, Material::WATER, Material::conveyor(random.px(-3, 3))];
    [&[Material::SOLID; 7][..], &oneways, &others].concat()
}

/// Makes it a stone, a ball, a walker, a fireball or a player.
pub fn any_temper(random: &mut Random, body: &mut Body) {
    let top_speed = random.pick(&[1, 4, 4, 12, 60]);
    body.velocity = random.point(-top_speed, top_speed);
    body.gravity = random.pick(&[Fx::ZERO, GRAVITY, GRAVITY, Fx::from_raw(1500), Fx::int(2)]);
    body.restitution = random.pick(&[Fx::ONE, Fx::ONE, Fx::ratio(1, 2), Fx::ratio(9, 10)]);
    match random.below(5) {
        0 => {}
        1 => body.respond_with(Response::Bounce),
        2 => body.on_wall = Response::Bounce,
        3 => (body.on_wall, body.rebound) = (Response::Bounce, Fx::int(3)),
        _ => body.gravity_after_move = true,
    }
}
