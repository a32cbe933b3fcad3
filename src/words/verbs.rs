//! The one table of verbs. It feeds the parser, the help and completion.
//!
//! Only the phrases of release 1.0.0 are reserved. A game may have given any other word a meaning
//! of its own, so a later phrase gives way to the game's synonyms, emotes and players' names.

use super::phrase::Phrase;
use super::{Medium, Query};
use crate::game::Action;
use crate::record::{Lexicon, Roster};
use crate::text::words;

/// What a verb does, which also says what may follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning<'a> {
    Play,
    Draw,
    Choose,
    Call,
    /// A move that is whole with the verb alone.
    Move(Action),
    Examine,
    Query(Query),
    Talk,
    Shout,
    /// An emote that may be aimed at a player, and how it is told.
    Gesture(&'a str),
    /// An emote with an object, and how it is told.
    Use(&'a str),
    Give,
    Sleep,
    Undo,
    Away,
    Back,
    Again,
    Join,
    Stop,
    Goto,
    Leave,
}

pub(super) struct Verb {
    /// The phrases that release 1.0.0 had, which never change. The first is the verb's name.
    pub release_1: &'static [&'static str],
    /// Phrases that came later.
    later: &'static [&'static str],
    /// Phrases that came later, and are no commands in mail.
    later_typed: &'static [&'static str],
    pub follows: &'static str,
    pub does: &'static str,
    pub meaning: Meaning<'static>,
}

/// A row of the table. A new verb has no phrase of 1.0.0: `verb(&[], …).later(&["new"])`.
pub(super) const fn verb(
    release_1: &'static [&str],
    follows: &'static str,
    meaning: Meaning<'static>,
    does: &'static str,
) -> Verb {
    Verb {
        release_1,
        later: &[],
        later_typed: &[],
        follows,
        does,
        meaning,
    }
}

#[rustfmt::skip]
pub(super) static VERBS: &[Verb] = &[
    verb(&["play", "throw", "toss", "drop", "discard", "release", "let go", "throw away", "put"],
         "CARD", Meaning::Play, "play it; the card alone will do"),
    verb(&["draw", "pickup", "pick up", "get", "take", "grab", "steal", "swipe", "lift"],
         "", Meaning::Draw, "draw, or take the cards that you owe"),
    verb(&["pass", "keep"], "", Meaning::Move(Action::Pass), "keep the card that you just drew"),
    verb(&["choose"], "COLOR", Meaning::Choose, "name the colour of an opening Wild"),
    verb(&["uno", "call uno", "announce uno", "shout uno", "yell uno", "scream uno"],
         "", Meaning::Call, "call UNO, alone or with a card"),
    verb(&["claim uno", "catch", "catch uno"], "", Meaning::Move(Action::ClaimUno), "catch whoever did not call UNO"),
    verb(&["claim wild draw 4", "challenge", "claim +4"],
         "", Meaning::Move(Action::ClaimDrawFour), "say that the Wild Draw 4 was a bluff"),
    verb(&["examine", "status", "look", "look at", "lookat", "inspect"],
         "[PLAYER]", Meaning::Examine, "see the table and your hand, or a player")
        .later_typed(&["hand", "score"]),
    verb(&["talk", "say", "speak"], "TEXT", Meaning::Talk, "talk to everyone"),
    verb(&["shout", "yell", "scream"], "TEXT", Meaning::Shout, "the same, loudly"),
    verb(&["smile"], "[at PLAYER]", Meaning::Gesture("smiles"), "an emote"),
    verb(&["frown"], "[at PLAYER]", Meaning::Gesture("frowns"), "an emote"),
    verb(&["eat", "devour", "digest", "bite", "chew", "consume"], "THING [COUNT]", Meaning::Use("eats"), "an emote"),
    verb(&["drink", "chug", "swallow"], "THING [COUNT]", Meaning::Use("drinks"), "an emote"),
    verb(&["smash", "bash", "destroy", "hit", "decimate"], "THING [COUNT]", Meaning::Use("smashes"), "an emote"),
    verb(&["wield", "grab"], "THING [COUNT]", Meaning::Use("wields"), "an emote"),
    verb(&["give", "pass"], "THING to PLAYER", Meaning::Give, "an emote; no card ever moves"),
    verb(&["sleep", "rest", "pass out", "hibernate", "snooze", "go to bed"], "", Meaning::Sleep, "an emote"),
    verb(&[], "", Meaning::Undo, "take back your last move").later(&["undo"]),
    verb(&[], "[LEVEL]", Meaning::Away, "let the computer keep your seat").later(&["away"]),
    verb(&[], "", Meaning::Back, "take your seat again").later(&["back"]),
    verb(&[], "", Meaning::Again, "deal the next game, once this one is over").later(&["again", "rematch"]),
    verb(&[], "NAME", Meaning::Join, "seat someone who came late").later_typed(&["join"]),
    verb(&[], "", Meaning::Stop, "by mail: no more mail, and the computer takes your seat").later(&["stop", "unsubscribe"]),
    verb(&["goto", "enter"], "GAME", Meaning::Goto, "switch to another game"),
    verb(&["leave", "quit", "exit"], "", Meaning::Leave, "leave the table, or log out; the game stays"),
    verb(&["resign"], "", Meaning::Move(Action::Resign), "give up the game"),
    verb(&["actions"], "", Meaning::Query(Query::Actions), "list the moves that you may make"),
    verb(&["log"], "", Meaning::Query(Query::Log), "read what has happened").later(&["history"]),
    verb(&["rules"], "", Meaning::Query(Query::Rules), "read this game's rules"),
    verb(&["hint"], "", Meaning::Query(Query::Hint), "ask what the best computer player would do"),
    verb(&["help"], "", Meaning::Query(Query::Help), "show this list"),
];

