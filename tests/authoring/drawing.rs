//! Each feature of Tiled's picture.

use crate::support::{Folder, TILESET, differing, layer, map, objects, sheet, tileset_with};
use image::Rgba;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// A 4x4 map, a pixel of it, and the pixel of the sheet that it must show.
struct Case {
    name: &'static str,
    map: String,
    at: [u32; 2],
    shows: [u32; 2],
}

fn cell(id: u32) -> String {
    layer("a", &["....", ".7..", "....", "...."]).replace('7', &id.to_string())
}

fn cases() -> Vec<Case> {
    let case = |name, parts: &[&str], at, shows| Case { name, map: map([4, 4], parts), at, shows };
    let object = |attributes: &str| objects("o", &format!(r#"<object id="1" x="32" y="32" {attributes}/>"#));
    let tall = TILESET
        .replace(r#"tileheight="16""#, r#"tileheight="32""#)
        .replace(r#"tilecount="4""#, r#"tilecount="2""#);
    let spaced = TILESET.replace(r#"16" tileheight="16""#, r#"12" tileheight="12" margin="2" spacing="4""#);
    let aligned = TILESET.replace("<tileset", r#"<tileset objectalignment="center""#);
    let collection = r#"<tileset firstgid="1" tilewidth="32" tileheight="32" columns="0"><tile id="5"><image source="sheet.png"/></tile></tileset>"#;
    let grouped = format!(
        r#"<group offsetx="3" offsety="4">{}</group>"#,
        cell(1).replace("<layer", r#"<layer offsetx="2""#)
    );
    let picture = r#"<imagelayer offsetx="40" repeatx="1"><image source="sheet.png"/></imagelayer>"#;
    let animated =
        tileset_with(r#"<tile id="0"><animation><frame tileid="3" duration="99"/></animation></tile>"#);
    vec![
        case("flipped across", &[TILESET, &cell(1 | FLIP_X)], [17, 18], [14, 2]),
        case("flipped down", &[TILESET, &cell(1 | FLIP_Y)], [17, 18], [1, 13]),
        case("turned", &[TILESET, &cell(1 | DIAGONAL | FLIP_X)], [17, 18], [2, 14]),
        case("tall", &[&tall, &cell(2)], [17, 2], [17, 2]),
        case("tall and turned", &[&tall, &cell(1 | DIAGONAL)], [46, 18], [2, 30]),
        case("margin and spacing", &[&spaced, &cell(4)], [16, 20], [18, 18]),
        case("tile offset", &[&tileset_with(r#"<tileoffset x="3" y="-2"/>"#), &cell(1)], [19, 14], [0, 0]),
        case("collection", &[collection, &cell(6)], [40, 5], [24, 5]),
        case("animated", &[&animated, &cell(1)], [16, 16], [16, 16]),
        case("offset group", &[TILESET, &grouped], [21, 20], [0, 0]),
        case("offset repeating image", &[picture], [9, 3], [1, 3]),
        case("object with no size", &[TILESET, &object(r#"gid="2""#)], [33, 17], [17, 1]),
        case("centred object", &[&aligned, &object(r#"gid="1" width="16" height="16""#)], [24, 24], [0, 0]),
        case("stretched object", &[TILESET, &object(r#"gid="1" width="32" height="32""#)], [37, 7], [2, 3]),
        case(
            "turned object",
            &[TILESET, &object(r#"gid="1" width="16" height="16" rotation="90""#)],
            [47, 33],
            [1, 0],
        ),
        case("flipped object", &[TILESET, &object(&format!(r#"gid="{}""#, 1 | FLIP_X))], [32, 16], [15, 0]),
    ]
}

#[test]
fn each_feature_puts_the_right_pixel_in_the_right_place() {
    let folder = Folder::new();
    for Case { name, map, at: [x, y], shows } in cases() {
        let drawn = folder.write("map.tmx", map).render("map.tmx");
        assert_eq!(drawn[(x, y)], sheet()[(shows[0], shows[1])], "{name}");
    }
}

fn coloured() -> [(String, [u8; 4]); 4] {
    let with = |attributes: &str| cell(1).replace("<layer", &format!("<layer {attributes}"));
    [
        (map([4, 4], &[TILESET, &with(r##"tintcolor="#ff8000""##)]), [16, 8, 0, 255]),
        (
            map([4, 4], &[TILESET, &format!(r#"<group opacity="0.5">{}</group>"#, with(r#"opacity="0.5""#))]),
            [16, 16, 100, 64],
        ),
        (map([4, 4], &[TILESET, &format!(r#"<group visible="0">{}</group>"#, cell(1))]), [0; 4]),
        (map([4, 4], &[&TILESET.replace("<image", r#"<image trans="101064""#), &cell(1)]), [0; 4]),
    ]
}

#[test]
fn tint_opacity_and_colour_keys_apply() {
    let folder = Folder::new();
    for (map, colour) in coloured() {
        assert_eq!(folder.write("map.tmx", &map).render("map.tmx")[(18, 18)], Rgba(colour), "{map}");
    }
}

fn infinite() -> String {
    let chunks = r#"<layer width="4" height="4"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">0,1</chunk>
        <chunk x="16" y="16" width="1" height="1">2</chunk><chunk x="64" y="0" width="1" height="1">0</chunk></data></layer>"#;
    map([4, 4], &[TILESET, chunks]).replace("<map", r#"<map infinite="1""#)
}

#[test]
fn an_infinite_map_covers_the_blocks_that_hold_tiles() {
    let drawn = Folder::new().write("map.tmx", infinite()).render("map.tmx");
    assert_eq!(drawn.dimensions(), (48 * 16, 32 * 16));
    assert_eq!([drawn[(240, 0)], drawn[(512, 256)]], [sheet()[(0, 0)], sheet()[(16, 0)]]);
}

#[test]
fn objects_can_be_left_out() {
    let folder = Folder::new();
    folder.write("map.tmx", map([1, 1], &[TILESET, &objects("o", r#"<object gid="1" y="16"/>"#)]));
    assert_eq!(folder.render("map.tmx")[(0, 0)], sheet()[(0, 0)]);
    folder.vblank(&["render", "map.tmx", "-o", "bare.png", "--no-objects"]).succeeded();
    assert!(folder.picture("bare.png").pixels().all(|pixel| pixel[3] == 0));
}

#[test]
#[ignore = "needs Tiled"]
fn each_feature_matches_tiled_in_every_pixel() {
    let folder = Folder::new();
    // The rasterizer grows its picture for a layer's offset.
    let fair = cases().into_iter().filter(|case| !case.name.starts_with("offset")).map(|case| case.map);
    for map in fair.chain(coloured().map(|(map, _)| map)).chain([infinite()]) {
        folder
            .write("map.tmx", &map)
            .run("tmxrasterizer", &["--no-smoothing", "map.tmx", "tiled.png"])
            .succeeded();
        assert_eq!(differing(&folder.render("map.tmx"), &folder.picture("tiled.png")), 0, "{map}");
    }
}
