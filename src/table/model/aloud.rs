//! Refusals for someone who speaks while their hand is hidden. The whole room reads them, and
//! anyone can type a name, so they must not depend on that hand.

use crate::game::{Action, Seat};
use crate::language::text;
use crate::problem::{Code, Result};
use crate::record::Record;

pub fn check(record: &Record, seat: Seat, action: Action) -> Result<()> {
    let view = record.public();
    let needs_hand = match action {
        Action::Play(_) | Action::Draw => true,
        Action::CallUno => view.cards(seat) == 2,
        _ => false,
    };
    // On their own turn, whether a move is legal would tell what the speaker holds.
    if needs_hand && view.turn() == Some(seat) {
        return Err(Code::InvalidAction
            .because(text!("table-hand-hidden"), text!("table-hand-hidden-hint")));
    }
    // Every jump-in that fails gets one refusal, whether the card is held or not.
    let is_jump_in = view.rules().jump_in && matches!(action, Action::Play(_)) && !record.is_over();
    if is_jump_in && record.game().check(seat, action).is_err() {
        return Err(
            Code::NotYourTurn.because(text!("table-no-jump-in"), text!("table-no-jump-in-hint"))
        );
    }
    Ok(())
}
