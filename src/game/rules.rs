//! The clock, the bonus for time left, and the status bar.

use super::KILL;
use super::enemy::Enemy;
use vblank::{Level, Outcome, Rules, Scene, Vec2};

const TICKS_A_SECOND: u32 = 60;
const NAME_LETTERS: usize = 12;
const HURRY_SECONDS: u32 = 30;
const POINTS_A_SECOND: u32 = 10;

#[derive(Clone, Default)]
pub struct Arcade {
    /// It stops once the level is decided.
    played_ticks: u32,
    has_paid_bonus: bool,
}
vblank::state!(Arcade { played_ticks, has_paid_bonus });

impl Arcade {
    /// None unless the map has a `time`, in seconds.
    fn ticks_left(&self, scene: &Scene) -> Option<u32> {
        let seconds =
            u32::try_from(scene.level().number("time")?.floor()).ok().filter(|seconds| *seconds > 0)?;
        Some((seconds * TICKS_A_SECOND).saturating_sub(self.played_ticks))
    }
}

/// As much of its title as fits the status bar. A map named as 1-1 is, or with no title, shows its name.
fn short_name(level: &Level) -> String {
    let numbers = level.name().split_once('-');
    let is_numbered =
        numbers.is_some_and(|(world, stage)| world.parse::<u8>().is_ok() && stage.parse::<u8>().is_ok());
    let name = level.text("title").filter(|_| !is_numbered).unwrap_or(level.name());
    let Some((end, next)) = name.char_indices().nth(NAME_LETTERS) else { return name.into() };
    // It ends with a whole word, unless that leaves too little.
    let word_end = name[..end].rfind(' ').filter(|at| next != ' ' && *at >= end / 2);
    name[..word_end.unwrap_or(end)].trim_end().into()
}

impl Rules for Arcade {
    fn update(&mut self, scene: &mut Scene) {
        self.played_ticks += u32::from(scene.outcome() == Outcome::Playing);
        let Some(left) = self.ticks_left(scene) else { return };
        match scene.outcome() {
            Outcome::Playing if left == HURRY_SECONDS * TICKS_A_SECOND => scene.announce("hurry"),
            Outcome::Playing if left == 0 => {
                scene
                    .player()
                    .map(|player| player.id())
                    .into_iter()
                    .for_each(|id| scene.send(id, KILL, Vec2::ZERO));
            }
            Outcome::Cleared if !std::mem::replace(&mut self.has_paid_bonus, true) => {
                let bonus = left.div_ceil(TICKS_A_SECOND) * POINTS_A_SECOND;
                scene.tally_mut().score = scene.tally().score.saturating_add(bonus);
            }
            _ => {}
        }
    }

    fn status(&self, scene: &Scene) -> Vec<(&'static str, String)> {
        if !scene.level().has_player() {
            return Vec::new();
        }
        let tally = scene.tally();
        let seconds = self
            .ticks_left(scene)
            .map_or(self.played_ticks / TICKS_A_SECOND, |left| left.div_ceil(TICKS_A_SECOND));
        let boss = scene.actors().find_map(|actor| actor.behaviour::<Enemy>()?.boss_health());
        vec![
            ("SCORE", format!("{:06}", tally.score)),
            ("COINS", format!("{:02}", tally.coins)),
            boss.map_or(("LEVEL", short_name(scene.level())), |health| match health {
                0..=6 => ("BOSS", "\u{2665}".repeat(health.into())),
                _ => ("BOSS", format!("\u{2665}{health}")),
            }),
            ("LIVES", tally.lives.to_string()),
            ("TIME", format!("{seconds:03}")),
        ]
    }
}
