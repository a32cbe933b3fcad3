//! A message as the mail server hands it over: who sent it, what it answers, and what it says.

use std::borrow::Cow;
use std::cmp::Reverse;

use mail_parser::{Message, MessagePart, MimeHeaders, PartType};

use super::letter::OPENING;
pub use super::origin::Origin;
use super::origin::{diagnosis, is_marked};
use super::token::Token;
use crate::mail::mime::{html_to_lines, parse_mail};
use crate::store::MAX_FILE;
use crate::text::decode;

/// How many tokens of one message are tried.
const MOST_TOKENS: usize = 50;
/// How many tokens of one header or text are compared to find the newest.
const MOST_FOUND: usize = 1000;
/// A longer id would not fit on a header's line.
const LONGEST_ID: usize = 900;

pub struct Incoming {
    /// Empty for some bounces.
    pub sender: String,
    pub origin: Origin,
    /// Whether a header or the type marks it as automatic. A postmaster may be a person.
    pub is_marked: bool,
    pub subject: String,
    /// In seconds, by the sender's clock.
    pub date: Option<i64>,
    /// The reason that a bounce gives.
    pub diagnosis: Option<String>,
    /// Without its brackets, and only if it is safe to put in a header.
    pub message_id: Option<String>,
    /// The likeliest first.
    pub tokens: Vec<Token>,
    /// `None` if the message is past the limits.
    pub text: Option<String>,
    /// The same for every delivery of one message.
    pub digest: String,
}

impl Incoming {
    /// `None` for what is not mail, or has several senders.
    pub fn parse(raw: &[u8]) -> Option<Self> {
        let is_whole = raw.len() <= MAX_FILE;
        let decoded = decode(raw).map(with_line_feeds);
        let raw = decoded.as_deref().map_or(raw, str::as_bytes);
        let (envelope, raw) = split_envelope(raw);
        let message = parse_mail(raw)?;
        let sender = only_sender(&message)?;
        let text = body(&message);
        let is_our_letter = is_our_letter(&message, &text);
        let origin = match Origin::of(&message, envelope, sender) {
            Origin::Person if is_our_letter => Origin::Robot,
            origin => origin,
        };
        Some(Self {
            sender: sender.to_owned(),
            origin,
            is_marked: is_marked(&message, envelope),
            date: message.date().map(mail_parser::DateTime::to_timestamp),
            subject: message.subject().unwrap_or_default().to_owned(),
            diagnosis: diagnosis(&message),
            message_id: safe_id(&message).map(str::to_owned),
            tokens: tokens(&message, &text, origin),
            digest: digest(&message, sender, &text),
            text: is_whole.then_some(text),
        })
    }
}

/// A relay may strip the header that marks our letters, and give them another Message-ID.
fn is_our_letter(message: &Message<'_>, text: &str) -> bool {
    let has_our_id = message
        .message_id()
        .is_some_and(|id| Token::find_all(id).next().is_some());
    has_our_id
        || text.starts_with(OPENING)
            && message
                .subject()
                .is_some_and(|subject| subject.starts_with("UNO: "))
}

/// Mends text whose lines end in carriage returns alone.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\n') {
        return text;
    }
    text.replace('\r', "\n").into()
}

/// The sender's address, which is empty if there is none. `None` if there are several.
fn only_sender<'a>(message: &'a Message<'_>) -> Option<&'a str> {
    let from = message.from().into_iter().flat_map(|from| from.iter());
    let addresses = from.filter_map(|from| from.address());
    let mut senders = addresses.filter(|address| address.contains('@'));
    let first = senders.next().unwrap_or_default();
    senders.next().is_none().then_some(first)
}

