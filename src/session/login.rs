//! Who may act as a seat and see its hand.

use super::{Identity, Session};
use crate::game::{MAX_PLAYERS, MIN_PLAYERS, Seat};
use crate::hint::{Suggestion, Warning};
use crate::language::text;
use crate::problem::{Code, Result};
use crate::record::{Key, Name, Record, Time};
use crate::store::Login;

/// The right to act as one seat.
#[derive(Clone, Debug)]
pub struct Actor {
    seat: Seat,
    /// Who had the seat. Another copy of the game may give it to another latecomer.
    name: Name,
    proof: Proof,
    /// Whether someone else has the screen, as when a player speaks out of turn at a shared keyboard.
    is_overheard: bool,
    /// Whether the player has this seat and nothing else, as by mail, over SSH or through a bridge.
    pub(super) is_guest: bool,
}

#[derive(Clone, Debug)]
enum Proof {
    /// The key to the seat's password, if it has one.
    Key(Option<Key>),
    /// A mail's token or an SSH key, which a referee checked.
    Referee,
}

impl Actor {
    fn admit(record: &Record, seat: Seat, proof: Proof) -> Result<Self> {
        let actor = Self {
            seat,
            name: record.roster().name(seat).clone(),
            is_guest: matches!(proof, Proof::Referee),
            proof,
            is_overheard: false,
        };
        actor.check(record)?;
        Ok(actor)
    }

    /// A player whom the referee has recognised.
    pub fn vouched(record: &Record, seat: Seat) -> Result<Self> {
        Self::admit(record, seat, Proof::Referee)
    }

    pub(super) fn with_key(record: &Record, seat: Seat, key: Option<Key>) -> Result<Self> {
        Self::admit(record, seat, Proof::Key(key))
    }

    /// Someone who types the seat's password.
    pub fn with_password(record: &Record, seat: Seat, password: &str) -> Result<Self> {
        let key = record.password(seat).unlock(password);
        if key.is_none() && record.password(seat).is_set() {
            let name = record.roster().name(seat);
            return Err(Code::InvalidAccount
                .because(
                    text!("refusal-password", player = name),
                    text!("refusal-password-hint"),
                )
                .suggest(
                    text!("refusal-password-reset"),
                    Suggestion::uno("password")
                        .by(name.slug())
                        .args(["--reset"]),
                ));
        }
        Self::admit(record, seat, Proof::Key(key))
    }

    pub fn as_guest(&self) -> Self {
        Self {
            is_guest: true,
            ..self.clone()
        }
    }

    pub fn overheard(self) -> Self {
        Self {
            is_overheard: true,
            ..self
        }
    }

