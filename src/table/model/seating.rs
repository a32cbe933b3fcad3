//! Who may sit where, and when a hand leaves the view.

use super::{Effect, Purpose, Question, Reaction, Stage, Table};
use crate::game::Seat;
use crate::problem::Result;
use crate::record::Record;
use crate::referee;
use crate::session::Actor;
use crate::table::Visitor;

impl Table {
    pub(super) fn own_seat_in(&self, record: &Record) -> Result<Option<Seat>> {
        match &self.visitor {
            Visitor::Guest(seat) => Ok(*seat),
            Visitor::Spectator => Ok(None),
            Visitor::Local { name } if name.is_empty() => Ok(self.identity.own_seat(record)),
            Visitor::Local { name } => record.roster().seat(&name.join(" ")).map(Some),
        }
    }

    /// Admits whoever is at the keyboard to a seat, or asks for its password first.
    pub(super) fn admit(&mut self, seat: Seat, purpose: Purpose) -> Reaction {
        let record = self.newest();
        let actor = match (&self.seated, &self.visitor) {
            (Some(actor), _) if actor.seat() == seat => actor.clone(),
            (_, &Visitor::Guest(Some(own))) if own == seat => Actor::vouched(record, seat)?,
            (_, Visitor::Guest(Some(_))) => return Err(referee::one_seat_only()),
            (_, Visitor::Spectator | Visitor::Guest(None)) => return Err(referee::only_watching()),
            (_, Visitor::Local { .. }) => {
                let admitted = self.identity.actor(record, seat);
                let may_ask = record.password(seat).is_set()
                    && self
                        .identity
                        .logged_in(record)
                        .is_none_or(|own| own == seat);
                if admitted.is_err() && may_ask {
                    return self.asking(Question::Password(seat, purpose));
                }
                admitted?
            }
        };
        self.go_ahead(actor, purpose)
    }

    /// A wrong password leaves the question open.
    pub(super) fn try_password(
        &mut self,
        seat: Seat,
        purpose: Purpose,
        password: &str,
    ) -> Reaction {
        let actor = Actor::with_password(self.newest(), seat, password)?;
        self.ask(None);
        self.go_ahead(actor, purpose)
    }

    fn go_ahead(&mut self, actor: Actor, purpose: Purpose) -> Reaction {
        match purpose {
            Purpose::Sit => {
                self.seated = Some(actor);
                self.settle();
                Ok(None)
            }
            Purpose::Review => Ok(Some(Effect::Review(actor))),
            Purpose::Give(order) => self.give(actor, order),
        }
    }

    pub fn skip_hand_over(&mut self, skips: bool) {
        self.skips_hand_over = skips;
        if skips
            && self.question.is_none()
            && matches!(self.stage, Stage::HandOver(_) | Stage::TurnOver)
        {
            self.settle();
        }
    }

    /// Seats the person on turn unasked, if the family wants that and the seat has no password.
    pub(super) fn seat_at_once(&mut self) {
        let is_shared = self.own.is_none() && matches!(self.visitor, Visitor::Local { .. });
        if let Some(turn) = self.shown.person_to_move()
            && is_shared
            && self.skips_hand_over
            && self.viewer() != Some(turn)
            && !self.newest().password(turn).is_set()
            && let Ok(actor) = self.identity.actor(self.newest(), turn)
        {
            self.unseat();
            self.seated = Some(actor);
        }
    }

    /// At a shared keyboard, takes the hand out of view.
    pub(super) fn hide_hand(&mut self) {
        if self.own.is_none() {
            self.unseat();
        }
    }

    pub(super) fn unseat(&mut self) {
        self.is_done_with_hand = false;
        if self.seated.take().is_some() {
            self.ask(None);
            self.read_log();
        }
    }
}
