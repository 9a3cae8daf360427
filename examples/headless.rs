//! A level played with no window. `cargo run --example headless`

use vblank::{Buttons, Level, Options, Outcome, Simulation};

const MAP: &str = r#"
<map width="16" height="15" tilewidth="16" tileheight="16">
  <objectgroup name="solid"><object id="1" x="0" y="208" width="256" height="32"/></objectgroup>
  <objectgroup name="actors">
    <object id="2" type="player" x="16" y="192" width="16" height="16"/>
    <object id="3" type="goal" x="224" y="176" width="16" height="32"/>
  </objectgroup>
</map>"#;

fn main() -> anyhow::Result<()> {
    let mut run = Simulation::new(&vblank::game::stock(), Level::from_tmx("tiny", MAP)?, Options::default())?;
    while run.outcome() == Outcome::Playing {
        run.tick(Buttons::RIGHT);
    }
    println!("{} after {} ticks", run.outcome(), run.now().0);
    Ok(())
}
