//! The `vblank` command.

fn main() -> std::process::ExitCode {
    vblank::cli::main(vblank::game::stock(), vblank::Project::bundled())
}
