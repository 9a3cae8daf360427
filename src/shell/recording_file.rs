//! `play --record`: the latest attempt, until one clears its level.

use crate::io::Output;
use crate::replay::Recorder;
use crate::sim::Outcome;
use anyhow::Result;

/// It is saved this often, so that little is lost if the program is killed.
pub(super) const SAVE_PERIOD_FRAMES: u64 = 60;

/// Does nothing once it has no file.
pub(super) struct RecordingFile {
    file: Option<Output>,
    /// The text that is in the file.
    saved: String,
}

impl RecordingFile {
    pub fn new(file: Option<Output>) -> RecordingFile {
        RecordingFile { file, saved: String::new() }
    }

    pub fn is_wanted(&self) -> bool {
        self.file.is_some()
    }

    /// It stops at the first failure, so that the player is told once.
    pub fn save(&mut self, recorder: &Recorder) -> Result<()> {
        let Some(recording) = recorder.recording().filter(|it| it.ticks().0 > 0) else { return Ok(()) };
        let Some(file) = self.file.take() else { return Ok(()) };
        let text = recording.to_string();
        if text != self.saved {
            file.write(text.as_bytes())?;
        }
        (self.file, self.saved) = (Some(file).filter(|_| recording.outcome() != Outcome::Cleared), text);
        Ok(())
    }
}
