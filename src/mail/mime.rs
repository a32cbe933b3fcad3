//! What reading any mail needs, whether it holds a move or a turn file.

use mail_parser::decoders::html::html_to_text;
use mail_parser::{Message, MessageParser};

/// So much of any mail can be parsed in little time and memory, whatever it holds.
const SAFE_LENGTH: usize = 1 << 20;
/// Attached mails nest through this header, and the parser recurses on them.
const MOST_CONTENT_TYPES: usize = 1000;

/// Parses a mail, or just its start if the whole would cost too much. A header, a part or an
/// address takes the parser far more memory than its own length, while an attachment does not.
pub fn parse_mail(raw: &[u8]) -> Option<Message<'_>> {
    let mut affordable = raw;
    if raw.len() > SAFE_LENGTH && !is_mostly_attachments(raw) {
        affordable = &raw[..SAFE_LENGTH];
    }
    if let Some(too_deep) = positions(affordable, "content-type").nth(MOST_CONTENT_TYPES) {
        affordable = &raw[..too_deep];
    }
    MessageParser::default().parse(affordable)
}

/// Whether a mail has little of the punctuation that makes headers, parts and addresses, and no
/// mail inside it.
fn is_mostly_attachments(raw: &[u8]) -> bool {
    let punctuation = raw.iter().filter(|byte| b"-:;,<@".contains(byte)).count();
    let mentions = |word| positions(raw, word).next().is_some();
    punctuation < SAFE_LENGTH / 4 && !["rfc822", "/global", "/digest"].into_iter().any(mentions)
}

/// Where a word is found, in any case.
fn positions(raw: &[u8], word: &str) -> impl Iterator<Item = usize> {
    raw.windows(word.len())
        .enumerate()
        .filter(|(_, found)| found.eq_ignore_ascii_case(word.as_bytes()))
        .map(|(position, _)| position)
}

/// HTML as paragraphs of one line each, with `>` before those in a quote. mail-parser's own conversion runs
/// `<div>` lines together and does not mark quotes, so it is used only between such tags.
pub fn html_to_lines(html: &str) -> String {
    const BREAKS: [&str; 12] = [
        "br",
        "div",
        "p",
        "li",
        "tr",
        "hr",
        "pre",
        "blockquote",
        "h1",
        "h2",
        "h3",
        "table",
    ];
    let mut lines = HtmlLines::default();
    let mut start = 0;
    for (index, _) in html.match_indices('<') {
        let tag = &html[index + 1..];
        let name = tag_name(tag);
        let Some(&name) = BREAKS.iter().find(|known| name.eq_ignore_ascii_case(known)) else {
            continue;
        };
        lines.add(&html[start..index]);
        start = index;
        let closes = tag.starts_with('/');
        match name {
            "blockquote" if closes => lines.open_quotes = lines.open_quotes.saturating_sub(1),
            "blockquote" => lines.open_quotes += 1,
            "pre" => lines.preformatted = !closes,
            _ => {}
        }
    }
    lines.add(&html[start..]);
    lines.text
}

/// The name in what follows a `<`, cut short if it is longer than any that we look for.
fn tag_name(tag: &str) -> &str {
    let tag = tag.strip_prefix('/').unwrap_or(tag);
    let letters = tag.bytes().take(12).take_while(u8::is_ascii_alphanumeric);
    &tag[..letters.count()]
}

#[derive(Default)]
struct HtmlLines {
    text: String,
    open_quotes: usize,
    preformatted: bool,
}

impl HtmlLines {
    /// Adds HTML that lies between two breaks.
    fn add(&mut self, html: &str) {
        let mark = if self.open_quotes > 0 { "> " } else { "" };
        for piece in html.split(|c| c == '\n' && self.preformatted) {
            let plain = html_to_text(piece);
            for line in plain.lines().filter(|line| !line.trim().is_empty()) {
                self.text.extend([mark, line, "\n\n"]);
            }
        }
    }
}
