//! Who is mailed when. It follows from the history, so every way of moving causes the same mail, and
//! a move cannot be saved without it.

use crate::game::{Cause, Event, Seat, View};
use crate::mail::letter::has_lost_turn;
use crate::record::{Entry, EntryKind, Hold, Recipient, Record};

/// Whether a letter is due: something was put aside for this player, or a move since their last
/// letter concerns them.
pub fn is_due(record: &Record, recipient: &Recipient) -> bool {
    let has_notice = record
        .mail
        .iter()
        .any(|mail| mail.waiting_for(recipient.seat).next().is_some());
    let mut unsent = record
        .history()
        .from(recipient.mailed.entries)
        .map(|(_, entry)| entry);
    let has_news = match record.clock_hold() {
        Some(Hold::Unsent(seat)) if seat == recipient.seat => true,
        Some(Hold::Resting) if !record.public().has_left(recipient.seat) => unsent.next().is_some(),
        _ if record.is_over() && record.unsent_talk(recipient).next().is_some() => true,
        _ => unsent.any(|entry| {
            concerns(&entry, recipient.seat, &record.public())
                || is_undo(&entry) && has_lost_turn(record, recipient)
        }),
    };
    has_notice || has_news && !recipient.stopped
}

fn is_undo(entry: &Entry) -> bool {
    matches!(entry.kind, EntryKind::Undo { .. })
}

fn concerns(entry: &Entry, reader: Seat, view: &View<'_>) -> bool {
    let is_playing = !view.has_left(reader);
    let holds_cards = view.cards(reader) > 0;
    // Any opponent who is still playing may want to claim the missed call.
    let is_down_to_one =
        |seat| holds_cards && view.partner(reader) != Some(seat) && view.cards(seat) == 1;
    let is_draw_four =
        |event: &Event| matches!(event, Event::Played { card, .. } if card.face().can_be_bluff());
    let is_news = |event: &Event| match *event {
        Event::GameOver { .. } => true,
        Event::RoundWon { .. } | Event::Placed { .. } | Event::Dealt { round: 2.., .. } => {
            is_playing
        }
        Event::Rotated { .. } | Event::HandsShuffled => holds_cards,
        Event::KnockedOut { seat } => seat == reader,
        Event::Swapped { other, .. } => other == reader || is_down_to_one(other),
        Event::Played { seat, .. } | Event::Returned { seat, .. } => is_down_to_one(seat),
        Event::Turn { seat }
        | Event::Drew {
            seat,
            cause: Cause::Claim | Cause::Joining,
            ..
        } => seat == reader,
        Event::Drew { seat, .. } => seat == reader && entry.has(is_draw_four),
        // The letter for one's own turn is soon enough for these.
        Event::Dealt { .. }
        | Event::JumpedIn { .. }
        | Event::Chose { .. }
        | Event::Passed { .. }
        | Event::Skipped { .. }
        | Event::Reversed { .. }
        | Event::Owes { .. }
        | Event::Reshuffled
        | Event::Called { .. }
        | Event::Caught { .. }
        | Event::Challenged { .. }
        | Event::TimedOut { .. }
        | Event::Resigned { .. }
        | Event::Discarded { .. }
        | Event::Flipped { .. } => false,
    };
    entry.seat == reader || entry.has(is_news)
}
