//! A position as plain data, and the checks by which such data becomes a game again.

use serde::{Deserialize, Serialize};

use super::calls::{Call, Calls};
use super::position::{Challenge, Naming, Penalty, Phase, Player};
use super::possible::{Impossibility, ensure};
use super::{Direction, Game, Rules, Seat, Seats};
use crate::cards::{Card, Color, Piece, Pieces, Seed, Shuffler, Side};

/// Seats are numbers here, and cards are codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    round: u32,
    starter: usize,
    turn: usize,
    clockwise: bool,
    waiting: Waiting,
    color: Option<String>,
    /// From the bottom up.
    discard: String,
    /// From the bottom up.
    draw: String,
    shuffles: u32,
    seats: Vec<SeatSnapshot>,
    challenge: Option<ChallengeSnapshot>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dark: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Waiting {
    Move,
    Color,
    /// A colour for the wild that a Flip turned up.
    Flipped,
    Roulette,
    Drawn(String),
    Debt(u16),
    /// A debt, and the last draw card, which is no longer on top.
    Deflected(u16, String),
    Over(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatSnapshot {
    hand: String,
    call: CallSnapshot,
    score: u32,
    left: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    out: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    shown: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CallSnapshot {
    None,
    Early,
    Missed(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengeSnapshot {
    player: usize,
    victim: usize,
    bluff: bool,
    dealt: String,
    fresh: bool,
    /// The colour that a Wild Draw Color named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    until: Option<String>,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let seat = |(seat, player): (Seat, &Player)| SeatSnapshot {
            hand: Piece::to_codes(player.held.iter()),
            call: match self.calls.of(seat) {
                Call::None => CallSnapshot::None,
                Call::Early => CallSnapshot::Early,
                Call::Missed(claimants) => {
                    CallSnapshot::Missed(claimants.iter().map(Seat::index).collect())
                }
            },
            score: player.score,
            left: !self.seated.contains(seat),
            place: player.place,
            out: self.knocked_out.contains(seat),
            shown: Piece::to_codes(player.shown.iter().map(Piece::from)),
        };
        Snapshot {
            round: self.round,
            starter: self.starter.index(),
            turn: self.turn.index(),
            clockwise: self.direction == Direction::Clockwise,
            waiting: match self.phase {
                Phase::Move => Waiting::Move,
                Phase::Color(Naming::Opening) => Waiting::Color,
                Phase::Color(Naming::AfterFlip) => Waiting::Flipped,
                Phase::Color(Naming::Roulette) => Waiting::Roulette,
                Phase::Drawn(card) => Waiting::Drawn(card.code().to_string()),
                Phase::Debt { count, card } if card == self.top() => Waiting::Debt(count),
                Phase::Debt { count, card } => Waiting::Deflected(count, card.code().to_string()),
                Phase::Over { winner, .. } => Waiting::Over(winner.map(Seat::index)),
            },
            color: self.has_color().then(|| self.color.code().to_owned()),
            discard: Piece::to_codes(self.buried.cards().iter().copied().chain([self.top])),
            draw: Piece::to_codes(self.draw.cards().iter().copied()),
            shuffles: self.shuffler.done,
            seats: Seat::all().zip(&self.players).map(seat).collect(),
            challenge: self.challenge.map(|challenge| ChallengeSnapshot {
                player: challenge.player.index(),
                victim: challenge.victim.index(),
                bluff: challenge.bluff,
                dealt: Piece::to_codes(challenge.dealt.iter()),
                fresh: challenge.fresh,
                until: match challenge.penalty {
                    Penalty::Until(color) => Some(color.code().to_owned()),
                    Penalty::Cards(_) => None,
                },
            }),
            dark: self.side_up == Side::Dark,
        }
    }

    /// The game that `saved` describes, if play could go on from it.
    pub(crate) fn restore(
        saved: &Snapshot,
        rules: Rules,
        people: Seats,
        seed: Seed,
    ) -> Result<Self, Impossibility> {
        ensure(
            rules.check_players(saved.seats.len()).is_ok(),
            "the number of players does not fit the rules",
        )?;
        let seat = |index| {
            Seat::new(index)
                .filter(|_| index < saved.seats.len())
                .ok_or("a seat does not exist")
        };
        let side = if saved.dark { Side::Dark } else { Side::Light };
        ensure(
            !saved.dark || rules.deck.has_backs(),
            "the deck has no dark side",
        )?;
        let read_color = |code: &str| Color::from_code(code).ok_or("the colour is unreadable");
        let cards = |codes: &str| Piece::from_codes(codes).ok_or("a card is unreadable");

        let mut discard = cards(&saved.discard)?;
        let draw = cards(&saved.draw)?;
        let hands = saved
            .seats
            .iter()
            .map(|saved| cards(&saved.hand))
            .collect::<Result<Vec<_>, _>>()?;
        let all = || hands.iter().flatten().chain(&discard).chain(&draw).copied();
        let mut missing = Pieces::of(rules.deck);
        ensure(
            all().all(|piece| missing.remove(piece, Side::Light)) && missing.faces().is_empty(),
            "the cards are not one whole deck",
        )?;
        let top = discard.pop().ok_or("there is no top card")?;

        let mut calls = Calls::default();
        for (caller, saved) in Seat::all().zip(&saved.seats) {
            let call = match &saved.call {
                CallSnapshot::None => Call::None,
                CallSnapshot::Early => Call::Early,
                CallSnapshot::Missed(seats) => {
                    Call::Missed(seats.iter().copied().map(seat).collect::<Result<_, _>>()?)
                }
            };
            calls.set(caller, call);
        }
        let player = |(saved, hand): (&SeatSnapshot, Vec<Piece>)| {
            Ok(Player {
                held: Pieces::gather(hand, side),
                shown: Pieces::gather(cards(&saved.shown)?, side).faces(),
                score: saved.score,
                place: saved.place,
            })
        };
        let challenge = |saved: &ChallengeSnapshot| -> Result<_, Impossibility> {
            let card = rules
                .deck
                .on(side)
                .bluff()
                .ok_or("the open claim is impossible")?;
            let until = saved.until.as_deref().map_or(Ok(Color::Red), read_color)?;
            Ok(Challenge {
                penalty: Penalty::of(card, until, 0),
                player: seat(saved.player)?,
                victim: seat(saved.victim)?,
                bluff: saved.bluff,
                dealt: Pieces::gather(cards(&saved.dealt)?, side),
                fresh: saved.fresh,
            })
        };
        let color = saved.color.as_deref().map_or(Ok(Color::Red), read_color)?;
        let seats_where = |test: fn(&SeatSnapshot) -> bool| {
            let seats = Seat::all().zip(&saved.seats);
            seats
                .filter(|(_, saved)| test(saved))
                .map(|(seat, _)| seat)
                .collect()
        };
        let game = Self {
            rules,
            players: saved
                .seats
                .iter()
                .zip(hands)
                .map(player)
                .collect::<Result<_, Impossibility>>()?,
            seated: seats_where(|saved| !saved.left),
            active: seats_where(|saved| {
                !saved.left && !saved.out && (saved.place.is_none() || !saved.hand.is_empty())
            }),
            knocked_out: seats_where(|saved| saved.out),
            side_up: side,
            people,
            draw: draw.into_iter().collect(),
            buried: discard.into_iter().collect(),
            top,
            color,
            direction: if saved.clockwise {
                Direction::Clockwise
            } else {
                Direction::Counterclockwise
            },
            turn: seat(saved.turn)?,
            phase: match &saved.waiting {
                Waiting::Move => Phase::Move,
                Waiting::Color => Phase::Color(Naming::Opening),
                Waiting::Flipped => Phase::Color(Naming::AfterFlip),
                Waiting::Roulette => Phase::Color(Naming::Roulette),
                Waiting::Drawn(code) => {
                    Phase::Drawn(Card::from_code(code).ok_or("a card is unreadable")?)
                }
                Waiting::Debt(count) => Phase::Debt {
                    count: *count,
                    card: top.face(side),
                },
                Waiting::Deflected(count, code) => Phase::Debt {
                    count: *count,
                    card: Card::from_code(code).ok_or("a card is unreadable")?,
                },
                Waiting::Over(winner) => Phase::Over {
                    winner: winner.map(seat).transpose()?,
                    has_color: saved.color.is_some(),
                },
            },
            calls,
            challenge: saved.challenge.as_ref().map(challenge).transpose()?,
            round: saved.round,
            starter: seat(saved.starter)?,
            shuffler: Shuffler {
                seed,
                done: saved.shuffles,
            },
        };
        ensure(
            game.has_color() == saved.color.is_some(),
            "the colour does not fit the turn",
        )?;
        game.validate()?;
        Ok(game)
    }
}
