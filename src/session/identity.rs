//! Who a user is in a game, by their login or by being its only person.

use super::Actor;

use crate::game::Seat;
use crate::hint::Suggestion;
use crate::language::text;
use crate::problem::{Code, Result};
use crate::record::{Key, Record};
use crate::store::Login;

/// A user's login to one series of games, as it was when it was read.
pub struct Identity(pub(super) Option<Login>);

impl Identity {
    /// Who they said they are.
    pub fn logged_in(&self, record: &Record) -> Option<Seat> {
        self.0.as_ref()?.seat_in(record)
    }

    /// The seat that goes without saying: the login's, or that of the only person.
    pub fn own_seat(&self, record: &Record) -> Option<Seat> {
        match &self.0 {
            Some(login) => login.seat_in(record),
            None => record.roster().only_person(),
        }
    }

    /// Admits them to `seat`, on the strength of the login or of there being no password.
    pub fn actor(&self, record: &Record, seat: Seat) -> Result<Actor> {
        Actor::with_key(record, seat, self.key_for(record, seat)?)
    }

    /// Someone who is logged in may name no other seat.
    pub(super) fn key_for(&self, record: &Record, seat: Seat) -> Result<Option<Key>> {
        match self.logged_in(record) {
            Some(own) if own != seat => {
                let [own, other] = [own, seat].map(|seat| record.roster().name(seat));
                Err(Code::InvalidAccount
                    .saying(text!("refusal-logged-in", player = own, other))
                    .suggest(
                        text!("refusal-logged-in-hint"),
                        Suggestion::uno("login").args([other.slug()]),
                    ))
            }
            own => Ok(own.and(self.0.as_ref()).and_then(|login| login.key.clone())),
        }
    }
}
