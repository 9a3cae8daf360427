//! A study as one HTML page that needs no other file, and runs no script.

use super::{Account, Study};
use crate::console::COST_ITEMS;
use crate::level::Rgba;
use crate::math::{Aabb, Fx, Vec2};
use crate::video::colour::{GOLD, GREEN, ORANGE, RED};
use crate::video::{Canvas, MapView};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;
use std::fmt::Write;

/// The level's picture is shrunk until it has no more pixels than these.
const MAX_PICTURE_PIXELS: u64 = 6_000_000;
/// A longer picture is cut into strips.
const STRIP_PX: u32 = 1152;
const TIMELINE_PX: [u32; 2] = [1080, 200];
const MAX_OBJECT_ROWS: usize = 25;
/// Each up to a percentage of a frame.
const HEATS: [(u128, &str, Rgba); 4] = [
    (75, "room to spare", GREEN),
    (100, "over 75% of a frame", GOLD),
    (200, "half speed", ORANGE),
    (u128::MAX, "a third or slower", RED),
];

fn css([red, green, blue, _]: Rgba) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn key<'a>(entries: impl IntoIterator<Item = (&'a str, Rgba)>) -> String {
    let entry = |(name, colour)| format!(r#"<i style="background:{}"></i>{name}"#, css(colour));
    format!(r#"<p class="key">{}</p>"#, entries.into_iter().map(entry).collect::<String>())
}

impl Study {
    pub fn page(&self) -> Result<String> {
        let (name, budget) = (escape(self.level.name()), self.budget);
        let method = match self.is_survey {
            true => "The camera panned through the level, with the player billed as if in mid-screen.",
            false => "The level was played with the input given.",
        };
        let troubles: String = self.troubles().iter().map(|it| format!("<li>{}</li>", escape(it))).collect();
        let objects = self.ranked_objects().into_iter().take(MAX_OBJECT_ROWS);
        let objects = objects.map(|(it, account)| (format!("{} {} {}", it.class, it.id, it.name), account));
        Ok(format!(
            r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>Lag in {name}</title><style>{}</style>
<h1>Lag in {name}</h1>
<p class="aside">Budget {budget}. {method}</p>
<p class="lead">{}</p><ul>{troubles}</ul>
<h2>Where</h2>
<p class="aside">A square has the colour of the dearest tick with an actor in it. The more was spent there, the denser it is.</p>
{}{}
<h2>When</h2>
<p class="aside">What each tick cost, in frames. Above the red line, the picture repeats.</p>
{}{}
<h2>Who</h2>
<p class="aside">A check between two actors counts half for each.</p>
{}
<h2>The dearest objects in the map</h2>
{}
</html>
"#,
            include_str!("page.css"),
            self.headline(),
            key(HEATS.map(|(_, name, colour)| (name, colour))),
            self.heat_map()?,
            key(COST_ITEMS),
            self.timeline()?,
            self.table("Kind", self.ranked_kinds().into_iter().map(|(kind, account)| (kind.into(), account))),
            self.table("Object", objects),
        ))
    }

    fn heat_map(&self) -> Result<String> {
        let mut view = MapView::whole(&self.level, self.level.scale.max(Fx::ONE));
        while view.size_of(&self.level).map(u64::from).iter().product::<u64>() > MAX_PICTURE_PIXELS {
            view.scale = view.scale * 2;
        }
        let picture = Canvas::of_map(&self.level, &view);
        let (width, height) = (picture.width(), picture.height());
        let mut svg = format!(
            r##"<svg width="0" height="0"><defs><g id="level"><rect width="{width}" height="{height}" fill="{}"/>
<image width="{width}" height="{height}" href="data:image/png;base64,{}"/>
<rect width="{width}" height="{height}" fill="#000" opacity=".45"/>"##,
            css(self.level.background.unwrap_or([60, 70, 110, 255])),
            BASE64_STANDARD.encode(picture.encode_png()?)
        );
        let (square, most) =
            (self.square(), self.heat.values().map(|heat| heat.cost).max().unwrap_or(0).max(1));
        for ([column, row], heat) in &self.heat {
            let corner = self.level.bounds().min + Vec2::new(square.x * *column, square.y * *row);
            let (area, percent) =
                (view.area_on_canvas(Aabb::new(corner, square)), self.percent_of_frame(heat.worst_tick));
            let is_within = |limit: u128| {
                u128::from(heat.worst_tick) * 100 <= limit.saturating_mul(self.prices.frame.get().into())
            };
            let colour = HEATS.iter().find(|(limit, ..)| is_within(*limit)).map_or(RED, |it| it.2);
            write!(
                svg,
                r#"<rect x="{}" y="{}" width="{}" height="{}" fill="{}" opacity="{}%"><title>{percent}% of a frame</title></rect>"#,
                area.x,
                area.y,
                area.width,
                area.height,
                css(colour),
                35 + 40 * heat.cost / most
            )?;
        }
        svg += "</g></defs></svg>";
        for left in (0..width).step_by(STRIP_PX as usize) {
            let strip = STRIP_PX.min(width);
            let shown = if strip <= STRIP_PX / 2 && height <= STRIP_PX / 2 { 2 * strip } else { strip };
            write!(
                svg,
                r##"<svg width="{shown}" viewBox="{left} 0 {strip} {height}" role="img"><use href="#level"/></svg>"##
            )?;
        }
        Ok(svg)
    }

    fn timeline(&self) -> Result<String> {
        let [width, height] = TIMELINE_PX;
        // Each column shows the dearest of its ticks, so that no spike is lost.
        let chunks = self.samples.chunks(self.samples.len().div_ceil(width as usize / 2).max(1));
        let columns: Vec<_> =
            chunks.flat_map(|it| it.iter().max_by_key(|it| self.prices.cost(it.work))).collect();
        let frame = self.prices.frame.get();
        let top =
            columns.iter().map(|it| self.prices.cost(it.work).div_ceil(frame)).max().unwrap_or(0).max(2);
        let y_of = |cost: f64| f64::from(height) * (1.0 - cost / frame as f64 / top as f64);
        let step = f64::from(width) / columns.len().max(1) as f64;
        let mut svg = format!(r#"<svg viewBox="-60 -10 {} {}" role="img">"#, width + 70, height + 36);
        for (item, (_, colour)) in COST_ITEMS.into_iter().enumerate().rev() {
            write!(svg, r#"<path fill="{}" d="M0 {height}"#, css(colour))?;
            for (column, sample) in columns.iter().enumerate() {
                let cost = self.prices.itemised(sample.work)[..=item].iter().map(|it| *it as f64).sum();
                write!(svg, "V{:.1}H{:.1}", y_of(cost), (column + 1) as f64 * step)?;
            }
            write!(svg, r#"V{height}Z"/>"#)?;
        }
        for frames in (1..=top).step_by(top.div_ceil(8) as usize) {
            let (y, colour) =
                (y_of(frames as f64 * frame as f64), if frames == 1 { css(RED) } else { "#666".into() });
            write!(
                svg,
                r#"<path d="M0 {y:.1}H{width}" stroke="{colour}"/><text x="-8" y="{:.1}" text-anchor="end">{frames}</text>"#,
                y + 4.0
            )?;
        }
        for (column, sample) in columns.iter().enumerate().step_by(columns.len().div_ceil(6).max(1)) {
            let (x, place) = (column as f64 * step, sample.view.centre().x.round());
            write!(svg, r#"<text x="{x:.1}" y="{}">tick {}, x {place}</text>"#, height + 18, sample.tick.0)?;
        }
        Ok(svg + "</svg>")
    }

    fn table(&self, heading: &str, rows: impl Iterator<Item = (String, Account)>) -> String {
        let in_lag: u128 = self.kinds.values().map(|it| it.cost_in_lag).sum();
        let row = |(name, it): (String, Account)| {
            let (share, blame) =
                (self.percent_of_actors_cost(&it), (it.cost_in_lag * 100).checked_div(in_lag).unwrap_or(0));
            format!(
                r#"<tr><td>{}<td>{}<td>{}<td>{}<td><meter max="100" value="{share}"></meter>{share}%<td>{blame}%"#,
                escape(&name),
                it.actor_ticks,
                it.half_box_checks / 2,
                it.tile_probes
            )
        };
        format!(
            "<table><tr><th>{heading}<th>Ticks awake<th>Box checks<th>Tile probes<th>Share of cost<th>Share while lagging{}</table>",
            rows.map(row).collect::<String>()
        )
    }
}
