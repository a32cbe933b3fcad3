//! A language's words for the English ones that the parser reads.

use std::collections::HashMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::words;

pub struct Glossary {
    /// Each English phrase, and its spellings between commas. The first of those is the one that is shown.
    rows: Vec<(&'static str, &'static str)>,
    by_key: OnceLock<HashMap<String, Vec<&'static str>>>,
}

impl Glossary {
    pub(super) fn read(source: &'static str) -> Self {
        let lines = source.lines().filter(|line| !line.starts_with('#'));
        Self {
            rows: lines.filter_map(|line| line.split_once(" = ")).collect(),
            by_key: OnceLock::new(),
        }
    }

    /// What all ways to type a phrase have in common, whatever their case and their accents.
    pub fn key(phrase: &str) -> String {
        let words: Vec<_> = words(phrase).into_iter().map(|word| word.text).collect();
        let key = words.join(" ");
        if key.is_ascii() {
            return key;
        }
        key.nfd()
            .filter(|&letter| !is_combining_mark(letter))
            .collect()
    }

    /// Each spelling, with the English phrase that it stands for.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let entries = |&(english, spellings): &(_, &'static str)| {
            spellings
                .split(", ")
                .map(move |spelling| (spelling, english))
        };
        self.rows.iter().flat_map(entries)
    }

    pub(super) fn spelling(&self, english: &str) -> Option<&'static str> {
        let (_, spellings) = self.rows.iter().find(|row| row.0 == english)?;
        spellings.split(", ").next()
    }

    /// The English phrases for a [key](Self::key), in the order of the file.
    pub fn meanings(&self, key: &str) -> impl Iterator<Item = &'static str> {
        let by_key = self.by_key.get_or_init(|| {
            let mut by_key = HashMap::<_, Vec<_>>::new();
            for (spelling, english) in self.entries() {
                by_key.entry(Self::key(spelling)).or_default().push(english);
            }
            by_key
        });
        by_key.get(key).into_iter().flatten().copied()
    }
}
