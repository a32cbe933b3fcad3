//! From text to a command. The parser knows the players' names and the game's own words, and
//! nothing of the position: it reads, and the engine judges.

mod cards;
mod completions;
mod courtesy;
mod emotes;
mod help;
mod lexicon;
mod parser;
mod phrase;
mod prose;
mod sentence;
mod several;
mod shorthand;
mod suggest;
#[cfg(test)]
mod tests;
mod translate;
mod unfinished;
mod verbs;

pub use cards::{CardWords, read_card};
pub use completions::{Completions, turn_moves, without_play};
pub use emotes::retell_emote;
pub use help::{Audience, reference};
pub use lexicon::check_lexicon;
pub use parser::{Medium, Parser, talk};
pub use prose::Prose;
pub use shorthand::{COLONS, is_yes};
pub use unfinished::{Parsed, Unfinished};
#[cfg(test)]
pub use verbs::usages;
pub use verbs::{is_release_1_verb, is_verb};

use crate::game::{Action, Seat};
use crate::language::{Language, Text, text};
use crate::record::{Level, Name, NoteKind};
use crate::text::name_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Changes the game.
    Order(Order),
    /// Reads the game.
    Query(Query),
    /// Switches to another game.
    Goto(String),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Move(Action),
    /// Talk or an emote.
    Say(NoteKind, String),
    Undo,
    Away(Level),
    Back,
    /// A latecomer, and the level if it is a computer player.
    Join(Name, Option<Level>),
    /// No more mail.
    Stop,
    /// Letters in this language from now on.
    Language(Language),
    /// A rematch.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Status,
    /// The public facts about one player.
    Player(Seat),
    /// The hand alone, and the top card alone. Only the table has these.
    Hand,
    Top,
    Actions,
    Log,
    Rules,
    Hint,
    Help,
}

impl Order {
    /// A word of warning for talk that looks like a call.
    pub fn caution(&self) -> Option<Text> {
        match self {
            Self::Say(NoteKind::Said | NoteKind::Shouted, text) if name_key(text) == "uno" => {
                Some(text!("typed-only-talk"))
            }
            _ => None,
        }
    }
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::Order(Order::Move(action))
    }
}
