//! What a referee keeps: addresses, the secrets behind tokens, and the mail that waits.

use serde::{Deserialize, Serialize};

use super::mail_clock::{TimedTurn, TurnClock};
use super::{Address, Note, NoteKind, Record, Time, random_hex};
use crate::game::{Event, Seat, Seats};
use crate::language::{Language, Text};

/// How many delivered messages are remembered, so that a second delivery is not applied.
const REMEMBERED: usize = 500;
/// How many answers that follow no move one seat gets in an hour.
const IDLE_ANSWERS: usize = 10;
/// How many replies from strangers one seat is told of in an hour.
const WARNINGS: usize = 3;
const EARLIER_GAMES: usize = 5;
const HOUR: Time = 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MailState {
    pub from: Option<Address>,
    #[serde(rename = "mailboxes")]
    recipients: Vec<Recipient>,
    outbox: Vec<Notice>,
    /// The serial number of the newest notice.
    serial: u64,
    /// Digests of the newest messages that were acted on.
    delivered: Vec<String>,
    /// The ids of the last few games of the series, whose letters may still be answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_games: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<TurnClock>,
    /// The length of the history when someone last wrote after a timeout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) woken: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipient {
    #[serde(with = "super::seat_number")]
    pub seat: Seat,
    pub address: Address,
    /// The key of this seat's tokens. It changes with the address.
    pub secret: String,
    /// How much of the log the seat has been sent.
    #[serde(rename = "told")]
    pub mailed: MailedUpTo,
    /// When the seat was answered without having moved, within the last hour.
    answered: Vec<Time>,
    /// When the seat was told of a reply from a stranger, within the last hour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    warned: Vec<Time>,
    /// Whether the player has asked for no more mail.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trouble: Option<Trouble>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// The language of this player's letters. Their replies may be in it or in English.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

/// What the referee last asked a player whether they meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// The order, as the parser reads it.
    pub words: String,
    /// What in those words is still to be chosen.
    pub missing: Option<Missing>,
    pub revision: usize,
    /// The newest notice before it. Letters with a higher number hold the offer.
    pub serial: u64,
    /// Digests of the prose in the reply that was asked about. What comes again is a signature.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beside: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Missing {
    Color,
    Opponent,
}

/// Why mail may not be reaching a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trouble {
    /// What the mail server said. It lasts until a letter goes out.
    Unsent(String),
    /// The bounce's reason, or else its subject. It lasts until the player writes.
    Bounced(String),
}

/// A place in the log: after so many entries, and after the notes up to a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MailedUpTo {
    pub entries: usize,
    pub notes_until: Time,
}

/// A reason to mail a seat. The letter is written when it is sent, so it is never out of date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notice {
    pub serial: u64,
    #[serde(with = "super::seat_number")]
    pub seat: Seat,
    #[serde(rename = "occasion")]
    pub reason: Reason,
    /// The id of the message that this answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_reply_to: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Welcome,
    /// Only 1.0.0 saved this. News now follows from the history.
    News,
    Reminder,
    /// The referee's remarks on a reply.
    #[serde(rename = "answer")]
    Remarks(Vec<String>),
    /// The confirmation that no more mail will come.
    Farewell,
}

impl MailState {
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn recipients(&self) -> &[Recipient] {
        &self.recipients
    }

    pub fn recipient(&self, seat: Seat) -> Option<&Recipient> {
        self.recipients
            .iter()
            .find(|recipient| recipient.seat == seat)
    }

    pub fn recipient_mut(&mut self, seat: Seat) -> Option<&mut Recipient> {
        self.recipients
            .iter_mut()
            .find(|recipient| recipient.seat == seat)
    }

    /// Gives a seat its address and a welcome. A new address ends the old one's tokens.
    pub fn register(&mut self, seat: Seat, address: Address) {
        if !self
            .recipient(seat)
            .is_some_and(|recipient| recipient.address.is(address.as_str()))
        {
            let language = self.language(seat);
            self.recipients.retain(|recipient| recipient.seat != seat);

            self.recipients.push(Recipient {
                seat,
                address,
                secret: random_hex::<32>(),
                mailed: MailedUpTo::default(),
                answered: Vec::new(),
                warned: Vec::new(),
                stopped: false,
                trouble: None,
                offer: None,
                language,
            });
        }
        self.resume(seat);
        self.notify(seat, Reason::Welcome);
    }

