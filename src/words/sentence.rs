//! A move as people say it:
//!
//! ```text
//! sentence = opening* move closing*
//! move     = excuse [opening* draw] | idiom | command | play
//! play     = a command, once its articles and the links before a wild's colour are left out
//! ```
//!
//! Every word must have a place in this, so one that the tables lack makes the line no move.

use super::courtesy::{
    ADDRESSES, ASIDES, CLOSINGS, COLOR_LINKS, EVERYDAY, EVERYONE, EXCUSES, IDIOMS, LEAD_INS,
    PICTURES, PLAY_WORDS, PLEASES, SEAT_IDIOMS, SIGN_OFFS, SMILEYS,
};
use super::parser::Reading;
use super::phrase::Phrase;
use super::prose::Prose;
use super::{Order, Parsed, Parser, Request, Unfinished, cards, verbs};
use crate::game::Action;
use crate::problem::Code;
use crate::text::words;

/// The most words in a move with its courtesies.
const LONGEST_SENTENCE: usize = 24;
/// The most words in a name or a phone's make.
const LONGEST_NAME: usize = 3;

impl Parser<'_> {
    pub(super) fn read_sentence(&self, line: &str) -> Reading {
        let line = spell_pictures(line);
        let words = words(&line);
        if words.len() > LONGEST_SENTENCE || line.contains(['?', '？', '¿']) {
            return Ok(None);
        }
        let all = Phrase::new(&line, &words);
        for start in self.after_openings(all) {
            for length in (1..=start.words.len()).rev() {
                let core = start.take(length);
                let is_prose = length < words.len() && self.is_in(core, EVERYDAY);
                if is_prose || !self.is_closing(start.skip(length)) {
                    continue;
                }
                if let Some(action) = self.read_move(core)? {
                    return Ok(Some(action));
                }
            }
        }
        Ok(None)
    }

    /// `stop`, `away`, `back` or `again`, with a please or a sign-off.
    pub fn polite_seat_order(&self, line: &str) -> Option<Order> {
        self.in_any_reading(line, |line| self.polite_seat_order_in_english(line))
    }

    fn polite_seat_order_in_english(&self, line: &str) -> Option<Order> {
        let line = spell_pictures(line);
        let words = words(&line);
        if words.len() > LONGEST_SENTENCE || line.contains(['?', '？', '¿']) {
            return None;
        }
        let all = Phrase::new(&line, &words);
        let start = self.after_any(all, PLEASES).unwrap_or(all);
        let idiom = SEAT_IDIOMS
            .iter()
            .find_map(|&(table, word)| Some((word, self.after_any(start, table)?)));
        let (word, rest) = match idiom {
            Some(found) => found,
            None => (start.words.first()?.text.as_str(), start.skip(1)),
        };
        let order = self.seat_order(word)?;
        // "Again, thanks" asks for nothing.
        if order == Order::Again && !Prose::new(&line).has(PLEASES) {
            return None;
        }
        let rest = self.after_any(rest, PLEASES).unwrap_or(rest);
        let rest = self
            .after_any(rest, SIGN_OFFS)
            .map_or(rest, |rest| self.after_signer(rest));
        rest.is_empty().then_some(order)
    }

    fn seat_order(&self, word: &str) -> Option<Order> {
        match self.read(word) {
            Ok(Some(Parsed::Whole(Request::Order(
                order @ (Order::Stop | Order::Away(_) | Order::Back | Order::Again),
            )))) => Some(order),
            _ => None,
        }
    }

    /// Whether a line is only a greeting, a sign-off, a player's name or the like.
    pub fn is_courtesy(&self, line: &str) -> bool {
        self.in_any_reading(line, |line| self.is_english_courtesy(line).then_some(()))
            .is_some()
    }

    fn is_english_courtesy(&self, line: &str) -> bool {
        let line = spell_pictures(line);
        let words = words(&line);
        if words.len() > LONGEST_SENTENCE {
            return false;
        }
        let rests = self.after_openings(Phrase::new(&line, &words));
        self.roster.find(&line).is_some() || rests.into_iter().any(|rest| self.is_closing(rest))
    }

    /// The phrase itself, and what is left after each of its openings in turn.
    fn after_openings<'l>(&self, phrase: Phrase<'l>) -> Vec<Phrase<'l>> {
        let mut rests = vec![phrase];
        let mut rest = phrase;
        loop {
            let candidates = [
                self.after_address(rest),
                self.after_any(rest, ASIDES),
                self.after_any(rest, LEAD_INS),
            ];
            let Some(next) = shortest(candidates.into_iter().flatten()) else {
                return rests;
            };
            rests.push(next);
            rest = next;
        }
    }

    pub(super) fn is_closing(&self, phrase: Phrase<'_>) -> bool {
        let mut rest = phrase;
        while !rest.is_empty() {
            let candidates = [
                self.after_address(rest),
                self.after_any(rest, ASIDES),
                self.after_any(rest, CLOSINGS)
                    .map(|rest| self.after_player(rest)),
                self.after_any(rest, SIGN_OFFS)
                    .map(|rest| self.after_signer(rest)),
            ];
            match shortest(candidates.into_iter().flatten()) {
                Some(next) => rest = next,
                None => return false,
            }
        }
        true
    }

    fn after_address<'l>(&self, phrase: Phrase<'l>) -> Option<Phrase<'l>> {
        let rest = self.after_any(phrase, ADDRESSES)?;
        let after_everyone = self.after_any(rest, EVERYONE);
        Some(after_everyone.unwrap_or_else(|| self.after_player(rest)))
    }

    /// Only in English can we tell a name from a word that takes the move back.
    fn after_signer<'l>(&self, phrase: Phrase<'l>) -> Phrase<'l> {
        if self.language.is_english() {
            after_any_name(phrase)
        } else {
            self.after_player(phrase)
        }
    }

    /// What follows a player's name, or the whole phrase if it starts with none.
    fn after_player<'l>(&self, phrase: Phrase<'l>) -> Phrase<'l> {
        let mut lengths = (1..=phrase.words.len().min(LONGEST_NAME)).rev();
        let is_name = |&length: &usize| self.roster.find(phrase.take(length).as_typed()).is_some();
        phrase.skip(lengths.find(is_name).unwrap_or(0))
    }

    /// What follows the longest entry of a table that the game has no use of its own for.
    pub(super) fn after_any<'l>(&self, phrase: Phrase<'l>, table: &str) -> Option<Phrase<'l>> {
        shortest(table.split('|').filter_map(|entry| {
            let rest = phrase.after(entry)?;
            (!verbs::has_own_meaning(entry, self.roster, self.lexicon)).then_some(rest)
        }))
    }

    fn is_in(&self, phrase: Phrase<'_>, table: &str) -> bool {
        self.after_any(phrase, table).is_some_and(Phrase::is_empty)
    }

    fn read_move(&self, core: Phrase<'_>) -> Reading {
        if let Some(rest) = self.after_any(core, EXCUSES) {
            let draws = |rest: Phrase<'_>| {
                rest.is_empty() || self.read_move(rest) == Ok(Some(Action::Draw.into()))
            };
            let only_draws = self.after_openings(rest).into_iter().any(draws);
            return Ok(only_draws.then(|| Action::Draw.into()));
        }
        if let Some((_, command)) = IDIOMS.iter().find(|(table, _)| self.is_in(core, table)) {
            return self.command(command);
        }
        if let Some(action) = self.command(core.as_typed())? {
            return Ok(Some(action));
        }
        if means_any_card(core) {
            return Ok(None);
        }
        let is_play = |parsed: &Parsed| {
            matches!(
                parsed,
                Parsed::Whole(Request::Order(Order::Move(Action::Play(_)))) | Parsed::Unfinished(_)
            )
        };
        Ok(self.command(&self.plain_play(core))?.filter(is_play))
    }

    /// The move that some plain words make. Nobody resigns by a turn of phrase.
    fn command(&self, text: &str) -> Reading {
        match self.read(text) {
            Ok(Some(Parsed::Unfinished(Unfinished::Opponent(_)))) => Ok(None),
            Ok(Some(parsed)) if parsed.is_move() && parsed != Action::Resign.into() => {
                Ok(Some(parsed))
            }
            Err(problem) if problem.code == Code::ColorNeeded => Err(problem),
            _ => Ok(None),
        }
    }

    /// `put down my wild card and make it blue` as `play wild blue`. All that the grammar knows
    /// of cards is here.
    fn plain_play(&self, core: Phrase<'_>) -> String {
        let mut plain: Vec<&str> = Vec::new();
        let mut rest = core;
        while let Some(word) = rest.words.first() {
            let ends_in_wild = matches!(
                plain[..],
                [
                    ..,
                    "wild" | "+4" | "wd4" | "4" | "four" | "+6" | "+10" | "blank" | "hands"
                ] | [.., "wild", "+2"]
            );
            if ends_in_wild && let Some(color) = self.linked_color(rest) {
                rest = color;
                continue;
            }
            let reworded = PLAY_WORDS
                .iter()
                .find_map(|&(table, meant)| Some((meant, self.after_any(rest, table)?)));
            let (meant, next) = reworded.unwrap_or((&word.text, rest.skip(1)));
            plain.extend(meant.split_whitespace());
            rest = next;
        }
        plain.join(" ")
    }

    /// The phrase from its colour on, if only links come before that.
    fn linked_color<'l>(&self, phrase: Phrase<'l>) -> Option<Phrase<'l>> {
        let mut rest = self.after_any(phrase, COLOR_LINKS)?;
        while let Some(next) = self.after_any(rest, COLOR_LINKS) {
            rest = next;
        }
        cards::color(rest.words.get(..1)?, self.cards).map(|_| rest)
    }
}

