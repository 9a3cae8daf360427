//! The crowd: ledges and posts, with walkers and fireballs among them. `docs/performance.md` describes it.

use std::fmt::Write;
use vblank::{Level, Options, Random, Simulation};

pub const TILE_PX: usize = 16;
pub const TICKS: u32 = 300;

#[derive(Clone, Copy)]
pub struct Member {
    pub x: usize,
    pub y: usize,
    pub size: usize,
    pub vx: f32,
    pub is_fireball: bool,
}

/// What the members are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actors {
    /// Plain `body` actors, which find each other and do nothing about it.
    Bodies,
    /// The same, with masks that meet nothing.
    LoneBodies,
    /// What games use: a `walker`, and an `enemy` that bounces. They animate, and turn at each other.
    /// The `fireball` class itself would not last, since it goes out at walls and off the screen.
    Stock,
}

impl Member {
    fn class_and_properties(&self, actors: Actors) -> (&'static str, String) {
        let (vx, speed) = (self.vx, self.vx.abs());
        let facing = if vx < 0.0 { "left" } else { "right" };
        let mask = if actors == Actors::LoneBodies { "mask=0" } else { "" };
        let body = format!("vx={vx} gravity=0.25 max_fall=4 on_wall=bounce {mask}");
        match (actors, self.is_fireball) {
            (Actors::Stock, false) => ("walker", format!("speed={speed} facing={facing}")),
            (Actors::Stock, true) => {
                ("enemy", format!("speed={speed} facing={facing} sprite=ember at_floor=bounce"))
            }
            (_, false) => ("body", body),
            (_, true) => ("body", body + " on_floor=bounce rebound=3"),
        }
    }
}

pub struct Crowd {
    pub columns: usize,
    pub rows: usize,
    /// Row by row.
    pub solid: Vec<bool>,
    pub members: Vec<Member>,
}

impl Crowd {
    pub fn of(count: usize) -> Crowd {
        let mut random = Random::new(1);
        let mut below = |limit: usize| random.below(limit as u32) as usize;
        let bands = ((24.0 * count as f64).sqrt() / 6.0).round() as usize;
        let rows = 6 * bands + 1;
        let columns = (24.0 * count as f64 / rows as f64).round() as usize;
        let is_laid =
            |at: usize| (at / columns).is_multiple_of(6) || [0, columns - 1].contains(&(at % columns));
        let mut solid: Vec<bool> = (0..columns * rows).map(is_laid).collect();
        for (band, span) in (1..=bands).flat_map(|band| (0..columns / 16).map(move |span| (band, span))) {
            let start = 6 * band * columns + 16 * span;
            let (gap, has_post, post) = (start + 2 + below(11), below(2) == 1, start + 1 + below(14));
            if band < bands {
                solid[gap..gap + 2].fill(false);
            }
            solid[post - columns] |= has_post && solid[post];
        }
        let member = |index: usize| {
            let is_fireball = index % 5 == 4;
            let (size, speed) = if is_fireball { (8, 4.0) } else { (14, 0.5) };
            let cells = |from: usize| (from - 1) / TILE_PX..=(from + size) / TILE_PX;
            loop {
                let [x, y] = [columns, rows].map(|cells| TILE_PX + below(TILE_PX * (cells - 2) - size));
                if cells(y).all(|row| cells(x).all(|column| !solid[row * columns + column])) {
                    return Member { x, y, size, vx: [-speed, speed][below(2)], is_fireball };
                }
            }
        };
        let members = (0..count).map(member).collect();
        Crowd { columns, rows, solid, members }
    }

    /// All walkers, standing on the same floors with no gaps or posts.
    pub fn on_flat_floors(count: usize) -> Crowd {
        let mut crowd = Crowd::of(count);
        for (at, is_solid) in crowd.solid.iter_mut().enumerate() {
            let (row, column) = (at / crowd.columns, at % crowd.columns);
            *is_solid = row.is_multiple_of(6) || [0, crowd.columns - 1].contains(&column);
        }
        for member in &mut crowd.members {
            let y = (member.y + 1).next_multiple_of(6 * TILE_PX) - 14;
            let x = member.x.min(TILE_PX * (crowd.columns - 1) - 15);
            *member = Member { x, y, size: 14, vx: member.vx.signum() / 2.0, is_fireball: false };
        }
        crowd
    }

    /// As an ordinary Tiled map.
    pub fn tmx(&self, actors: Actors) -> String {
        let mut objects = String::new();
        for (member @ Member { x, y, size, .. }, id) in self.members.iter().zip(1..) {
            let (class, properties) = member.class_and_properties(actors);
            let properties: String = (properties.split_whitespace().filter_map(|pair| pair.split_once('=')))
                .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
                .collect();
            writeln!(objects, r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{size}" height="{size}"><properties>{properties}</properties></object>"#).unwrap();
        }
        let cells: Vec<_> = self.solid.iter().map(|is_solid| if *is_solid { "1" } else { "0" }).collect();
        let size = format!(r#"width="{}" height="{}""#, self.columns, self.rows);
        format!(
            r#"<map {size} tilewidth="16" tileheight="16">
<properties><property name="player" value="false"/><property name="wake" value="all"/></properties>
<tileset firstgid="1" source="../sprites/terrain/meadow.tsx"/>
<layer name="solid" {size}><data encoding="csv">{}</data></layer><objectgroup>{objects}</objectgroup></map>"#,
            cells.join(",")
        )
    }

    pub fn start(&self, actors: Actors) -> Simulation {
        let level = Level::from_tmx("crowd", &self.tmx(actors)).unwrap();
        Simulation::new(&vblank::game::stock(), level, Options::default()).unwrap()
    }
}

/// The sum of every actor's x and y, in 1/256 px.
pub fn checksum(run: &Simulation) -> i64 {
    run.actors()
        .map(|actor| actor.body().bounds().min)
        .map(|at| (i64::from(at.x.raw()) + i64::from(at.y.raw())) / 16)
        .sum()
}
