//! Tiled's JSON files, reshaped as their XML twins.

use super::element::{Element, passed_limit};
use crate::import::ImportResult;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use std::cell::Cell;
use std::sync::Arc;
use std::{fmt, io};

pub(super) fn parse(file: &Arc<str>, text: &str, root: &str) -> ImportResult<Element> {
    let state = ParseState { file, line: Cell::new(1), count: Cell::new(0) };
    let mut holder = Element::new("", file, 1);
    let mut json = serde_json::Deserializer::from_reader(LineCounter(text.as_bytes(), &state.line));
    Slot { parent: &mut holder, key: Some(root), depth: 0, state: &state }.deserialize(&mut json).map_err(
        |error| {
            let cause = if error.is_data() { "" } else { "the JSON is broken or cut short: " };
            Element::new("", file, state.line.get()).error(format!("{cause}{error}"))
        },
    )?;
    let mut found = holder.children.pop().unwrap_or(holder);
    if let Some(kind @ ("map" | "tileset" | "template")) = found.get("type").map(str::to_owned).as_deref() {
        found.rename(kind);
    }
    Ok(reshape(found))
}

/// The parser takes a byte at a time, so counting what it has taken tells the line that it is on.
struct LineCounter<'a>(&'a [u8], &'a Cell<u32>);

impl io::Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some((byte, rest)), Some(slot)) = (self.0.split_first(), buffer.first_mut()) else {
            return Ok(0);
        };
        (*slot, self.0) = (*byte, rest);
        self.1.set(self.1.get() + u32::from(*byte == b'\n'));
        Ok(1)
    }
}

struct ParseState<'a> {
    file: &'a Arc<str>,
    line: Cell<u32>,
    count: Cell<usize>,
}

/// Where the next value goes. An object or array becomes a child named by its key, and anything else
/// an attribute; in an array, which has no keys, they become `item`s and comma-separated text.
struct Slot<'a> {
    parent: &'a mut Element,
    key: Option<&'a str>,
    depth: usize,
    state: &'a ParseState<'a>,
}

impl Slot<'_> {
    fn scalar<E>(self, value: &str) -> Result<(), E> {
        match self.key {
            Some(key) => self.parent.add(key, value),
            None => self.parent.text.extend([value, ","]),
        }
        Ok(())
    }

    fn open<E: de::Error>(&self) -> Result<Element, E> {
        let ParseState { file, line, count } = self.state;
        match passed_limit(count.replace(count.get() + 1), self.depth) {
            Some(limit) => Err(E::custom(limit)),
            None => Ok(Element::new(self.key.unwrap_or("item"), file, line.get())),
        }
    }

    fn inside<'a>(&'a self, parent: &'a mut Element, key: Option<&'a str>) -> Slot<'a> {
        Slot { parent, key, depth: self.depth + 1, state: self.state }
    }
}

impl<'de> DeserializeSeed<'de> for Slot<'_> {
    type Value = ();
    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Slot<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.scalar(if value { "true" } else { "false" })
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        let text = format!("{value:?}");
        self.scalar(text.strip_suffix(".0").unwrap_or(&text))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        // An enum's values may hold commas.
        if self.key.is_none() && self.parent.tag() == "values" {
            let item = Element { text: value.into(), ..self.open()? };
            self.parent.children.push(item);
            return Ok(());
        }
        self.scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mut element = self.open()?;
        while items.next_element_seed(self.inside(&mut element, None))?.is_some() {}
        element.children.shrink_to_fit();
        self.parent.children.push(element);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut element = self.open()?;
        while let Some(key) = entries.next_key::<String>()? {
            entries.next_value_seed(self.inside(&mut element, Some(&key)))?;
        }
        element.children.shrink_to_fit();
        self.parent.children.push(element);
        Ok(())
    }
}

impl Element {
    fn rename(&mut self, tag: &str) {
        self.packed.replace_range(..self.tag().len(), tag);
    }

    /// A new element on the same line.
    fn sibling(&self, tag: &str, attributes: &[(&str, Option<&str>)]) -> Element {
        let mut made = Element::new(tag, &self.file, self.line);
        attributes
            .iter()
            .filter_map(|(name, value)| Some((name, (*value)?)))
            .for_each(|(name, value)| made.add(name, value));
        made
    }

    fn with_children(self, children: impl IntoIterator<Item = Element>) -> Element {
        Element { children: children.into_iter().collect(), ..self }
    }

    fn reshaped_as(mut self, tag: &str) -> Element {
        self.rename(tag);
        reshape(self)
    }
}

