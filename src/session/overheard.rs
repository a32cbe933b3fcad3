//! Refusals for someone who speaks while their hand is hidden. The whole room reads them, and
//! anyone can type a name, so they must not depend on that hand.

use super::{Actor, Change, Performed, Session};
use crate::game::{Action, Seat, View};
use crate::problem::{Code, Problem, Result};
use crate::record::Time;
use crate::words::Order;

impl Session {
    /// [`Self::perform`] at a keyboard that others share.
    pub fn perform_aloud(&mut self, actor: &Actor, order: &Order, now: Time) -> Result<Performed> {
        let (&Order::Move(action), None) = (order, actor.viewer()) else {
            return self.perform(Change::Order(actor, order), now);
        };
        self.refresh_same_game()?;
        check(&self.record.public(), actor.seat(), action)?;
        self.perform(Change::Order(actor, order), now)
            .map_err(|problem| veil(&self.record.public(), action, problem))
    }
}

/// On their own turn, whether a move is legal would tell what the speaker holds, so none is tried.
fn check(view: &View<'_>, seat: Seat, action: Action) -> Result<()> {
    let needs_hand = match action {
        Action::Play(_) | Action::Draw => true,
        Action::CallUno => view.cards(seat) == 2,
        _ => false,
    };
    if needs_hand && view.turn() == Some(seat) {
        return Err(Code::InvalidAction.because(
            "That move waits until your hand is on the screen.",
            "Press Enter to see it.",
        ));
    }
    Ok(())
}

/// One refusal for every jump-in that fails, whether the card is held or not.
fn veil(view: &View<'_>, action: Action, problem: Problem) -> Problem {
    let is_jump_in = view.rules().jump_in && matches!(action, Action::Play(_));
    let is_telling = matches!(
        problem.code,
        Code::NotYourTurn
            | Code::CardNotHeld
            | Code::CardNotPlayable
            | Code::TargetNeeded
            | Code::CannotCall
    );
    if !(is_jump_in && is_telling) {
        return problem;
    }
    Code::NotYourTurn.because(
        "That is no jump-in.",
        "It takes the twin of a coloured top card, with the opponent if a 7 swaps hands, \
         and with \"uno\" only from two cards.",
    )
}
