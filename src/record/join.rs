//! Joining late, as an entry in the history.

use super::{Entry, EntryKind, Level, Name, Password, Record, Time};
use crate::game::{CannotJoin, Seat};
use crate::hint::Suggestion;
use crate::language::text;
use crate::problem::{Code, Problem, Result};

impl Record {
    pub fn join(&mut self, name: Name, level: Option<Level>, now: Time) -> Result<Seat> {
        let seen = self.cards_seen_on_pile();
        if level.is_none() && seen > 0 && !self.is_over() {
            return Err(Code::CannotJoin.because(
                text!("refusal-join-yet", player = &name),
                text!("refusal-join-yet-hint", count = seen),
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
                text!("refusal-join-resigned", player = self.roster.name(seat)),
                text!("refusal-join-resigned-hint"),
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
            return Code::GameOver
                .saying(text!("refusal-game-over"))
                .suggest(text!("refusal-join-next"), Suggestion::uno("rematch"));
        }
        CannotJoin::TableIsFull => "full",
        CannotJoin::Partners => "partners",
        CannotJoin::TooFewCards => "cards",
    };
    Code::CannotJoin.because(
        text!("refusal-join", player = name, cause),
        text!("refusal-join-hint"),
    )
}
