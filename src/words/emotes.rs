//! Emotes: a gesture, a thing that is used, a gift. None of them can pass for a move.

use super::cards::{self, LONGEST_CARD};
use super::parser::{Reading, unquote};
use super::phrase::Phrase;
use super::{Order, Parser, Request};
use crate::language::{Text, text};
use crate::problem::Code;
use crate::record::{Name, NoteKind};

impl Parser<'_> {
    pub(super) fn gesture(&self, told: &str, rest: Phrase<'_>) -> Reading<String> {
        if rest.is_empty() {
            return Ok(Some(told.to_owned()));
        }
        let name = match rest.after("at") {
            Some(name) if !name.is_empty() => name,
            _ => rest,
        };
        let target = self.player(name)?;
        Ok(target.map(|seat| format!("{told} at {}", self.roster.name(seat))))
    }

    pub(super) fn gift(&self, rest: Phrase<'_>) -> Reading<String> {
        // The thing and the name may each hold a "to" of their own.
        let inner = 1..rest.words.len().saturating_sub(1);
        let cuts: Vec<_> = inner
            .filter(|&index| rest.words[index].text == "to")
            .collect();
        let names_player = |cut: usize| self.roster.find(rest.skip(cut + 1).as_typed()).is_some();
        let before_a_name = cuts.iter().find(|&&cut| names_player(cut));
        let Some(&cut) = before_a_name.or(cuts.last()) else {
            return Ok(None);
        };
        let gift = rest.take(cut);
        if mentions_card(gift) {
            return Err(
                Code::InvalidAction.because(text!("typed-no-gift"), text!("typed-no-gift-hint"))
            );
        }
        let Some(seat) = self.player(rest.skip(cut + 1))? else {
            return Ok(None);
        };
        let name = self.roster.name(seat);
        Ok(counted_thing(gift).map(|gift| format!("gives {gift} to {name}")))
    }
}

pub(super) fn emote(text: String) -> Request {
    Request::Order(Order::Say(NoteKind::Emoted, text))
}

/// An emote is saved in English. Those of the table of verbs are told in the reader's language, and
/// a game's own as they are.
pub fn retell_emote(player: &Name, saved: &str) -> Text {
    let (verb, rest) = saved.split_once(' ').unwrap_or((saved, ""));
    match verb {
        "smiles" | "frowns" if rest.is_empty() => text!("log-gesture", player, verb),
        "smiles" | "frowns" if let Some(other) = rest.strip_prefix("at ") => {
            text!("log-gesture-at", player, verb, other)
        }
        "eats" | "drinks" | "smashes" | "wields" if !rest.is_empty() => {
            text!("log-uses", player, verb, thing = rest)
        }
        "gives" if let Some((thing, other)) = rest.rsplit_once(" to ") => {
            text!("log-gives", player, thing, other)
        }
        "falls" if rest == "asleep" => text!("log-sleeps", player),
        _ => text!("log-emoted", player, words = saved),
    }
}

fn mentions_card(phrase: Phrase<'_>) -> bool {
    let words = phrase.words;
    let says_card = words
        .iter()
        .any(|word| matches!(word.text.as_str(), "card" | "cards" | "hand"));
    let mut starts = 0..words.len().min(LONGEST_CARD);
    says_card
        || starts
            .any(|start| cards::card(&words[start..], crate::cards::CardSet::default()).is_some())
}

/// The object of an emote, as it is told: `pizza`, `pizza ×3`. It is a few plain words and never
/// a card, so an emote cannot be taken for a move.
pub(super) fn counted_thing(phrase: Phrase<'_>) -> Option<String> {
    let count = phrase.words.last()?.text.parse::<u16>().ok();
    let thing = match count {
        Some(_) => phrase.without_last(),
        None => phrase,
    };
    let text = unquote(thing.as_typed().trim_end_matches(['.', '!']));
    let plain = text.chars().count() <= 40
        && !text.contains(|c: char| c.is_control() || ".!?:\"".contains(c));
    let is_number = thing.words.iter().all(|word| {
        cards::is_card_word(&word.text, crate::cards::Deck::Standard)
            || word.text.parse::<u64>().is_ok()
    });
    if !plain || is_number || mentions_card(phrase) {
        return None;
    }
    Some(match count {
        Some(count) => format!("{text} ×{count}"),
        None => text.to_owned(),
    })
}
