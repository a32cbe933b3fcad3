//! One `key = value` of a set-up file, read as text, as a list or as a section.

use std::collections::HashMap;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::invalid;
use super::source::{Source, needs_quotes};
use crate::problem::{Problem, Result};
use crate::text::{name_key, quoted};
use crate::words::read_card;

/// Some text of the file, and where it starts.
#[derive(Debug)]
pub struct Written {
    pub text: String,
    pub offset: usize,
}

pub struct TomlEntry<'a> {
    source: &'a Source,
    pub key: &'a str,
    offset: usize,
    value: &'a Spanned<DeValue<'a>>,
}

/// The entries in the order of the file. Two spellings of one key must agree.
pub fn entries<'a>(source: &'a Source, table: &'a DeTable<'a>) -> Result<Vec<TomlEntry<'a>>> {
    let entry = |(key, value): (&'a Spanned<DeString<'a>>, _)| TomlEntry {
        source,
        key: key.get_ref(),
        offset: key.span().start,
        value,
    };
    let mut entries: Vec<TomlEntry<'a>> = table.iter().map(entry).collect();
    entries.sort_by_key(|entry| entry.offset);
    let mut seen = HashMap::new();
    for entry in &entries {
        if let Some(first) = seen.insert(name_key(entry.key), entry)
            && !first.agrees_with(entry)
        {
            return Err(given_twice(source, &first.name(), &entry.name()));
        }
    }
    Ok(entries)
}

pub fn given_twice(source: &Source, first: &Written, second: &Written) -> Problem {
    let message = format!(
        "{} is given twice: line {} has it as {}.",
        quoted(&second.text),
        source.line_number(first.offset),
        quoted(&first.text)
    );
    source.blame(second.offset, invalid(message, "Keep one of them."))
}

impl<'a> TomlEntry<'a> {
    pub fn name(&self) -> Written {
        Written {
            text: self.key.to_owned(),
            offset: self.offset,
        }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        matches!((self.text(), other.text()), (Ok(one), Ok(other)) if one.text == other.text)
    }

    pub fn blame(&self, problem: Problem) -> Problem {
        self.source.blame(self.offset, problem)
    }

    pub fn refuse(&self, message: impl AsRef<str>, hint: impl AsRef<str>) -> Problem {
        self.blame(invalid(message, hint))
    }

    /// One value, whether it was in quotes or not.
    pub fn text(&self) -> Result<Written> {
        self.plain(self.value, "one value")
    }

    /// One value that is ours to understand, so that wide letters and a full stop make no difference.
    pub fn setting(&self) -> Result<Written> {
        let mut written = self.text()?;
        let bare = written.text.trim().trim_end_matches(['.', '。']);
        written.text = bare.nfkc().collect();
        Ok(written)
    }

    /// A list in brackets, or one text with commas.
    pub fn list(&self) -> Result<Vec<Written>> {
        const WANTED: &str = "a list, as in [\"one\", \"two\"]";
        let DeValue::Array(values) = self.value.get_ref() else {
            let mut whole = self.plain(self.value, WANTED)?;
            whole.text = whole.text.replace(" and ", ",");
            return Ok(split(&whole));
        };
        let mut items = Vec::new();
        for value in values {
            let item = self.plain(value, WANTED)?;
            // "Wild, Red" is one card.
            if item.text.contains(SEPARATORS) && read_card(&item.text, Default::default()).is_none()
            {
                items.extend(split(&item));
            } else {
                items.push(item);
            }
        }
        Ok(items)
    }

    /// The entries under this heading. `example` is one such entry.
    pub fn section(&self, example: &str) -> Result<Vec<TomlEntry<'a>>> {
        let heading = name_key(self.key);
        match self.value.get_ref() {
            DeValue::Table(table) => entries(self.source, table),
            _ => Err(self.refuse(
                format!("{} is a heading.", quoted(self.key)),
                format!(
                    "Put [{heading}] on a line of its own, and under it lines such as: {example}"
                ),
            )),
        }
    }

    fn plain(&self, value: &Spanned<DeValue<'_>>, wanted: &str) -> Result<Written> {
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => {
                match i64::from_str_radix(number.as_str(), number.radix()) {
                    // With its sign, +4 is also a card.
                    Ok(whole) if !number.as_str().starts_with('+') => whole.to_string(),
                    _ => number.to_string(),
                }
            }
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(on) => on.to_string(),
            DeValue::Datetime(time) => time.to_string(),
            DeValue::Array(_) | DeValue::Table(_) => return Err(self.misshapen(wanted)),
        };
        Ok(Written {
            text,
            offset: value.span().start,
        })
    }

    fn misshapen(&self, wanted: &str) -> Problem {
        // TOML takes `J.R = 5` for a section J that holds R.
        let line = self.source.line(self.offset);
        if let Some((name, _)) = line.split_once('=')
            && name.starts_with(&format!("{}.", self.key))
        {
            return self.blame(needs_quotes(name));
        }
        self.refuse(
            format!("{} takes {wanted}.", quoted(self.key)),
            "Put it after an equals sign, on the same line.",
        )
    }
}

const SEPARATORS: [char; 5] = [',', ';', '，', '、', '\n'];

fn split(whole: &Written) -> Vec<Written> {
    let pieces = whole.text.split(SEPARATORS).map(str::trim);
    pieces
        .filter(|piece| !piece.is_empty())
        .map(|piece| Written {
            text: piece.to_owned(),
            offset: whole.offset,
        })
        .collect()
}
