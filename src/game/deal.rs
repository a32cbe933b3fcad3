//! How a game and each of its rounds begin.

use super::calls::Calls;
use super::dealer::Dealer;
use super::position::{Naming, Penalty, Phase, Player};
use super::rules::FirstCard;
use super::{Cause, Direction, Event, Game, MAX_PLAYERS, MIN_PLAYERS, Rules, Seat, Seats};
use crate::cards::{Card, CardEffect, Color, Deck, Piece, Pieces, Pile, Seed, Shuffler, Side};

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum SetupError {
    #[error("A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")]
    #[non_exhaustive]
    PlayerCount { players: usize },
    #[error("{players} hands of {hand_size} are more than the {most} cards that can be dealt")]
    #[non_exhaustive]
    HandsTooLarge {
        players: usize,
        hand_size: usize,
        most: usize,
    },
    #[error("{one} and {other} do not go together")]
    #[non_exhaustive]
    Clash {
        one: &'static str,
        other: &'static str,
    },
    #[error("Partners sit opposite, so they need 4, 6, 8 or 10 players, not {players}")]
    #[non_exhaustive]
    UnevenTeams { players: usize },
    #[error("Partners cannot play for places")]
    TeamsWithPlaces,
    #[error("There is no rule \"{key}\"")]
    #[non_exhaustive]
    UnknownRule { key: String },
    #[error("The rule {key} cannot be \"{value}\"")]
    #[non_exhaustive]
    BadRuleValue {
        key: &'static str,
        value: String,
        valid: &'static str,
    },
}

/// Why an arranged game cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misdeal {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{card} is listed too often: the deck has {copies}")]
    TooManyCopies { card: Card, copies: usize },
    #[error("A hand of {0} cards or more is out of the round")]
    HandTooLarge(usize),
    #[error("A hand is empty")]
    EmptyHand,
    #[error("Too few cards are left to deal the hands that are not listed")]
    TooFewCards,
    #[error("The draw pile has no card to turn up as the first")]
    NoFirstCard,
}

const ENOUGH: &str = "a whole deck is enough for any hands that the rules allow";

/// Who sits down to a game.
#[derive(Clone, Copy)]
pub(crate) struct Seating {
    pub players: usize,
    /// Those who are not computer players.
    pub people: Seats,
    pub starter: Seat,
}

/// Cards and scores that are fixed ahead of the first deal. The default fixes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    /// By seat. A missing hand is dealt.
    pub hands: Vec<Option<Vec<Piece>>>,
    /// The discards under the top card, from the bottom up.
    pub buried: Vec<Piece>,
    /// The top card, which has no effect, and the colour in force. If missing, a card is turned.
    pub top: Option<(Piece, Color)>,
    /// From the top down.
    pub draw: Vec<Piece>,
    pub rest: Rest,
    /// By seat.
    pub scores: Vec<u32>,
}

/// The pile under which the unlisted cards go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", serde(rename_all = "lowercase"))]
pub(crate) enum Rest {
    #[default]
    Draw,
    Discard,
}

impl Arrangement {
    fn unlisted(&self, deck: Deck) -> Result<Pieces, Misdeal> {
        let in_hands = self.hands.iter().flatten().flatten();
        let top = self.top.iter().map(|(card, _)| card);
        let mut unlisted = Pieces::of(deck);
        for &piece in in_hands.chain(&self.buried).chain(top).chain(&self.draw) {
            if !unlisted.remove(piece, Side::Light) {
                let card = piece.face(Side::Light);
                return Err(Misdeal::TooManyCopies {
                    card,
                    copies: Pieces::of(deck).faces().only(card).len(),
                });
            }
        }
        Ok(unlisted)
    }
}

impl Game {
    /// Deals a game and tells `sink` how it opens. The same seed gives the same cards as
    /// `uno new --seed`, on every machine and in every release.
    pub fn new(
        rules: Rules,
        players: usize,
        seed: u64,
        sink: impl FnMut(Event),
    ) -> Result<Self, SetupError> {
        rules.check_players(players)?;
        let nothing_fixed = Arrangement::default();
        let seating = Seating {
            players,
            people: Seats::NONE,
            starter: Seat::FIRST,
        };
        let game = Self::arrange(rules, seating, seed.into(), &nothing_fixed, sink);
        Ok(game.expect(ENOUGH))
    }

