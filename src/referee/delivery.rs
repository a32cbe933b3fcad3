//! A player's replies to one letter: their moves and the mail that they cause are saved together, or not at all.

use super::answer::answer;
use crate::game::Seat;
use crate::language::{quote, text};
use crate::mail::incoming::{Incoming, Origin};
use crate::mail::token::Token;
use crate::problem::Result;
use crate::record::{LogItem, Record, Since, Time, Trouble};
use crate::session::{Session, Transaction};
use crate::store::{GameFile, IgnoredMail, User};
use crate::text::quoted;

/// What came of some replies.
#[derive(Default)]
pub struct Delivery {
    /// The game that they were for, and the seat that its letter had gone to.
    pub game: Option<(Session, Seat)>,
    /// What they added to the public log.
    pub story: Vec<LogItem>,
    /// Those that were ignored, and why, for the host to see.
    pub ignored: Vec<IgnoredMail>,
    pub has_bounce: bool,
}

/// Sorts messages into those that answer one letter from one address, each as they were written.
/// With each goes its place among `messages`.
pub fn by_letter(messages: &[Option<Incoming>]) -> Vec<Vec<(usize, &Incoming)>> {
    let mut groups: Vec<Vec<(usize, &Incoming)>> = Vec::new();
    for (place, message) in messages.iter().enumerate() {
        let Some(message) = message else { continue };
        let is_alike = |other: &Incoming| {
            other.sender == message.sender && other.tokens.first() == message.tokens.first()
        };
        match groups.iter_mut().find(|group| is_alike(group[0].1)) {
            Some(group) => group.push((place, message)),
            None => groups.push(vec![(place, message)]),
        }
    }
    // One of them may have lain in another folder.
    for group in groups
        .iter_mut()
        .filter(|group| group.iter().all(|(_, message)| message.date.is_some()))
    {
        group.sort_by_key(|(_, message)| message.date);
    }
    groups
}

