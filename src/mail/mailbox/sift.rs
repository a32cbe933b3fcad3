//! Which messages are worth fetching, by their headers. The others are the owner's private mail.

use mail_parser::{Message, MessageParser, MimeHeaders};

use crate::record::Address;

pub const HEADERS: &str = "FROM SUBJECT MESSAGE-ID IN-REPLY-TO REFERENCES AUTO-SUBMITTED CONTENT-TYPE RETURN-PATH X-FAILED-RECIPIENTS";

pub fn looks_like_ours(headers: &[u8], own: &Address) -> bool {
    let Some(message) = MessageParser::default().parse_headers(headers) else {
        return false;
    };
    let sender = message
        .from()
        .and_then(|from| from.first()?.address())
        .unwrap_or_default();
    // An organiser who plays gets their letters in this same inbox.
    let is_automatic = message
        .header_raw("Auto-Submitted")
        .is_some_and(|value| value.contains("auto-"));
    if own.is(sender) && is_automatic {
        return false;
    }
    let places = [
        message.subject(),
        message.header_raw("In-Reply-To"),
        message.header_raw("References"),
    ];
    places.into_iter().flatten().any(names_uno) || may_be_bounce(&message, sender)
}

/// Our subjects and message ids all hold this word.
fn names_uno(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words.any(|word| word.eq_ignore_ascii_case("uno"))
}

/// Only its body tells which letter a bounce is about.
fn may_be_bounce(message: &Message<'_>, sender: &str) -> bool {
    const DAEMONS: [&str; 2] = ["mailer-daemon@", "postmaster@"];
    let sender = sender.to_lowercase();
    DAEMONS.iter().any(|daemon| sender.starts_with(daemon))
        || message.is_content_type("multipart", "report")
        || message.header_raw("X-Failed-Recipients").is_some()
        || message
            .header_raw("Return-Path")
            .is_some_and(|path| path.trim() == "<>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_and_bounces_are_fetched_and_private_mail_and_our_letters_are_not() {
        let own = Address::try_from("club@example.org".to_owned()).unwrap();
        for (headers, is_ours) in [
            ("From: a@example.org\nSubject: Re: UNO: friday", true),
            (
                "From: a@example.org\nSubject: =?utf-8?b?UmU6IFVOTzogZnJpZGF5?=",
                true,
            ),
            (
                "From: a@example.org\nSubject: hi\nIn-Reply-To: <uno.1@example.org>",
                true,
            ),
            (
                "From: a@example.org\nReferences: <x@example.org>\n <uno-1@example.org>",
                true,
            ),
            ("From: MAILER-DAEMON@example.org\nSubject: Failure", true),
            ("From: no-reply@example.org\nReturn-Path: <>", true),
            (
                "From: a@example.org\nContent-Type: multipart/report; boundary=x",
                true,
            ),
            ("From: club@example.org\nSubject: Re: UNO: friday", true),
            (
                "From: UNO <club@example.org>\nSubject: UNO: friday\nAuto-Submitted: auto-generated",
                false,
            ),
            (
                "From: a@example.org\nSubject: Bruno's unofficial party",
                false,
            ),
            ("", false),
        ] {
            let raw = format!("{headers}\n\n").replace('\n', "\r\n");
            assert_eq!(looks_like_ours(raw.as_bytes(), &own), is_ours, "{headers}");
        }
    }
}