    /// Whose cards may be named in what this actor is told.
    pub fn viewer(&self) -> Option<Seat> {
        if self.is_overheard {
            None
        } else {
            Some(self.seat)
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn check(&self, record: &Record) -> Result<()> {
        let name = &self.name;
        if record.roster().find_exactly(name.as_str()) != Some(self.seat) {
            return Err(Code::Stale
                .saying(format!(
                    "{name} no longer has that seat: another copy of the game has won."
                ))
                .suggest("Look at it", Suggestion::words("status")));
        }
        if record.roster().level(self.seat).is_some() {
            return Err(Code::InvalidAccount
                .because(
                    text!("refusal-computer", player = name),
                    text!("refusal-computer-hint"),
                )
                .suggest(
                    text!("refusal-see-public"),
                    Suggestion::uno("status").args(["--public"]),
                ));
        }
        match &self.proof {
            Proof::Key(key) if !record.password(self.seat).admits(key.as_ref()) => {
                Err(Code::InvalidAccount
                    .saying(text!("refusal-has-password", player = name))
                    .suggest(
                        text!("refusal-log-in"),
                        Suggestion::uno("login").args([name.slug()]),
                    ))
            }
            Proof::Referee => check_refereed(record),
            Proof::Key(_) => Ok(()),
        }
    }
}

impl Session {
    pub fn identity(&self) -> Identity {
        Identity(self.user.login(&self.record))
    }

    /// Gives a login of an earlier release the name that it lacks. If it is for a latecomer's seat and
    /// the game has changed its past, the seat may be someone else's by now, and the login ends.
    pub(super) fn name_old_login(&self) {
        let login = self.user.login(&self.record);
        let Some(mut login) = login.filter(|login| login.name.is_none()) else {
            return;
        };
        let Some(seat) = login.seat_in(&self.record) else {
            return;
        };
        let first_latecomer = match self.record.series_game() {
            1 => self.record.start().roster.len(),
            _ => MIN_PLAYERS,
        };
        let has_changed = || self.user.lost_revision(&self.file, &self.record).is_some();
        if login.seat >= first_latecomer && has_changed() {
            login.seat = MAX_PLAYERS;
        } else {
            login.name = Some(self.record.roster().name(seat).to_string());
        }
        // Where nothing can be written, the login goes on as it did.
        let _ = self.user.set_login(&self.record, Some(&login));
    }

    /// For a user who logged in as a latecomer, in a copy that then lost. The login is kept, without a
    /// seat, so that they are not taken for the game's only person.
    pub(super) fn lost_seat_warning(&self) -> Option<Warning> {
        let login = self.user.login(&self.record)?;
        if login.seat_in(&self.record).is_some() {
            return None;
        }
        let name = login.name.as_deref().unwrap_or("a latecomer");
        let message =
            format!("Your login as {name} has ended: the copy that stands has no such seat.");
        Some(Warning::from(message).suggest("To clear it", Suggestion::uno("logout")))
    }

    /// Who this user said they are in this game.
    pub fn logged_in(&self) -> Option<Seat> {
        self.identity().logged_in(&self.record)
    }

    /// The seat that goes without saying: the login's, or that of the only person.
    pub fn own_seat(&self) -> Option<Seat> {
        self.identity().own_seat(&self.record)
    }

    /// This user's own seat, unless a password bars them from it.
    pub fn admitted_seat(&self) -> Option<Seat> {
        self.own_seat().filter(|&seat| self.actor(seat).is_ok())
    }

    /// Whether the game goes on, and this user has not resigned from it.
    pub fn is_still_playing(&self) -> bool {
        let has_left = |seat| self.record.public().has_left(seat);
        !self.record.is_over() && !self.own_seat().is_some_and(has_left)
    }

    pub fn is_own_turn(&self) -> bool {
        let turn = self.record.person_to_move();
        turn.is_some() && turn == self.own_seat()
    }

    /// Admits this user to `seat`, on the strength of a login or of there being no password.
    pub fn actor(&self, seat: Seat) -> Result<Actor> {
        self.identity().actor(&self.record, seat)
    }

    pub fn log_in(&self, actor: &Actor) -> Result<()> {
        let key = match &actor.proof {
            Proof::Key(key) => key.clone(),
            Proof::Referee => None,
        };
        self.user.set_login(
            &self.record,
            Some(&Login {
                seat: actor.seat.index(),
                name: Some(actor.name.to_string()),
                key,
            }),
        )
    }

    pub fn log_out(&self) -> Result<()> {
        self.user.set_login(&self.record, None)
    }

    /// Sets or changes a password. Someone who is logged in stays so.
    pub fn set_password(&mut self, actor: &Actor, password: &str, now: Time) -> Result<()> {
        let key = self.change(now, |transaction| {
            actor.check(transaction.record)?;
            transaction.check_revision()?;
            Ok(transaction
                .record
                .set_password(actor.seat, Some(password), now))
        })?;
        let renewed = Actor {
            proof: Proof::Key(key),
            ..actor.clone()
        };
        if self.logged_in() == Some(actor.seat)
            && let Err(problem) = self.log_in(&renewed)
        {
            self.warnings.push(problem.message.into());
        }
        Ok(())
    }

    /// Removes a password without knowing it, and says whether there was one.
    pub fn reset_password(&mut self, seat: Seat, now: Time) -> Result<bool> {
        self.identity().key_for(&self.record, seat)?;
        self.change(now, |transaction| {
            transaction.check_revision()?;
            let was_set = transaction.record.password(seat).is_set();
            if was_set {
                transaction.record.set_password(seat, None, now);
            }
            Ok(was_set)
        })
    }
}
pub fn check_refereed(record: &Record) -> Result<()> {
    if record.is_refereed() {
        return Ok(());
    }
    Err(Code::InvalidAccount
        .saying("This game has no referee.")
        .suggest(
            "The host's owner gives it one with",
            Suggestion::uno("referee open"),
        ))
}
