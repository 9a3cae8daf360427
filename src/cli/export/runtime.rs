//! Finding the web build of this program.

use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

const RUNTIME_VARIABLE: &str = "VBLANK_WEB_RUNTIME";
const BUILD_COMMAND: &str = "cargo build --profile web --no-default-features --target wasm32-unknown-unknown";

/// This same program, built for the web.
pub(super) fn read() -> Result<Vec<u8>> {
    let program = std::env::current_exe().context("cannot find where this program is")?;
    let beside = program.with_extension("wasm");
    let in_cargo_target = program.ancestors().nth(2).zip(beside.file_name());
    let in_cargo_target =
        in_cargo_target.map(|(target, name)| target.join("wasm32-unknown-unknown/web").join(name));
    let stated = std::env::var_os(RUNTIME_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
    let path = stated.or([beside.clone()].into_iter().chain(in_cargo_target).find(|path| path.is_file()));
    let how = format!(
        "A release download has it. To build it, run this in the source:\n    rustup target add wasm32-unknown-unknown\n    \
         {BUILD_COMMAND}\nThen copy the .wasm from target/wasm32-unknown-unknown/web to {}, or name it in {RUNTIME_VARIABLE}",
        beside.display()
    );
    let path = path.with_context(|| format!("the web runtime is missing. {how}"))?;
    let mut bytes = crate::io::read(&path)
        .with_context(|| format!("cannot read the web runtime {}. {how}", path.display()))?;
    let is_ours = bytes.starts_with(b"\0asm") && bytes.windows(12).any(|name| name == b"vblank_start");
    ensure!(is_ours, "{} is not a vblank web runtime. {how}", path.display());
    if let Some(home) = std::env::home_dir() {
        hide_home(&mut bytes, home.as_os_str().as_encoded_bytes());
    }
    Ok(bytes)
}

/// A runtime that was built here names its libraries' sources, for its panic messages. The folder is
/// overwritten in place, so nothing in the program moves.
fn hide_home(program: &mut [u8], home: &[u8]) {
    for start in 0..program.len() {
        let Some([b'/' | b'\\', rest @ ..]) = program[start..].strip_prefix(home) else { continue };
        if rest.starts_with(b".cargo") || rest.starts_with(b".rustup") {
            program[start..start + home.len()].fill(b'_');
        }
    }
}

#[test]
fn only_the_home_folder_of_sources_is_hidden() {
    let mut program = *b"/ann/.cargo/a.rs /ann/map /ann/.rustup/b.rs";
    hide_home(&mut program, b"/ann");
    assert_eq!(&program, b"____/.cargo/a.rs /ann/map ____/.rustup/b.rs");
}
