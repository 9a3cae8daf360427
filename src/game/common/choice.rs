//! Reading a drop-down property as an enum, so that no tick compares strings.

use vblank::collide::Response;

/// Defines an enum with a word for each variant. Give its `WORDS` to `Class::choice`, which makes the first
/// the default, and give the result of `Setup::choice` to its `from_word`.
macro_rules! choice {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visibility enum $name {
            $($variant),+
        }
        vblank::state!(enum $name);

        impl $name {
            $visibility const WORDS: &[&str] = &[$($word),+];

            $visibility fn from_word(word: &str) -> $name {
                let index = Self::WORDS.iter().position(|known| *known == word);
                [$($name::$variant),+][index.unwrap_or_default()]
            }
        }
    };
}
pub(crate) use choice;

/// The response that one of the words `stop`, `bounce`, `pass` and `vanish` names.
pub fn response(word: &str) -> Response {
    match word {
        "bounce" => Response::Bounce,
        "pass" => Response::Pass,
        "vanish" => Response::Vanish,
        _ => Response::Stop,
    }
}
