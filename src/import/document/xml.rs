//! TMX, TSX and TX files.

use super::element::{Element, passed_limit};
use crate::import::ImportResult;
use crate::io::text::quoted;
use quick_xml::events::{BytesStart, Event};
use std::sync::Arc;

pub(super) fn parse(file: &Arc<str>, text: &str) -> ImportResult<Element> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut open: Vec<Element> = Vec::new();
    let (mut line, mut counted_to, mut count) = (1, 0, 0);
    loop {
        let at = reader.buffer_position().clamp(counted_to, text.len());
        line += text.as_bytes()[counted_to..at].iter().filter(|byte| **byte == b'\n').count() as u32;
        counted_to = at;
        let fail = |message: String| Element::new("", file, line).error(message);
        let broken = |error: quick_xml::Error| fail(format!("the XML is broken or cut short: {error}"));
        let closed = match reader.read_event().map_err(broken)? {
            ref event @ (Event::Start(ref tag) | Event::Empty(ref tag)) => {
                if let Some(limit) = passed_limit(count, open.len()) {
                    return Err(fail(limit));
                }
                count += 1;
                open.push(element(tag, file, line).map_err(broken)?);
                matches!(event, Event::Empty(_))
            }
            Event::End(_) => true,
            Event::Text(content) if !content.iter().all(u8::is_ascii_whitespace) => {
                let content = content.unescape().map_err(broken)?;
                if let Some(parent) = open.last_mut() {
                    parent.text.push_str(&content);
                }
                false
            }
            Event::CData(content) => {
                let content = String::from_utf8_lossy(&content);
                if let Some(parent) = open.last_mut() {
                    parent.text.push_str(&content);
                }
                false
            }
            Event::Eof => {
                let inside = open.last().map_or("its heading".into(), |last| quoted(last.tag()));
                return Err(fail(format!("the file is cut short: the XML ends inside {inside}")));
            }
            _ => false,
        };
        let Some(mut done) = open.pop_if(|_| closed) else { continue };
        match open.last_mut() {
            None => return Ok(done),
            // The oldest encoding spends an element on each cell. Keep those as CSV instead.
            Some(data) if done.tag() == "tile" && matches!(data.tag(), "data" | "chunk") => {
                data.text.extend([done.get("gid").unwrap_or("0"), ","]);
                count -= 1;
            }
            Some(parent) => {
                done.children.shrink_to_fit();
                parent.children.push(done);
            }
        }
    }
}

fn element(tag: &BytesStart<'_>, file: &Arc<str>, line: u32) -> quick_xml::Result<Element> {
    let mut element = Element::new("", file, line);
    element.packed.reserve_exact(tag.len());
    element.packed.push_str(&String::from_utf8_lossy(tag.name().into_inner()));
    // The check for repeated names takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        element.add(str::from_utf8(attribute.key.into_inner())?, &attribute.unescape_value()?);
    }
    Ok(element)
}
