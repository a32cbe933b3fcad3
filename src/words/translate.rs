//! A line in the reader's language, put into the parser's English piece by piece.
//!
//! What no list knows stays as it was typed, so English words may stand among the others, and a word
//! that has no place in a move still keeps the line from being one.

use unicode_normalization::char::is_combining_mark;

use super::{Medium, Order, Parsed, Parser, Request, verbs};
use crate::cards::{Hue, Side};
use crate::game::Action;
use crate::language::{Glossary, Joint, Text, quote, text};
use crate::problem::{Code, Problem};
use crate::text::{is_unspaced, words};

/// The row of a list of words for those that mean nothing in a move, such as articles.
const FILLER: &str = "(nothing)";

/// These answer a question. In a move, `si` would as likely be "if".
const ANSWERS: [&str; 2] = ["yes", "no"];

/// What follows these is the player's own words, or a name.
const QUOTING_VERBS: [&str; 10] = [
    "say", "talk", "shout", "join", "goto", "eat", "drink", "smash", "wield", "language",
];

/// The most letters in a name, or in a phrase of a word list.
const LONGEST_PIECE: usize = 40;
const MOST_PIECES: usize = 40;
const MOST_READINGS: usize = 32;

impl Parser<'_> {
    /// What `read` makes of the line, or else of one of its readings.
    pub(super) fn in_any_reading<T>(
        &self,
        line: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        read(line).or_else(|| self.readings(line).iter().find_map(|reading| read(reading)))
    }

    /// The line in English, once for each meaning of a word that has several. None for an English reader.
    pub(super) fn readings(&self, line: &str) -> Vec<String> {
        if self.language.is_english() {
            return Vec::new();
        }
        let mut readings = vec![String::new()];
        let mut rest = line.trim();
        for place in 0..MOST_PIECES {
            if rest.is_empty() {
                return readings;
            }
            let (piece, meanings) = self.first_piece(rest);
            rest = &rest[piece.len()..];
            if let Some(verb) = meanings
                .iter()
                .find(|meaning| QUOTING_VERBS.contains(meaning))
                && place == 0
            {
                // "Sag mal, ..." and "说实话..." may go on to name a card, and are not for the table.
                let is_prose = self.medium == Medium::Mail
                    && *verb != "language"
                    && !rest.starts_with([':', '：']);
                if is_prose {
                    return Vec::new();
                }
                let words = rest.trim_start_matches([':', '：', ',', '，']).trim_start();
                return vec![format!("{verb} {words}")];
            }
            rest = rest.trim_start();
            let mut longer = Vec::new();
            for start in &readings {
                longer.extend(meanings.iter().map(|meaning| format!("{start} {meaning}")));
            }
            longer.truncate(MOST_READINGS);
            readings = longer;
        }
        Vec::new()
    }

    /// The longest name or known phrase that `text` starts with, or else its first word, and what that
    /// may mean. A game's own words and names come first.
    fn first_piece<'l>(&self, text: &'l str) -> (&'l str, Vec<&'l str>) {
        let ends: Vec<_> = word_ends(text).collect();
        for &end in ends.iter().rev() {
            let piece = &text[..end];
            let key = Glossary::key(piece);
            if verbs::own_words(self.lexicon).any(|own| Glossary::key(own) == key) {
                return (piece, vec![piece]);
            }
            let mut meanings = Vec::from_iter(self.roster.find(piece).map(|_| piece));
            let known = self.language.glossary().meanings(&key);
            meanings.extend(
                known
                    .filter(|meaning| !ANSWERS.contains(meaning))
                    .map(|meaning| if meaning == FILLER { "" } else { meaning }),
            );
            if !meanings.is_empty() {
                return (piece, meanings);
            }
        }
        let word = &text[..ends.first().copied().unwrap_or(text.len())];
        (word, vec![word])
    }

    /// Refuses a colour's initial that two of the reader's colours have, even if English knows only one.
    pub(super) fn check_initials(
        &self,
        line: &str,
        parsed: Option<&Parsed>,
    ) -> Result<(), Problem> {
        if self.language.is_english() {
            return Ok(());
        }
        let words = words(line);
        for word in words
            .iter()
            .filter(|word| self.roster.find(&word.text).is_none())
        {
            let Some(initial) = color_initial(&word.text) else {
                continue;
            };
            let has_it = |hue: &Hue| self.language.say(*hue).to_lowercase().starts_with(initial);
            let rivals: Vec<_> = Side::Light.hues().into_iter().filter(has_it).collect();
            let is_meant_as_color = match parsed {
                Some(Parsed::Whole(Request::Order(Order::Move(
                    Action::Play(_) | Action::Choose(_),
                )))) => "rygb".contains(initial),
                Some(Parsed::Whole(_)) => false,
                Some(Parsed::Unfinished(_)) | None => words.len() <= 2,
            };
            if rivals.len() > 1 && is_meant_as_color {
                let colors = Text::list(Joint::Or, rivals).lowercase();
                let message = text!(
                    "typed-initial",
                    letter = quote(&initial.to_string()),
                    colors
                );
                return Err(Code::InvalidAction.because(message, text!("typed-initial-hint")));
            }
        }
        Ok(())
    }
}

/// The letter that would stand for a colour in `g`, `g5`, `gs`, `gd2` or `+4g`.
fn color_initial(word: &str) -> Option<char> {
    let after_face = word
        .rsplit(|c: char| c.is_ascii_digit())
        .next()
        .filter(|rest| !rest.is_empty());
    let letters = after_face.or(word.split(|c: char| !c.is_alphabetic()).next())?;
    let (initial, face) = letters.split_at_checked(1)?;
    ["", "s", "r", "d"]
        .contains(&face)
        .then(|| initial.chars().next())?
}

/// The places, among the first letters, at which a word may end.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let is_spaced = |letter: char| {
        (letter.is_alphabetic() || is_combining_mark(letter)) && !is_unspaced(letter)
    };
    let belong_together = move |one: char, next: char| {
        is_spaced(one) && is_spaced(next)
            || (one.is_ascii_digit() || one == '+') && next.is_ascii_digit()
    };
    let followers = text.chars().skip(1).map(Some).chain([None]);
    let letters = text.char_indices().zip(followers).take(LONGEST_PIECE);
    letters
        .filter(move |&((_, letter), next)| {
            !letter.is_whitespace() && !next.is_some_and(|next| belong_together(letter, next))
        })
        .map(|((place, letter), _)| place + letter.len_utf8())
}