impl Meaning<'_> {
    pub(super) fn works_in(self, medium: Medium) -> bool {
        match medium {
            Medium::Typed => self != Self::Stop,
            Medium::Mail => {
                !self.is_emote() && !matches!(self, Self::Goto | Self::Leave | Self::Join)
            }
        }
    }

    pub(super) fn is_emote(self) -> bool {
        matches!(
            self,
            Self::Gesture(_) | Self::Use(_) | Self::Give | Self::Sleep
        )
    }
}

impl Verb {
    pub const fn later(self, later: &'static [&str]) -> Self {
        Self { later, ..self }
    }

    const fn later_typed(self, later_typed: &'static [&str]) -> Self {
        Self {
            later_typed,
            ..self
        }
    }

    /// Every phrase, whatever the game and the medium. The first is the verb's name.
    pub fn phrases(&self) -> impl Iterator<Item = &'static str> {
        self.release_1
            .iter()
            .chain(self.later)
            .chain(self.later_typed)
            .copied()
    }

    /// The later phrases that a game has left free.
    pub fn later_phrases(
        &self,
        roster: &Roster,
        lexicon: &Lexicon,
        medium: Medium,
    ) -> impl Iterator<Item = &'static str> {
        let typed = match medium {
            Medium::Typed => self.later_typed,
            Medium::Mail => &[],
        };
        let later = self.later.iter().chain(typed).copied();
        let is_offered = medium == Medium::Mail || self.meaning.works_in(medium);
        later.filter(move |phrase| is_offered && !has_own_meaning(phrase, roster, lexicon))
    }

    /// What the verb is called in a game. `None` if all its phrases gave way.
    pub fn name(&self, roster: &Roster, lexicon: &Lexicon, medium: Medium) -> Option<&'static str> {
        let mut later = self.later_phrases(roster, lexicon, medium);
        self.release_1.first().copied().or_else(|| later.next())
    }
}

/// Each verb's name, and what follows it.
#[cfg(test)]
pub fn usages() -> impl Iterator<Item = (&'static str, &'static str)> {
    VERBS
        .iter()
        .filter_map(|verb| Some((verb.phrases().next()?, verb.follows)))
}

/// Whether release 1.0.0 knows this phrase as a verb, and so can read a synonym for it.
pub fn is_release_1_verb(phrase: &str) -> bool {
    VERBS.iter().any(|verb| verb.release_1.contains(&phrase))
}

pub fn is_verb(phrase: &str) -> bool {
    meanings(phrase).next().is_some()
}

/// A phrase may have two: `pass` is a move and an emote.
pub(super) fn meanings(phrase: &str) -> impl Iterator<Item = Meaning<'_>> {
    VERBS
        .iter()
        .filter(move |verb| verb.phrases().any(|known| known == phrase))
        .map(|verb| verb.meaning)
}

/// A game's synonyms and emotes.
pub(super) fn own_words(lexicon: &Lexicon) -> impl Iterator<Item = &str> {
    let words = lexicon.synonyms.keys().chain(lexicon.emotes.keys());
    words.map(String::as_str)
}

/// Whether `text` is a player's name, or starts with one of the game's own words.
pub(super) fn has_own_meaning(text: &str, roster: &Roster, lexicon: &Lexicon) -> bool {
    let words = words(text);
    let phrase = Phrase::new(text, &words);
    roster.find(text).is_some() || own_words(lexicon).any(|own| phrase.after(own).is_some())
}

/// The phrases that never give way, with what they mean: the game's own, and those of 1.0.0.
pub(super) fn fixed_phrases(lexicon: &Lexicon) -> Vec<(&str, Meaning<'_>)> {
    let mut phrases = Vec::new();
    for (word, verb) in &lexicon.synonyms {
        phrases.extend(meanings(verb).map(|meaning| (word.as_str(), meaning)));
    }
    for (word, told) in &lexicon.emotes {
        phrases.push((word.as_str(), Meaning::Gesture(told)));
    }
    for verb in VERBS {
        phrases.extend(verb.release_1.iter().map(|&phrase| (phrase, verb.meaning)));
    }
    phrases
}

/// The later phrases that a game has left free, with what they mean.
pub(super) fn later_phrases<'a>(
    roster: &Roster,
    lexicon: &Lexicon,
    medium: Medium,
) -> Vec<(&'a str, Meaning<'a>)> {
    let mut phrases = Vec::new();
    for verb in VERBS {
        for phrase in verb.later_phrases(roster, lexicon, medium) {
            phrases.push((phrase, verb.meaning));
        }
    }
    phrases
}
