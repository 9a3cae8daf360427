//! What newer versions of Tiled write, and what its projects define.

use crate::inference::{SIZE, START, floor, resting, row};
use crate::support::{Folder, TILESET, actor, foot, map, objects, properties, tileset_with};
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

/// The height at which a small box that is dropped at `x` comes to rest.
fn landing(folder: &Folder, parts: &[&str], x: u32) -> f64 {
    let falls = properties(&[("gravity", "float", "0.5")]);
    let probe = objects(
        "p",
        &format!(r#"<object id="99" type="body" x="{x}" width="2" height="2">{falls}</object>"#),
    );
    let scene = properties(&[("player", "bool", "false"), ("wake", "string", "all")]);
    folder.write(
        "map.tmx",
        map(SIZE, &[&[&scene, &floor("solid"), &probe].map(String::as_str), parts].concat()),
    );
    foot(actor(&folder.play("map.tmx", "none:60"), "body"))[1]
}

fn json_map(layers: Value) -> String {
    json!({"type": "map", "width": 8, "height": 6, "tilewidth": 16, "tileheight": 16, "layers": layers})
        .to_string()
}

#[test]
fn a_capsule_has_round_ends_and_a_flat_middle() {
    let folder = Folder::new();
    for placed in
        [r#"x="16" y="32" width="96" height="32""#, r#"x="112" y="32" width="32" height="96" rotation="90""#]
    {
        let capsule = objects("o", &format!(r#"<object id="1" type="solid" {placed}><capsule/></object>"#));
        assert_eq!([32, 63, 94].map(|x| landing(&folder, &[TILESET, &capsule], x)), [32.0; 3], "{placed}");
        assert!(landing(&folder, &[TILESET, &capsule], 16) > 38.0, "{placed}");
    }
    let shapes = json!([
        {"type": "solid", "x": 16, "y": 32, "width": 96, "height": 32, "capsule": true},
        {"type": "solid", "y": 80, "width": 128, "height": 16},
        {"type": "player", "x": 12, "y": 16},
    ]);
    folder.write("map.tmj", json_map(json!([{"type": "objectgroup", "objects": shapes}])));
    assert!(foot(actor(&folder.play("map.tmj", "none:60"), "player"))[1] > 38.0);
}

#[test]
fn every_blend_mode_gives_the_standards_colour() {
    let folder = Folder::new();
    RgbaImage::from_pixel(16, 16, Rgba([51, 204, 0, 255])).save(folder.path("under.png")).unwrap();
    RgbaImage::from_pixel(16, 16, Rgba([153, 102, 255, 255])).save(folder.path("over.png")).unwrap();
    let tileset =
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="over.png"/></tileset>"#;
    let under = r#"<imagelayer><image source="under.png"/></imagelayer>"#;
    // Worked by hand from 0.6, 0.4 and 1 on 0.2, 0.8 and 0.
    for (mode, [red, green, blue]) in [
        ("normal", [153, 102, 255]),
        ("add", [204, 255, 255]),
        ("multiply", [31, 82, 0]),
        ("screen", [173, 224, 255]),
        ("overlay", [61, 194, 0]),
        ("darken", [51, 102, 0]),
        ("lighten", [153, 204, 255]),
        ("color-dodge", [128, 255, 0]),
        ("color-burn", [0, 128, 0]),
        ("hard-light", [92, 163, 255]),
        ("soft-light", [64, 196, 0]),
        ("difference", [102, 102, 255]),
        ("exclusion", [143, 143, 255]),
    ] {
        for over in [
            format!(r#"<imagelayer mode="{mode}"><image source="over.png"/></imagelayer>"#),
            format!(r#"<group mode="{mode}"><layer><data encoding="csv">1</data></layer></group>"#),
            format!(
                r#"<objectgroup mode="{mode}"><object gid="1" y="16" width="24" height="24" rotation="5"/></objectgroup>"#
            ),
        ] {
            let Rgba(seen) = *folder
                .write("map.tmx", map([1, 1], &[tileset, under, &over]))
                .render("map.tmx")
                .get_pixel(8, 8);
            assert!(
                seen.iter().zip([red, green, blue, 255]).all(|(a, b)| a.abs_diff(b) <= 1),
                "{over}: {seen:?}"
            );
        }
    }
}

#[test]
fn an_objects_opacity_multiplies_its_layers_and_comes_from_its_template() {
    let folder = Folder::new();
    folder.write("faint.tx", format!(r#"<template>{TILESET}<object gid="1" opacity="0.25"/></template>"#));
    let things = r#"<object gid="1" y="16" opacity="0.5"/><object template="faint.tx" x="16" y="16"/>"#;
    let layer = objects("o", things).replace("<objectgroup", r#"<objectgroup opacity="0.5""#);
    let picture = folder.write("map.tmx", map([2, 1], &[TILESET, &layer])).render("map.tmx");
    assert_eq!([8, 24].map(|x| picture.get_pixel(x, 8)[3]), [64, 32]);
}

#[test]
fn text_is_aligned_and_wraps_only_if_asked_to() {
    let folder = Folder::new();
    let inked = |width: u32, attributes: &str| {
        let text = format!(r#"<object width="{width}" height="96"><text {attributes}>HH HH</text></object>"#);
        let picture = folder.write("map.tmx", map(SIZE, &[&objects("o", &text)])).render("map.tmx");
        let inked = || picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
        [inked().map(|it| it.0).max().unwrap(), inked().map(|it| it.1).max().unwrap()]
    };
    let [right, bottom] = inked(128, "");
    assert_eq!(inked(128, r#"halign="right" valign="bottom""#), [right + 88, bottom + 86]);
    assert_eq!(inked(128, r#"halign="center" valign="center""#), [right + 44, bottom + 43]);
    assert_eq!(inked(24, ""), [right, bottom]);
    assert_eq!(inked(24, r#"wrap="1""#), [right - 24, bottom + 10]);
}

#[test]
fn a_tile_that_keeps_its_proportions_is_solid_only_where_it_is_drawn() {
    let folder = Folder::new();
    let stretched = objects("o", r#"<object gid="2" y="48" width="128" height="16"/>"#);
    for shapes in ["", r#"<objectgroup><object width="16" height="16"/></objectgroup>"#] {
        let tileset = tileset_with(&format!(r#"<tile id="1" type="solid">{shapes}</tile>"#))
            .replace("<tileset", r#"<tileset fillmode="preserve-aspect-fit""#);
        assert_eq!([50, 60, 74].map(|x| landing(&folder, &[&tileset, &stretched], x)), [80.0, 32.0, 80.0]);
    }
    let narrow = r#"<tileset firstgid="9" tilewidth="16" tileheight="32" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <image source="sheet.png"/><tile id="0" type="solid"><objectgroup><object width="16" height="32"/></objectgroup></tile></tileset>"#;
    let painted = row("a", 2, ".9......");
    assert_eq!([17, 23].map(|x| landing(&folder, &[TILESET, narrow, &painted], x)), [80.0, 32.0]);
}

#[test]
fn a_word_on_a_collision_shape_makes_it_that_terrain() {
    let folder = Folder::new();
    let low = START.replace("16", "80");
    let flagged = properties(&[("oneway", "bool", "true")]);
    for shapes in [
        r#"<object type="oneway" width="16" height="4"/>"#.to_owned(),
        r#"<object class="OneWayLedge" width="16" height="4"/>"#.to_owned(),
        format!(r#"<object width="16" height="4">{flagged}</object>"#),
    ] {
        let tileset = tileset_with(&format!(r#"<tile id="1"><objectgroup>{shapes}</objectgroup></tile>"#));
        for ledge in [row("solid", 3, "22222222"), row("a", 3, "22222222")] {
            folder.write("map.tmx", map(SIZE, &[&tileset, &floor("solid"), &ledge, &low]));
            assert_eq!(
                resting(&folder.play("map.tmx", "none:5 a:30 none:60")),
                Some([24.0, 48.0]),
                "{shapes}"
            );
        }
    }
}

#[test]
fn shapes_in_one_tile_may_be_different_terrain() {
    let folder = Folder::new();
    let shapes = r#"<object type="water" width="16" height="10"/><object y="10" width="16" height="6"/>"#;
    let tileset = tileset_with(&format!(r#"<tile id="1"><objectgroup>{shapes}</objectgroup></tile>"#));
    for placed in [row("a", 2, ".2......"), objects("o", r#"<object gid="2" x="16" y="48"/>"#)] {
        assert_eq!(landing(&folder, &[&tileset, &placed], 20), 42.0, "{placed}");
    }
}

#[test]
fn a_groups_class_and_properties_reach_its_layers() {
    let (folder, ledge) = (Folder::new(), row("a", 2, "11111111"));
    let flagged = properties(&[("solid", "bool", "true")]);
    for group in [
        format!(r#"<group class="solid">{ledge}</group>"#),
        format!("<group>{flagged}<group>{ledge}</group></group>"),
    ] {
        assert_eq!(landing(&folder, &[TILESET, &group], 20), 32.0, "{group}");
    }
}

/// Whether the player gets past two gates, after meeting object 5 where it starts.
fn passes_both_gates(folder: &Folder, map: &str) -> bool {
    foot(actor(&folder.play(map, "none:60 right:100"), "player"))[0] > 104.0
}

#[test]
fn a_list_of_targets_opens_every_gate() {
    let folder = Folder::new();
    let gates = r#"<object id="2" type="gate" x="64" width="8" height="80"/><object id="3" type="gate" x="96" width="8" height="80"/>"#;
    let list = r#"<properties><property name="target" type="list"><item type="object" value="2"/><item type="object" value="3"/></property></properties>"#;
    let still = list.replace("</properties>", r#"<property name="moves" value="still"/></properties>"#);
    let numbered = properties(&[("target", "object", "2"), ("target4", "object", "3")]);
    let first = properties(&[("target", "object", "2")]);
    for (class, targets, passes) in [
        ("switch", list, true),
        ("pickup", list, true),
        ("enemy", &still, true),
        ("switch", &numbered, true),
        ("switch", &first, false),
    ] {
        let opener = format!(
            r#"<object id="5" type="{class}" x="16" y="64" width="16" height="16">{targets}</object>"#
        );
        folder.write(
            "map.tmx",
            map(SIZE, &[TILESET, &floor("solid"), START, &objects("g", &[gates, &opener].concat())]),
        );
        assert_eq!(passes_both_gates(&folder, "map.tmx"), passes, "{opener}");
    }
    let list = json!([{"name": "target", "type": "list", "value": [{"type": "object", "value": 2}, {"type": "object", "value": 3}]}]);
    let things = json!([
        {"id": 1, "type": "player", "x": 24, "y": 80},
        {"id": 2, "type": "gate", "x": 64, "width": 8, "height": 80},
        {"id": 3, "type": "gate", "x": 96, "width": 8, "height": 80},
        {"id": 4, "type": "solid", "y": 80, "width": 128, "height": 16},
        {"id": 5, "type": "switch", "x": 16, "y": 64, "width": 16, "height": 16, "properties": list},
    ]);
    folder.write("map.tmj", json_map(json!([{"type": "objectgroup", "objects": things}])));
    assert!(passes_both_gates(&folder, "map.tmj"));
}

#[test]
fn dormant_text_and_pictures_appear_when_they_are_switched_on() {
    let folder = Folder::new();
    RgbaImage::from_pixel(16, 16, Rgba([1, 2, 3, 255])).save(folder.path("ink.png")).unwrap();
    let ink = r#"<tileset firstgid="9" tilewidth="16" tileheight="16"><image source="ink.png"/></tileset>"#;
    let (dormant, target) =
        (properties(&[("dormant", "bool", "true")]), properties(&[("target", "object", "2")]));
    let switch =
        format!(r#"<object id="3" type="switch" x="64" y="64" width="16" height="16">{target}</object>"#);
    for secret in [
        format!(r##"<object id="2" y="40">{dormant}<text color="#010203">SECRET</text></object>"##),
        format!(r#"<object id="2" gid="9" type="scenery" y="56">{dormant}</object>"#),
    ] {
        folder.write(
            "map.tmx",
            map(SIZE, &[TILESET, ink, &floor("solid"), START, &objects("s", &(secret + &switch))]),
        );
        let shows_after = |input| {
            folder.vblank(&["run", "map.tmx", "--input", input, "--shot", "shot.png"]).succeeded();
            folder.picture("shot.png").pixels().any(|pixel| pixel.0 == [1, 2, 3, 255])
        };
        assert_eq!(["none:90", "right:90"].map(shows_after), [false, true]);
    }
}

/// How far a walker with `stated` properties has gone after 10 ticks.
fn walked(folder: &Folder, stated: &str) -> f64 {
    let walker = objects("w", &format!(r#"<object id="2" type="walker" x="80" y="80">{stated}</object>"#));
    folder.write("map.tmx", map(SIZE, &[TILESET, &floor("solid"), START, &walker]));
    foot(actor(&folder.play("map.tmx", "none:10"), "walker"))[0] - 80.0
}

#[test]
fn an_enum_saved_as_a_number_means_its_name() {
    let folder = Folder::new();
    let way = json!({"name": "Way", "type": "enum", "storageType": "int", "values": ["Up, or down", "Left", "Right"]});
    folder.write("game.tiled-project", json!({"propertyTypes": [way]}).to_string());
    let numbered = |name: &str, number: u32| {
        format!(
            r#"<properties><property name="{name}" type="int" propertytype="Way" value="{number}"/></properties>"#
        )
    };
    assert!(walked(&folder, &numbered("facing", 1)) < 0.0);
    assert!(walked(&folder, &numbered("facing", 2)) > 0.0);
    assert_eq!(walked(&folder, &numbered("speed", 2)), -20.0, "where a number is wanted, it is still one");

    let member = json!({"name": "facing", "type": "int", "propertyType": "Way", "value": 2});
    let class = json!({"name": "walker", "type": "class", "useAs": ["object"], "members": [member]});
    folder.write("game.tiled-project", json!({"propertyTypes": [class, way]}).to_string());
    assert!(walked(&folder, "") > 0.0);
}

#[test]
fn the_object_types_file_outranks_the_project_as_in_tiled() {
    let folder = Folder::new();
    let class = json!({"name": "walker", "type": "class", "members": [{"name": "speed", "type": "float", "value": 1}]});
    folder.write("game.tiled-project", json!({"propertyTypes": [class]}).to_string());
    assert_eq!(walked(&folder, ""), -10.0);
    folder.write(
        "game.tiled-project",
        json!({"propertyTypes": [class], "objectTypesFile": "types.xml"}).to_string(),
    );
    let types = r#"<objecttypes><objecttype name="walker"><property name="speed" type="float" default="2"/></objecttype></objecttypes>"#;
    assert_eq!(walked(folder.write("types.xml", types), ""), -20.0);
}
