//! Finding games in whatever was mailed, pasted or saved.

use std::collections::HashSet;

use base64::Engine;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MimeHeaders, PartType};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::de::IgnoredAny;

use super::{BASE64, BEGIN, END};
use crate::mail::mime::{html_to_lines, parse_mail};
use crate::problem::{Code, Problem, Result};
use crate::record::Record;
use crate::store::{MAX_FILE, codec};
use crate::text::{self, count};

/// The most copies that are looked at in one source.
const MOST_COPIES: usize = 1000;
/// How deep forwarded mails are followed.
const DEEPEST_MAIL: usize = 8;
/// How many opening braces of one text are tried as the start of a game file.
const MOST_BRACES: usize = 32;

/// The newest copy of a game in a game file, a turn file or a saved mail, and a warning if others
/// in it could not be read.
pub fn read(bytes: &[u8], source: &str) -> Result<(Record, Option<String>)> {
    if bytes.len() > MAX_FILE {
        let message = format!("{source} is larger than the limit of 32 MiB.");
        return Err(
            Code::DamagedGame.because(message, "Save the turn file alone, and import that.")
        );
    }
    let decoded = text::decode(bytes);
    let text = match &decoded {
        Some(text) => text.as_ref(),
        None => &String::from_utf8_lossy(bytes),
    };
    let mut game_file_problem = None;
    if text.trim_start().starts_with('{') {
        match codec::decode(bytes, source) {
            Ok(record) => return Ok((record, None)),
            Err(problem) => game_file_problem = Some(problem),
        }
    }

    let mut search = Search::new(source);
    // Mail in another character set names it, so the parser gets those bytes as they are.
    search.mailbox(decoded.as_deref().map_or(bytes, str::as_bytes));
    search.raw_text(text);

    if search.newest.is_none()
        && let Some(problem) = game_file_problem
    {
        return Err(problem);
    }
    search.outcome(text)
}

struct Search<'a> {
    source: &'a str,
    newest: Option<Record>,
    problems: Vec<Problem>,
    /// Hashes of the copies that were looked at. A thread quotes the same one many times.
    seen: HashSet<[u8; 32]>,
    /// How many more bytes may be unpacked.
    budget: usize,
}

impl<'a> Search<'a> {
    fn new(source: &'a str) -> Self {
        Self {
            source,
            newest: None,
            problems: Vec::new(),
            seen: HashSet::new(),
            budget: 2 * MAX_FILE,
        }
    }

    /// The newest copy and a warning, or why there is none in `text`.
    fn outcome(mut self, text: &str) -> Result<(Record, Option<String>)> {
        let source = self.source;
        // A copy from a newer release is probably the latest, so no other will do in its place.
        let is_too_new = |problem: &Problem| problem.code == Code::NewerFormat;
        if let Some(index) = self.problems.iter().position(is_too_new) {
            return Err(self.problems.swap_remove(index));
        }
        if let Some(record) = self.newest {
            let warning = match self.problems.len() {
                0 => None,
                damaged => Some(format!(
                    "{} in {source} could not be read, and may be newer.",
                    count(damaged, "other block")
                )),
            };
            return Ok((record, warning));
        }
        if let Some(problem) = self.problems.into_iter().next() {
            return Err(problem);
        }
        let flaw = match text.trim() {
            "" => "is empty",
            _ => "holds no game of UNO",
        };
        Err(Code::DamagedGame.because(
            format!("{source} {flaw}."),
            format!("Give a game file, or text with all the lines from {BEGIN} to {END}."),
        ))
    }

    /// Searches each message of an mbox, or the one in any other file.
    fn mailbox(&mut self, raw: &[u8]) {
        // Apple Mail starts a file with its length.
        let is_length = |byte: &&u8| byte.is_ascii_digit() || byte.is_ascii_whitespace();
        let raw = &raw[raw.iter().take_while(is_length).count()..];
        if !raw.starts_with(b"From ") {
            return self.raw_mail(raw);
        }
        for message in MessageIterator::new(raw).flatten().take(MOST_COPIES) {
            self.raw_mail(message.contents());
        }
    }

    fn raw_mail(&mut self, raw: &[u8]) {
        let Some(mail) = parse_mail(raw) else { return };
        if mail.from().is_some() || mail.content_type().is_some() {
            self.mail(&mail, 0);
        }
    }

    /// The raw text of a mail holds its blocks again, in forms that need not be readable. So once
    /// a mail has given a game, what fails here is no cause for a warning.
    fn raw_text(&mut self, text: &str) {
        let found_in_mail = self.newest.is_some();
        let problems_in_mail = self.problems.len();
        self.text(text);
        if found_in_mail {
            self.problems.truncate(problems_in_mail);
        }
    }

