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

    /// As an ordinary Tiled map. Without `meets`, the bodies' masks are empty, so that they meet only terrain.
    pub fn tmx(&self, meets: bool) -> String {
        let mut objects = String::new();
        for (index, Member { x, y, size, vx, is_fireball }) in self.members.iter().enumerate() {
            let mut properties = vec![
                ("vx", vx.to_string()),
                ("gravity", "0.25".into()),
                ("max_fall", "4".into()),
                ("on_wall", "bounce".into()),
            ];
            properties.extend(
                is_fireball
                    .then(|| [("on_floor", "bounce".into()), ("rebound", "3".into())])
                    .into_iter()
                    .flatten(),
            );
            properties.extend((!meets).then(|| ("mask", "0".into())));
            let properties: String = properties
                .iter()
                .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
                .collect();
            let id = index + 1;
            writeln!(objects, r#"<object id="{id}" type="body" x="{x}" y="{y}" width="{size}" height="{size}"><properties>{properties}</properties></object>"#).unwrap();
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

    pub fn start(&self, meets: bool) -> Simulation {
        let level = Level::from_tmx("crowd", &self.tmx(meets)).unwrap();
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
