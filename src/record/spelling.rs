//! A move in words, which depend on the players' names, the deck and the side that is up.

use super::{Name, Record, Roster, Scene};
use crate::cards::{Card, CardSet};
use crate::game::{Action, Seat};
use crate::hint::Suggestion;
use crate::language::{Joint, Text};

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
    /// An action in the notation of `uno actions`, which scripts and saved offers rely on.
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

    /// An action as a player reads it, and as the parser takes it back.
    pub fn show(self, action: Action) -> Text {
        self.in_words(action, true, |part| part, |name| name.to_string())
    }

    /// An action as we suggest typing it: in lower case, with names that need no quotes.
    pub fn words(self, action: Action) -> Text {
        self.in_words(action, true, Text::lowercase, Name::slug)
    }

    /// The same without the verb, which a card does not need.
    pub fn short_words(self, action: Action) -> Text {
        self.in_words(action, false, Text::lowercase, Name::slug)
    }

    fn in_words(
        self,
        action: Action,
        says_play: bool,
        case: fn(Text) -> Text,
        name: fn(&Name) -> String,
    ) -> Text {
        let words = match action {
            Action::Play(play) => {
                let mut words = Vec::from_iter(says_play.then_some(Text::Word("play")));
                for (place, card) in play.cards().enumerate() {
                    words.extend((place > 0).then_some(Text::Word("and")));
                    words.push(case(card.into()));
                }
                words.extend(play.card().names_color().then(|| case(play.hue().into())));
                if let Some(seat) = play.swap() {
                    words.extend([Text::Word("swap"), name(self.roster.name(seat)).into()]);
                }
                words.extend(play.calls_uno().then(|| "uno".into()));
                words
            }
            Action::Choose(color) => {
                vec![Text::Word("choose"), case(color.on(self.cards.side).into())]
            }
            Action::Draw => vec![Text::Word("draw")],
            Action::Pass => vec![Text::Word("pass")],
            Action::CallUno => vec![Text::Word("call uno")],
            Action::ClaimUno => vec![Text::Word("claim uno")],
            Action::ClaimDrawFour => {
                vec![Text::Word("claim"), Text::from(self.bluff()).lowercase()]
            }
            Action::Resign => vec![Text::Word("resign")],
        };
        Text::list(Joint::Space, words)
    }

    pub fn suggest_move(self, seat: Seat, action: Action) -> Suggestion {
        Suggestion {
            spoken: Some(Box::new(self.short_words(action))),
            ..Suggestion::words(&self.words(action).to_string()).by(self.roster.name(seat).slug())
        }
    }
}
