//! All that Tiled writes up to version 1.12, in either format, so that anything else can be named.

use super::Element;
use crate::io::text::quoted;
use crate::level::{Blend, Note, Notes};

const LAYER: &str = "id name class type x y width height offsetx offsety parallaxx parallaxy opacity \
    visible locked tintcolor mode";
/// JSON has these in place of an `image` element.
const PICTURE: &str = "image imagewidth imageheight transparentcolor";
const LAYERS: &str = "properties layer objectgroup imagelayer group";
const VALUE: &str = "type propertytype value";
/// Elements that matter only while editing, whatever they hold.
const EDITING: &str = "editorsettings wangsets terraintypes terrains terrain transformations grid \
    propertytypes tilepropertytypes";

/// The attributes and the children that an element may have, as lists of words.
pub fn allowed(tag: &str) -> (&'static [&'static str], &'static [&'static str]) {
    match tag {
        "map" => (
            &["version tiledversion type class orientation renderorder compressionlevel width height \
               tilewidth tileheight infinite backgroundcolor parallaxoriginx parallaxoriginy nextlayerid \
               nextobjectid hexsidelength staggeraxis staggerindex skewx skewy"],
            &[LAYERS, "tileset"],
        ),
        "tileset" => (
            &[
                "version tiledversion type firstgid source name class tilewidth tileheight spacing margin \
                 tilecount columns backgroundcolor objectalignment tilerendersize fillmode",
                PICTURE,
            ],
            &["properties image tileoffset tile"],
        ),
        "tile" => (
            &["id type class probability terrain x y width height", PICTURE],
            &["properties image objectgroup animation"],
        ),
        "tileoffset" => (&["x y"], &[]),
        "animation" => (&[], &["frame"]),
        "frame" => (&["tileid duration"], &[]),
        "image" => (&["id source format trans width height"], &["data"]),
        "layer" => (&[LAYER, "data encoding compression startx starty"], &["properties data"]),
        "data" => (&["encoding compression"], &["chunk"]),
        "chunk" => (&["x y width height data"], &[]),
        "objectgroup" => (&[LAYER, "color draworder"], &["properties object"]),
        "imagelayer" => (&[LAYER, "repeatx repeaty", PICTURE], &["properties image"]),
        "group" => (&[LAYER], &[LAYERS]),
        "template" => (&["type version tiledversion"], &["tileset object"]),
        "object" => (
            &[
                "id x y width height name type class gid template rotation visible opacity ellipse point capsule",
            ],
            &["properties ellipse point capsule polygon polyline text"],
        ),
        "polygon" | "polyline" => (&["points"], &[]),
        "text" => (
            &["text fontfamily pixelsize wrap color halign valign kerning bold italic underline strikeout"],
            &[],
        ),
        "properties" => (&[], &["property"]),
        "property" => (&["name", VALUE], &["properties item"]),
        "item" => (&[VALUE], &["properties item"]),
        _ => (&[], &[]),
    }
}

/// Whether a known attribute's value has the effect here that it has in Tiled.
fn is_honoured(element: &Element, name: &str, value: &str) -> bool {
    let is_among = |words| has_word(&[words], value);
    match (name, element.tag()) {
        ("mode", _) => Blend::named(value).is_some(),
        ("renderorder", _) => is_among("right-down right-up left-down left-up"),
        ("draworder", _) => is_among("topdown index"),
        ("objectalignment", _) => {
            is_among("unspecified topleft top topright left center right bottomleft bottom bottomright")
        }
        ("tilerendersize", _) => is_among("tile grid"),
        ("fillmode", _) => is_among("stretch preserve-aspect-fit"),
        ("halign", _) => is_among("left center right"),
        ("valign", _) => is_among("top center bottom"),
        ("type", "layer") => value == "tilelayer",
        ("type", "property" | "item") => is_among("string int float bool color file object class list"),
        ("backgroundcolor" | "tintcolor" | "trans", _) | ("color", "text") => element.colour(name).is_some(),
        // Text is drawn in the one built-in font.
        ("fontfamily", _) => has_word(&["monospace sans-serif"], &value.to_lowercase().replace(' ', "-")),
        ("bold" | "italic" | "underline" | "strikeout", _) => element.flag(name) == Some(false),
        _ => true,
    }
}

pub fn has_word(lists: &[&str], word: &str) -> bool {
    lists.iter().flat_map(|list| list.split(' ')).any(|known| known == word)
}

/// A warning for each kind of element, attribute or value in a map, tileset or template that is not used.
pub fn unknown_names(root: &Element) -> Vec<Note> {
    let mut notes = Notes::default();
    visit(root, &mut notes);
    notes.into_vec()
}

fn visit(element: &Element, notes: &mut Notes) {
    let tag = element.tag();
    let (attributes, children) = allowed(tag);
    let unknown = |name| format!("the {tag}'s {} is unknown to vblank, so it is ignored", quoted(name));
    for (name, value) in element.attributes() {
        let value = value.trim();
        if !has_word(attributes, name) {
            // The oldest maps name an XML schema.
            if !name.starts_with("xmlns") && !name.starts_with("xsi:") {
                notes.warn(&element.place(), unknown(name));
            }
        } else if !value.is_empty() && !is_honoured(element, name, value) {
            let message = format!(
                "the {tag}'s `{name}` is {}, which is not supported, so it is ignored",
                quoted(value)
            );
            notes.warn(&element.place(), message);
        }
    }
    for child in &element.children {
        if has_word(children, child.tag()) {
            visit(child, notes);
        } else if !has_word(&[EDITING], child.tag()) {
            notes.warn(&child.place(), unknown(child.tag()));
        }
    }
}