    pub fn language(&self, seat: Seat) -> Language {
        self.recipient(seat)
            .map(|recipient| recipient.language)
            .unwrap_or_default()
    }

    /// The first letter is sent again, since the player may not have been able to read it.
    pub fn set_language(&mut self, seat: Seat, language: Language) {
        if let Some(recipient) = self
            .recipient_mut(seat)
            .filter(|to| to.language != language)
        {
            recipient.language = language;
            self.notify(seat, Reason::Welcome);
        }
    }

    /// Puts remarks aside for a seat's next letter, in its language.
    pub fn remark(&mut self, seat: Seat, remarks: impl IntoIterator<Item = Text>) {
        let language = self.language(seat);
        let lines = remarks.into_iter().map(|remark| language.say(remark));
        self.notify(seat, Reason::Remarks(lines.collect()));
    }

    /// The same addresses, each due a first letter.
    pub(super) fn for_next_game(&self, last_game: &str) -> Self {
        let mut next = Self {
            clock: None,
            woken: None,
            ..self.clone()
        };
        // An answer or a farewell is still owed. All else was about the last game.
        next.outbox
            .retain(|notice| matches!(notice.reason, Reason::Remarks(_) | Reason::Farewell));
        next.earlier_games.insert(0, last_game.to_owned());
        next.earlier_games.truncate(EARLIER_GAMES);
        for recipient in &mut next.recipients {
            recipient.mailed = MailedUpTo::default();
            recipient.offer = None;
        }
        for recipient in &self.recipients {
            next.notify(recipient.seat, Reason::Welcome);
        }
        next
    }

    /// Has the newest notice for a seat stand as the answer to a message.
    pub fn thread_under(&mut self, seat: Seat, message_id: Option<&str>) {
        if let Some(notice) = self.outbox.iter_mut().rfind(|notice| notice.seat == seat) {
            notice.in_reply_to = message_id.map(str::to_owned);
        }
    }

    /// Puts a notice aside, unless the seat gets no mail.
    pub fn notify(&mut self, seat: Seat, reason: Reason) {
        if self
            .recipient(seat)
            .is_none_or(|recipient| recipient.stopped)
        {
            return;
        }
        // The new serial number keeps the notice alive if its twin is being sent right now.
        self.outbox
            .retain(|notice| notice.seat != seat || notice.reason != reason);
        self.serial = self.serial.saturating_add(1);
        self.outbox.push(Notice {
            serial: self.serial,
            seat,
            reason,
            in_reply_to: None,
        });
    }

    /// Ends all mail to a seat, after one letter that says so.
    pub fn stop(&mut self, seat: Seat) {
        self.notify(seat, Reason::Farewell);
        if let Some(recipient) = self.recipient_mut(seat) {
            recipient.stopped = true;
        }
    }

    /// The address is known to be good, and wanted.
    pub fn resume(&mut self, seat: Seat) {
        self.outbox
            .retain(|notice| notice.seat != seat || notice.reason != Reason::Farewell);
        if let Some(recipient) = self.recipient_mut(seat) {
            recipient.stopped = false;
            recipient.trouble = None;
        }
    }

    /// Gives a seat that has moved its full share of answers again.
    pub fn forget_answers(&mut self, seat: Seat) {
        if let Some(recipient) = self.recipient_mut(seat) {
            recipient.answered.clear();
        }
    }

    /// Counts an answer to a reply that moved nothing. False if the seat has had its share.
    pub fn may_answer(&mut self, seat: Seat, now: Time) -> bool {
        self.recipient_mut(seat)
            .is_some_and(|recipient| spend(&mut recipient.answered, IDLE_ANSWERS, now))
    }

    /// Counts a warning about a stranger's reply. False if the seat has had its share.
    pub fn may_warn(&mut self, seat: Seat, now: Time) -> bool {
        self.recipient_mut(seat)
            .is_some_and(|recipient| spend(&mut recipient.warned, WARNINGS, now))
    }

