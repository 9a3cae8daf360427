//! Running the real binary.

use std::ffi::OsStr;
use std::process::Command;

/// What a finished command left.
#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `vblank` with no display. Whatever else happens, it must not panic.
pub fn vblank<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Finished {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vblank"));
    let output =
        command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Finished { status: output.status.code(), stdout, stderr }
}

impl Finished {
    /// Each line of its output as JSON. It must have succeeded.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// It must have exited with 1 and a message that holds each of `words`.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!(self.status, Some(1), "{self:?}");
        words.iter().for_each(|word| assert!(self.stderr.contains(word), "no `{word}` in: {}", self.stderr));
    }
}
