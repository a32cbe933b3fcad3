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
    Language,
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
    /// The id of the message that says what it does.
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
         "CARD", Meaning::Play, "help-play"),
    verb(&["draw", "pickup", "pick up", "get", "take", "grab", "steal", "swipe", "lift"],
         "", Meaning::Draw, "help-draw"),
    verb(&["pass", "keep"], "", Meaning::Move(Action::Pass), "help-pass"),
    verb(&["choose"], "COLOR", Meaning::Choose, "help-choose"),
    verb(&["uno", "call uno", "announce uno", "shout uno", "yell uno", "scream uno"],
         "", Meaning::Call, "help-uno"),
    verb(&["claim uno", "catch", "catch uno"], "", Meaning::Move(Action::ClaimUno), "help-claim-uno"),
    verb(&["claim wild draw 4", "challenge", "claim +4"],
         "", Meaning::Move(Action::ClaimDrawFour), "help-challenge"),
    verb(&["examine", "status", "look", "look at", "lookat", "inspect"],
         "[PLAYER]", Meaning::Examine, "help-examine")
        .later_typed(&["hand", "score"]),
    verb(&["talk", "say", "speak"], "TEXT", Meaning::Talk, "help-talk"),
    verb(&["shout", "yell", "scream"], "TEXT", Meaning::Shout, "help-shout"),
    verb(&["smile"], "[at PLAYER]", Meaning::Gesture("smiles"), "help-emote"),
    verb(&["frown"], "[at PLAYER]", Meaning::Gesture("frowns"), "help-emote"),
    verb(&["eat", "devour", "digest", "bite", "chew", "consume"], "THING [COUNT]", Meaning::Use("eats"), "help-emote"),
    verb(&["drink", "chug", "swallow"], "THING [COUNT]", Meaning::Use("drinks"), "help-emote"),
    verb(&["smash", "bash", "destroy", "hit", "decimate"], "THING [COUNT]", Meaning::Use("smashes"), "help-emote"),
    verb(&["wield", "grab"], "THING [COUNT]", Meaning::Use("wields"), "help-emote"),
    verb(&["give", "pass"], "THING to PLAYER", Meaning::Give, "help-give"),
    verb(&["sleep", "rest", "pass out", "hibernate", "snooze", "go to bed"], "", Meaning::Sleep, "help-emote"),
    verb(&[], "", Meaning::Undo, "help-undo").later(&["undo"]),
    verb(&[], "[LEVEL]", Meaning::Away, "help-away").later(&["away"]),
    verb(&[], "", Meaning::Back, "help-back").later(&["back"]),
    verb(&[], "", Meaning::Again, "help-again").later(&["again", "rematch"]),
    verb(&[], "NAME", Meaning::Join, "help-join").later_typed(&["join"]),
    verb(&[], "", Meaning::Stop, "help-stop").later(&["stop", "unsubscribe"]),
    verb(&[], "LANGUAGE", Meaning::Language, "help-language").later(&["language"]),
    verb(&["goto", "enter"], "GAME", Meaning::Goto, "help-goto"),
    verb(&["leave", "quit", "exit"], "", Meaning::Leave, "help-leave"),
    verb(&["resign"], "", Meaning::Move(Action::Resign), "help-resign"),
    verb(&["actions"], "", Meaning::Query(Query::Actions), "help-actions"),
    verb(&["log"], "", Meaning::Query(Query::Log), "help-log").later(&["history"]),
    verb(&["rules"], "", Meaning::Query(Query::Rules), "help-rules"),
    verb(&["hint"], "", Meaning::Query(Query::Hint), "help-hint"),
    verb(&["help"], "", Meaning::Query(Query::Help), "help-help"),
];

impl Meaning<'_> {
    pub(super) fn works_in(self, medium: Medium) -> bool {
        match medium {
            Medium::Typed => !matches!(self, Self::Stop | Self::Language),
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
