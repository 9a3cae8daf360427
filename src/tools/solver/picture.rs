//! Where a search could reach, drawn on the level.

use super::archive::Archive;
use crate::level::PixelRect;
use crate::math::{Fx, Vec2};
use crate::sim::Scene;
use crate::video::colour::{BLACK, GOLD, GREEN, GREY, NAVY, RED, SKY, WHITE, faded};
use crate::video::{Canvas, MapView, Text};

const MAX_PIXELS: u64 = 16 << 20;

pub(super) fn draw(scene: &Scene, archive: &Archive, goal_class: &str) -> Canvas {
    let level = scene.level();
    let mut view = MapView { labels: false, ..MapView::whole(level, level.scale) };
    while view.size_of(level).map(u64::from).iter().product::<u64>() > MAX_PIXELS {
        view.scale = view.scale * 2;
    }
    let [width, height] = view.size_of(level);
    let mut canvas = Canvas::new(width, height);
    canvas.clear(level.background.unwrap_or(NAVY));
    canvas.draw_layers(level, 0..level.layers.len(), &view);
    for shape in level.shapes.iter() {
        canvas.outline(view.area_on_canvas(shape.outline.bounds()), GREY);
    }
    canvas.fill(canvas.area(), faded(BLACK, 110));

    for is_airborne in [true, false] {
        let (colour, size) = if is_airborne { (SKY, 2) } else { (GREEN, 4) };
        for summary in archive.summaries().filter(|it| it.place.is_airborne == is_airborne) {
            let [x, y] = view.on_canvas(summary.foot);
            canvas.fill(PixelRect::new(x - size / 2, y - size, size as u32, size as u32), colour);
        }
    }
    for goal in level.objects.iter().filter(|object| object.class == goal_class) {
        canvas.outline(view.area_on_canvas(goal.outline.bounds().grown(view.scale * 2)), GOLD);
        let nearest = archive.nearest().foot - Vec2::new(Fx::ZERO, view.scale * 2);
        for radius in 9..=11 {
            canvas.circle(view.on_canvas(nearest), radius, RED);
        }
    }
    let legend = [("STOOD HERE", GREEN), ("FLEW HERE", SKY), ("NEAREST TO THE GOAL", RED), ("GOAL", GOLD)];
    let top = canvas.text("WHERE THE SEARCH COULD REACH", 4, 4, Text::small(WHITE).outlined());
    let mut y = top + 2;
    for (words, colour) in legend {
        y = canvas.text(words, 4, y, Text::small(colour).outlined()) + 1;
    }
    canvas
}
