//! One line of the history: `TIME SEAT DEED EVENT...`. docs/format.md has the grammar.

use std::fmt;

use super::{Level, Time};
use crate::cards::{Card, Color, Hand, Hue};
use crate::game::{Action, Cause, Direction, Event, Play, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// The first deal, which every history starts with.
    Deal,
    Move(Action),
    Timeout,
    /// A take-back, to the position at this revision.
    Undo {
        to: usize,
    },
    /// A computer player of this level keeps the seat.
    Away(Level),
    Back,
    /// The name is among the players. Its digest tells apart copies in which different people joined.
    Join {
        name_digest: u32,
        level: Option<Level>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub time: Time,
    pub seat: Seat,
    pub kind: EntryKind,
    pub events: Vec<Event>,
}

const PLAIN_KINDS: [(&str, EntryKind); 9] = [
    ("back", EntryKind::Back),
    ("deal", EntryKind::Deal),
    ("timeout", EntryKind::Timeout),
    ("draw", EntryKind::Move(Action::Draw)),
    ("pass", EntryKind::Move(Action::Pass)),
    ("uno", EntryKind::Move(Action::CallUno)),
    ("catch", EntryKind::Move(Action::ClaimUno)),
    ("challenge", EntryKind::Move(Action::ClaimDrawFour)),
    ("resign", EntryKind::Move(Action::Resign)),
];
const CAUSES: [(&str, Cause); 6] = [
    ("c", Cause::Choice),
    ("p", Cause::DrawCard),
    ("k", Cause::Claim),
    ("t", Cause::Timeout),
    ("j", Cause::Joining),
    ("r", Cause::Roulette),
];
const DIRECTIONS: [(&str, Direction); 2] = [
    ("+", Direction::Clockwise),
    ("-", Direction::Counterclockwise),
];

fn code_of<T: PartialEq>(rows: &[(&'static str, T)], value: T) -> &'static str {
    rows.iter()
        .find(|row| row.1 == value)
        .map_or("?", |row| row.0)
}

fn value_of<T: Copy>(rows: &[(&str, T)], code: &str) -> Option<T> {
    rows.iter().find(|row| row.0 == code).map(|row| row.1)
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.time, self.seat.index())?;
        match self.kind {
            EntryKind::Move(Action::Play(play)) => {
                let swap = play
                    .swap()
                    .map(|seat| seat.index().to_string())
                    .unwrap_or_default();
                let call = if play.calls_uno() { "!" } else { "" };
                for card in play.cards().take(play.card_count() - 1) {
                    write!(f, "{}+", card.code())?;
                }
                write!(
                    f,
                    "{}{}{swap}{call}",
                    play.card().code(),
                    play.color().code()
                )?;
            }
            EntryKind::Move(Action::Choose(color)) => f.write_str(color.code())?,
            EntryKind::Undo { to } => write!(f, "undo{to}")?,
            EntryKind::Join {
                name_digest,
                level: None,
            } => write!(f, "join{name_digest:08x}")?,
            EntryKind::Join {
                name_digest,
                level: Some(level),
            } => write!(f, "join{name_digest:08x}-{level}")?,
            EntryKind::Away(level) => write!(f, "away-{level}")?,
            kind => f.write_str(code_of(&PLAIN_KINDS, kind))?,
        }
        self.events
            .iter()
            .try_for_each(|&event| write_event(f, event))
    }
}

fn write_event(f: &mut fmt::Formatter<'_>, event: Event) -> fmt::Result {
    let codes = |cards: Option<Hand>| {
        fmt::from_fn(move |f| {
            cards
                .into_iter()
                .flatten()
                .try_for_each(|card| write!(f, "{}", card.code()))
        })
    };
    let n = Seat::index;
    match event {
        Event::Dealt { round, card } => write!(f, " n{}{round}", card.code()),
        Event::Turn { seat } => write!(f, " t{}", n(seat)),
        Event::JumpedIn { seat } => write!(f, " j{}", n(seat)),
        Event::Played { seat, card, color } => {
            write!(f, " p{}{}{}", n(seat), card.code(), color.code())
        }
        Event::Chose { seat, color, side } => write!(f, " c{}{}", n(seat), color.on(side).code()),
        Event::Drew {
            seat, cause, cards, ..
        } => write!(
            f,
            " d{}{}{}",
            n(seat),
            code_of(&CAUSES, cause),
            codes(cards)
        ),
        Event::Returned { seat, cards, .. } => write!(f, " b{}{}", n(seat), codes(cards)),
        Event::Passed { seat } => write!(f, " k{}", n(seat)),
        Event::Skipped { seat } => write!(f, " s{}", n(seat)),
        Event::Reversed { direction } => write!(f, " r{}", code_of(&DIRECTIONS, direction)),
        Event::Owes { seat, count } => write!(f, " o{}{count}", n(seat)),
        Event::Swapped { seat, other } => write!(f, " x{}{}", n(seat), n(other)),
        Event::Rotated { direction } => write!(f, " z{}", code_of(&DIRECTIONS, direction)),
        Event::Reshuffled => write!(f, " m"),
        Event::Called { seat } => write!(f, " u{}", n(seat)),
        Event::Caught { seat, accused } => write!(f, " g{}{}", n(seat), n(accused)),
        Event::Challenged {
            seat,
            accused,
            bluff,
            card,
        } => {
            write!(f, " h{}{}{}", n(seat), n(accused), u8::from(bluff))?;
            if card == Card::WILD_DRAW_FOUR {
                Ok(())
            } else {
                write!(f, "{}", card.code())
            }
        }
        Event::Discarded { seat, cards } => write!(f, " a{}{}", n(seat), codes(Some(cards))),
        Event::Flipped { card } => write!(f, " f{}", card.code()),
        Event::HandsShuffled => write!(f, " y"),
        Event::KnockedOut { seat } => write!(f, " v{}", n(seat)),
        Event::TimedOut { seat } => write!(f, " i{}", n(seat)),
        Event::Resigned { seat } => write!(f, " q{}", n(seat)),
        Event::RoundWon { seat, points } => write!(f, " w{}{points}", n(seat)),
        Event::GameOver { winner: Some(seat) } => write!(f, " e{}", n(seat)),
        Event::Placed { seat, place } => write!(f, " l{}{place}", n(seat)),
        Event::GameOver { winner: None } => write!(f, " e"),
    }
}

impl Entry {
    pub fn has(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    /// Whether it deals a round, or ends the game.
    pub fn deals_or_ends(&self) -> bool {
        self.has(|event| matches!(event, Event::Dealt { .. } | Event::GameOver { .. }))
    }

    pub fn wins_round(&self) -> bool {
        self.has(|event| matches!(event, Event::RoundWon { .. }))
    }

    /// Reads a line from a game of `players` players.
    pub fn parse(line: &str, players: usize) -> Option<Self> {
        let mut fields = line.split(' ').map(|text| FieldReader { text, players });
        Some(Self {
            time: fields.next()?.number()?,
            seat: fields.next()?.whole(FieldReader::seat)?,
            kind: fields.next()?.whole(FieldReader::kind)?,
            events: fields
                .map(|field| field.whole(FieldReader::event))
                .collect::<Option<_>>()?,
        })
    }

    /// The part of a line that says who did what, with the space before it.
    pub fn seat_and_kind(line: &str) -> &str {
        let space_after = |start: usize| {
            let rest = line.as_bytes().get(start..)?;
            Some(start + rest.iter().position(|&byte| byte == b' ')?)
        };
        let start = space_after(0).unwrap_or(0);
        let end = space_after(start + 1).and_then(|second| space_after(second + 1));
        &line[start..end.unwrap_or(line.len())]
    }

    /// What keeps a line from being read: its kind, or the letter of an event. The rest of an event
    /// may be hidden cards.
    pub(super) fn unknown_part(line: &str, players: usize) -> String {
        let mut fields = line.split(' ').skip(2);
        let kind = fields.next().unwrap_or_default();
        let field = |text| FieldReader { text, players };
        match fields.find(|&event| field(event).whole(FieldReader::event).is_none()) {
            Some(event) if field(kind).whole(FieldReader::kind).is_some() => {
                event.chars().take(1).collect()
            }
            _ => kind.chars().take_while(char::is_ascii_lowercase).collect(),
        }
    }
}

/// The unread part of one field.
struct FieldReader<'a> {
    text: &'a str,
    players: usize,
}

impl<'a> FieldReader<'a> {
    fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        read(&mut self).filter(|_| self.text.is_empty())
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let (head, rest) = self.text.split_at_checked(length)?;
        self.text = rest;
        Some(head)
    }

    /// Passes over `prefix`, and says whether it was there.
    fn skip(&mut self, prefix: &str) -> bool {
        self.text.starts_with(prefix) && self.take(prefix.len()).is_some()
    }

    fn level(&mut self) -> Option<Level> {
        Level::named(std::mem::take(&mut self.text), &Level::OPPONENTS)
    }

    fn number<T: std::str::FromStr>(&mut self) -> Option<T> {
        std::mem::take(&mut self.text).parse().ok()
    }

    fn seat(&mut self) -> Option<Seat> {
        Seat::new(
            self.take(1)?
                .parse()
                .ok()
                .filter(|&index| index < self.players)?,
        )
    }

    fn card(&mut self) -> Option<Card> {
        Card::from_code(self.take(2)?)
    }

    fn color(&mut self) -> Option<Color> {
        Color::from_code(self.take(1)?)
    }

    fn cards(&mut self) -> Option<Hand> {
        let mut hand = Hand::EMPTY;
        while !self.text.is_empty() {
            if !hand.insert(self.card()?) {
                return None;
            }
        }
        Some(hand)
    }

    fn kind(&mut self) -> Option<EntryKind> {
        if let Some(kind) = value_of(&PLAIN_KINDS, self.text) {
            self.text = "";
            return Some(kind);
        }
        if self.skip("undo") {
            return Some(EntryKind::Undo { to: self.number()? });
        }
        if self.skip("join") {
            let name_digest = u32::from_str_radix(self.take(8)?, 16).ok()?;
            let level = if self.skip("-") {
                Some(self.level()?)
            } else {
                None
            };
            return Some(EntryKind::Join { name_digest, level });
        }
        if self.skip("away-") {
            return Some(EntryKind::Away(self.level()?));
        }
        if self.text.len() == 1 {
            return Some(EntryKind::Move(Action::Choose(self.color()?)));
        }
        let play = self.cards_played()?.with_uno(self.text.ends_with('!'));
        self.text = self.text.strip_suffix('!').unwrap_or(self.text);
        let swap = if self.text.is_empty() {
            None
        } else {
            Some(self.seat()?)
        };
        Some(EntryKind::Move(Action::Play(play.with_swap(swap))))
    }

    /// `R5R`, or several cards as in `R5+G5+B5B`.
    fn cards_played(&mut self) -> Option<Play> {
        let mut cards = vec![self.card()?];
        while self.skip("+") {
            cards.push(self.card()?);
        }
        let first = Play::new(cards[0], self.color()?);
        cards[1..]
            .iter()
            .try_fold(first, |play, &card| play.and(card))
    }

    fn event(&mut self) -> Option<Event> {
        Some(match self.take(1)? {
            "n" => Event::Dealt {
                card: self.card()?,
                round: self.number()?,
            },
            "t" => Event::Turn { seat: self.seat()? },
            "j" => Event::JumpedIn { seat: self.seat()? },
            "p" => Event::Played {
                seat: self.seat()?,
                card: self.card()?,
                color: self.color()?,
            },
            "c" => {
                let (seat, code) = (self.seat()?, self.take(1)?);
                let Hue { color, side } = Hue::all().find(|hue| hue.code() == code)?;
                Event::Chose { seat, color, side }
            }
            "a" => Event::Discarded {
                seat: self.seat()?,
                cards: self.cards()?,
            },
            "f" => Event::Flipped { card: self.card()? },
            "y" => Event::HandsShuffled,
            "v" => Event::KnockedOut { seat: self.seat()? },
            "d" => {
                let seat = self.seat()?;
                let cause = value_of(&CAUSES, self.take(1)?)?;
                let cards = self.cards()?;
                Event::Drew {
                    seat,
                    cause,
                    count: cards.len(),
                    cards: Some(cards),
                }
            }
            "b" => {
                let seat = self.seat()?;
                let cards = self.cards()?;
                Event::Returned {
                    seat,
                    count: cards.len(),
                    cards: Some(cards),
                }
            }
            "k" => Event::Passed { seat: self.seat()? },
            "s" => Event::Skipped { seat: self.seat()? },
            "r" => Event::Reversed {
                direction: value_of(&DIRECTIONS, self.take(1)?)?,
            },
            "o" => Event::Owes {
                seat: self.seat()?,
                count: self.number()?,
            },
            "x" => Event::Swapped {
                seat: self.seat()?,
                other: self.seat()?,
            },
            "z" => Event::Rotated {
                direction: value_of(&DIRECTIONS, self.take(1)?)?,
            },
            "m" => Event::Reshuffled,
            "u" => Event::Called { seat: self.seat()? },
            "g" => Event::Caught {
                seat: self.seat()?,
                accused: self.seat()?,
            },
            "h" => Event::Challenged {
                seat: self.seat()?,
                accused: self.seat()?,
                bluff: self.take(1)? == "1",
                card: if self.text.is_empty() {
                    Card::WILD_DRAW_FOUR
                } else {
                    self.card()?
                },
            },
            "i" => Event::TimedOut { seat: self.seat()? },
            "q" => Event::Resigned { seat: self.seat()? },
            "w" => Event::RoundWon {
                seat: self.seat()?,
                points: self.number()?,
            },
            "l" => Event::Placed {
                seat: self.seat()?,
                place: self.number()?,
            },
            "e" if self.text.is_empty() => Event::GameOver { winner: None },
            "e" => Event::GameOver {
                winner: Some(self.seat()?),
            },
            _ => return None,
        })
    }
}