/// Rearranges what JSON spells differently, in an element whose own tag is already right.
fn reshape(mut element: Element) -> Element {
    let tag = element.tag().to_owned();
    let mut shaped = Vec::new();
    let types = element.child("propertytypes").cloned().unwrap_or_default();
    for mut child in std::mem::take(&mut element.children) {
        match (tag.as_str(), child.tag()) {
            (_, "layers") => shaped.extend(child.children.into_iter().map(layer)),
            (_, "tilesets") => shaped.extend(child.children.into_iter().map(|it| it.reshaped_as("tileset"))),
            (_, "objects") => shaped.extend(child.children.into_iter().map(|it| it.reshaped_as("object"))),
            (_, "tiles") => shaped.extend(child.children.into_iter().map(tile)),
            (_, "tileproperties") => shaped.extend(child.children.into_iter().map(|list| {
                list.sibling("tile", &[("id", Some(list.tag()))]).with_children([properties(list, &types)])
            })),
            (_, "properties") => shaped.push(properties(child, &types)),
            ("objecttypes", "item") => {
                child.rename("objecttype");
                let members =
                    child.children.drain(..).flat_map(|list| properties(list, &types).children).collect();
                shaped.push(Element { children: members, ..child });
            }
            ("project", "propertyTypes") => {
                let types = std::mem::take(&mut child.children).into_iter().map(reshape);
                shaped.push(child.with_children(types));
            }
            ("item", "members") => shaped.push(properties(child, &types)),
            (_, "chunks") => {
                let chunks =
                    std::mem::take(&mut child.children).into_iter().map(|it| it.reshaped_as("chunk"));
                shaped.push(data_of(&element, String::new()).with_children(chunks));
            }
            ("chunk", "data") => element.text = child.text,
            (_, "data") => shaped.push(data_of(&element, child.text)),
            (_, "animation") => {
                for frame in child.children.iter_mut() {
                    frame.rename("frame");
                }
                shaped.push(child);
            }
            (_, "polygon" | "polyline") => {
                let pair = |at: &Element| [at.get("x").unwrap_or("0"), at.get("y").unwrap_or("0")].join(",");
                let points = child.children.iter().map(pair).collect::<Vec<_>>().join(" ");
                shaped.push(child.sibling(child.tag(), &[("points", Some(&points))]));
            }
            (_, "text") => {
                shaped.push(Element { text: child.raw("text").unwrap_or_default().into(), ..child })
            }
            (_, "object" | "objectgroup" | "tileset") => shaped.push(reshape(child)),
            _ => shaped.push(child),
        }
    }
    match element.get("data").map(str::to_owned) {
        Some(text) if tag == "chunk" => element.text = text,
        Some(text) => shaped.push(data_of(&element, text)),
        None => {}
    }
    if let Some(source) = element.get("image") {
        shaped.push(
            element.sibling("image", &[("source", Some(source)), ("trans", element.get("transparentcolor"))]),
        );
    }
    let shapes =
        ["ellipse", "point", "capsule"].into_iter().filter(|shape| element.flag(shape) == Some(true));
    shaped.extend(shapes.map(|shape| element.sibling(shape, &[])));
    element.with_children(shaped)
}

fn layer(layer: Element) -> Element {
    let tag = match layer.get("type") {
        Some("objectgroup") => "objectgroup",
        Some("imagelayer") => "imagelayer",
        Some("group") => "group",
        _ => "layer",
    };
    layer.reshaped_as(tag)
}

/// Before Tiled 1.2, tiles were keyed by id instead of listed.
fn tile(mut tile: Element) -> Element {
    if tile.tag() != "item" {
        let id = tile.tag().to_owned();
        tile.add("id", &id);
    }
    tile.reshaped_as("tile")
}

fn data_of(layer: &Element, text: String) -> Element {
    let how = ["encoding", "compression"].map(|name| (name, layer.get(name)));
    Element { text, ..layer.sibling("data", &how) }
}

/// Takes a list of properties, or values keyed by name: a class's members, and any before Tiled 1.2.
fn properties(mut list: Element, types: &Element) -> Element {
    let keyed = list.attributes().take(crate::import::limits::PROPERTIES + 1).map(|(name, value)| {
        list.sibling("property", &[("name", Some(name)), ("value", Some(value)), ("type", types.get(name))])
    });
    let mut all: Vec<Element> = keyed.collect();
    for mut property in std::mem::take(&mut list.children) {
        if property.tag() == "item" {
            property.rename("property");
            all.push(with_value(property, types));
        } else {
            let named =
                property.sibling("property", &[("name", Some(property.tag())), ("type", Some("class"))]);
            all.push(named.with_children([properties(property, types)]));
        }
    }
    list.sibling("properties", &[]).with_children(all)
}

/// Reshapes the `value` of a property or of a list's item, where that is a list or a class.
fn with_value(mut holder: Element, types: &Element) -> Element {
    let Some(mut value) = holder.children.pop() else { return holder };
    if holder.get("type") != Some("list") {
        return holder.with_children([properties(value, types)]);
    }
    let bare = value.text.split_terminator(',').take(crate::import::limits::PROPERTIES + 1);
    let mut items: Vec<Element> = bare.map(|text| value.sibling("item", &[("value", Some(text))])).collect();
    items.extend(value.children.drain(..).map(|item| with_value(item, types)));
    holder.with_children(items)
}
