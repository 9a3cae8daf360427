//! Shaped tiles are shared among their cells, and act as the same shapes drawn one by one.

use crate::common::sketch::{Sketch, play};
use std::sync::Arc;
use vblank::collide::Material;
use vblank::{Aabb, Level, Options, Random, Simulation};

const SHAPES: [&str; 3] = [
    r#"<object id="1" x="X" y="Y"><polygon points="0,16 16,0 16,16"/></object>"#,
    r#"<object id="1" x="X" y="Y" width="6" height="9"/>"#,
    // It reaches into the cells around.
    r#"<object id="1" x="X" y="Y"><polygon points="-20,4 30,-9 12,25"/></object>"#,
];

fn shape(tile: usize, [x, y]: [usize; 2]) -> String {
    SHAPES[tile].replace('X', &x.to_string()).replace('Y', &y.to_string())
}

/// A square map whose `cells` are 0, or one more than an index into [`SHAPES`].
fn tmx(kind: &str, cells: &[usize], objects: &str) -> String {
    let side = cells.len().isqrt();
    let tile = |id| format!(r#"<tile id="{id}"><objectgroup>{}</objectgroup></tile>"#, shape(id, [0, 0]));
    let tiles: String = (0..SHAPES.len()).map(tile).collect();
    let cells: Vec<_> = cells.iter().map(usize::to_string).collect();
    format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
<properties><property name="player" value="false"/></properties>
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="../sprites/terrain/meadow.png"/>{tiles}</tileset>
<layer name="{kind}" width="{side}" height="{side}"><data encoding="csv">{}</data></layer>
<objectgroup name="{kind}">{objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

fn start(level: impl Into<Arc<Level>>) -> Simulation {
    Simulation::new(&vblank::game::stock(), level, Options::default()).unwrap()
}

#[test]
fn a_shaped_cell_takes_a_few_bytes() {
    const SIDE: usize = 512;
    for (kind, tile) in [("solid", 1), ("ladder", 2)] {
        let level = Arc::new(Level::from_tmx("slopes", &tmx(kind, &vec![tile; SIDE * SIDE], "")).unwrap());
        let bytes = allocation_counter::measure(|| drop(start(level))).bytes_max as usize;
        assert!(bytes < 12 * SIDE * SIDE, "{kind}: {} bytes a cell", bytes / (SIDE * SIDE));
    }
}

#[test]
fn shaped_tiles_act_as_the_same_shapes_drawn_as_objects() {
    const SIDE: usize = 24;
    let mut random = Random::new(7);
    for kind in ["solid", "ladder", "oneway"] {
        let cells: Vec<_> = (0..SIDE * SIDE).map(|_| (random.below(12) as usize).saturating_sub(8)).collect();
        let mut objects = String::new();
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| **cell > 0) {
            let object = shape(cell - 1, [index % SIDE * 16, index / SIDE * 16]);
            objects += &object.replace(r#"id="1""#, &format!(r#"id="{}""#, index + 1));
        }
        let maps = [tmx(kind, &cells, ""), tmx(kind, &vec![0; cells.len()], &objects)];
        let [tiled, drawn] = maps.map(|map| start(Level::from_tmx("shapes", &map).unwrap()));
        let mut met = 0;
        for _ in 0..5000 {
            let [x, y, width, height] =
                [(-30, 400), (-30, 400), (1, 20), (1, 20)].map(|(low, high)| random.between(low, high));
            let (area, way) = (
                Aabb::int(x, y, width, height),
                vblank::Vec2::int(random.between(-40, 40), random.between(-40, 40)),
            );
            assert_eq!(tiled.material_in(area), drawn.material_in(area), "{kind} {area:?}");
            assert_eq!(tiled.move_end(area, way), drawn.move_end(area, way), "{kind} {area:?} {way:?}");
            met += usize::from(tiled.material_in(area) != Material::NONE);
        }
        assert!((1000..4500).contains(&met), "{met}");
    }
}

#[test]
fn overhanging_tiles_are_found_however_many_there_are() {
    const SIDE: usize = 512;
    let cells: Vec<_> = (0..SIDE * SIDE)
        .map(|index| if index < SIDE * 200 || index == SIDE * 400 + 9 { 3 } else { 0 })
        .collect();
    let run = start(Level::from_tmx("wide", &tmx("solid", &cells, "")).unwrap());
    let is_solid = |x, y| run.material_at(vblank::Vec2::int(9 * 16 + x, 400 * 16 + y)).is_solid();
    assert!(is_solid(-17, 4) && is_solid(27, -7) && is_solid(11, 23));
    assert!(!is_solid(-21, 4) && !is_solid(27, 10));
}

#[derive(Clone)]
struct Digger {}
vblank::state!(Digger {});

impl vblank::Rules for Digger {
    fn update(&mut self, scene: &mut vblank::Scene) {
        scene.replace_tile(vblank::Vec2::int(30, 14), None);
    }
}

#[test]
fn removing_a_shaped_tile_leaves_its_like_and_can_be_undone() {
    let game = vblank::game::stock().with_rules(Digger {});
    let mut run = Simulation::new(&game, Sketch::new(&["///"]).level(), Options::default()).unwrap();
    let solids =
        |run: &Simulation| [14, 30, 46].map(|x| run.material_at(vblank::Vec2::int(x, 14)).is_solid());
    let before = run.snapshot();
    play(&mut run, "none:1");
    assert_eq!(solids(&run), [true, false, true]);
    run.restore(&before);
    assert_eq!(solids(&run), [true; 3]);
}
