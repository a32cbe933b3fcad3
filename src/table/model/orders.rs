//! From a request to the effect that carries it out.

use super::{Effect, Exit, Purpose, Question, Reaction, Table, aloud};
use crate::game::{Action, Seat};
use crate::language::text;
use crate::problem::{Code, Problem};
use crate::referee;
use crate::render::Report;
use crate::session::{self, Actor};
use crate::words::{Audience, Order, Query, Request};

impl Table {
    pub(super) fn request(&mut self, speaker: Option<Seat>, request: Request) -> Reaction {
        match request {
            Request::Leave => Ok(Some(Effect::Exit(Exit::Left))),
            Request::Goto(_) | Request::Order(Order::Join(..)) if self.visitor.is_guest() => {
                Err(referee::one_seat_only())
            }
            Request::Order(_) if self.visitor.is_spectator() => Err(referee::only_watching()),
            Request::Goto(game) => Ok(Some(Effect::Goto(game))),
            // Someone who speaks out of turn shares the view, and is told only what is public.
            Request::Query(query) => {
                self.answer(self.viewer().filter(|_| speaker == self.viewer()), query)
            }
            Request::Order(order) => self.order(speaker, order),
        }
    }

    fn answer(&self, viewer: Option<Seat>, query: Query) -> Reaction {
        let report = match (query, viewer) {
            (Query::Hint, Some(seat)) if self.shown.public().turn() == viewer => {
                return Ok(Some(Effect::Hint(seat)));
            }
            (Query::Help, _) if self.visitor.is_guest() => Report::Help(Audience::Guest),
            _ => session::report(&self.shown, viewer, query)?,
        };
        Ok(Some(Effect::Report(report, viewer)))
    }

    fn order(&mut self, speaker: Option<Seat>, order: Order) -> Reaction {
        let seat = match order {
            Order::Again if self.shown.is_over() => return self.deal_again(),
            Order::Move(_) if self.is_paused() => {
                self.advance();
                return Err(Code::Stale.because(
                    text!("table-round-was-over"),
                    text!("table-round-was-over-hint"),
                ));
            }
            // A latecomer has no seat to speak from, and is let in by whoever is to play.
            Order::Join(..) => speaker.or(self.shown.public().turn()),
            _ => speaker,
        };
        let seat = seat.ok_or_else(who_speaks)?;
        if order == Order::Move(Action::Resign)
            && self.shown.game().check(seat, Action::Resign).is_ok()
        {
            return self.asking(Question::Resign(seat));
        }
        self.admit(seat, Purpose::Give(order))
    }

    /// Anything but talk is meant for the game as it is in view, and for no later state.
    pub(super) fn give(&self, mut actor: Actor, order: Order) -> Reaction {
        if self.viewer() != Some(actor.seat()) {
            if let Order::Move(action) = order {
                aloud::check(&self.shown, actor.seat(), action)?;
            }
            actor = actor.overheard();
        }
        let seen = (!matches!(order, Order::Say(..))).then(|| self.shown.moves_so_far());
        Ok(Some(Effect::Perform { actor, order, seen }))
    }

    pub(super) fn deal_again(&mut self) -> Reaction {
        match self.own {
            Some(own) if self.visitor.is_guest() => self.admit(own, Purpose::Give(Order::Again)),
            _ if self.visitor.is_spectator() => Err(referee::only_watching()),
            asker => Ok(Some(Effect::Rematch { asker })),
        }
    }
}

fn who_speaks() -> Problem {
    Code::Usage.because(text!("table-whose-words"), text!("table-whose-words-hint"))
}