    pub(crate) fn arrange(
        rules: Rules,
        Seating {
            players,
            people,
            starter,
        }: Seating,
        seed: Seed,
        arrangement: &Arrangement,
        sink: impl FnMut(Event),
    ) -> Result<Self, Misdeal> {
        rules.check_players(players)?;
        let score = |index| arrangement.scores.get(index).copied().unwrap_or(0);
        let mut game = Self {
            rules,
            players: (0..players)
                .map(|index| Player {
                    score: score(index),
                    ..Player::default()
                })
                .collect(),
            seated: Seats::first(players),
            active: Seats::first(players),
            knocked_out: Seats::NONE,
            people,
            draw: Pile::default(),
            buried: Pile::default(),
            top: Card::WILD.into(),
            side_up: Side::Light,
            color: Color::Red,
            direction: Direction::Clockwise,
            turn: starter,
            phase: Phase::Move,
            calls: Calls::default(),
            challenge: None,
            round: 1,
            starter,
            shuffler: Shuffler::new(seed),
        };
        Dealer {
            game: &mut game,
            sink,
        }
        .deal(arrangement)?;
        Ok(game)
    }
}

impl<S: FnMut(Event)> Dealer<'_, S> {
    pub fn next_round(&mut self) {
        self.drop_claims();
        let game = &mut *self.game;
        game.round = game.round.saturating_add(1);
        game.active = game.seated;
        game.knocked_out = Seats::NONE;
        game.side_up = Side::Light;
        for player in &mut game.players {
            *player = Player {
                score: player.score,
                ..Player::default()
            };
        }
        game.direction = Direction::Clockwise;
        game.starter = game.next(game.starter);
        self.deal(&Arrangement::default()).expect(ENOUGH);
    }

    fn deal(&mut self, arrangement: &Arrangement) -> Result<(), Misdeal> {
        let game = &mut *self.game;
        let mut stock = Pile::sorted(arrangement.unlisted(game.rules.deck)?, game.rules.deck);
        game.shuffler.shuffle(stock.cards_mut());
        for seat in game.active.iter() {
            game.player_mut(seat).held = match arrangement.hands.get(seat.index()) {
                Some(Some(cards)) if cards.is_empty() => return Err(Misdeal::EmptyHand),
                Some(Some(cards)) => Pieces::gather(cards.iter().copied(), Side::Light),
                _ if stock.len() < game.rules.hand_size.into() => return Err(Misdeal::TooFewCards),
                _ => Pieces::gather(
                    (0..game.rules.hand_size).map_while(|_| stock.take()),
                    Side::Light,
                ),
            };
            if let Some(limit) = game.rules.deck.mercy_limit().filter(|_| game.is_full(seat)) {
                return Err(Misdeal::HandTooLarge(limit));
            }
        }
        game.draw = Pile::default();
        game.buried = Pile::default();
        match arrangement.rest {
            Rest::Draw => game.draw = stock,
            Rest::Discard => game.buried = stock,
        }
        for &card in arrangement.draw.iter().rev() {
            game.draw.put(card);
        }
        for &card in &arrangement.buried {
            game.buried.put(card);
        }

        match arrangement.top {
            Some((card, color)) => {
                self.show_first_card(card, color);
                self.grant_turn(self.game.starter);
            }
            None => {
                let piece = self.turn_first_card().ok_or(Misdeal::NoFirstCard)?;
                self.show_first_card(piece, piece.face(Side::Light).color().unwrap_or(Color::Red));
                self.apply_first_card();
            }
        }
        Ok(())
    }

    /// Turns cards until one may open the round. The others go to the bottom.
    fn turn_first_card(&mut self) -> Option<Piece> {
        let game = &mut *self.game;
        for _ in 0..game.draw.len() {
            let piece = game.draw.take()?;
            let card = piece.face(Side::Light);
            let may_apply = !card.face().can_be_bluff() && card.effect() != CardEffect::Flip;
            if card.is_number() || game.rules.first_card == FirstCard::Apply && may_apply {
                return Some(piece);
            }
            game.draw.put_under(piece);
        }
        None
    }

    fn show_first_card(&mut self, piece: Piece, color: Color) {
        let card = piece.face(Side::Light);
        self.game.top = piece;
        self.game.color = color;
        self.tell(Event::Dealt {
            round: self.game.round,
            card,
        });
    }

    fn apply_first_card(&mut self) {
        let starter = self.game.starter;
        let card = self.game.top();
        match card.effect() {
            _ if card.is_wild() => {
                self.grant_turn(starter);
                self.game.phase = Phase::Color(Naming::Opening);
            }
            CardEffect::Skip => self.skip(starter),
            CardEffect::Draw(cards) => {
                self.give(starter, Penalty::Cards(cards), Cause::DrawCard);
                self.skip(starter);
            }
            CardEffect::Reverse => {
                if self.game.active.len() > 2 {
                    self.reverse();
                }
                self.grant_turn(self.game.active.after(starter, Direction::Counterclockwise));
            }
            _ => self.grant_turn(starter),
        }
    }
}
