//! A project's tunes and effects, once there is a device to play them on.

use super::settings::Settings;
use crate::audio::{Mixer, SoundBank, Tune};
use crate::import::Project;
use crate::sim::Scene;
use anyhow::Result;

#[derive(Default)]
pub(super) struct Sound(Option<Mixer>);

impl Sound {
    pub fn start(&mut self, project: &Project, sample_rate_hz: u32) -> Result<()> {
        self.0 = Some(Mixer::new(SoundBank::default(), sample_rate_hz));
        self.load(project)
    }

    /// A faulty tune is reported, and the others still play.
    pub fn load(&mut self, project: &Project) -> Result<()> {
        let Some(mixer) = &mut self.0 else { return Ok(()) };
        let (mut bank, mut outcome) = (SoundBank::default(), Ok(()));
        for file in project.effects()?.into_iter().chain(project.music()?) {
            outcome =
                outcome.and(Tune::parse(&file.file, &file.text).map(|tune| bank.insert(file.name, tune)));
        }
        mixer.set_bank(bank);
        outcome
    }

    pub fn effect(&mut self, name: &str) {
        if let Some(mixer) = &mut self.0 {
            mixer.play_effect(name);
        }
    }

    /// The effects of the tick that `scene` has just made.
    pub fn events(&mut self, scene: &Scene) {
        for event in scene.events().iter() {
            self.effect(event.kind);
        }
    }

    pub fn restart_music(&mut self) {
        if let Some(mixer) = &mut self.0 {
            mixer.restart_music();
        }
    }

    pub fn frame(&mut self, sound_state: SoundState<'_>, settings: &Settings, samples: &mut Vec<i16>) {
        let Some(mixer) = &mut self.0 else { return };
        mixer.set_volume(settings.music_volume.0, settings.effects_volume.0);
        mixer.play_music(sound_state.music);
        mixer.set_paused(sound_state.is_paused);
        mixer.frame(sound_state.frame_rate_millihertz, !sound_state.drags, samples);
    }
}

/// What one frame should sound like.
pub(super) struct SoundState<'a> {
    pub music: Option<&'a str>,
    pub is_paused: bool,
    /// Notes hold on, and time stands still for them.
    pub drags: bool,
    pub frame_rate_millihertz: u32,
}