/// Acts on messages that answer one letter. An error means that all should be delivered again later.
pub fn deliver(
    messages: &[&Incoming],
    games: impl Iterator<Item = (GameFile, Result<Record>)>,
    user: &User,
    now: Time,
) -> Result<Delivery> {
    let ignore = |message: &Incoming, reason: &str| {
        IgnoredMail::new(now, &message.sender, &message.subject, reason)
    };
    let ignore_all = |reason| {
        Ok(Delivery {
            ignored: messages
                .iter()
                .map(|message| ignore(message, reason))
                .collect(),
            ..Delivery::default()
        })
    };
    let Some(first) = messages.first().filter(|first| !first.tokens.is_empty()) else {
        return ignore_all("It answers none of the referee's letters.");
    };
    let Some((file, token)) = find_game(games, &first.tokens)? else {
        return ignore_all(
            "It answers a letter of a game that is gone, or one sent to an earlier address.",
        );
    };
    let mut session = Session::open(file, user.clone())?;
    let before = session.record().seen_log();
    let reasons = session.change(now, |transaction| receive(transaction, messages, token))?;
    let has_bounce = reasons
        .iter()
        .any(|(message, _)| message.origin == Origin::Bounce);
    let series = Some(session.record().series_id().to_owned());
    let ignored = reasons.into_iter().map(|(message, reason)| IgnoredMail {
        series: series.clone(),
        ..ignore(message, &reason)
    });
    Ok(Delivery {
        has_bounce,
        ignored: ignored.collect(),
        story: session.record().story(None, Since::Seen(&before)),
        game: Some((session, token.seat)),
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

/// Returns the messages that are ignored, each with the reason.
fn receive<'m>(
    transaction: &mut Transaction<'_>,
    messages: &[&'m Incoming],
    token: &Token,
) -> Result<Vec<(&'m Incoming, String)>> {
    let mut replies = Vec::new();
    let mut ignored = Vec::new();
    for &message in messages {
        match admit(transaction, message, token) {
            Admission::Reply => replies.push(message),
            Admission::Ignored(reason) => ignored.push((message, reason)),
            Admission::Known => {}
        }
    }
    let Some(&last) = replies.last() else {
        return Ok(ignored);
    };
    let has_stopped = |record: &Record| token.recipient(record).is_some_and(|to| to.stopped);
    let had_stopped = has_stopped(transaction.record());
    let end_of_log = transaction.record().end_of_log();
    read(transaction, &replies, token)?;
    transaction
        .mail()
        .thread_under(token.seat, last.message_id.as_deref());
    if had_stopped
        && has_stopped(transaction.record())
        && transaction.record().end_of_log() == end_of_log
    {
        let reason = "It did nothing, and got no answer, since its sender has stopped their mail.";
        ignored.push((last, reason.to_owned()));
    }
    Ok(ignored)
}

enum Admission {
    Reply,
    Ignored(String),
    /// A second delivery, or a letter of our own.
    Known,
}

fn admit(transaction: &mut Transaction<'_>, message: &Incoming, token: &Token) -> Admission {
    let Some(recipient) = token.recipient(transaction.record()) else {
        return Admission::Known;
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
        .is_some_and(|from| from.is_answered_by(&message.sender));
    match message.origin {
        // A player's own address may be postmaster@.
        Origin::Person | Origin::Bounce if is_from_player && !message.is_marked => {
            if mail.accept_delivery(&message.digest) {
                Admission::Reply
            } else {
                Admission::Known
            }
        }
        // In a mailbox that the organiser also plays from, our own letters arrive too.
        Origin::Robot if is_from_referee => Admission::Known,
        Origin::Robot => Admission::Ignored("It is an automatic reply.".to_owned()),
        Origin::Bounce => {
            if let Some(recipient) = mail.recipient_mut(seat) {
                let cause = message.diagnosis.clone();
                let cause = cause.unwrap_or_else(|| quoted(&message.subject));
                recipient.trouble = Some(Trouble::Bounced(cause));
            }
            own_turn
                .into_iter()
                .for_each(|turn| mail.restart_clock(turn, now));
            Admission::Ignored(format!("It is a bounce of a letter to {address}."))
        }
        // Not remembered as delivered, so that a stranger cannot crowd out the players' messages.
        Origin::Person => {
            if mail.may_warn(seat, now) {
                let (sender, address) = (quote(&message.sender), address.as_str());
                mail.remark(seat, [text!("mail-stranger", sender, address)]);
            }
            Admission::Ignored(format!(
                "It answers a letter to {address}, from another address."
            ))
        }
    }
}

/// Carries out a player's replies, and puts the answer to them aside.
fn read(transaction: &mut Transaction<'_>, messages: &[&Incoming], token: &Token) -> Result<()> {
    let seat = token.seat;
    let state = |record: &Record| (record.series_game(), record.revision());
    let before = state(transaction.record());
    transaction.wake();
    let outcome = answer(transaction, messages, token)?;

    let record = transaction.record();
    let has_moved = state(record) != before;
    let own_turn = record.timed_turn().filter(|turn| turn.seat == seat);
    let has_just_drawn = has_moved && record.game().view(Some(seat)).has_drawn();
    let now = transaction.now;
    let mail = transaction.mail();
    match own_turn {
        Some(turn) if outcome.is_unsettled => mail.give_time_to_answer(turn, now),
        // The next letter asks whether to play that card.
        Some(turn) if has_just_drawn => mail.restart_clock(turn, now),
        _ => {}
    }
    if has_moved {
        mail.forget_answers(seat);
    }
    let is_answered = has_moved || mail.may_answer(seat, now);
    if is_answered {
        mail.remark(seat, outcome.remarks);
    }
    if let Some(recipient) = mail.recipient_mut(seat) {
        recipient.trouble = None;
        recipient.offer = outcome.offer.filter(|_| is_answered && !recipient.stopped);
    }
    Ok(())
}
