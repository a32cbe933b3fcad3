//! A referee keeps the game on one host, and players reach it by mail or SSH.

mod answer;
mod delivery;
mod news;
mod outbox;
mod ssh;
#[cfg(test)]
pub mod tests;

pub use delivery::{Delivery, by_letter, deliver};
pub use news::is_due;
pub use outbox::send_waiting;
pub use ssh::{authorized_key, for_guest, one_seat_only, only_watching, split_json};

use crate::game::Seat;
use crate::hint::Suggestion;
use crate::language::{Language, text};
use crate::problem::{Code, Result};
use crate::record::{Address, Reason, Time};
use crate::session::Session;

/// Makes a game refereed, and registers each player's address. `note` goes into their invitations.
pub fn open(
    session: &mut Session,
    from: Option<Address>,
    addresses: &[(&str, Address)],
    note: Option<&str>,
    now: Time,
) -> Result<()> {
    // A poll passes over our own letters, so the mailbox's owner may play.
    let has_mailbox = session.user().mailbox().is_some();
    session.change(now, |transaction| {
        transaction.wake();
        let roster = transaction.record().roster().clone();
        let mail = transaction.mail();
        mail.from = from.or(mail.from.take());
        for (name, address) in addresses {
            let seat = roster.seat(name)?;
            if roster.level(seat).is_some() {
                return Err(Code::Usage.because(
                    format!("{} is a computer player.", roster.name(seat)),
                    "Leave it out.",
                ));
            }
            mail.register(seat, address.clone());
            if let Some(note) = note {
                let lines = note.lines().filter(|line| !line.trim().is_empty());
                mail.remark(seat, lines.map(|words| text!("mail-host-writes", words)));
            }
        }
        match &mail.from {
            None if !mail.recipients().is_empty() => Err(Code::Usage
                .because(
                    "The referee has no address to send from.",
                    "With a mail server of your own, add one: --from uno@example.org",
                )
                .suggest(
                    "For an ordinary mail account",
                    Suggestion::uno("referee mailbox").args(["ADDRESS"]),
                )),
            Some(from)
                if !has_mailbox
                    && mail
                        .recipients()
                        .iter()
                        .any(|recipient| from.is(recipient.address.as_str())) =>
            {
                Err(Code::Usage.because(
                    format!("{from} is both the referee's address and a player's."),
                    "Give the referee an address of its own, or it would mail itself.",
                ))
            }
            _ => Ok(()),
        }
    })
}

/// Has a player's letters written in this language from now on.
pub fn set_language(
    session: &mut Session,
    seat: Seat,
    language: Language,
    now: Time,
) -> Result<()> {
    session.change(now, |transaction| {
        if transaction.record().recipient(seat).is_none() {
            let name = transaction.record().roster().name(seat);
            let open = Suggestion::uno("referee open").args([format!("{}=ADDRESS", name.slug())]);
            return Err(Code::Usage
                .saying(format!("{name} gets no letters."))
                .suggest("To mail them", open));
        }
        transaction.mail().set_language(seat, language);
        Ok(())
    })
}

/// Has the player whose turn it is reminded.
pub fn remind(session: &mut Session, now: Time) -> Result<()> {
    session.change(now, |transaction| {
        let record = transaction.record();
        if let Some(turn) = record.public().turn().filter(|_| record.is_refereed()) {
            transaction.mail().notify(turn, Reason::Reminder);
        }
        Ok(())
    })
}

/// Has the player reminded whose turn is about to run out, once.
pub fn remind_of_deadline(session: &mut Session, now: Time) -> Result<()> {
    if session.record().turn_to_remind_of(now).is_none() {
        return Ok(());
    }
    session.change(now, |transaction| {
        if let Some(turn) = transaction.record().turn_to_remind_of(now) {
            transaction.mail().remind_of_deadline(turn);
        }
        Ok(())
    })
}
