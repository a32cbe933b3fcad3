//! Small pieces of English, for the messages that are not translated.

use std::fmt::Display;

/// `1 card`, `7 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `Alice`, `Alice or Bob`, `Alice, Bob or Carol`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// What someone typed, in quotes, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", abridged(text))
}

pub fn abridged(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}
