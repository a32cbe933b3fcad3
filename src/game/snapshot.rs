//! A position as plain data, and the checks by which such data becomes a game again.

use serde::{Deserialize, Serialize};

use super::calls::{Call, Calls};
use super::position::{Challenge, Phase, Player};
use super::rules::AfterDraw;
use super::{Direction, Finish, Game, Rules, Seat, Seats};
use crate::cards::{Card, Color, DECK_SIZE, Face, Hand, Seed, Shuffler};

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Waiting {
    Move,
    Color,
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
}

/// What is wrong with a position. It never names a card, since anyone may read the error.
type Impossibility = &'static str;

fn ensure(condition: bool, flaw: Impossibility) -> Result<(), Impossibility> {
    if condition { Ok(()) } else { Err(flaw) }
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let seat = |(seat, player): (Seat, &Player)| SeatSnapshot {
            hand: Card::to_codes(player.hand.iter()),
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
        };
        Snapshot {
            round: self.round,
            starter: self.starter.index(),
            turn: self.turn.index(),
            clockwise: self.direction == Direction::Clockwise,
            waiting: match self.phase {
                Phase::Move => Waiting::Move,
                Phase::Color => Waiting::Color,
                Phase::Drawn(card) => Waiting::Drawn(card.code().to_string()),
                Phase::Debt { count, card } if card == self.top => Waiting::Debt(count),
                Phase::Debt { count, card } => Waiting::Deflected(count, card.code().to_string()),
                Phase::Over { winner, .. } => Waiting::Over(winner.map(Seat::index)),
            },
            color: self.has_color().then(|| self.color.code().to_owned()),
            discard: Card::to_codes(self.buried.cards().iter().copied().chain([self.top])),
            draw: Card::to_codes(self.draw.cards().iter().copied()),
            shuffles: self.shuffler.done,
            seats: Seat::all().zip(&self.players).map(seat).collect(),
            challenge: self.challenge.map(|challenge| ChallengeSnapshot {
                player: challenge.player.index(),
                victim: challenge.victim.index(),
                bluff: challenge.bluff,
                dealt: Card::to_codes(challenge.dealt.iter()),
                fresh: challenge.fresh,
            }),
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
        let cards = |codes: &str| Card::from_codes(codes).ok_or("a card is unreadable");

        let mut discard = cards(&saved.discard)?;
        let draw = cards(&saved.draw)?;
        let hands = saved
            .seats
            .iter()
            .map(|saved| cards(&saved.hand))
            .collect::<Result<Vec<_>, _>>()?;
        let all = || hands.iter().flatten().chain(&discard).chain(&draw).copied();
        ensure(
            all().count() == DECK_SIZE && Hand::from_iter(all()) == Hand::DECK,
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
        let player = |(saved, hand): (&SeatSnapshot, Vec<Card>)| Player {
            hand: Hand::from_iter(hand),
            score: saved.score,
            place: saved.place,
        };
        let challenge = |saved: &ChallengeSnapshot| -> Result<_, Impossibility> {
            Ok(Challenge {
                player: seat(saved.player)?,
                victim: seat(saved.victim)?,
                bluff: saved.bluff,
                dealt: Hand::from_iter(cards(&saved.dealt)?),
                fresh: saved.fresh,
            })
        };
        let color = match &saved.color {
            Some(code) => Color::from_code(code).ok_or("the colour is unreadable")?,
            None => Color::Red,
        };
        let seats_where = |test: fn(&SeatSnapshot) -> bool| {
            let seats = Seat::all().zip(&saved.seats);
            seats
                .filter(|(_, saved)| test(saved))
                .map(|(seat, _)| seat)
                .collect()
        };
        let game = Self {
            rules,
            players: saved.seats.iter().zip(hands).map(player).collect(),
            seated: seats_where(|saved| !saved.left),
            active: seats_where(|saved| {
                !saved.left && (saved.place.is_none() || !saved.hand.is_empty())
            }),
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
                Waiting::Color => Phase::Color,
                Waiting::Drawn(code) => {
                    Phase::Drawn(Card::from_code(code).ok_or("a card is unreadable")?)
                }
                Waiting::Debt(count) => Phase::Debt {
                    count: *count,
                    card: top,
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

    fn validate(&self) -> Result<(), Impossibility> {
        ensure(self.round > 0, "the round is 0")?;
        ensure(
            self.top.color().is_none_or(|color| color == self.color),
            "the colour does not fit the top card",
        )?;
        ensure(!self.seated.is_empty(), "everyone has resigned")?;
        ensure(
            self.is_over() || self.active.len() > 1,
            "only one player is left",
        )?;
        ensure(
            self.is_over() || self.active.contains(self.turn),
            "the turn is with a player who resigned",
        )?;
        ensure(
            self.phase_is_possible(),
            "the turn is waiting for something impossible",
        )?;
        ensure(
            self.challenge
                .is_none_or(|open| self.challenge_is_possible(open)),
            "the open claim is impossible",
        )?;
        for (seat, player) in Seat::all().zip(&self.players) {
            let cards = player.hand.len();
            let size_is_possible = if self.active.contains(seat) {
                cards > 0 || self.is_over()
            } else {
                cards == 0
            };
            ensure(
                player.place.is_none()
                    || self.rules.finish == Finish::Places && (cards == 0 || self.is_over()),
                "a place is impossible",
            )?;
            ensure(
                self.is_over() || !self.active.contains(seat) || !self.opponents(seat).is_empty(),
                "only one team is left",
            )?;
            ensure(size_is_possible, "a hand has an impossible size")?;
            let call_is_possible = match self.calls.of(seat) {
                Call::None => true,
                _ if self.is_over() => false,
                Call::Early => cards == 2 && seat == self.turn,
                Call::Missed(by) => {
                    cards == 1 && !by.is_empty() && by.is_subset(self.opponents(seat))
                }
            };
            ensure(call_is_possible, "a UNO call does not fit its hand")?;
        }
        Ok(())
    }

    fn phase_is_possible(&self) -> bool {
        match self.phase {
            Phase::Move => true,
            Phase::Color => self.top == Card::WILD,
            Phase::Drawn(card) => {
                let before = Self {
                    phase: Phase::Move,
                    ..self.clone()
                };
                self.rules.after_draw == AfterDraw::Play
                    && before.playable(self.turn).contains(card)
            }
            Phase::Debt { count, card } => {
                let is_deflected =
                    self.rules.deflect && matches!(self.top.face(), Face::Skip | Face::Reverse);
                let is_owed = match card.face() {
                    Face::DrawTwo => count >= 2 && self.rules.draw_two_is_owed(),
                    Face::WildDrawFour => count >= 4 && self.rules.draw_four_is_owed(),
                    _ => false,
                };
                is_owed && (card == self.top || is_deflected)
            }
            Phase::Over { winner, .. } => winner.is_none_or(|seat| self.seated.contains(seat)),
        }
    }

    fn challenge_is_possible(&self, challenge: Challenge) -> bool {
        let Challenge {
            player,
            victim,
            dealt,
            ..
        } = challenge;
        let held = self.hand(victim);
        let kept = dealt.iter().fold(held, Hand::without);
        let fits_the_turn = match self.phase {
            Phase::Debt { .. } => {
                self.turn == victim && self.top == Card::WILD_DRAW_FOUR && dealt.is_empty()
            }
            Phase::Move => !self.rules.draw_four_is_owed(),
            Phase::Drawn(_) => !self.rules.draw_four_is_owed() && self.turn != victim,
            Phase::Color | Phase::Over { .. } => false,
        };
        fits_the_turn
            && self.rules.has_claims()
            && player != victim
            && self.active.contains(player)
            && dealt.len() <= 4
            && kept.len() + dealt.len() == held.len()
            && !kept.is_empty()
    }
}
