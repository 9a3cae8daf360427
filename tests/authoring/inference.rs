//! Maps that mark things as other engines do.

use crate::support::{Folder, TILESET, actor, foot, layer, map, objects, properties, tileset_with};
use serde_json::Value;

pub const SIZE: [usize; 2] = [8, 6];
const NOTHING: &str = "........";
pub const START: &str = r#"<objectgroup name="o"><object id="1" type="player" x="24" y="16"/></objectgroup>"#;
const FLOOR_Y: f64 = 80.0;

/// A layer with one row of tiles.
pub fn row(name: &str, at: usize, tiles: &str) -> String {
    let mut rows = [NOTHING; SIZE[1]];
    rows[at] = tiles;
    layer(name, &rows)
}

pub fn floor(name: &str) -> String {
    row(name, 5, "11111111")
}

fn play(parts: &[&str], input: &str) -> Value {
    Folder::new().write("map.tmx", map(SIZE, parts)).play("map.tmx", input)
}

/// Where the player comes to rest, if anywhere.
pub fn resting(summary: &Value) -> Option<[f64; 2]> {
    let player = (summary["outcome"] == "playing").then(|| actor(summary, "player"))?;
    (player["grounded"] == true).then(|| foot(player))
}

fn height(parts: &[&str]) -> Option<f64> {
    resting(&play(parts, "none:90")).map(|[_, y]| y)
}

