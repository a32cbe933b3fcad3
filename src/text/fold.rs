use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

const QUOTES: &str = "\"'`“”„‟‘’‚«»‹›「」";
/// The dot of Gal·la and ジョン・スミス, and what keyboards give in its place.
pub const MIDDLE_DOTS: [char; 8] = [
    '\u{b7}', '\u{387}', '\u{2022}', '\u{2027}', '\u{2219}', '\u{22c5}', '\u{30fb}', '\u{ff65}',
];

/// A word as the parser reads it, and where it lies in what was typed.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub start: usize,
    pub end: usize,
}

fn separates(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | '，' | '、' | '-' | '_' | '\u{2010}'..='\u{2015}' | '\u{2212}'
        )
}

fn changes_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(c: char) -> bool {
    let filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let joiner = matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'
    );
    filler || joiner || changes_direction(c) || matches!(c, '\u{fe00}'..='\u{fe0f}')
}

/// Splits text into words, without regard to case, Unicode form, quotes or closing punctuation.
pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(separates) {
        let typed = piece.trim_end_matches(separates);
        let folded = fold(typed);
        let bare = without_punctuation(&folded);
        if !bare.is_empty() {
            words.push(Word {
                text: bare.to_owned(),
                start,
                end: start + typed.len(),
            });
        }
        start += piece.len();
    }
    words
}

fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let visible = word.chars().filter(|&c| !is_invisible(c));
    visible.nfkd().default_case_fold().nfkc().collect()
}

fn without_punctuation(word: &str) -> &str {
    word.trim_start_matches(|c| QUOTES.contains(c) || c == '¡')
        .trim_end_matches(|c| QUOTES.contains(c) || matches!(c, '.' | '!' | '。'))
}

/// What two spellings of one name have in common. Dots and apostrophes do not count, so every
/// name has a spelling that a shell takes without quotes.
pub fn name_key(text: &str) -> String {
    let words = words(text);
    words
        .iter()
        .map(|word| word.text.replace(['.', '\'', '’'], ""))
        .collect::<Vec<_>>()
        .join(" ")
        .replace(MIDDLE_DOTS, "·")
}

/// Whether two keys are one name to a keyboard that has no middle dot, and only one kind of i.
/// Saved games may hold both names, so this cannot be part of the key.
pub fn keys_are_alike(one: &str, other: &str) -> bool {
    let plain = |key: &str, dot: &str| {
        let one_i = key.replace("i\u{307}", "i").replace('ı', "i");
        one_i.replace('·', dot)
    };
    ["", " "]
        .iter()
        .any(|dot| plain(one, dot) == plain(other, dot))
}

/// The text on one line, with nothing that a terminal or a mail header would act on.
pub fn inert(text: &str) -> Cow<'_, str> {
    let replacement = |c: char| match c {
        '\n' | '\r' | '\t' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if c.is_control() || changes_direction(c) => Some(char::REPLACEMENT_CHARACTER),
        _ => None,
    };
    if text.chars().all(|c| replacement(c).is_none()) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| replacement(c).unwrap_or(c)).collect()
}

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn closest<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    spell: impl Fn(&T) -> &str,
) -> Option<T> {
    let allowed = match typed.chars().count() {
        3..=5 => 1,
        6..=40 => 2,
        _ => return None,
    };
    let measured = candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(typed, spell(&candidate)), candidate));
    measured
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
