//! The text of a set-up file, and what is wrong with it where it is not TOML.

use toml::de::DeTable;

use super::mend::{is_toml, mend};
use super::{MAX_SETUP, invalid};
use crate::problem::{Code, Problem, Result};
use crate::text::{self, quoted};

/// Each dot or bracket may open a table, which takes the parser a kilobyte.
const MOST_TABLES: usize = 100_000;
const EXAMPLE: &str = "Text goes in quotes, and lists in brackets: players = [\"Alice\", \"Bob\"]";

#[derive(Debug, Default)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    pub fn new(bytes: &[u8], name: &str) -> Result<Self> {
        const CHECK: &str = "Check that it is a set-up file.";
        const SAVE: &str = "Save it as plain text, in UTF-8.";
        if bytes.len() > MAX_SETUP {
            return Err(invalid(
                format!("{name} is larger than the limit of 1 MiB."),
                CHECK,
            ));
        }
        let Some(text) = text::decode(bytes) else {
            return Err(invalid(
                format!("{name} is not UTF-8 or UTF-16 text."),
                SAVE,
            ));
        };
        if text.starts_with("{\\rtf") {
            return Err(invalid(format!("{name} is rich text."), SAVE));
        }
        if text.matches(['.', '{', '[']).count() > MOST_TABLES {
            let message = format!("{name} has more than {MOST_TABLES} dots and brackets.");
            return Err(invalid(message, CHECK));
        }
        let text = if is_toml(&text) {
            text.into_owned()
        } else {
            mend(&text)
        };
        Ok(Self {
            name: name.to_owned(),
            text,
        })
    }

    pub fn parse(&self) -> Result<DeTable<'_>> {
        match DeTable::parse(&self.text) {
            Ok(document) => Ok(document.into_inner()),
            Err(error) => Err(self.explain(&error)),
        }
    }

    /// The problem, with the file and the line that holds the byte at `offset`.
    pub fn blame(&self, offset: usize, problem: Problem) -> Problem {
        let line = self.line_number(offset);
        let message = format!("{}, line {line}: {}", self.name, problem.message);
        Code::InvalidSetup.saying(message).with_hints(problem.hints)
    }

    pub fn line_number(&self, offset: usize) -> usize {
        self.before(offset).matches('\n').count() + 1
    }

    /// The line that holds the byte at `offset`, without the spaces around it.
    pub fn line(&self, offset: usize) -> &str {
        let rest = &self.text[self.line_start(offset)..];
        rest.lines().next().unwrap_or_default().trim()
    }

    fn line_start(&self, offset: usize) -> usize {
        self.before(offset).rfind('\n').map_or(0, |end| end + 1)
    }

    fn before(&self, offset: usize) -> &str {
        &self.text[..self.text.floor_char_boundary(offset)]
    }

    /// The parser speaks of keys, arrays and strings, so the cause is told from the line itself.
    fn explain(&self, error: &toml::de::Error) -> Problem {
        let span = error.span().unwrap_or_default();
        if error.message() == "duplicate key" {
            let key = self.text.get(span.clone()).unwrap_or_default();
            let message = format!("{} is given twice.", quoted(key.trim_matches(['"', '\''])));
            return self.blame(span.start, invalid(message, "Keep one of them."));
        }
        let line = self.line(span.start);
        let starts_afresh = line.contains('=') || line.starts_with('[');
        match self.list_open_at(span.start) {
            Some(opening) if starts_afresh || error.message().starts_with("unclosed array") => {
                self.blame(opening, unclosed_list())
            }
            Some(_) => self.blame(span.start, flaw_in_value(line, line, error)),
            None => self.blame(span.start, flaw_in_line(line, error)),
        }
    }

    /// Where an earlier line opens a list that no line has closed.
    fn list_open_at(&self, offset: usize) -> Option<usize> {
        let earlier = self.before(self.line_start(offset));
        let mut end = earlier.len();
        for line in earlier.split_inclusive('\n').rev() {
            end -= line.len();
            let without_comment = line.split('#').next().unwrap_or_default();
            match without_comment.rmatches(['[', ']']).next() {
                Some("[") if !is_toml(line) => return Some(end),
                Some(_) => return None,
                None => {}
            }
        }
        None
    }
}

pub fn needs_quotes(name: &str) -> Problem {
    invalid(
        format!("The name {} needs quotes.", quoted(name)),
        format!("Start the line with: {} =", quoted(name)),
    )
}

fn unclosed_list() -> Problem {
    invalid("The list has no end.", "Put ] after its last item.")
}

fn flaw_in_line(line: &str, error: &toml::de::Error) -> Problem {
    if line.starts_with('[') {
        return invalid(
            format!("{} is not a heading.", quoted(line)),
            "A heading is one word in brackets, on a line of its own, such as [rules].",
        );
    }
    let Some((key, value)) = line.split_once('=') else {
        return invalid(
            format!("{} has no equals sign.", quoted(line)),
            "Write a setting as in preset = \"classic\", and start a comment with #.",
        );
    };
    let key = key.trim();
    let value = value.trim();
    if key.is_empty() {
        return invalid("Nothing stands before the equals sign.", EXAMPLE);
    }
    if !key.contains('"') && !is_toml(&format!("{key} = 0")) {
        return needs_quotes(key);
    }
    if value.is_empty() || value.starts_with('#') {
        return invalid(
            "Nothing follows the equals sign.",
            "Put the value on the same line, or take the line out.",
        );
    }
    if value.starts_with('[') && !value.contains(']') {
        return unclosed_list();
    }
    flaw_in_value(line, value, error)
}

fn flaw_in_value(line: &str, value: &str, error: &toml::de::Error) -> Problem {
    if !line.matches('"').count().is_multiple_of(2) {
        return invalid(
            "A quote has no partner.",
            "Put \" at both ends of the text.",
        );
    }
    if error.message().starts_with("missing comma") {
        return invalid(
            "A comma is missing.",
            "Put one between the items of a list.",
        );
    }
    if value.contains('\\') {
        return invalid(
            "A backslash cannot stand here.",
            "Take it out, or double it.",
        );
    }
    invalid(format!("This cannot be read: {}.", quoted(value)), EXAMPLE)
}
