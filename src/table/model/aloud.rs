//! Refusals for someone who speaks while their hand is hidden. The whole room reads them, and
//! anyone can type a name, so they must not depend on that hand.

use crate::game::{Action, Seat};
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
        return Err(Code::InvalidAction.because(
            "That move waits until your hand is on the screen.",
            "Press Enter to see it.",
        ));
    }
    // Every jump-in that fails gets one refusal, whether the card is held or not.
    let is_jump_in = view.rules().jump_in && matches!(action, Action::Play(_)) && !record.is_over();
    if is_jump_in && record.game().check(seat, action).is_err() {
        return Err(Code::NotYourTurn.because(
            "You cannot jump in with that.",
"You need the very same card as the one on top, and no wild. If a 7 swaps hands, say with whom. \
 Add \"uno\" only if you will have one card left.",
));
    }
    Ok(())
}
