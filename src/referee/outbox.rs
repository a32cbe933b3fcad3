//! Sending the mail that waits. A notice is crossed off only once the mail server has its letter,
//! so a crash can repeat a letter but never lose one.

use std::{panic, thread};

use super::news;
use crate::game::Seat;
use crate::hint::Suggestion;
use crate::mail::{Transport, letter};
use crate::problem::{Code, Problem, Result};
use crate::record::{Record, Time, Trouble};
use crate::session::Session;

/// Sends each seat one letter for all that waits for it, and returns how many went. Each seat has
/// a thread and a lock of its own, so an address that fails or hangs holds up no other. The game's
/// lock is not held while a letter is sent.
pub fn send_waiting(session: &mut Session, transport: &dyn Transport, now: Time) -> Result<usize> {
    let record = session.record();
    let due: Vec<_> = record
        .public()
        .seats()
        .filter(|&seat| is_due(record, seat))
        .collect();
    if due.is_empty() {
        return Ok(0);
    }
    let outcomes: Vec<_> = thread::scope(|scope| {
        let start = |seat| {
            let own = session.clone();
            scope.spawn(move || send_to(own, seat, transport, now))
        };
        let senders: Vec<_> = due.into_iter().map(start).collect();
        let finish = |sender: thread::ScopedJoinHandle<'_, _>| {
            sender
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic))
        };
        senders.into_iter().map(finish).collect()
    });
    session.refresh()?;
    outcomes.into_iter().sum()
}

fn is_due(record: &Record, seat: Seat) -> bool {
    let recipient = record.recipient(seat);
    recipient.is_some_and(|recipient| news::is_due(record, recipient))
}

fn send_to(
    mut session: Session,
    seat: Seat,
    transport: &dyn Transport,
    now: Time,
) -> Result<usize> {
    let mut sent = 0;
    while is_due(session.record(), seat) {
        // Whoever holds this lock looks again after letting go, and so sends our notices too.
        let Some(lock) = session.file().try_lock_mail(seat)? else {
            break;
        };
        session.refresh()?;
        if is_due(session.record(), seat) {
            match send_one(&mut session, seat, transport, now) {
                // A rematch came in between, and has no notice to cross off.
                Err(problem) if problem.code == Code::Stale => {}
                outcome => outcome?,
            }
            sent += 1;
        }
        drop(lock);
        session.refresh()?;
    }
    Ok(sent)
}

fn send_one(session: &mut Session, seat: Seat, transport: &dyn Transport, now: Time) -> Result<()> {
    let record = session.record();
    let Some(mail) = &record.mail else {
        return Ok(());
    };
    let (Some(from), Some(recipient)) = (&mail.from, mail.recipient(seat)) else {
        return Ok(());
    };
    let notices: Vec<_> = mail.waiting_for(seat).collect();
    let serial = notices
        .iter()
        .map(|notice| notice.serial)
        .max()
        .unwrap_or(0);
    let mailed = record.end_of_log();
    let name = record.roster().name(seat).clone();
    // The letter states the deadline that sending it sets.
    let mut once_sent = record.clone();
    once_sent
        .referee(now)
        .mark_sent(seat, serial, mailed, record.timed_turn(), now);
    let letter = letter::write(
        &once_sent,
        session.file().name(),
        from,
        recipient,
        &notices,
        now,
    )?;
    let sent = transport.send(from, &recipient.address, &letter);

    session.change(now, |transaction| {
        let turn = transaction.record().timed_turn();
        let mail = transaction.mail();
        match (&sent, mail.recipient_mut(seat)) {
            (Err(error), Some(recipient)) => {
                recipient.trouble = Some(Trouble::Unsent(error.to_string()))
            }
            _ => mail.mark_sent(seat, serial, mailed, turn, now),
        }
        Ok(())
    })?;
    sent.map_err(|error| {
        let mut problem = Code::Io.because(
            format!("The mail to {name} could not be sent, and waits."),
            error.to_string(),
        );
        // A transport that knows what went wrong also knows best what to do.
        if let Ok(cause) = error.downcast::<Problem>() {
            problem.hints.extend(cause.hints);
        } else {
            problem = problem.suggest(
                "Check the mail server, and run",
                Suggestion::uno("referee send"),
            );
        }
        problem.suggest(
            "If the address is wrong",
            Suggestion::uno("referee open").args([format!("{}=ADDRESS", name.slug())]),
        )
    })
}
