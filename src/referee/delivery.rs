//! One incoming message: its moves and the mail that they cause are saved together, or not at all.

use super::answer::answer;
use crate::mail::incoming::{Incoming, Origin};
use crate::mail::token::Token;
use crate::problem::Result;
use crate::record::{Reason, Record, Time, Trouble};
use crate::session::{Session, Transaction};
use crate::store::{GameFile, IgnoredMail, User};
use crate::text::quoted;

/// What came of a message.
#[derive(Default)]
pub struct Delivery {
    /// The game that it was for.
    pub session: Option<Session>,
    /// Why it was ignored, for the host to see.
    pub ignored: Option<IgnoredMail>,
}

/// Acts on a message. An error means that the same message should be delivered again later.
pub fn deliver(
    raw: &[u8],
    games: impl Iterator<Item = (GameFile, Result<Record>)>,
    user: &User,
    now: Time,
) -> Result<Delivery> {
    let Some(message) = Incoming::parse(raw) else {
        return Ok(Delivery::default());
    };
    let ignore = |reason: &str| IgnoredMail::new(now, &message.sender, &message.subject, reason);
    if message.tokens.is_empty() {
        return Ok(Delivery {
            session: None,
            ignored: Some(ignore("It answers none of the referee's letters.")),
        });
    }
    let Some((file, token)) = find_game(games, &message.tokens)? else {
        let reason =
            "It answers a letter of a game that is gone, or one sent to an earlier address.";
        return Ok(Delivery {
            session: None,
            ignored: Some(ignore(reason)),
        });
    };
    let mut session = Session::open(file, user.clone())?;
    let reason = session.change(now, |transaction| receive(transaction, &message, token))?;
    let ignored = reason.map(|reason| IgnoredMail {
        series: Some(session.record().series_id().to_owned()),
        ..ignore(&reason)
    });
    Ok(Delivery {
        session: Some(session),
        ignored,
    })
}

/// Of several games in one thread, the mail is for the one whose token comes first.
fn find_game(
    games: impl Iterator<Item = (GameFile, Result<Record>)>,
    tokens: &[Token],
) -> Result<Option<(GameFile, &Token)>> {
    let mut found = Vec::new();
    let mut unreadable = None;
    for (file, loaded) in games {
        match loaded {
            Ok(record) => {
                if let Some(index) = tokens
                    .iter()
                    .position(|token| token.recipient(&record).is_some())
                {
                    found.push((index, file));
                }
            }
            Err(problem) if problem.transient || may_hold(&file, tokens) => {
                unreadable = Some(problem)
            }
            Err(_) => {}
        }
    }
    match (
        found.into_iter().min_by_key(|(index, _)| *index),
        unreadable,
    ) {
        (Some((index, file)), _) => Ok(Some((file, &tokens[index]))),
        (None, Some(problem)) => Err(problem),
        (None, None) => Ok(None),
    }
}

/// Whether a file that does not load could be the game that these tokens are for.
fn may_hold(file: &GameFile, tokens: &[Token]) -> bool {
    let Ok(bytes) = file.read() else { return true };
    let text = String::from_utf8_lossy(&bytes);
    tokens.iter().any(|token| text.contains(&token.game))
}

/// Returns the reason if the message is ignored.
fn receive(
    transaction: &mut Transaction<'_>,
    message: &Incoming,
    token: &Token,
) -> Result<Option<String>> {
    let Some(recipient) = token.recipient(transaction.record()) else {
        return Ok(None);
    };
    let address = recipient.address.clone();
    let seat = token.seat;
    let now = transaction.now;
    let is_from_player = address.is_answered_by(&message.sender);
    let own_turn = transaction
        .record()
        .timed_turn()
        .filter(|turn| turn.seat == seat);
    let mail = transaction.mail();
    let is_from_referee = mail
        .from
        .as_ref()
        .is_some_and(|from| from.is(&message.sender));

    match message.origin {
        // A player's own address may be postmaster@.
        Origin::Person | Origin::Bounce if is_from_player && !message.is_marked => {}
        // In a mailbox that the organiser also plays from, our own letters arrive too.
        Origin::Robot if is_from_referee => return Ok(None),
        Origin::Robot => return Ok(Some("It is an automatic reply.".to_owned())),
        Origin::Bounce => {
            if let Some(recipient) = mail.recipient_mut(seat) {
                let cause = message.diagnosis.clone();
                let cause = cause.unwrap_or_else(|| quoted(&message.subject));
                recipient.trouble = Some(Trouble::Bounced(cause));
            }
            own_turn
                .into_iter()
                .for_each(|turn| mail.restart_clock(turn, now));
            return Ok(Some(format!("It is a bounce of a letter to {address}.")));
        }
        // Not remembered as delivered, so that a stranger cannot crowd out the players' messages.
        Origin::Person => {
            if mail.may_warn(seat, now) {
                let remark = format!(
                    "A reply to your mail came from {}, and was ignored. Only mail from {address} counts.",
                    quoted(&message.sender)
                );
                mail.notify(seat, Reason::Remarks(vec![remark]));
            }
            return Ok(Some(format!(
                "It answers a letter to {address}, from another address."
            )));
        }
    }
    if !mail.accept_delivery(&message.digest) {
        return Ok(None);
    }
    let has_stopped = |record: &Record| token.recipient(record).is_some_and(|to| to.stopped);
    let had_stopped = has_stopped(transaction.record());
    let end_of_log = transaction.record().end_of_log();
    read(transaction, message, token)?;
    if had_stopped
        && has_stopped(transaction.record())
        && transaction.record().end_of_log() == end_of_log
    {
        let reason = "It did nothing, and got no answer, since its sender has stopped their mail.";
        return Ok(Some(reason.to_owned()));
    }
    Ok(None)
}

/// Carries out a player's reply, and puts the answer to it aside.
fn read(transaction: &mut Transaction<'_>, message: &Incoming, token: &Token) -> Result<()> {
    let state = |record: &Record| (record.series_game(), record.revision());
    let before = state(transaction.record());
    transaction.wake();
    let remarks = answer(transaction, message, token)?;
    let moved = state(transaction.record()) != before;

    let now = transaction.now;
    let mail = transaction.mail();
    if let Some(recipient) = mail.recipient_mut(token.seat) {
        recipient.trouble = None;
    }
    if moved {
        mail.forget_answers(token.seat);
    }
    if moved || mail.may_answer(token.seat, now) {
        mail.notify(token.seat, Reason::Remarks(remarks));
    }
    mail.thread_under(token.seat, message.message_id.as_deref());
    Ok(())
}
