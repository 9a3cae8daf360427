//! What a stomp, a shot or a touch does to each part of an enemy.

use super::super::common::choice::choice;
use anyhow::{Context, Result, ensure};
use vblank::{Class, Setup};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    Stomp,
    Shot,
    Touch,
}
vblank::state!(enum Attack);

choice! { pub enum Reaction { Hit = "hit", Block = "block", Hurt = "hurt", Kick = "kick", Pass = "pass" } }

/// Each attack's word, and the reactions that it allows, the default first.
const ATTACKS: [(Attack, &str, &[&str]); 3] = [
    (Attack::Stomp, "stomp", Reaction::WORDS),
    (Attack::Shot, "shot", &["hit", "block", "pass"]),
    (Attack::Touch, "touch", &["hurt", "kick", "hit", "pass"]),
];

/// A reaction that applies to one named part of the hit box.
struct Exception {
    part: String,
    attack: Attack,
    reaction: Reaction,
}
vblank::state!(Exception { part, attack, reaction });

pub struct Defences {
    /// Indexed by [`Attack`].
    usual: [Reaction; 3],
    exceptions: Vec<Exception>,
}
vblank::state!(Defences { usual, exceptions });

impl Defences {
    pub fn declare(class: Class) -> Class {
        class
            .choice(
                "on_stomp",
                ATTACKS[0].2,
                "A stomp can `hit` it, bounce off a `block`, `hurt` the player, or `kick` it.",
            )
            .choice(
                "on_shot",
                ATTACKS[1].2,
                "A shot can `hit` it or meet a `block`. Choose `pass` for missiles and flames.",
            )
            .choice("on_touch", ATTACKS[2].2, "What any other touch by the player does.")
            .text(
                "parts",
                "",
                "Exceptions for named parts of its hit box, as in `shield.shot=block, weak.stomp=hit`.",
            )
    }

    pub fn read(setup: &Setup) -> Result<Defences> {
        let usual = ["on_stomp", "on_shot", "on_touch"].map(|name| Reaction::from_word(setup.choice(name)));
        let text = setup.text("parts").to_lowercase();
        let entries = text.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
        let exceptions = entries
            .map(|entry| {
                parse_exception(entry, setup).with_context(|| format!("in its `parts`, at `{entry}`"))
            })
            .collect::<Result<_>>()?;
        Ok(Defences { usual, exceptions })
    }

    /// True for missiles and flames, which cannot be fought.
    pub fn lets_shots_pass(&self) -> bool {
        self.usual[Attack::Shot as usize] == Reaction::Pass && self.exceptions.is_empty()
    }

    pub fn reaction(&self, attack: Attack, part: &str) -> Reaction {
        let mut exceptions = self.exceptions.iter();
        let exception = exceptions.find(|it| it.attack == attack && it.part.eq_ignore_ascii_case(part));
        exception.map_or(self.usual[attack as usize], |exception| exception.reaction)
    }
}

fn parse_exception(entry: &str, setup: &Setup) -> Result<Exception> {
    let split = entry.split_once('=').and_then(|(left, word)| Some((left.rsplit_once('.')?, word.trim())));
    let ((part, attack), word) = split.context("expected PART.ATTACK=REACTION, such as shield.shot=block")?;
    let (part, attack) = (part.trim(), attack.trim());
    let found = ATTACKS.into_iter().find(|(_, name, _)| *name == attack);
    let (attack, name, allowed) = found.context("the attacks are stomp, shot and touch")?;
    ensure!(allowed.contains(&word), "the reactions to a {name} are {}", allowed.join(", "));
    ensure!(setup.has_part(part), "its tile has no collision shape named `{part}`");
    Ok(Exception { part: part.into(), attack, reaction: Reaction::from_word(word) })
}
