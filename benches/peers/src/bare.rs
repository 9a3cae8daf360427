//! The practical limit: a loop over hecs that knows only whole tiles and small boxes, and counts its pairs.

use crate::crowd::Crowd;

/// Lengths are in 1/256 px.
const PX: i32 = 256;
const TILE_BITS: u32 = 12;
/// The grid's cells are 64x32 px.
const CELL_BITS: [u32; 2] = [14, 13];

#[derive(Clone, Copy, Default)]
struct Mover {
    at: [i32; 2],
    was: [i32; 2],
    velocity: [i32; 2],
    size: i32,
    rebound: i32,
}

pub struct Bare {
    world: hecs::World,
    solid: Vec<bool>,
    columns: usize,
    grid_columns: usize,
    ends: Vec<u32>,
    sorted: Vec<Mover>,
}

impl Bare {
    pub fn new(crowd: &Crowd) -> Bare {
        let mut world = hecs::World::new();
        for it in &crowd.members {
            let (at, velocity) = ([it.x as i32 * PX, it.y as i32 * PX], [(it.vx * PX as f32) as i32, 0]);
            world.spawn((Mover { at, was: at, velocity, size: it.size as i32 * PX, rebound: -3 * PX * i32::from(it.is_fireball) },));
        }
        let grid_columns = crowd.columns / 4 + 3;
        let (ends, sorted) = (vec![0; grid_columns * (crowd.rows / 2 + 3)], vec![Mover::default(); crowd.members.len()]);
        Bare { world, solid: crowd.solid.clone(), columns: crowd.columns, grid_columns, ends, sorted }
    }

    pub fn checksum(&self) -> i64 {
        self.world.query::<&Mover>().iter().map(|it| i64::from(it.at[0] + it.at[1])).sum()
    }

    /// Returns the number of pairs.
    pub fn tick(&mut self, meets: bool) -> usize {
        let is_solid = |[x, y]: [i32; 2]| self.solid[y as usize * self.columns + x as usize];
        for it in self.world.query_mut::<&mut Mover>() {
            (it.was, it.velocity[1]) = (it.at, (it.velocity[1] + PX / 4).min(4 * PX));
            if it.sweep::<0>(is_solid) {
                it.velocity[0] = -it.velocity[0];
            }
            if it.sweep::<1>(is_solid) {
                it.velocity[1] = if it.velocity[1] > 0 { it.rebound } else { 0 };
            }
        }
        if meets { self.pairs() } else { 0 }
    }

    fn pairs(&mut self) -> usize {
        let width = self.grid_columns;
        let cell = |it: &Mover| (it.at[1] >> CELL_BITS[1]) as usize * width + (it.at[0] >> CELL_BITS[0]) as usize + 1;
        self.ends.fill(0);
        self.world.query_mut::<&Mover>().into_iter().for_each(|it| self.ends[cell(it)] += 1);
        self.ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for it in self.world.query_mut::<&Mover>() {
            self.sorted[self.ends[cell(it)] as usize] = *it;
            self.ends[cell(it)] += 1;
        }
        let end = |cell: usize| self.ends[cell] as usize;
        let count = |(index, it): (usize, &Mover)| {
            let beside = &self.sorted[index + 1..end(cell(it) + 1)];
            let below = &self.sorted[end(cell(it) + width - 2)..end(cell(it) + width + 1)];
            [beside, below].map(|others| others.iter().filter(|other| it.meets(other)).count()).iter().sum::<usize>()
        };
        self.sorted.iter().enumerate().map(count).sum()
    }
}

impl Mover {
    /// True if it was blocked. It looks only when its leading edge enters a new tile.
    fn sweep<const AXIS: usize>(&mut self, is_solid: impl Fn([i32; 2]) -> bool) -> bool {
        let (speed, side) = (self.velocity[AXIS], self.at[1 - AXIS]);
        let edge = self.at[AXIS] + if speed > 0 { self.size - 1 } else { 0 };
        let tile = (edge + speed) >> TILE_BITS;
        let is_wall = |side: i32| is_solid(if AXIS == 0 { [tile, side >> TILE_BITS] } else { [side >> TILE_BITS, tile] });
        let is_blocked = tile != edge >> TILE_BITS && (is_wall(side) || is_wall(side + self.size - 1));
        self.at[AXIS] = match (is_blocked, speed > 0) {
            (false, _) => self.at[AXIS] + speed,
            (true, true) => (tile << TILE_BITS) - self.size,
            (true, false) => (tile + 1) << TILE_BITS,
        };
        is_blocked
    }

    fn meets(&self, other: &Mover) -> bool {
        if (self.at[0] - other.at[0]).abs() >= 22 * PX || (self.at[1] - other.at[1]).abs() >= 22 * PX {
            return false;
        }
        let (mut enter, mut leave) = (0.0, 1.0);
        for axis in 0..2 {
            let gap = other.was[axis] - self.was[axis];
            let closing = f64::from(gap - (other.at[axis] - self.at[axis]));
            let [a, b] = [gap - self.size, gap + other.size].map(f64::from);
            if closing != 0.0 {
                (enter, leave) = (f64::max(enter, (a / closing).min(b / closing)), f64::min(leave, (a / closing).max(b / closing)));
            } else if a >= 0.0 || b <= 0.0 {
                return false;
            }
        }
        enter < leave
    }
}
