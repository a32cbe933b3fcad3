//! One person's part in a party, for as long as they are connected.

use std::sync::Arc;

use super::{Party, Passcode, Ticket};
use crate::game::{MAX_PLAYERS, Seat};
use crate::language::{Language, text};
use crate::problem::{Code, Problem, Result};
use crate::record::{Name, Record, Time};

pub struct Presence {
    pub party: Arc<Party>,
    /// `None` for the host.
    id: Option<u64>,
}

/// Why a guest has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    Closed,
    /// They were turned away, their code was replaced, or it has too many newer connections.
    SentAway,
}

impl From<Dismissal> for Problem {
    fn from(dismissal: Dismissal) -> Self {
        match dismissal {
            Dismissal::Closed => Code::InvalidAccount.because(
                text!("table-host-stopped"),
                text!("table-host-stopped-hint"),
            ),
            Dismissal::SentAway => Code::InvalidAccount
                .because(text!("table-sent-away"), text!("table-sent-away-hint")),
        }
    }
}

impl Presence {
    pub fn of_host(party: &Arc<Party>) -> Self {
        Self {
            party: Arc::clone(party),
            id: None,
        }
    }

    pub(super) fn of_guest(party: &Arc<Party>, id: u64) -> Self {
        Self {
            party: Arc::clone(party),
            id: Some(id),
        }
    }

    pub fn is_host(&self) -> bool {
        self.id.is_none()
    }

    /// A guest's code. It changes when they get a seat.
    pub fn code(&self) -> Result<Passcode, Dismissal> {
        let mut state = self.party.state();
        let dismissal = if state.is_closed {
            Dismissal::Closed
        } else {
            Dismissal::SentAway
        };
        let visit = self.id.and_then(|id| state.visit(id));
        visit.map(|visit| visit.code.clone()).ok_or(dismissal)
    }

    /// What this seat's guest has chosen before. Their own line leads past the lobby.
    pub fn language(&self) -> Option<Language> {
        let Ok(Ticket::Seat(name)) = self.ticket() else {
            return None;
        };
        self.party.codes().languages.get(&name).copied()
    }

    pub fn keep_language(&self, language: Language) -> Result<()> {
        match self.ticket() {
            Ok(Ticket::Seat(name)) => self.party.set_language(name, language),
            _ => Ok(()),
        }
    }

    pub fn ticket(&self) -> Result<Ticket, Dismissal> {
        self.party
            .codes()
            .ticket(&self.code()?)
            .ok_or(Dismissal::SentAway)
    }

    pub fn is_dismissed(&self) -> bool {
        !self.is_host() && self.code().is_err()
    }

    /// The seat that a guest's code opens in this game. `None` for a spectator.
    pub fn seat_in(&self, record: &Record) -> Result<Option<Seat>> {
        self.party.check_series(record)?;
        match self.ticket()? {
            Ticket::Watch => Ok(None),
            Ticket::Seat(name) => record.roster().find_person(&name).map(Some).ok_or_else(|| {
                Code::InvalidAccount.because(
                    text!("table-no-seat", player = &name),
                    text!("table-no-seat-hint"),
                )
            }),
            Ticket::Invitation => Err(Code::InvalidAccount
                .because(text!("table-invitation"), text!("table-invitation-hint"))),
        }
    }

    /// Asks for a seat under this name.
    pub fn ask_for_seat(&self, name: Name) -> Result<()> {
        self.party.change(|state| {
            let wishes = state.visits.iter().filter_map(|visit| visit.wish.as_ref());
            let names: Vec<_> = state.taken.iter().chain(wishes).collect();
            if names.iter().any(|taken| taken.is(&name)) {
                return Err(Code::InvalidSetup.because(
                    text!("table-wish-taken", player = &name),
                    text!("table-wish-taken-hint"),
                ));
            }
            if names.len() >= MAX_PLAYERS {
                return Err(Code::CannotJoin.because(text!("table-full"), text!("table-full-hint")));
            }
            if let Some(visit) = self.id.and_then(|id| state.visit(id)) {
                visit.wish = Some(name);
            }
            Ok(())
        })
    }

    /// Everyone who is at the table or waits for a seat.
    pub fn company(&self) -> Vec<Name> {
        let waiting = self
            .party
            .arrivals()
            .into_iter()
            .map(|arrival| arrival.name);
        self.party
            .state()
            .taken
            .iter()
            .cloned()
            .chain(waiting)
            .collect()
    }

    /// Shows the guest as connected, and gives them back a seat that was kept for them.
    pub fn sit_down(&self, now: Time) {
        self.party.change(|state| {
            if let Some(visit) = self.id.and_then(|id| state.visit(id)) {
                visit.is_at_table = true;
            }
        });
        if let Ok(Ticket::Seat(name)) = self.ticket() {
            // It fails once the game is over. Otherwise the guest can still say "back".
            let _ = self.party.give_seat_back(&name, now);
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.party
            .change(|state| state.visits.retain(|visit| Some(visit.id) != self.id));
    }
}
