//! Broken files, and files past a limit.

use crate::forms::{encoded, with_data};
use crate::support::{Folder, TILESET, map, objects};
use flate2::{Compression, read::ZlibEncoder};
use std::io::Read;

fn assert_refused(folder: &Folder, text: &str, cause: &str) {
    folder.write("bad.tmx", text);
    for command in [
        &["render", "bad.tmx", "-o", "bad.png"][..],
        &["check", "bad.tmx"],
        &["run", "bad.tmx", "--ticks", "1"],
    ] {
        folder.vblank(command).assert_says(1, &["bad.tmx", cause]);
    }
    assert!(!folder.path("bad.png").exists());
}

#[test]
fn broken_maps_are_refused_with_their_cause() {
    let folder = Folder::new();
    folder
        .write("cycle.tx", r#"<template><object template="cycle.tx"/></template>"#)
        .write("text.png", "text");
    let good = with_data(r#"<data encoding="csv">1,2,3,4</data>"#);
    let holding = |object: &str| map([2, 2], &[&objects("things", object)]);
    for (text, cause) in [
        (String::new(), "empty"),
        ("hello".into(), "neither XML nor JSON"),
        (TILESET.into(), "not a Tiled map"),
        (good[..good.len() - 20].into(), "cut short"),
        (r#"{"width":2,"layers":["#.into(), "cut short"),
        (good.replace("orthogonal", "isometric"), "isometric"),
        (good.replace("orthogonal", "hexagonal"), "hexagonal"),
        (good.replace("3,4", "3"), "too short"),
        (good.replace("3,4", "3,4,1"), "too long"),
        (good.replace("3,4", "3,x"), "not a tile id"),
        (good.replace("csv", "base64"), "base64"),
        (with_data(&encoded("zlib", &b"not zlib"[..])), "zlib tile data is broken"),
        (good.replace(TILESET, ""), "no tileset"),
        (good.replace("sheet.png", "gone.png"), "gone.png"),
        (good.replace("sheet.png", "text.png"), "text.png"),
        (good.replace(r#"tilewidth="16""#, r#"tilewidth="0""#), "tilewidth"),
        (good.replace("columns=", r#"margin="4294967295" columns="#), "margin"),
        (holding(r#"<object id="7" x="nan"/>"#), r#"bad.tmx:2, layer "things", object 7"#),
        (holding(r#"<object template="gone.tx"/>"#), "gone.tx"),
        (holding(r#"<object template="cycle.tx"/>"#), "cycle"),
    ] {
        assert_refused(&folder, &text, cause);
    }
}

#[test]
fn maps_past_a_limit_are_refused() {
    let folder = Folder::new();
    image::GrayImage::new(40_000, 1).save(folder.path("wide.png")).unwrap();
    let zeros = ZlibEncoder::new(std::io::repeat(0).take(1 << 24), Compression::fast());
    let many = (0..1100).map(|it| format!(r#"<property name="p{it}"/>"#)).collect::<String>();
    let far_apart = r#"<layer><data encoding="csv"><chunk x="-9000" y="-9000" width="1" height="1">1</chunk>
        <chunk x="9000" y="9000" width="1" height="1">1</chunk></data></layer>"#;
    for (text, cause) in [
        (map([10_000, 10_000], &[]), "the limit is 16777216"),
        (map([20_000, 1], &[]), "limit of 250000 px"),
        (map([1, 1], &[TILESET, far_apart]).replace("<map", r#"<map infinite="1""#), "the limit is 16777216"),
        (with_data(&encoded("zlib", zeros)), "too long"),
        (map([2, 2], &[&"<group>".repeat(1000), &"</group>".repeat(1000)]), "nested deeper"),
        (format!(r#"{{"layers":{}"#, "[".repeat(1000)), "nested deeper"),
        (map([2, 2], &[&"<group/>".repeat(5000)]), "limit of 4096"),
        (map([2, 2], &[&TILESET.repeat(600)]), "more tilesets"),
        (map([2, 2], &[&TILESET.replace("sheet.png", "wide.png")]), "limit of 32768 px"),
        (map([2, 2], &[&format!("<properties>{many}</properties>")]), "more properties"),
        (map([2, 2], &[&objects("a", r#"<object x="1e9"/>"#)]), "outside the limits"),
    ] {
        assert_refused(&folder, &text, cause);
    }
    std::fs::File::create(folder.path("huge.tmx")).unwrap().set_len(200 << 20).unwrap();
    folder.vblank(&["check", "huge.tmx"]).assert_says(1, &["huge.tmx", "limit of 128 MB"]);
}

#[test]
fn a_picture_too_large_to_hold_is_refused() {
    let folder = Folder::new();
    folder.write("big.tmx", map([4000, 4000], &[]));
    folder
        .vblank(&["render", "big.tmx", "-o", "big.png"])
        .assert_says(1, &["big.tmx", "64000x64000", "limit"]);
}
