//! A guess at how far each place is from the goal. It only orders the search, so it may be wrong.

use super::gains::targets;
use crate::collide::Material;
use crate::level::Object;
use crate::math::{Aabb, Fx, Vec2};
use crate::sim::Scene;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// A larger map is measured in larger squares.
const MAX_SQUARES: i64 = 1 << 19;
/// Squares above a floor that a jump reaches.
const JUMP_SQUARES: u8 = 4;
/// What crossing a square costs. Rock is costly but not impassable, since it may be breakable or a narrow passage.
const NEAR_FLOOR: u8 = 1;
const OPEN_AIR: u8 = 3;
const HAZARD: u8 = 8;
const ROCK: u8 = 60;

pub(super) struct DistanceField {
    origin: Vec2,
    square: Fx,
    size: [usize; 2],
    /// Row by row. Empty if the level has no goal.
    distances: Vec<u32>,
}

impl DistanceField {
    pub fn of(scene: &Scene, goal_class: &str) -> DistanceField {
        let (level, bounds) = (scene.level(), scene.level().bounds());
        let count =
            |square: Fx| [bounds.size().x, bounds.size().y].map(|length| length.wide() / square.wide() + 1);
        let mut square = level.scale * 16;
        while count(square).iter().product::<i64>() > MAX_SQUARES {
            square = square * 2;
        }
        let size = count(square).map(|count| count as usize);
        let mut distance_field = DistanceField { origin: bounds.min, square, size, distances: Vec::new() };
        let square_of =
            |object: &Object| distance_field.index(object.outline.bounds().foot() - Vec2::int(0, 1));
        let goals: Vec<_> = level.objects.iter().filter(|it| it.class == goal_class).map(square_of).collect();
        // An object with a target leads to it or opens it, and so is as near as that target.
        let mut links = BTreeSet::new();
        for from in &level.objects {
            links.extend(
                targets(from).filter_map(|id| level.object(id)).map(|to| (square_of(to), square_of(from))),
            );
        }
        if !goals.is_empty() {
            distance_field.distances = distance_field.spread(&goals, &links, &distance_field.costs(scene));
        }
        distance_field
    }

    fn costs(&self, scene: &Scene) -> Vec<u8> {
        let [columns, rows] = self.size;
        let mut costs = vec![0; columns * rows];
        for column in 0..columns {
            let mut height = u8::MAX;
            for row in (0..rows).rev() {
                let corner = self.origin + Vec2::new(self.square * column as i32, self.square * row as i32);
                let area = Aabb::new(corner, Vec2::new(self.square, self.square));
                let material = scene.material_in(area);
                let holds = material.is_solid()
                    || material.has(Material::ONEWAY | Material::LADDER | Material::WATER);
                height = if holds { 0 } else { height.saturating_add(1) };
                costs[row * columns + column] = match height {
                    // Tested near its top, so that a slope or half block counts as open.
                    _ if scene
                        .material_at(area.centre() - Vec2::new(Fx::ZERO, self.square * 7 / 16))
                        .is_solid() =>
                    {
                        ROCK
                    }
                    _ if material.has(Material::HAZARD) => HAZARD,
                    ..=JUMP_SQUARES => NEAR_FLOOR,
                    _ => OPEN_AIR,
                };
            }
        }
        costs
    }

    /// Dijkstra's algorithm, outward from the goals.
    fn spread(&self, goals: &[usize], links: &BTreeSet<(usize, usize)>, costs: &[u8]) -> Vec<u32> {
        let columns = self.size[0];
        let mut distances = vec![u32::MAX; costs.len()];
        let mut frontier: BinaryHeap<_> = goals.iter().map(|&goal| Reverse((0, goal))).collect();
        while let Some(Reverse((distance, at))) = frontier.pop() {
            if distance >= distances[at] {
                continue;
            }
            distances[at] = distance;
            let beside = [(at % columns > 0).then(|| at - 1), Some(at + 1).filter(|next| next % columns > 0)];
            let neighbours =
                beside.into_iter().chain([at.checked_sub(columns), Some(at + columns)]).flatten();
            let linked = links.range((at, 0)..=(at, usize::MAX)).map(|(_, from)| *from);
            for next in
                neighbours.chain(linked).filter(|&next| next < costs.len() && distances[next] == u32::MAX)
            {
                frontier.push(Reverse((distance + u32::from(costs[next]), next)));
            }
        }
        distances
    }

    fn index(&self, point: Vec2) -> usize {
        let along =
            |length: Fx, count: usize| ((length.wide() / self.square.wide()).max(0) as usize).min(count - 1);
        let offset = point - self.origin;
        along(offset.y, self.size[1]) * self.size[0] + along(offset.x, self.size[0])
    }

    pub fn has_goal(&self) -> bool {
        !self.distances.is_empty()
    }

    /// In squares of easy going.
    pub fn distance(&self, point: Vec2) -> u32 {
        self.distances.get(self.index(point)).copied().unwrap_or(0)
    }

    /// -1 or 1 for the side that the goal seems to lie on, or 0.
    pub fn heading(&self, point: Vec2) -> i32 {
        let side = |way: i32| {
            let column = point + Vec2::new(self.square * way, Fx::ZERO);
            (0..3).map(|up| self.distance(column - Vec2::new(Fx::ZERO, self.square * up))).min()
        };
        side(-1).cmp(&side(1)) as i32
    }
}
