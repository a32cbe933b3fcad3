//! Joining late, as an entry in the history.

use super::{Entry, EntryKind, Level, Name, Password, Record, Time};
use crate::game::{CannotJoin, Seat};
use crate::hint::Suggestion;
use crate::problem::{Code, Problem, Result};

impl Record {
    pub fn join(&mut self, name: Name, level: Option<Level>, now: Time) -> Result<Seat> {
        let seen = self.cards_seen_on_pile();
        if level.is_none() && seen > 0 && !self.is_over() {
            return Err(Code::CannotJoin.because(
                format!("{name} cannot join yet: a take-back has shown the top of the draw pile."),
                format!(
                    "Play on until {} been drawn, or until the next deal.",
                    if seen == 1 {
                        "1 card has".to_owned()
                    } else {
                        format!("{seen} cards have")
                    }
                ),
            ));
        }
        self.seat_latecomer(name, level, now)
    }

    /// A join as it replays. Release 1.1.0 allowed one whatever had been taken back.
    pub(super) fn seat_latecomer(
        &mut self,
        name: Name,
        level: Option<Level>,
        now: Time,
    ) -> Result<Seat> {
        if let Some(seat) = self.roster.find_exactly(name.as_str())
            && self.public().has_left(seat)
        {
            return Err(Code::CannotJoin.because(
                format!("{} has resigned from this game.", self.roster.name(seat)),
                "Join under another name, or wait for the rematch, which seats everyone again.",
            ));
        }
        let kind = EntryKind::Join {
            name_digest: digest(&name),
            level,
        };
        let mut events = Vec::new();
        let mut game = self.game.clone();
        let seat = game
            .join(level.is_none(), |event| events.push(event))
            .map_err(|reason| explain(reason, &name))?;
        self.roster.add(name, level).map_err(|taken| Problem {
            code: Code::CannotJoin,
            ..taken
        })?;
        self.game = game;
        self.passwords.push(Password::default());
        self.history.players = self.roster.len();
        self.enter(Entry {
            time: now,
            seat,
            kind,
            events,
        });
        Ok(seat)
    }
}

fn digest(name: &Name) -> u32 {
    let [a, b, c, d, ..] = *blake3::hash(name.as_str().as_bytes()).as_bytes();
    u32::from_le_bytes([a, b, c, d])
}

fn explain(reason: CannotJoin, name: &Name) -> Problem {
    let cause = match reason {
        CannotJoin::GameOver => {
            return Code::GameOver.saying("The game is over.").suggest(
                "Deal the next one, and join that",
                Suggestion::uno("rematch"),
            );
        }
        CannotJoin::TableIsFull => "all ten seats are taken",
        CannotJoin::Partners => "in a game of partners everyone needs one",
        CannotJoin::TooFewCards => "there are too few cards for another hand",
    };
    Code::CannotJoin.because(
        format!("{name} cannot join: {cause}."),
        "There can be a seat in a new game.",
    )
}
