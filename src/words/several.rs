//! Several cards as one move: `red 5 and blue 5`, or `r5 b5`.

use super::parser::leading_card;
use super::phrase::Phrase;
use super::{Medium, Order, Parser, Request};
use crate::cards::{Card, Face};
use crate::game::{Action, Play};
use crate::language::text;
use crate::problem::{Code, Problem, Result};

/// What ends a sentence, or sets a part of it apart.
const STOPS: [char; 7] = ['.', '!', ';', ':', '(', '…', '。'];

impl Parser<'_> {
    /// The cards that follow `first`, and the words that are left after them.
    pub(super) fn further_cards<'l>(
        &self,
        first: Card,
        mut rest: Phrase<'l>,
    ) -> (Vec<Card>, Phrase<'l>) {
        let mut cards = Vec::new();
        // A player may be called B7, and then `r7 b7` swaps hands.
        while first.face() != Face::Number(7) || !self.is_only_a_swap(rest) {
            let next = rest.after("and").unwrap_or(rest);
            let Some((named, length)) = leading_card(next, self.cards) else {
                break;
            };
            if self.medium == Medium::Mail && next.take(length).is_initials() {
                break;
            }
            cards.push(named.card);
            rest = next.skip(length);
        }
        (cards, rest)
    }

    fn is_only_a_swap(&self, rest: Phrase<'_>) -> bool {
        let name = if rest.ends_with("uno") {
            rest.without_last()
        } else {
            rest
        };
        self.swap_target(rest).is_some() || self.swap_target(name).is_some()
    }

    /// In mail, the second card of "Red 5... blue 5" may be a correction.
    pub(super) fn check_one_sentence(&self, line: &str, request: &Request) -> Result<()> {
        let Request::Order(Order::Move(action @ Action::Play(play))) = *request else {
            return Ok(());
        };
        if self.medium == Medium::Typed || play.card_count() == 1 {
            return Ok(());
        }
        let with_cards = line
            .split(STOPS)
            .filter(|sentence| self.mentioned_move(sentence).is_some());
        if with_cards.count() <= 1 {
            return Ok(());
        }
        Err(Code::InvalidAction.because(
            text!("mail-one-or-two"),
            text!(
                "mail-one-or-two-hint",
                action = self.spelling().show(action)
            ),
        ))
    }
}

/// The play of `first` and then `others`.
pub(super) fn together(first: Play, others: &[Card]) -> Result<Play> {
    let add = |play: Play, &card: &Card| play.and(card).ok_or_else(|| apart(play.card(), card));
    others.iter().try_fold(first, add)
}

/// Why `next` cannot follow `last` in one move.
pub(super) fn apart(last: Card, next: Card) -> Problem {
    if last.is_number() && last.face() == next.face() {
        return Code::InvalidAction.because(text!("typed-too-many"), text!("typed-too-many-hint"));
    }
    Code::InvalidAction.because(text!("typed-apart", last, next), text!("typed-apart-hint"))
}