    /// Remembers a message by its digest. False if it was delivered before.
    pub fn accept_delivery(&mut self, digest: &str) -> bool {
        let new = !self.delivered.iter().any(|known| known == digest);
        if new {
            self.delivered
                .drain(..self.delivered.len().saturating_sub(REMEMBERED - 1));
            self.delivered.push(digest.to_owned());
        }
        new
    }

    pub fn waiting_for(&self, seat: Seat) -> impl Iterator<Item = &Notice> {
        self.outbox.iter().filter(move |notice| notice.seat == seat)
    }

    /// Crosses off a seat's notices up to `serial`, which one letter has answered. If that letter
    /// told them of their turn, its clock starts.
    pub fn mark_sent(
        &mut self,
        seat: Seat,
        serial: u64,
        mailed: MailedUpTo,
        turn: Option<TimedTurn>,
        now: Time,
    ) {
        self.clock
            .take_if(|clock| turn.is_none_or(|turn| !clock.is_of(turn)));
        if let Some(turn) = turn.filter(|turn| turn.seat == seat && turn.grant < mailed.entries) {
            self.start_clock(turn, now);
        }
        self.outbox
            .retain(|notice| notice.seat != seat || notice.serial > serial);
        if let Some(recipient) = self.recipient_mut(seat) {
            recipient.mailed = mailed;
            if matches!(recipient.trouble, Some(Trouble::Unsent(_))) {
                recipient.trouble = None;
            }
        }
    }

    pub(super) fn fits(&self, people: Seats) -> bool {
        self.recipients
            .iter()
            .all(|recipient| people.contains(recipient.seat))
            && (self.from.is_some() || self.recipients.is_empty())
    }
}

/// Adds `now` to the times of the last hour, unless there are `most` already.
fn spend(times: &mut Vec<Time>, most: usize, now: Time) -> bool {
    times.retain(|&time| now.abs_diff(time) < HOUR.unsigned_abs());
    let allowed = times.len() < most;
    if allowed {
        times.push(now);
    }
    allowed
}

impl Record {
    /// Makes the game a refereed one, if it is not yet.
    pub fn referee(&mut self, now: Time) -> &mut MailState {
        if self.mail.is_none() {
            self.note(Seat::FIRST, NoteKind::Refereed, "", now);
        }
        self.mail.get_or_insert_default()
    }

    /// Where a seat's letters go, if it gets any.
    pub fn recipient(&self, seat: Seat) -> Option<&Recipient> {
        self.mail.as_ref()?.recipient(seat)
    }

    /// The offer to a seat, unless the turn has passed, a card was played, or they have moved since.
    pub fn open_offer(&self, seat: Seat) -> Option<&Offer> {
        let offer = self.recipient(seat)?.offer.as_ref()?;
        let ends_it = |event: &Event| {
            matches!(
                event,
                Event::Turn { .. } | Event::Played { .. } | Event::GameOver { .. }
            )
        };
        let mut since = self.history.from(offer.revision.saturating_add(1));
        since
            .all(|(_, entry)| entry.seat != seat && !entry.has(ends_it))
            .then_some(offer)
    }

    /// What the others have said since this player's last letter.
    pub fn unsent_talk(&self, to: &Recipient) -> impl Iterator<Item = &Note> {
        let is_talk = |note: &&Note| matches!(note.kind, NoteKind::Said | NoteKind::Shouted);
        self.notes
            .iter()
            .filter(is_talk)
            .filter(|note| note.time > to.mailed.notes_until && note.seat != to.seat)
    }

    /// Those who get mail from a finished game, and have not been sent its end.
    pub fn seats_not_told_of_the_end(&self) -> Seats {
        let recipients = self.mail.iter().flat_map(MailState::recipients);
        recipients
            .filter(|to| self.is_over() && !to.stopped && to.mailed.entries < self.history.len())
            .map(|to| to.seat)
            .collect()
    }

    /// Whether a finished game has any letter still to send.
    pub fn has_unsent_ending(&self) -> bool {
        let has_notices = self.mail.iter().any(|mail| !mail.outbox.is_empty());
        self.is_over() && has_notices || !self.seats_not_told_of_the_end().is_empty()
    }

    /// The end of the log.
    pub fn end_of_log(&self) -> MailedUpTo {
        MailedUpTo {
            entries: self.history.len(),
            notes_until: self.last_note_time(),
        }
    }
}
