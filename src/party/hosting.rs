//! What the host does to a party.

use std::thread;

use super::{Arrival, GLANCE, HostedGame, Party, PartyState, Passcodes};
use crate::language::{Language, text};
use crate::problem::{Code, Result};
use crate::record::{Level, Name, Record, Time};
use crate::session::{Actor, Change, Session};
use crate::words::Order;

impl Party {
    /// Keeps the names that the host means to deal in from being asked for.
    pub fn reserve(&self, names: Vec<Name>) {
        if self.state().taken != names {
            self.change(|state| state.taken = names);
        }
    }

    /// Hosts this game from now on, as its referee. `guests` get the seats that have their names.
    pub fn begin(
        &self,
        session: &mut Session,
        host: Option<&Name>,
        guests: &[Arrival],
        now: Time,
    ) -> Result<()> {
        session.change(now, |transaction| {
            transaction.mail();
            transaction.wake();
            Ok(())
        })?;
        let series = session.record().series_id().to_owned();
        // The invitation that was sent for the lobby stays good for latecomers.
        let from_lobby = Passcodes::load(&self.user, &series)
            .is_none()
            .then(|| self.codes());
        let codes = Passcodes::change(session, |codes| {
            if let Some(from_lobby) = from_lobby {
                *codes = from_lobby;
            }
            codes.host = host.map(Name::to_string);
        })?;
        self.change(|state| {
            state.game = Some(HostedGame {
                file: session.file().clone(),
                series,
            });
            state.codes = codes;
            state.note_players(session.record());
            guests.iter().for_each(|guest| state.seat(guest));
        });
        Ok(())
    }

    /// Tells the guests of each change to the game or its codes, until the party is closed.
    pub fn follow(&self) {
        let mut session = None;
        while !self.state().is_closed {
            thread::sleep(GLANCE);
            // The file may be arriving, or another copy may have taken its place, so it is opened anew.
            if self.look(&mut session).is_err() {
                session = None;
            }
        }
    }

    pub(super) fn look(&self, session: &mut Option<Session>) -> Result<()> {
        let (has_changed, session) = match session {
            Some(session) => (session.refresh()?, session),
            None => (true, session.insert(self.open()?)),
        };
        let saved = self.saved_codes(&self.state());
        if saved
            .as_ref()
            .is_some_and(|codes| !codes.cover(session.record().roster()))
        {
            Passcodes::change(session, |_| {})?;
        }
        if has_changed || saved.is_some_and(|codes| codes != self.codes()) {
            self.change(|state| state.note_players(session.record()));
        }
        Ok(())
    }

    fn open(&self) -> Result<Session> {
        let file = self.file().ok_or_else(|| {
            Code::NoGame.because("The cards have not been dealt yet.", "Wait for the deal.")
        })?;
        let session = Session::open(file, self.user.clone())?;
        self.check_series(session.record())?;
        Ok(session)
    }

    /// A new game may have taken the file, and the codes are not for that.
    pub(super) fn check_series(&self, record: &Record) -> Result<()> {
        let state = self.state();
        if state
            .game
            .as_ref()
            .is_some_and(|game| game.series == record.series_id())
        {
            return Ok(());
        }
        Err(Code::InvalidAccount.because(text!("table-replaced"), text!("table-replaced-hint")))
    }

    pub fn turn_away(&self, arrival: &Arrival) {
        self.change(|state| state.dismiss(|visit| visit.id == arrival.id));
    }

    /// Deals a latecomer in.
    pub fn let_in(&self, arrival: &Arrival, now: Time) -> Result<Session> {
        if !self.arrivals().contains(arrival) {
            return Err(Code::CannotJoin.because(
                text!("table-not-waiting", player = &arrival.name),
                text!("table-not-waiting-hint"),
            ));
        }
        let mut session = self.open()?;
        session.perform(Change::Join(arrival.name.clone(), None), now)?;
        // An earlier latecomer of that name may have lost the seat in a fork, and kept the code.
        Passcodes::change(&session, |codes| codes.renew(&arrival.name))?;
        self.change(|state| state.seat(arrival));
        Ok(session)
    }

    /// Whoever is connected with the old code is sent away.
    pub fn renew(&self, name: &Name) -> Result<()> {
        Passcodes::change(&self.open()?, |codes| codes.renew(name))?;
        self.change(|_| {});
        Ok(())
    }

    pub(super) fn set_language(&self, name: String, language: Language) -> Result<()> {
        Passcodes::change(&self.open()?, |codes| {
            codes.languages.insert(name, language);
        })?;
        self.change(|_| {});
        Ok(())
    }

    /// Has a computer player keep a seat until its guest is at the table again.
    pub fn keep_seat(&self, name: &Name, now: Time) -> Result<Session> {
        let session = self.order(name.as_str(), &Order::Away(Level::Normal), now)?;
        Passcodes::change(&session, |codes| codes.kept.push(name.to_string()))?;
        Ok(session)
    }

    /// Ends what [`Self::keep_seat`] began, if anything.
    pub(super) fn give_seat_back(&self, name: &str, now: Time) -> Result<()> {
        let codes = self.saved_codes(&self.state());
        if codes.is_some_and(|codes| codes.kept.iter().any(|kept| kept == name)) {
            let session = self.order(name, &Order::Back, now)?;
            Passcodes::change(&session, |codes| codes.kept.retain(|kept| kept != name))?;
        }
        Ok(())
    }

    fn order(&self, name: &str, order: &Order, now: Time) -> Result<Session> {
        let mut session = self.open()?;
        let actor = Actor::vouched(session.record(), session.record().roster().seat(name)?)?;
        session.perform(Change::Order(&actor, order), now)?;
        Ok(session)
    }
}

impl PartyState {
    fn note_players(&mut self, record: &Record) {
        self.taken = record
            .roster()
            .iter()
            .map(|(_, member)| member.name.clone())
            .collect();
    }
}