    fn mail(&mut self, mail: &Message<'_>, depth: usize) {
        for part in &mail.parts {
            match &part.body {
                // UTF-16 that was labelled as something else still has its ASCII.
                PartType::Text(text) => self.text(&text.replace('\0', "")),
                PartType::Html(html) => self.text(&html_to_lines(html)),
                PartType::Message(inner) if depth < DEEPEST_MAIL => self.mail(inner, depth + 1),
                PartType::Message(_) | PartType::Multipart(_) => {}
                _ => self.text(&text::decode(part.contents()).unwrap_or_default()),
            }
        }
    }

    fn text(&mut self, text: &str) {
        let begin = bare(BEGIN);
        let end = bare(END);
        let bare = bare(text);
        for rest in bare.split(&begin).skip(1) {
            match rest.split_once(&end) {
                Some((encoded, _)) => self.consider(encoded, |search| search.unpack(encoded)),
                None => self.consider(rest, |search| {
                    Err(search.broken("is cut off before its end"))
                }),
            }
        }
        if !bare.contains(&begin) && bare.contains(&end) {
            self.consider(&end, |search| Err(search.broken("is cut off at its start")));
        }
        if text.contains("\"digest\"") {
            self.game_files(text);
            if text.contains("=\n") || text.contains("=\r\n") {
                let unescaped = quoted_printable_decode(text.as_bytes()).unwrap_or_default();
                self.game_files(&String::from_utf8_lossy(&unescaped));
            }
        }
    }

    /// Finds game files that were pasted into text, perhaps quoted and wrapped.
    fn game_files(&mut self, text: &str) {
        let mut flat = String::with_capacity(text.len());
        for line in text.lines() {
            let line = line
                .trim_start_matches(['>', ' ', '\t', '\u{a0}'])
                .trim_end();
            flat.extend([line, if line.ends_with('-') { "" } else { " " }]);
        }
        let mut rest = flat.as_str();
        for _ in 0..MOST_BRACES {
            let Some(start) = rest.find('{') else { return };
            rest = &rest[start..];
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let length = match values.next() {
                Some(Ok(_)) => values.byte_offset(),
                Some(Err(error)) if error.is_eof() => rest.len(),
                _ => 1,
            };
            let json = &rest[..length];
            rest = &rest[length..];
            if json.contains("\"digest\"") {
                self.consider(json, |search| codec::decode(json.as_bytes(), search.source));
            }
        }
    }

    fn consider(&mut self, copy: &str, read: impl FnOnce(&mut Self) -> Result<Record>) {
        if self.seen.len() >= MOST_COPIES {
            return;
        }
        let hash = blake3::hash(copy.as_bytes());
        let is_first_sight = self.seen.insert(hash.into());
        if !is_first_sight {
            return;
        }
        match read(self) {
            Ok(record) if self.is_newest(&record) => self.newest = Some(record),
            Ok(_) => {}
            Err(problem) => self.problems.push(problem),
        }
    }

    fn is_newest(&self, new: &Record) -> bool {
        match &self.newest {
            None => true,
            Some(old) if old.id() == new.id() => {
                (new.revision(), new.recency()) > (old.revision(), old.recency())
            }
            Some(old) => new.recency() > old.recency(),
        }
    }

    fn unpack(&mut self, encoded: &str) -> Result<Record> {
        const ALTERED: &str = "was altered on the way, or lacks some lines";
        let packed = BASE64.decode(encoded).map_err(|_| self.broken(ALTERED))?;
        let unpacked = decompress_to_vec_zlib_with_limit(&packed, self.budget.min(MAX_FILE));
        let spent = match &unpacked {
            Ok(bytes) => bytes.len(),
            Err(error) => error.output.len(),
        };
        self.budget = self.budget.saturating_sub(spent);
        match unpacked {
            Ok(bytes) => codec::decode(&bytes, &format!("The game in {}", self.source)),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                Err(self.broken("is larger than the limit of 32 MiB"))
            }
            Err(_) => Err(self.broken(ALTERED)),
        }
    }

    fn broken(&self, flaw: &str) -> Problem {
        Code::DamagedGame.because(
            format!("The game in {} {flaw}.", self.source),
            format!("Copy all the lines from {BEGIN} to {END}, or ask for the turn file as an attachment."),
        )
    }
}

/// The text without anything that mail adds: quote marks, spaces, line breaks, quoted-printable.
/// A block has no `=` of its own, so each one is an escape.
fn bare(text: &str) -> String {
    let belongs = |c: &char| c.is_ascii_alphanumeric() || "+/[]".contains(*c);
    let mut bare = String::new();
    for (index, mut piece) in text.split('=').enumerate() {
        if index > 0
            && let Some(escaped) = leading_hex(piece)
        {
            if belongs(&escaped) {
                bare.push(escaped);
            }
            piece = &piece[2..];
        }
        bare.extend(piece.chars().filter(belongs));
    }
    bare
}

/// The character that the first two hex digits stand for.
fn leading_hex(text: &str) -> Option<char> {
    let mut digits = text.chars();
    let high = digits.next()?.to_digit(16)?;
    let low = digits.next()?.to_digit(16)?;
    char::from_u32(high * 16 + low)
}
