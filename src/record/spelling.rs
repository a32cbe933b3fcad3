//! A move in words, which depend on the players' names, the deck and the side that is up.

use super::{Record, Roster, Scene};
use crate::cards::{Card, CardSet};
use crate::game::{Action, Seat};
use crate::hint::Suggestion;

#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub roster: &'a Roster,
    pub cards: CardSet,
}

impl Record {
    pub fn spelling(&self) -> Spelling<'_> {
        Spelling {
            roster: self.roster(),
            cards: self.public().card_set(),
        }
    }
}

impl<'a> Scene<'a> {
    pub fn spelling(&self) -> Spelling<'a> {
        Spelling {
            roster: self.roster,
            cards: self.view.card_set(),
        }
    }
}

impl Spelling<'_> {
    /// An action as `uno actions` lists it, and as the parser takes it back.
    pub fn spell(self, action: Action) -> String {
        match action {
            Action::Play(play) => {
                let cards: Vec<_> = play.cards().map(|card| card.to_string()).collect();
                let mut words = vec!["play".to_owned(), cards.join(" and ")];
                words.extend(play.card().names_color().then(|| play.hue().to_string()));
                words.extend(
                    play.swap()
                        .map(|seat| format!("swap {}", self.roster.name(seat))),
                );
                words.extend(play.calls_uno().then(|| "uno".to_owned()));
                words.join(" ")
            }
            Action::Choose(color) => format!("choose {}", color.on(self.cards.side)),
            Action::Draw => "draw".to_owned(),
            Action::Pass => "pass".to_owned(),
            Action::CallUno => "call uno".to_owned(),
            Action::ClaimUno => "claim uno".to_owned(),
            Action::ClaimDrawFour => format!("claim {}", self.bluff()).to_lowercase(),
            Action::Resign => "resign".to_owned(),
        }
    }

    /// The card that a claim of a bluff is about.
    pub fn bluff(self) -> Card {
        self.cards.bluff().unwrap_or(Card::WILD_DRAW_FOUR)
    }

    /// An action as we suggest typing it: in lower case, with names that need no quotes.
    pub fn words(self, action: Action) -> String {
        let Action::Play(play) = action else {
            return self.spell(action).to_lowercase();
        };
        let mut words = self
            .spell(Action::Play(play.with_swap(None).with_uno(false)))
            .to_lowercase();
        if let Some(other) = play.swap() {
            words += &format!(" swap {}", self.roster.name(other).slug());
        }
        if play.calls_uno() {
            words += " uno";
        }
        words
    }

    pub fn suggest_move(self, seat: Seat, action: Action) -> Suggestion {
        Suggestion::words(&self.words(action)).by(self.roster.name(seat).slug())
    }
}
