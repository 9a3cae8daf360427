//! Measures game speed against the size of a crowd, and prints the plot in `docs/slowdown.md` as SVG.
//! `cargo run --example speed_curve > docs/images/speed.svg`

use vblank::{Budget, Buttons, Console, Level, Options, Simulation};

const MAX_WALKERS: u32 = 50;
const TICKS: u32 = 120;
const BUDGETS: [(&str, &str); 4] =
    [("64", "#0070ec"), ("nes", "#d82800"), ("nes-pal", "#00a844"), ("nes-c", "#b87800")];

/// As a share of full speed.
fn speed(walkers: u32, budget: Budget) -> anyhow::Result<f64> {
    let walker = |index: u32| {
        let (id, x) = (10 + index, 100 + 17 * index);
        format!(r#"<object id="{id}" type="loner" x="{x}" y="192" width="16" height="16"/>"#)
    };
    let map = format!(
        r#"<map width="64" height="15" tilewidth="16" tileheight="16">
        <properties><property name="wake" value="all"/></properties>
        <objectgroup name="solid"><object id="1" x="0" y="208" width="1024" height="32"/></objectgroup>
        <objectgroup><object id="2" type="player" x="0" y="192" width="16" height="16"/>{}</objectgroup></map>"#,
        (0..walkers).map(walker).collect::<String>()
    );
    let run = Simulation::new(&vblank::game::stock(), Level::from_tmx("crowd", &map)?, Options::default())?;
    let mut console = Console::new(run, budget);
    (0..TICKS).for_each(|_| _ = console.tick(Buttons::NONE));
    Ok(f64::from(TICKS) / console.frames().0 as f64)
}

fn main() -> anyhow::Result<()> {
    let (x_of, y_of) = (|walkers: u32| 50 + 11 * walkers, |speed: f64| 230.0 - 200.0 * speed);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 280" width="640" font-family="sans-serif" font-size="13">"#
    );
    println!(
        r#"<rect width="640" height="280" fill="white"/><text x="325" y="270" text-anchor="middle">walkers</text>"#
    );
    for (label, y) in
        [("full", 1.0), ("1/2", 0.5), ("1/3", 1.0 / 3.0), ("0", 0.0)].map(|(label, it)| (label, y_of(it)))
    {
        println!(
            r##"<path d="M50 {y:.0}H600" stroke="#ccc"/><text x="44" y="{:.0}" text-anchor="end">{label}</text>"##,
            y + 4.0
        );
    }
    for walkers in (0..=MAX_WALKERS).step_by(5) {
        println!(r#"<text x="{}" y="248" text-anchor="middle">{walkers}</text>"#, x_of(walkers));
    }
    for ((name, colour), row) in BUDGETS.into_iter().zip(0..) {
        let speeds = (0..=MAX_WALKERS)
            .map(|walkers| speed(walkers, name.parse()?))
            .collect::<anyhow::Result<Vec<_>>>()?;
        eprintln!("{name}: lag begins at {:?} walkers", speeds.iter().position(|speed| *speed < 1.0));
        // Each line is set a little apart, so that none hides another.
        let point = |(speed, walkers): (&f64, u32)| {
            format!("{},{:.1} ", x_of(walkers), y_of(*speed) + f64::from(2 * row - 3))
        };
        let points: String = speeds.iter().zip(0..).map(point).collect();
        println!(r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#);
        println!(r#"<text x="540" y="{}" fill="{colour}">{name}</text>"#, 54 + 17 * row);
    }
    println!("</svg>");
    Ok(())
}
