//! One map, saved in every way that Tiled and other tools save it.

use crate::support::{Folder, TILESET, map, sheet};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use image::{RgbaImage, imageops};
use std::io::Read;

const CSV: &str = r#"<data encoding="csv">4,3,0,1</data>"#;

pub fn with_data(data: &str) -> String {
    map([2, 2], &[TILESET, &format!(r#"<layer name="é" width="2" height="2">{data}</layer>"#)])
}

pub fn encoded(compression: &str, mut bytes: impl Read) -> String {
    let mut all = Vec::new();
    bytes.read_to_end(&mut all).unwrap();
    format!(r#"<data encoding="base64" compression="{compression}">{}</data>"#, BASE64_STANDARD.encode(all))
}

fn json(data: &str, tileset: &str) -> String {
    format!(
        r#"{{"width":2,"height":2,"tilewidth":16,"tileheight":16,"orientation":"orthogonal",
            "tilesets":[{{"firstgid":1,{tileset}}}],
            "layers":[{{"type":"tilelayer","name":"a","width":2,"height":2,{data}}}]}}"#
    )
}

/// A folder with the tilesets that the forms refer to, and each form with its name.
pub fn forms() -> (Folder, Vec<(&'static str, Vec<u8>)>) {
    let folder = Folder::new();
    let png = std::fs::read(folder.path("sheet.png")).unwrap();
    let in_json = r#""name":"sheet","image":"sheet.png","tilewidth":16,"tileheight":16"#;
    folder.write("art/deep.png", &png).write("sheet.tsj", format!("{{{in_json}}}"));
    folder.write("art/sheet.tsx", TILESET.replace("sheet.png", "deep.png"));
    sheet().save(folder.path("sheet.bmp")).unwrap();

    let plain = with_data(CSV);
    let raw: Vec<u8> = [4u32, 3, 0, 1].iter().flat_map(|id| id.to_le_bytes()).collect();
    let base64 = BASE64_STANDARD.encode(&raw);
    let zstd = ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let embedded = format!(
        r#"<image format="png"><data encoding="base64">{}</data></image>"#,
        BASE64_STANDARD.encode(png)
    );
    let texts = [
        ("csv", plain.clone()),
        ("csv with a comment", with_data("<data encoding=\"csv\">\n4,3,<!-- row -->\n0,1,\n</data>")),
        ("xml tiles", with_data(r#"<data><tile gid="4"/><tile gid="3"/><tile/><tile gid="1"/></data>"#)),
        ("base64", with_data(&encoded("", &raw[..]))),
        (
            "wrapped",
            with_data(&format!("<data encoding=\"base64\">{}\n  {}</data>", &base64[..9], &base64[9..])),
        ),
        ("gzip", with_data(&encoded("gzip", GzEncoder::new(&raw[..], Compression::fast())))),
        ("zlib", with_data(&encoded("zlib", ZlibEncoder::new(&raw[..], Compression::fast())))),
        ("zstd", with_data(&encoded("zstd", &zstd[..]))),
        ("hexagonal flag", plain.replace(">4,", ">268435460,")),
        ("byte order mark", format!("\u{feff}{plain}")),
        ("crlf", plain.replace('\n', "\r\n")),
        ("doctype", format!("<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n{plain}")),
        ("no tile count", plain.replace(r#" tilecount="4" columns="2""#, "")),
        ("huge tile count", plain.replace(r#"tilecount="4""#, r#"tilecount="4000000000""#)),
        ("no image size", plain.replace(r#" width="32" height="32""#, "")),
        ("stale image size", plain.replace(r#"width="32" height="32""#, r#"width="64" height="16""#)),
        ("embedded image", plain.replace(r#"<image source="sheet.png" width="32" height="32"/>"#, &embedded)),
        ("bmp", plain.replace("sheet.png", "sheet.bmp")),
        ("windows path", plain.replace("sheet.png", r"ART\Deep.PNG")),
        ("author's own path", plain.replace("sheet.png", "C:/Users/x/sheet.png")),
        (
            "external tileset",
            plain.replace(TILESET, r#"<tileset firstgid="1" source="art/sheet.tsx"></tileset>"#),
        ),
        ("json tileset", plain.replace(TILESET, r#"<tileset firstgid="1" source="sheet.tsj"/>"#)),
        (
            "groups",
            plain.replace("<layer", "<group><group><layer").replace("</layer>", "</layer></group></group>"),
        ),
        (
            "empty layers",
            plain.replace("</map>", r#"<imagelayer><image source=""/></imagelayer><group/></map>"#),
        ),
        ("tint with no #", plain.replace("<layer", r#"<layer tintcolor="123456""#)),
        ("json", json(r#""data":[4,3,0,1]"#, in_json)),
        (
            "json base64",
            json(&format!(r#""encoding":"base64","data":"{base64}""#), r#""source":"art\/sheet.tsx""#),
        ),
        (
            "old json",
            json(
                r#""data":[4,3,0,1],"properties":{"a":"b"}"#,
                &format!(r#"{in_json},"tileproperties":{{"0":{{"a":"b"}}}}"#),
            ),
        ),
    ];
    let mut forms: Vec<_> = texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    forms.push(("latin-1", plain.chars().map(|it| it as u8).collect()));
    forms.push(("utf-16", format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect()));
    (folder, forms)
}

#[test]
fn every_form_draws_the_same_picture() {
    let mut expected = RgbaImage::new(32, 32);
    for ([from_x, from_y], [x, y]) in [([16, 16], [0, 0]), ([0, 16], [16, 0]), ([0, 0], [16, 16])] {
        imageops::replace(&mut expected, &*imageops::crop_imm(&sheet(), from_x, from_y, 16, 16), x, y);
    }
    let (folder, forms) = forms();
    for (name, bytes) in forms {
        assert!(folder.write("map.tmx", bytes).render("map.tmx") == expected, "{name}");
    }
}

#[test]
fn a_repaired_path_and_a_tile_past_the_end_are_warnings() {
    let folder = Folder::new();
    folder.write("map.tmx", with_data(&CSV.replace(">4", ">64")).replace("sheet.png", "SHEET.png"));
    folder.vblank(&["render", "map.tmx", "-o", "out.png"]).assert_says(0, &["not portable", "tile 63"]);
}
