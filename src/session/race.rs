//! The moments at which a table holds the computer players back, so that a person can be quicker.

use crate::game::{Action, Uno};
use crate::record::{EntryKind, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Race {
    /// A person has just played down to one card without the call, and a computer may claim it.
    Call,
    /// The game's only person can jump in before a computer's turn. Among people, the wait would
    /// tell the others what someone holds.
    JumpIn,
}

impl Race {
    pub fn in_game(record: &Record) -> Option<Self> {
        if can_be_caught(record) {
            Some(Self::Call)
        } else {
            can_jump_in(record).then_some(Self::JumpIn)
        }
    }
}

fn can_be_caught(record: &Record) -> bool {
    let is_computer = |seat| record.roster().computer(seat).is_some();
    record.game().uno_claimants().iter().any(is_computer)
        && record.history().get(record.revision()).is_some_and(|last| {
            matches!(last.kind, EntryKind::Move(Action::Play(_)))
                && !is_computer(last.seat)
                && record.public().uno(last.seat) == Some(Uno::Exposed)
        })
}

fn can_jump_in(record: &Record) -> bool {
    let can_play = |seat| !record.game().view(Some(seat)).playable().is_empty();
    record.computer_to_move().is_some() && record.roster().only_person().is_some_and(can_play)
}
