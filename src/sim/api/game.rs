//! The list of classes and rules that make one game.

use super::behaviour::{DynBehaviour, DynRules};
use crate::class::Class;
use crate::sim::{Behaviour, Rules, Setup};
use anyhow::Result;

/// The class whose actor the camera follows, and whose removal is a death.
pub(crate) const PLAYER: &str = "player";
/// The class of the rectangles that the camera stays inside.
pub(crate) const ROOM: &str = "room";

type Spawn = fn(&mut Setup) -> Result<Option<Box<dyn DynBehaviour>>>;

#[derive(Clone)]
pub(crate) struct Registered {
    pub class: Class,
    /// None for a class that marks a place and makes no actor.
    pub spawn: Option<Spawn>,
}

/// Classes and rules. Start from [`game::stock`](crate::game::stock) to add to the bundled game, or from
/// [`Game::empty`] to make another.
#[derive(Clone)]
pub struct Game {
    pub(crate) classes: Vec<Registered>,
    pub(crate) rules: Box<dyn DynRules>,
}

#[derive(Clone)]
struct NoRules {}
crate::state!(NoRules {});
impl Rules for NoRules {}

impl Game {
    /// A game with no actors and no rules.
    pub fn empty() -> Game {
        let markers = [
            Class::new(
                "path",
                "A polyline for a platform or enemy to follow there and back, or a polygon to circle.",
            ),
            Class::new(ROOM, "A rectangle that the camera stays inside while the player is in it."),
        ];
        let classes = markers.map(|class| Registered { class: class.fills_object(), spawn: None }).into();
        Game { classes, rules: Box::new(NoRules {}) }
    }

    /// Adds a class, or replaces the one of the same name. The camera follows the class called `player`.
    pub fn with<B: Behaviour>(mut self) -> Game {
        let class = B::class()
            .text("sprite", "", "Art from the project's sprites, in place of its own.")
            .flag("dormant", false, "Stays away until a switch, or another signal, calls it.");
        let spawn: Spawn = |setup| {
            let behaviour = B::spawn(setup)?;
            Ok(B::REACTS.then(|| Box::new(behaviour) as Box<dyn DynBehaviour>))
        };
        self.classes.retain(|known| !known.class.name.eq_ignore_ascii_case(class.name));
        self.classes.push(Registered { class, spawn: Some(spawn) });
        self
    }

    /// Replaces the rules. Each level starts with a clone of `rules`.
    pub fn with_rules(self, rules: impl Rules) -> Game {
        Game { rules: Box::new(rules), ..self }
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().map(|registered| &registered.class)
    }

    pub(crate) fn class(&self, name: &str) -> Option<&Registered> {
        self.classes.iter().find(|registered| registered.class.name.eq_ignore_ascii_case(name))
    }
}