fn shortest<'l>(rests: impl Iterator<Item = Phrase<'l>>) -> Option<Phrase<'l>> {
    rests.min_by_key(|rest| rest.words.len())
}

/// "A red one" need not be the Red 1.
fn means_any_card(core: Phrase<'_>) -> bool {
    core.words
        .windows(3)
        .any(|three| ["a", "the", "my"].contains(&three[0].text.as_str()) && three[2].text == "one")
}

/// What follows `Gran` or `iPhone`: words with a capital that say nothing about the move.
fn after_any_name(phrase: Phrase<'_>) -> Phrase<'_> {
    let is_name = |&index: &usize| {
        let typed = phrase.skip(index).take(1).as_typed();
        let looks_like_one = typed.contains(char::is_uppercase) || typed == "phone";
        looks_like_one && !Prose::new(typed).is_telling()
    };
    let indices = 0..phrase.words.len().min(LONGEST_NAME);
    phrase.skip(indices.take_while(is_name).count())
}

/// The line with pictures of cards as words, and without other pictures, smileys and apostrophes.
pub(super) fn spell_pictures(line: &str) -> String {
    let is_smiley = |piece: &str| SMILEYS.split('|').any(|smiley| smiley == piece);
    let mut plain = String::new();
    for piece in line.split_whitespace().filter(|piece| !is_smiley(piece)) {
        for c in piece.chars() {
            let picture = PICTURES.iter().find(|(pictures, _)| pictures.contains(c));
            match (picture, c) {
                (Some((_, word)), _) => plain.push_str(word),
                (_, '\'' | '’' | '\u{20e3}') => {}
                (_, ':' | ';' | '(' | ')' | '.' | '!' | '…') => plain.push(' '),
                (_, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}') => plain.push(' '),
                _ => plain.push(c),
            }
        }
        plain.push(' ');
    }
    plain
}
