//! The cost overlay: a rolling graph against the allowance, the costliest kinds, and the pairs checked.

use super::{Console, TICKS_SHOWN};
use crate::lag::budget::{Millis, Prices};
use crate::level::{PixelRect, Rgba};
use crate::sim::Simulation;
use crate::video::colour::{BLACK, GOLD, GREEN, GREY, ORANGE, RED, SILVER, SKY, WHITE, faded};
use crate::video::{Canvas, MapView, Text};
use std::collections::BTreeMap;

/// In the order of [`Prices::itemised`].
pub(crate) const ITEMS: [(&str, Rgba); 4] =
    [("fixed", GREY), ("actors", SKY), ("box checks", ORANGE), ("tile probes", GREEN)];
const PANEL: PixelRect = PixelRect::new(2, 26, 252, 59);
const GRAPH_PX: i32 = 45;
/// The graph is at least this many frames tall, and grows to fit.
const MIN_FRAMES: u64 = 3;
/// More lines than these would hide the game.
const MAX_LINES: usize = 400;

pub(super) fn draw(canvas: &mut Canvas, console: &Console) {
    let prices = console.reference_prices;
    draw_pairs(canvas, &console.simulation);
    canvas.fill(PANEL, faded(BLACK, 220));
    let (left, floor) = (PANEL.x + 22, PANEL.y + 11 + GRAPH_PX);
    canvas.text("FRAMES THAT EACH TICK NEEDS", PANEL.x + 3, PANEL.y + 2, Text::small(WHITE));
    let frame = prices.frame.get();
    let top = console.recent.iter().map(|work| prices.cost(*work).div_ceil(frame)).fold(MIN_FRAMES, u64::max);
    let height =
        |cost: Millis| (u128::from(cost) * GRAPH_PX as u128 / (u128::from(frame) * u128::from(top))) as i32;
    for (x, work) in (left + (TICKS_SHOWN - console.recent.len()) as i32..).zip(&console.recent) {
        let mut total: Millis = 0;
        for (cost, (_, colour)) in prices.itemised(*work).into_iter().zip(ITEMS) {
            let below = height(total);
            total = total.saturating_add(cost);
            canvas.fill(PixelRect::new(x, floor - height(total), 1, (height(total) - below) as u32), colour);
        }
    }
    for (frames, colour) in [(1, RED), (top / 2 + 1, SILVER), (top, SILVER)] {
        let y = floor - height(frames.saturating_mul(frame));
        let label = if frames == 1 { "LAG".into() } else { frames.to_string() };
        canvas.fill(
            PixelRect::new(left, y, TICKS_SHOWN as u32, 1),
            faded(colour, if frames == 1 { 255 } else { 90 }),
        );
        canvas.text(&label, left - 2, y - 2, Text::small(colour).right());
    }

    let (left, right) = (left + TICKS_SHOWN as i32 + 6, PANEL.x + PANEL.width as i32 - 3);
    let mut y = PANEL.y + 2;
    let mut row = |label: &str, cost: Millis, colour| {
        let percent = u128::from(cost) * 100 / u128::from(prices.frame.get());
        canvas.text(&format!("{percent}%"), right, y, Text::small(colour).right());
        y = canvas.text(&format!("{label:.19}"), left, y, Text::small(colour));
    };
    let work = console.work();
    let counts = [None, Some(work.actors), Some(work.box_checks), Some(work.tile_probes)];
    for ((cost, (name, colour)), count) in prices.itemised(work).into_iter().zip(ITEMS).zip(counts).rev() {
        match count {
            Some(count) => row(&format!("{count} {name}"), cost, colour),
            None if cost > 0 => row(name, cost, SILVER),
            None => {}
        }
    }
    for (kind, count, cost) in costliest(&console.simulation, &prices).into_iter().take(4) {
        row(&format!("{count} x {kind}"), cost, GOLD);
    }
}

/// Each kind of actor, with how many are awake and what they cost.
fn costliest<'a>(run: &'a Simulation, prices: &Prices) -> Vec<(&'a str, u32, Millis)> {
    let mut kinds = BTreeMap::new();
    for share in run.shares() {
        let (count, cost): &mut (u32, Millis) = kinds.entry(&share.kind[..]).or_default();
        (*count, *cost) = (*count + 1, cost.saturating_add(prices.cost_of_share(&share)));
    }
    let mut kinds: Vec<_> = kinds.into_iter().map(|(kind, (count, cost))| (kind, count, cost)).collect();
    kinds.sort_by_key(|(.., cost)| std::cmp::Reverse(*cost));
    kinds
}

fn draw_pairs(canvas: &mut Canvas, run: &Simulation) {
    let view = MapView::of_scene(run);
    let pairs: Vec<_> = run.checked_pairs(MAX_LINES).take(MAX_LINES).collect();
    let colour = faded(ORANGE, if pairs.len() > 40 { 90 } else { 200 });
    for [a, b] in pairs {
        canvas.line(view.on_canvas(a), view.on_canvas(b), colour);
    }
}
