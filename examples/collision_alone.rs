//! Only the collision functions, in a macroquad loop of your own. `cargo run --example collision_alone`
//!
//! The arrows move the box. The ball turns red on any tick in which the two meet.

use macroquad::prelude::{self as mq, KeyCode};
use vblank::collide::{Body, Material, Motion, Response, Shape, Terrain, sweep};
use vblank::{Aabb, Fx, Vec2};

const ZOOM: f32 = 3.0;
const TICK_SECONDS: f32 = 1.0 / 60.0;

fn outline(shape: &Shape, offset: Vec2, colour: mq::Color) {
    let on_screen =
        |corner: &Vec2| [corner.x + offset.x, corner.y + offset.y].map(|it| it.to_f64() as f32 * ZOOM);
    let corners: Vec<_> = shape.corners().iter().map(on_screen).collect();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        mq::draw_line(from[0], from[1], to[0], to[1], 2.0, colour);
    }
}

/// Moves a body through the terrain for one tick, and says how it went.
fn advance(terrain: &Terrain, body: &mut Body) -> Motion {
    let from = body.bounds().min;
    terrain.advance(body);
    Motion { from, by: body.bounds().min - from }
}

#[macroquad::main("Collision alone")]
async fn main() {
    let mut solids = Shape::polygon(&[Vec2::int(128, 176), Vec2::int(256, 112), Vec2::int(256, 176)]);
    solids.extend([Aabb::int(0, 176, 256, 16), Aabb::int(32, 128, 48, 8)].map(Shape::rect));
    let mut terrain = Terrain::new(16, 16, 12);
    terrain.add(&solids, Material::SOLID);

    let shapes = [Shape::rect(Aabb::int(0, 0, 12, 16)), Shape::circle(Vec2::int(5, 5), Fx::int(5))];
    let [mut hero, mut ball] = [Aabb::int(16, 16, 12, 16), Aabb::int(100, 40, 10, 10)].map(Body::new);
    (hero.gravity, ball.gravity, ball.velocity.x) = (Fx::ratio(1, 4), Fx::ratio(1, 8), Fx::ONE);
    ball.respond_with(Response::Bounce);

    let (mut owed_seconds, mut have_met) = (0.0, false);
    loop {
        owed_seconds += mq::get_frame_time().min(0.1);
        while owed_seconds >= TICK_SECONDS {
            owed_seconds -= TICK_SECONDS;
            let held = |key| i32::from(mq::is_key_down(key));
            hero.velocity.x = Fx::int(2 * (held(KeyCode::Right) - held(KeyCode::Left)));
            if hero.is_grounded() && mq::is_key_down(KeyCode::Up) {
                hero.velocity.y = Fx::int(-6);
            }
            let motions = [&mut hero, &mut ball].map(|body| advance(&terrain, body));
            have_met = sweep(&shapes[0], motions[0], &shapes[1], motions[1]).is_some();
        }
        mq::clear_background(mq::BLACK);
        solids.iter().for_each(|solid| outline(solid, Vec2::ZERO, mq::GRAY));
        outline(&shapes[0], hero.bounds().min, mq::SKYBLUE);
        outline(&shapes[1], ball.bounds().min, if have_met { mq::RED } else { mq::GOLD });
        mq::next_frame().await;
    }
}
