//! What the names in other engines' maps usually mean.

use crate::collide::Material;
use crate::level::{ImportHints, Properties, Value};

const SCENERY: &str = "background backdrop bg back backgnd behind parallax decor deco decoration decorative \
    detail scenery sky cloud tree foliage plant prop shadow shading light lighting overlay fringe art \
    hintergrund fondo fundo fond";
const FRONT: &str = "foreground fg front";
/// Actors and markers of any game. A game's hints add its own.
const THINGS: &str =
    "entity entities actor character sprite spawn player trigger sensor event camera path waypoint marker";
const COLLISION: &str = "collision collide collides collider colliding collidable collideable colision \
    colisiones colisao kollision solid impassable blocked blocking blocker physics geom geometry hitbox";
const GROUND: &str =
    "ground terrain floor wall ceiling block brick surface obstacle slope ramp boden suelo chao";
/// Ground only as the name of a tile layer.
const MAIN: &str = "main world level land midground middleground";
const PLATFORMS: &str = "platform plataforma plateforme plattform ledge bridge";
const KINDS: [(&str, Material); 4] = [
    (
        "oneway onesided semisolid jumpthrough jumpthru passthrough dropthrough fallthrough toponly",
        Material::ONEWAY,
    ),
    (
        "lethal kill killzone killbox killer death deathzone deadzone deadly instakill lava acid",
        Material::LETHAL,
    ),
    (
        "hazard hazardous spike damage damaging danger dangerous hurt harm harmful trap thorn poison donttouch",
        Material::HAZARD,
    ),
    ("ladder climb climbable", Material::LADDER),
];

const STARTS: &str = "start starting spawn spawnpoint startpoint startpos entrance entry begin";
const PLAYERS: &str = "player playerstart playerspawn";
/// Words that make a name with "player" in it mean something other than the start.
const NOT_STARTS: &str = "death kill end exit goal bound limit camera collision wall block enemy";
/// Words that add nothing to the name of a start or an end, unlike the "slime" of "slime spawn".
const FILLERS: &str =
    "point position pos location level stage map game area zone marker line tile player the of";
/// Properties whose text says what a thing is.
const LABELS: [&str; 9] =
    ["type", "kind", "class", "name", "tag", "collision", "material", "tiletype", "bodytype"];

/// What a name suggests about terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Scenery,
    /// Drawn before the player in some games, and walked on in others.
    Front,
    /// Actors and markers.
    Things,
    /// Says outright that it blocks.
    Collision,
    /// Blocks, unless it is only the picture of a collision layer.
    Ground,
    /// Solid, or one-way if something else is solid.
    Platforms,
    Kind(Material),
}

/// A name split at punctuation, digits and capitals, in lower case.
pub(super) struct Words<'a> {
    words: Vec<String>,
    hints: &'a ImportHints,
}

impl<'a> Words<'a> {
    pub fn of(name: &str, hints: &'a ImportHints) -> Words<'a> {
        let mut spaced = String::new();
        let letters: Vec<char> = name.chars().take(100).filter(|it| *it != '\'').collect();
        for (index, letter) in letters.iter().enumerate() {
            let after_small = index > 0 && letters[index - 1].is_lowercase();
            // The S of "NPCSpawn", but not the C of "NPCs".
            let starts_word =
                letters.get(index + 1..index + 3).is_some_and(|next| next.iter().all(|it| it.is_lowercase()));
            if !letter.is_alphabetic() || (letter.is_uppercase() && (after_small || starts_word)) {
                spaced.push(' ');
            }
            spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
        }
        Words { words: spaced.split_whitespace().map(str::to_owned).collect(), hints }
    }

    /// Whether a word, or two together as in "one way", is in `list`.
    fn any(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_in(word, list))
            || self.words.windows(2).any(|it| is_in(&it.concat(), list))
    }

    /// Whether it has a word of `list`, and nothing else that matters.
    fn only(&self, list: &str) -> bool {
        self.any(list) && self.nothing_but(list)
    }

    /// Whether each of its words is in `list`, or does not matter.
    fn nothing_but(&self, list: &str) -> bool {
        let lists = [list, FILLERS, self.hints.filler_words, self.hints.player_words];
        self.words.iter().all(|word| lists.iter().any(|list| is_in(word, list)))
    }

    pub fn sense(&self) -> Option<Sense> {
        if self.words.is_empty() {
            return None;
        }
        let collides = self.any(COLLISION);
        let kind = || KINDS.iter().find(|(list, _)| self.any(list)).map(|(_, kind)| Sense::Kind(*kind));
        let by_list = [
            (THINGS, Sense::Things),
            (self.hints.player_words, Sense::Things),
            (self.hints.enemy_words, Sense::Things),
            (self.hints.actor_words, Sense::Things),
            (COLLISION, Sense::Collision),
            (FRONT, Sense::Front),
            (PLATFORMS, Sense::Platforms),
            (GROUND, Sense::Ground),
        ];
        if (collides && self.any("no non not")) || (!collides && self.any(SCENERY)) {
            return Some(Sense::Scenery);
        }
        let listed = || by_list.iter().find(|(list, _)| self.any(list)).map(|(_, sense)| *sense);
        if self.any(self.hints.enemy_words) { listed() } else { kind().or_else(listed) }
    }

