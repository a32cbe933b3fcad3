//! A computer player keeps the seat of a person who steps away. Someone always stays, or the game
//! would run on by itself.

use super::{Entry, EntryKind, Level, Record, Time};
use crate::game::Seat;
use crate::hint::Suggestion;
use crate::language::text;
use crate::problem::{Code, Result};

impl Record {
    /// The people who have not resigned, and are not away.
    pub(super) fn present(&self) -> impl Iterator<Item = Seat> {
        let view = self.public();
        view.seats()
            .filter(move |&seat| self.roster.computer(seat).is_none() && !view.has_left(seat))
    }

    /// Whose turn it is, if the computer plays that seat. A saved game stops there only while the
    /// computer players are taking long.
    pub fn computer_to_move(&self) -> Option<Seat> {
        let turn = self.public().turn();
        turn.filter(|&seat| self.roster.computer(seat).is_some())
    }

    pub fn person_to_move(&self) -> Option<Seat> {
        let turn = self.public().turn();
        turn.filter(|&seat| self.roster.computer(seat).is_none())
    }

    pub fn step_away(&mut self, seat: Seat, level: Level, now: Time) -> Result<()> {
        self.check_is_playing(seat)?;
        if self.present().all(|present| present == seat) {
            return Err(Code::LastPerson.because(
                text!("refusal-last-person", player = self.roster.name(seat)),
                text!("refusal-last-person-hint"),
            ));
        }
        self.roster.set_away(seat, Some(level));
        self.enter(Entry {
            time: now,
            seat,
            kind: EntryKind::Away(level),
            events: Vec::new(),
        });
        Ok(())
    }

    pub fn come_back(&mut self, seat: Seat, now: Time) -> Result<()> {
        self.check_is_playing(seat)?;
        self.roster.set_away(seat, None);
        self.enter(Entry {
            time: now,
            seat,
            kind: EntryKind::Back,
            events: Vec::new(),
        });
        Ok(())
    }

    /// After the last person at the table has resigned, the game waits for one who was away.
    pub fn recall_someone(&mut self, now: Time) {
        if self.present().next().is_none() {
            for seat in self.roster.people().iter() {
                if self.come_back(seat, now).is_ok() {
                    return;
                }
            }
        }
    }

    fn check_is_playing(&self, seat: Seat) -> Result<()> {
        let name = self.roster.name(seat);
        if self.is_over() {
            return Err(Code::GameOver
                .saying(text!("refusal-game-over"))
                .suggest(text!("advice-play-again"), Suggestion::uno("rematch")));
        }
        if self.roster.level(seat).is_some() || self.public().has_left(seat) {
            return Err(Code::PlayerLeft.because(
                text!("refusal-resigned", player = name),
                text!("refusal-away-hint"),
            ));
        }
        Ok(())
    }
}
