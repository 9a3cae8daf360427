//! The bundled game with one more enemy. `cargo run --example pogo`
//!
//! Every command works for it: try `cargo run --example pogo -- solve yard -o yard.replay`.

use vblank::game::{BOUNCE, HURT};
use vblank::{Behaviour, Class, Fx, Layers, Me, Project, Setup, Touch, Vec2};

#[derive(Clone)]
struct Pogo {
    jump: Fx,
}
vblank::state!(Pogo { jump });

impl Behaviour for Pogo {
    fn class() -> Class {
        Class::new("pogo", "Jumps when the player does.").sprite("frog").length(
            "jump",
            5.0,
            "Its take-off speed.",
        )
    }

    fn spawn(setup: &mut Setup) -> anyhow::Result<Self> {
        setup.body.gravity = setup.scale() / 4;
        setup.role.meet(Layers::ENEMY, Layers::PLAYER);
        Ok(Pogo { jump: setup.length("jump") })
    }

    fn think(&mut self, me: &mut Me) {
        if me.body.is_grounded() && me.pressed().has(vblank::Buttons::A) {
            me.body.velocity.y = -self.jump;
        }
        me.play(if me.body.is_grounded() { "idle" } else { "jump" });
    }

    fn touch(&mut self, me: &mut Me, touch: &Touch) {
        let is_stomp = touch.normal.y > Fx::ZERO;
        me.signal(touch.other, if is_stomp { BOUNCE } else { HURT });
        if is_stomp {
            me.leave_remains(Vec2::int(0, -2), true);
            me.remove();
        }
    }
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    let project = Project::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pogo"))?;
    Ok(vblank::cli::main(vblank::game::stock().with::<Pogo>(), project))
}
