//! The smallest game: a folder with one map, and the stock cast. `cargo run --example smallest`

fn main() -> anyhow::Result<std::process::ExitCode> {
    let project = vblank::Project::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/smallest"))?;
    Ok(vblank::cli::main(vblank::game::stock(), project))
}
