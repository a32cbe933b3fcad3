//! The mail that a player gets: one [`Contents`], as plain text and as HTML.
//!
//! It comes back quoted, sometimes without `>`. So both parts are fenced by [`OPENING`] and the
//! token, and each line that holds a name, a card or talk starts with `*`, which no command does.

mod cards;
mod contents;
mod html;
mod link;
mod plain;
#[cfg(test)]
mod tests;

use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;

use self::contents::Contents;
use self::link::ReturnAddress;
use super::token::Token;
use crate::problem::Result;
use crate::record::{Address, Notice, Recipient, Record, Time};
use crate::text::inert;

pub const OPENING: &str = "[UNO]";
const ATTACHMENT: &str = "game.uno";

/// One letter that answers all of a seat's waiting notices, with a Unix mail file's line ends.
pub fn write(
    record: &Record,
    game: &str,
    from: &Address,
    recipient: &Recipient,
    notices: &[&Notice],
    now: Time,
) -> Result<Vec<u8>> {
    let contents = Contents::gather(record, game, recipient, notices)?;
    let token = Token::new(record, recipient, record.revision());
    let thread = format!("{} #{}", inert(game), &record.id()[..4]);
    let subject = format!("UNO: {}", contents.say(contents.subject(&thread)));
    let back = ReturnAddress {
        address: from,
        subject: &format!("UNO: {thread}"),
        token: &token,
    };
    let reference = reference(record, &token, now);
    let domain = from.domain();
    // No mail has either id. Clients thread the letters that refer to the first. The second comes
    // back in a reply even if a relay gave the letter another Message-ID.
    let mut references = vec![
        format!("uno-{}@{domain}", record.id()),
        format!("{reference}.0@{domain}"),
    ];
    let mut message = MessageBuilder::new()
        .from(("UNO", from.as_str()))
        .to(recipient.address.as_str())
        .subject(subject.as_str())
        .date(now / 1000)
        .message_id(format!("{reference}@{domain}"))
        .header("Auto-Submitted", Raw::new(auto_submitted(notices)))
        .header("X-Auto-Response-Suppress", Raw::new("All"))
        .text_body(plain::write(&contents, &reference))
        .html_body(html::write(&contents, &back, &reference));
    if let Some(parent) = answered_message(notices) {
        message = message.in_reply_to(parent);
        references.push(parent.to_owned());
    }
    if let Some(block) = &contents.finished_game {
        message = message.attachment("text/plain", ATTACHMENT, block.as_str());
    }
    let mut bytes = Vec::new();
    message.references(references).serialize(&mut bytes);
    bytes.retain(|&byte| byte != b'\r');
    Ok(bytes)
}

/// The token, the newest notice's number, and what makes this letter unlike any other. Each letter
/// ends in it, since Gmail folds away an ending that it has seen in the thread.
fn reference(record: &Record, token: &Token, now: Time) -> String {
    let serial = record.mail.as_ref().map_or(0, |mail| mail.serial());
    let stamp = blake3::hash(format!("{now} {}", record.end_of_log().notes_until).as_bytes());
    format!("{token}.{serial}.{}", &stamp.to_hex()[..6])
}

/// Whether this player's last letter said that it was their turn, and a take-back has ended that.
pub fn has_lost_turn(record: &Record, recipient: &Recipient) -> bool {
    let told = recipient.mailed.entries.checked_sub(1);
    let has_lost = |revision| {
        Token::new(record, recipient, revision)
            .age(record)
            .has_lost_turn()
    };
    record.public().turn() != Some(recipient.seat) && told.is_some_and(has_lost)
}

/// The keyword of RFC 3834, which keeps other robots from answering.
fn auto_submitted(notices: &[&Notice]) -> &'static str {
    if answered_message(notices).is_some() {
        "auto-replied"
    } else {
        "auto-generated"
    }
}

/// The id of the newest message that these notices answer.
fn answered_message<'a>(notices: &[&'a Notice]) -> Option<&'a str> {
    let answers = notices.iter().filter(|notice| notice.in_reply_to.is_some());
    let newest = answers.max_by_key(|notice| notice.serial)?;
    newest.in_reply_to.as_deref()
}
