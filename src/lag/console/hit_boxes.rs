//! The overlay of hit boxes and contact normals.

use crate::math::Vec2;
use crate::sim::{Layers, Simulation};
use crate::video::colour::{GOLD, GREEN, PINK, RED, SKY, WHITE, faded};
use crate::video::{Canvas, MapView};

const NORMAL_PX: i32 = 12;

pub(super) fn draw(canvas: &mut Canvas, run: &Simulation) {
    let view = MapView::of_scene(run);
    for shape in run.terrain_shapes() {
        canvas.outline_shape(&shape, Vec2::ZERO, &view, faded(WHITE, 110));
    }
    for actor in run.actors() {
        let colours =
            [(Layers::PLAYER, GREEN), (Layers::SHOT, GOLD), (Layers::ENEMY, RED), (Layers::PROP, PINK)];
        let colour = colours
            .iter()
            .find(|(layer, _)| actor.role().layers.has(*layer))
            .map_or(SKY, |(_, colour)| *colour);
        let bounds = actor.body().bounds();
        canvas.outline(view.area_on_canvas(bounds), faded(WHITE, 110));
        for shape in actor.hit_box().shapes() {
            canvas.outline_shape(shape, bounds.foot(), &view, colour);
        }
    }
    let with_actors = run.contacts().map(|contact| (contact.impact.point, contact.impact.normal));
    let in_view = run.actors().filter(|actor| actor.body().bounds().overlaps(run.view()));
    for (point, normal) in with_actors.chain(in_view.flat_map(|actor| run.terrain_contacts(actor))) {
        let tip = point + normal * (run.scale() * NORMAL_PX);
        canvas.line(view.on_canvas(point), view.on_canvas(tip), WHITE);
        canvas.circle(view.on_canvas(point), 2, WHITE);
    }
}