    /// How surely it marks the player's start: the higher, the surer.
    pub fn start_rank(&self) -> Option<u8> {
        let named = self.any(PLAYERS) || self.any(self.hints.player_words);
        match (named && !self.any(NOT_STARTS), self.only(STARTS)) {
            (true, _) if self.any(STARTS) || self.nothing_but(PLAYERS) => Some(4),
            (true, _) => Some(2),
            (_, true) => Some(if self.any("spawn spawnpoint") { 1 } else { 3 }),
            _ => None,
        }
    }

    pub fn is_main(&self) -> bool {
        self.any(MAIN)
    }

    pub fn is_goal(&self) -> bool {
        self.only(self.hints.goal_words)
    }
}

fn is_in(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split_whitespace().any(|known| known == word || known == singular)
}

/// The words that `properties` attach to their owner: the names of true flags and of class-valued
/// properties, and the text of those such as `type`.
pub(super) fn labels(properties: &Properties) -> impl Iterator<Item = &str> {
    properties.as_written().flat_map(|(name, value)| labels_of(name, value))
}

fn labels_of<'a>(name: &'a str, value: &'a Value) -> impl Iterator<Item = &'a str> {
    let is_label = LABELS.iter().any(|label| name.eq_ignore_ascii_case(label));
    value.items().iter().filter_map(move |item| match (item, item.as_bool()) {
        (Value::Enum(_, text), _) | (Value::Text(text), None) if is_label => Some(&**text),
        (_, Some(true)) => Some(name),
        _ => None,
    })
}

fn sense_of_label(label: &str, properties: &Properties, hints: &ImportHints) -> Option<Sense> {
    match label.to_lowercase().as_str() {
        "static" if properties.text("bodytype").is_some() => Some(Sense::Collision),
        // As in "isspike".
        word => {
            Words::of(label, hints).sense().or_else(|| Words::of(word.strip_prefix("is")?, hints).sense())
        }
    }
}

/// The senses of one of `properties`.
pub(super) fn senses_of_property<'a>(
    name: &'a str,
    value: &'a Value,
    properties: &'a Properties,
    hints: &'a ImportHints,
) -> impl Iterator<Item = Sense> {
    labels_of(name, value).filter_map(|label| sense_of_label(label, properties, hints))
}

/// What a property such as `collides` or `isSpike` says, with the word that said it.
pub(super) fn sense_of_properties<'a>(
    properties: &'a Properties,
    hints: &ImportHints,
) -> Option<(Sense, &'a str)> {
    let weight = |(sense, _): &(Sense, &str)| match sense {
        Sense::Kind(_) => 3,
        Sense::Platforms => 2,
        _ => 1,
    };
    let senses =
        labels(properties).filter_map(|label| Some((sense_of_label(label, properties, hints)?, label)));
    senses.filter(|(sense, _)| sense.is_terrain()).max_by_key(weight)
}

impl Sense {
    pub fn is_terrain(self) -> bool {
        !matches!(self, Sense::Scenery | Sense::Front | Sense::Things)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::import_hints;

    #[test]
    fn names_are_read_word_by_word() {
        for (name, sense) in [
            ("Collisions", Some(Sense::Collision)),
            ("background_collision", Some(Sense::Collision)),
            ("No Collision", Some(Sense::Scenery)),
            ("BackGround", Some(Sense::Scenery)),
            ("ForeGround", Some(Sense::Front)),
            ("BG walls", Some(Sense::Scenery)),
            ("Ground2", Some(Sense::Ground)),
            ("One-Way Platforms", Some(Sense::Kind(Material::ONEWAY))),
            ("semi_solid", Some(Sense::Kind(Material::ONEWAY))),
            ("Player Death Zones", Some(Sense::Kind(Material::LETHAL))),
            ("Don't Touch", Some(Sense::Kind(Material::HAZARD))),
            ("enemy walls", Some(Sense::Things)),
            ("Spike enemy", Some(Sense::Things)),
            ("OneWayLedge", Some(Sense::Kind(Material::ONEWAY))),
            ("BGWalls", Some(Sense::Scenery)),
            ("NPCs", Some(Sense::Things)),
            ("Tile Layer 1", None),
        ] {
            assert_eq!(Words::of(name, &import_hints()).sense(), sense, "{name}");
        }
    }

    #[test]
    fn the_player_outranks_other_spawns() {
        let ranks = ["PlayerStart", "Start", "Spawn Point", "Slime Spawn", "Player Death Zones"]
            .map(|name| Words::of(name, &import_hints()).start_rank());
        assert!(ranks[0] > ranks[1] && ranks[1] > ranks[2] && ranks[2].is_some());
        assert_eq!(ranks[3..], [None, None]);
    }
}
