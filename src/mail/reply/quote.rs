//! Telling what a player newly wrote from what their mail quotes.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::heading::{self, Heading};
use crate::mail::letter::OPENING;
use crate::mail::token::Token;
use crate::words::Prose;

/// Clients wrap lines at one of these widths.
const WRAP_WIDTHS: RangeInclusive<usize> = 64..=80;
/// How many lines without `>` are looked at, outside a quote.
pub const MOST_LINES: usize = 200;
/// What an employer adds to every mail is full of "if" and "mistake".
const DISCLAIMERS: &str = "confidential|privileged|intended recipient|intended solely|disclaimer";

#[derive(Clone, Copy)]
pub struct MailLine<'a> {
    pub text: &'a str,
    /// The line right above it, which may be empty.
    pub above: &'a str,
    /// A signature or a heading holds no command, but may take one back.
    pub is_aside: bool,
}

/// What a line belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Region {
    Own,
    /// Some clients wrap after quoting, and spill the end of a quoted line onto lines without
    /// `>`. This lasts to the end of the paragraph, or to a token.
    Spill,
    /// It lasts to the end of our quoted letter, if that follows.
    Signature,
    /// "On Monday, Alice wrote:". The line after it shows whether the quote has `>`.
    Attribution,
    /// A quote without `>`. It may hold earlier moves, so only the end of our letter ends it.
    BareQuote,
}

/// A link writes a move, an empty line and `Ref: TOKEN`. Some mail apps drop those line ends, or
/// write `<BR>` for them.
pub fn mend_tap(text: &str) -> Cow<'_, str> {
    let first = lines(text).next().map_or("", |line| start_of(line.text));
    let tap = first
        .split_once("Ref:")
        .filter(|(words, rest)| !words.is_empty() && !is_quoted(words) && has_token(rest));
    match tap {
        Some((words, rest)) => {
            let words = words.replace("<BR>", " ").replace("<br>", " ");
            text.replacen(first, &format!("{words}\n\nRef:{rest}"), 1)
                .into()
        }
        None => text.into(),
    }
}

/// The first lines that are not quoted.
pub fn own_lines(text: &str) -> Vec<MailLine<'_>> {
    let mut own = Vec::new();
    let mut letters_left = lines(text).filter(|line| ends_letter(line.text)).count();
    let mut region = Region::Own;
    for line in lines(text) {
        if ends_letter(line.text) {
            letters_left -= 1;
            region = region.after_letter(line, letters_left > 0);
            continue;
        }
        region = region.at(line, letters_left > 0);
        if is_quoted(line.text) || has_token(line.text) {
            continue;
        }
        match region {
            Region::Own => own.push(line),
            Region::Signature | Region::Attribution => own.push(MailLine {
                is_aside: true,
                ..line
            }),
            Region::Spill | Region::BareQuote => {}
        }
        if own.len() == MOST_LINES {
            break;
        }
    }
    own
}

impl Region {
    /// The region of a line, given that of the line before.
    fn at(self, line: MailLine<'_>, letter_follows: bool) -> Self {
        match self {
            Self::BareQuote => Self::BareQuote,
            Self::Attribution if is_quoted(line.text) => Self::Own,
            Self::Attribution if heading::continues(line.above, line.text) => Self::Attribution,
            Self::Attribution => Self::BareQuote,
            Self::Spill if !line.above.is_empty() => Self::Spill,
            Self::Signature if is_quoted(line.text) => Self::Signature,
            Self::Signature => Self::started_by(line.text).unwrap_or(Self::Signature),
            _ if is_quoted(line.text) => Self::Own,
            _ if spills_from_quote(line, letter_follows) => Self::Spill,
            _ => Self::started_by(line.text).unwrap_or(Self::Own),
        }
    }

    /// The region that follows the last line of a letter of ours.
    fn after_letter(self, last: MailLine<'_>, letter_follows: bool) -> Self {
        // A letter with `>` inside a bare quote is part of an earlier reply, whose move may follow.
        let quote_goes_on = letter_follows || is_quoted(last.text);
        match self {
            Self::BareQuote if quote_goes_on => Self::BareQuote,
            _ => Self::Own,
        }
    }

    fn started_by(line: &str) -> Option<Self> {
        let prose = Prose::new(start_of(line));
        // Talk may look like anything.
        if prose.starts_with("say") {
            return None;
        }
        if line.contains(OPENING) {
            return Some(Self::BareQuote);
        }
        match Heading::of(start_of(line)) {
            Some(Heading::Attribution) => Some(Self::Attribution),
            Some(Heading::Header) => Some(Self::BareQuote),
            None if starts_signature(line) || prose.has(DISCLAIMERS) => Some(Self::Signature),
            None => None,
        }
    }
}

/// Whether a line is small print that its sender did not write.
pub fn is_disclaimer(line: &Prose) -> bool {
    line.has(DISCLAIMERS) || line.has("in error|by mistake please|notify the sender")
}

/// As much of a line as is worth searching for words.
pub fn start_of(line: &str) -> &str {
    &line[..line.floor_char_boundary(crate::text::MAX_LINE)]
}

/// Whether `line` is on a line of its own only because its first word did not fit on the one above.
pub fn was_wrapped(above: &str, line: &str) -> bool {
    let width = above.chars().count();
    let first_word = line.chars().take_while(|c| !c.is_whitespace()).count();
    width <= *WRAP_WIDTHS.end()
        && width + 1 + first_word > *WRAP_WIDTHS.start()
        && width > first_word
        && !ends_a_sentence(above)
}

pub fn ends_a_sentence(line: &str) -> bool {
    line.ends_with(['.', '!', '?', ':']) && !line.ends_with("..")
}

/// The lines that are not empty, trimmed.
fn lines(text: &str) -> impl Iterator<Item = MailLine<'_>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let texts = text.split_terminator(line_end).map(str::trim);
    let aboves = std::iter::once("").chain(texts.clone());
    let all = texts.zip(aboves).map(|(text, above)| MailLine {
        text,
        above,
        is_aside: false,
    });
    all.filter(|line| !line.text.is_empty())
}

fn starts_signature(line: &str) -> bool {
    let is_rule = line.len() >= 8 && line.chars().all(|c| "_-=*─".contains(c));
    is_rule || matches!(line, "--" | "—")
}

fn is_quoted(line: &str) -> bool {
    line.starts_with(['>', '|', '＞', '│'])
}

fn has_token(line: &str) -> bool {
    Token::find_all(line).next().is_some()
}

/// `Ref: TOKEN`, or the token that was wrapped off it. One in a link or a subject ends nothing.
fn ends_letter(line: &str) -> bool {
    let unquoted = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    has_token(line)
        && (line.contains("Ref:") || unquoted.starts_with("uno."))
        && !line.contains("Subject")
}

fn spills_from_quote(line: MailLine<'_>, letter_follows: bool) -> bool {
    let follows_quote = is_quoted(line.above) && !has_token(line.above);
    follows_quote && (letter_follows || was_wrapped(line.above, line.text))
}