fn safe_id<'a>(message: &'a Message<'_>) -> Option<&'a str> {
    let id = message.message_id()?;
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"<>".contains(&byte);
    let is_safe = (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(is_plain);
    is_safe.then_some(id)
}

fn tokens(message: &Message<'_>, text: &str, origin: Origin) -> Vec<Token> {
    let in_reply_to = header(message, "In-Reply-To").unwrap_or_default();
    let references = header(message, "References").unwrap_or_default();
    let subject = message.subject().unwrap_or_default();
    let mut places = Vec::from([in_reply_to, references, text, subject].map(Cow::from));
    if origin == Origin::Bounce {
        // The returned letter, or its headers alone, is a part of its own.
        let parts = message.attachments().take(MOST_TOKENS);
        places.extend(parts.map(|part| String::from_utf8_lossy(part.contents())));
    }
    let mut tokens = Vec::new();
    for place in &places {
        let mut found: Vec<_> = Token::find_all(place).take(MOST_FOUND).collect();
        found.sort_by_key(|token| Reverse((token.revision, token.serial)));
        tokens.extend(found);
    }
    tokens.truncate(MOST_TOKENS);
    tokens
}

/// Game files keep this digest, so what goes into it cannot change.
fn digest(message: &Message<'_>, sender: &str, text: &str) -> String {
    let value = |name| header(message, name).unwrap_or_default();
    let id = value("Message-ID");
    let headers = [id, value("Date"), value("In-Reply-To")];
    // Servers add headers and footers on the way, so the text counts only for want of an id.
    let content = match id {
        "" => text.replace('\r', ""),
        _ => String::new(),
    };
    let identity = format!("{sender} {headers:?} {}", content.trim());
    blake3::hash(identity.as_bytes()).to_hex()[..24].to_owned()
}

pub(super) fn header<'a>(message: &'a Message<'_>, name: &str) -> Option<&'a str> {
    message
        .headers_raw()
        .find(|(found, _)| found.eq_ignore_ascii_case(name))
        .map(|(_, value)| value.trim())
}

/// Takes off the `From SENDER DATE` line that a delivery to a program may start with.
fn split_envelope(raw: &[u8]) -> (Option<&str>, &[u8]) {
    let Some(rest) = raw
        .strip_prefix(b"From ")
        .filter(|rest| !rest.starts_with(b":"))
    else {
        return (None, raw);
    };
    let line_feed = rest.iter().position(|&byte| byte == b'\n');
    let (line, message) = rest.split_at(line_feed.map_or(rest.len(), |end| end + 1));
    let sender = str::from_utf8(line).ok().map(|line| before(line, &[' ']));
    (sender, message)
}

/// The text up to the first of these characters.
pub(super) fn before<'a>(text: &'a str, ends: &[char]) -> &'a str {
    text.split_once(ends).map_or(text, |(start, _)| start)
}

/// What is meant to be read, as plain lines. A picture may cut it into several parts.
fn body(message: &Message<'_>) -> String {
    let plain = join(message.text_bodies());
    if plain.trim().is_empty() {
        return join(message.html_bodies());
    }
    plain
}

fn join<'a>(parts: impl Iterator<Item = &'a MessagePart<'a>>) -> String {
    let texts: Vec<_> = parts.map(lines_of).collect();
    texts.join("\n\n")
}

fn lines_of(part: &MessagePart<'_>) -> String {
    let has = |name, value| {
        part.content_type()
            .and_then(|kind| kind.attribute(name))
            .is_some_and(|found| found.eq_ignore_ascii_case(value))
    };
    match &part.body {
        PartType::Html(html) => html_to_lines(html),
        PartType::Text(text) if has("format", "flowed") => unflow(text, has("delsp", "yes")),
        PartType::Text(text) => text.to_string(),
        _ => String::new(),
    }
}

/// Joins the lines that a sender's client wrapped (RFC 3676). Quoted lines are left as they are.
fn unflow(text: &str, delete_space: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let own = |line: &str| !line.starts_with('>') && line != "-- ";
        let flows = line.ends_with(' ') && own(line) && lines.peek().is_some_and(|next| own(next));
        let line = line.strip_prefix(' ').unwrap_or(line);
        if !flows {
            joined.extend([line, "\n"]);
        } else if delete_space {
            joined += line.strip_suffix(' ').unwrap_or(line);
        } else {
            joined += line;
        }
    }
    joined
}
