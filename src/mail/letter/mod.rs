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
use crate::record::{Address, Notice, Reason, Recipient, Record, Time};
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
    let subject = format!("UNO: {} #{}", inert(game), &record.id()[..4]);
    let back = ReturnAddress {
        address: from,
        subject: &subject,
        token: &token,
    };
    let serial = notices.iter().map(|notice| notice.serial).max();
    let domain = from.domain();
    // No mail has either id. Clients thread the letters that refer to the first. The second comes
    // back in a reply even if a relay gave the letter another Message-ID.
    let mut references = vec![
        format!("uno-{}@{domain}", record.id()),
        format!("{token}@{domain}"),
    ];
    let mut message = MessageBuilder::new()
        .from(("UNO", from.as_str()))
        .to(recipient.address.as_str())
        .subject(subject.as_str())
        .date(now / 1000)
        .message_id(format!("{token}.{}@{domain}", serial.unwrap_or(0)))
        .header("Auto-Submitted", Raw::new(auto_submitted(notices)))
        .header("X-Auto-Response-Suppress", Raw::new("All"))
        .text_body(plain::write(&contents, &token))
        .html_body(html::write(&contents, &back));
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

/// The keyword of RFC 3834, which keeps other robots from answering.
fn auto_submitted(notices: &[&Notice]) -> &'static str {
    let is_answer = |notice: &&Notice| matches!(notice.reason, Reason::Remarks(_));
    if notices.iter().any(is_answer) {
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