fn tile(id: u32, flags: &[&str]) -> String {
    let flags: Vec<_> = flags.iter().map(|flag| (*flag, "bool", "true")).collect();
    format!(r#"<tile id="{id}">{}</tile>"#, properties(&flags))
}

#[test]
fn ground_is_found_however_it_is_marked() {
    let (slab, unnamed) = (r#"<object id="2" y="80" width="128" height="16""#, floor("Tile Layer 1"));
    let cloud = row("Background", 2, "11111111");
    let shaped = r#"<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;
    let mut ways: Vec<[String; 2]> = vec![
        [tileset_with(&tile(0, &["collides"])), unnamed.clone()],
        [tileset_with(r#"<tile id="0" type="Collision"/>"#), unnamed.clone()],
        [tileset_with(shaped), unnamed.clone()],
        [TILESET.into(), unnamed.clone()],
        [TILESET.into(), format!(r#"<group name="Collisions">{}</group>"#, floor("a"))],
        [TILESET.into(), objects("o", &format!(r#"{slab} type="Wall"/>"#))],
        [
            TILESET.into(),
            objects("o", &format!("{slab}>{}</object>", properties(&[("collidable", "string", "true")]))),
        ],
    ];
    for name in ["collision", "Ground", "PLATFORMS", "Terrain 2", "Collidables", "surface", "geom"] {
        ways.push([TILESET.into(), floor(name)]);
        ways.push([TILESET.into(), objects(name, &format!("{slab}/>"))]);
    }
    for [tileset, ground] in ways {
        assert_eq!(height(&[&tileset, &cloud, &ground, START]), Some(FLOOR_Y), "{tileset} {ground}");
    }
}

#[test]
fn ground_is_only_a_picture_beside_a_collision_layer() {
    assert_eq!(height(&[TILESET, &row("Ground", 3, "11111111"), &floor("Collision"), START]), Some(FLOOR_Y));
}

#[test]
fn a_painted_sky_is_open() {
    let all =
        layer("Tile Layer 1", &["22222222", "22222222", "22222222", "22222332", "22222332", "11111111"]);
    assert_eq!(height(&[TILESET, &all, START]), Some(FLOOR_Y));
}

#[test]
fn one_ways_are_jumped_through_and_stood_on() {
    let low = START.replace("16", "80");
    let marked = tileset_with(&tile(1, &["jumpThrough"]));
    for (tileset, name) in [(TILESET, "Platforms"), (TILESET, "One Way"), (&marked, "Ground")] {
        let summary =
            play(&[tileset, &floor("Ground"), &row(name, 3, "22222222"), &low], "none:5 a:30 none:60");
        assert_eq!(resting(&summary), Some([24.0, 48.0]), "{name}");
    }
}

#[test]
fn hazards_hurt() {
    let marked = tileset_with(&tile(1, &["isSpike"]));
    let zone = r#"<object id="2" name="KillZone" x="64" y="64" width="16" height="16"/>"#;
    for (tileset, danger, outcome) in [
        (TILESET, row("Spikes", 4, "....2..."), "dead"),
        (TILESET, row("lava", 4, "....2..."), "dead"),
        (&marked, row("a", 4, "....2..."), "dead"),
        (TILESET, objects("o", zone), "dead"),
        (TILESET, row("Flowers", 4, "....2..."), "playing"),
    ] {
        assert_eq!(
            play(&[tileset, &floor("Ground"), &danger, START], "none:40 right:90")["outcome"],
            outcome,
            "{danger}"
        );
    }
}

#[test]
fn the_likeliest_start_wins() {
    let at = |x: u32, marks: &str| format!(r#"<object x="{x}" y="80" {marks}/>"#);
    let enemy = at(24, r#"name="Enemy Spawn""#);
    for starts in [
        objects(
            "o",
            &[enemy.as_str(), &at(40, r#"name="spawn""#), &at(88, r#"name="PlayerStart""#)].concat(),
        ),
        objects("o", &[enemy.as_str(), &at(88, r#"name="Spawn Point""#)].concat()),
        objects("o", &at(88, r#"class="Hero""#)),
        objects("Player", &at(88, "")),
        row("start", 4, ".....2.."),
    ] {
        let summary = play(&[TILESET, &floor("Ground"), &starts], "none:30");
        assert_eq!(resting(&summary), Some([88.0, FLOOR_Y]), "{starts}");
    }
}

#[test]
fn with_no_useful_start_the_player_stands_somewhere_safe() {
    let (ground, spikes) = (row("Ground", 5, "..111111"), row("Spikes", 4, "..22...."));
    let over_the_pit = objects("o", r#"<object name="start" x="8" y="16"/>"#);
    for start in ["", &over_the_pit] {
        let [x, y] = resting(&play(&[TILESET, &ground, &spikes, start], "none:60")).unwrap();
        assert!(x >= 72.0 && y == FLOOR_Y, "{x}, {y}");
    }
}

#[test]
fn an_exit_clears_the_level() {
    for exit in [r#"name="Level Exit" y="48" width="16" height="32""#, r#"type="finish" y="80""#] {
        let exit = objects("o", &format!(r#"<object x="96" {exit}/>"#));
        assert_eq!(play(&[TILESET, &floor("Ground"), &exit, START], "right:200")["outcome"], "cleared");
    }
}

#[test]
fn the_engines_own_words_are_not_second_guessed() {
    let body = objects("b", r#"<object id="9" type="body" x="100" width="8" height="8"/>"#);
    for name in ["Ground", "Tile Layer 1", "main"] {
        assert_eq!(
            height(&[TILESET, &row(name, 3, "11111111"), &floor("solid"), START]),
            Some(FLOOR_Y),
            "{name}"
        );
    }
    for name in ["collision", "Platforms", "spikes"] {
        assert_eq!(
            height(&[TILESET, &row(name, 3, "11111111"), &floor("Solid"), START, &body]),
            Some(FLOOR_Y),
            "{name}"
        );
    }
    assert_eq!(height(&[TILESET, &floor("decor"), START]), None);
    assert_eq!(height(&[TILESET, &floor("Tile Layer 1"), START, &body]), None);
}

#[test]
fn the_player_is_in_proportion_to_the_tiles() {
    let folder = Folder::new();
    let size = |tile_px: u32| {
        let text =
            map(SIZE, &[r#"<tileset firstgid="1" tilewidth="16" tileheight="16"/>"#, &floor("Ground")]);
        let summary = folder
            .write("map.tmx", text.replace("\"16\"", &format!("\"{tile_px}\"")))
            .play("map.tmx", "none:9");
        assert_eq!(resting(&summary).unwrap()[1], f64::from(5 * tile_px));
        actor(&summary, "player")["h"].as_f64().unwrap() / f64::from(tile_px)
    };
    assert_eq!([8, 32, 128].map(size), [size(16); 3]);
}

#[test]
fn what_was_inferred_is_said() {
    let folder = Folder::new();
    let things =
        objects("o", r#"<object id="4" name="Spawn" x="24" y="80"/><object id="5" type="shopkeeper"/>"#);
    folder.write("map.tmx", map(SIZE, &[TILESET, &floor("Ground"), &things]));
    let said = [r#"the layer "Ground" is `solid`"#, r#"object 4: "Spawn" is the `player`"#, "shopkeeper"];
    folder.vblank(&["check", "map.tmx"]).assert_says(0, &said);
}

#[test]
fn capitals_part_words_as_underscores_do() {
    let (low, ground, ledge) = (START.replace("16", "80"), floor("Ground"), row("Ground", 3, "22222222"));
    for word in ["OneWayLedge", "one_way_ledge", "isOneWayLedge"] {
        let shape = format!(r#"<object type="{word}" y="48" width="128" height="8"/>"#);
        for [tileset, ledge] in [
            [tileset_with(&format!(r#"<tile id="1" type="{word}"/>"#)), ledge.clone()],
            [tileset_with(&tile(1, &[word])), ledge.clone()],
            [TILESET.into(), ledge.replace(r#"name="Ground""#, &format!(r#"class="{word}""#))],
            [TILESET.into(), objects("o", &shape)],
        ] {
            let summary = play(&[&tileset, &ground, &ledge, &low], "none:5 a:30 none:60");
            assert_eq!(resting(&summary), Some([24.0, 48.0]), "{tileset} {ledge}");
        }
    }
}

#[test]
fn platforms_that_are_drawn_over_the_colliders_are_only_their_picture() {
    let drawn = layer("platforms", &[NOTHING, NOTHING, NOTHING, ".22.....", NOTHING, "11111111"]);
    for colliders in [floor("collision"), objects("colliders", r#"<object y="80" width="128" height="16"/>"#)]
    {
        assert_eq!(height(&[TILESET, &drawn, &colliders, START]), Some(FLOOR_Y));
        assert_eq!(height(&[TILESET, &row("platforms", 3, ".22....."), &colliders, START]), Some(48.0));
    }
}

#[test]
fn one_marked_shape_does_not_outrank_the_ground() {
    let marked = format!(
        r#"<object x="96" y="16" width="16" height="16" visible="0">{}</object>"#,
        properties(&[("collide", "bool", "true")])
    );
    let beside = format!(r#"<object y="80" width="128" height="16"/>{marked}"#);
    assert_eq!(height(&[TILESET, &objects("Ground", &beside), START]), Some(FLOOR_Y));
    for name in ["Ground", "Tile Layer 1", "Platforms"] {
        assert_eq!(height(&[TILESET, &floor(name), &objects("o", &marked), START]), Some(FLOOR_Y), "{name}");
    }
    let wall = objects("Collision", r#"<object x="112" width="16" height="80"/>"#);
    assert_eq!(height(&[TILESET, &floor("Ground"), &wall, START]), Some(FLOOR_Y));
}

#[test]
fn a_guessed_start_is_clear_of_the_goal_and_of_enemies() {
    let area = r#"x="0" y="48" width="48" height="32""#;
    for things in [
        format!(r#"<object name="exit" {area}/>"#),
        format!(r#"<object type="goal" {area}/><object name="spawn" x="24" y="80"/>"#),
        r#"<object type="goal" x="24" y="80"/>"#.to_owned(),
        r#"<object type="turret" x="24" y="80"/>"#.to_owned(),
    ] {
        let summary = play(&[TILESET, &floor("Ground"), &objects("o", &things)], "none:10");
        assert!(resting(&summary).is_some_and(|[x, _]| x >= 40.0), "{things}");
    }
}
