//! Quoting for bash, which puts a candidate on the line exactly as it gets it.

use std::path::MAIN_SEPARATOR;

use super::Completion;
use super::line::CommandLine;
use super::syntax::{Quote, Syntax};

/// Comes first, so that the loader never inserts the unquoted answer of an older `uno`.
const HEADING: &str = "quoted for bash\n";

/// One row for each candidate, to stand in place of `replaced`. That is only the end of the word:
/// what follows an open quote, or else the last `=` or `:`.
pub fn answer(line: &CommandLine, replaced: &str, candidates: &[Completion]) -> String {
    let mut answer = HEADING.to_owned();
    let Some(kept) = line.before.strip_suffix(replaced) else {
        return answer;
    };
    let (_, kept) = Syntax::Posix.split(kept);
    for candidate in candidates {
        let Some(rest) = candidate.value.strip_prefix(&kept.text) else {
            continue;
        };
        let starts_a_path = kept.text.is_empty() || kept.text.starts_with("--");
        let text = match rest.strip_prefix("~/") {
            Some(path) if starts_a_path => format!("~/{}", escape(path, kept.open)),
            _ => escape(rest, kept.open),
        };
        // bash 3.2 cannot be told for one Tab whether to add a space, so we always add our own.
        let is_finished = candidates.len() == 1 && !rest.ends_with(['=', '/', MAIN_SEPARATOR]);
        answer += &match kept.open.closing() {
            Some(quote) => keep_outer_quotes(text, quote),
            None if is_finished => text + " ",
            None => text,
        };
        answer.push('\n');
    }
    answer
}

/// Readline takes a quote at either end of our text for the opening or the closing one.
fn keep_outer_quotes(mut text: String, quote: char) -> String {
    if text.ends_with(quote) {
        text.push(quote);
    }
    if text.starts_with(quote) {
        text.insert(0, quote);
    }
    text
}

/// Spells `text` for a place where `quote` is open, and leaves it open.
fn escape(text: &str, quote: Quote) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match (quote, letter) {
            (Quote::Single, '\'') => escaped += r"'\''",
            // Readline and history expansion both take `\'` for the end of the quote.
            (Quote::Dollar, '\'') => escaped += r"'\'$'",
            // Inside the quotes, the backslash that stops history expansion would stay.
            (Quote::Double, '!') => escaped += r#""\!""#,
            (Quote::Double, '$' | '`' | '"' | '\\') | (Quote::Dollar, '\\') => {
                escaped.extend(['\\', letter]);
            }
            (Quote::None, _) if !is_plain(letter) => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}

fn is_plain(letter: char) -> bool {
    !letter.is_ascii() || letter.is_ascii_alphanumeric() || "_-+=:,./@%".contains(letter)
}

/// The loader of 1.0.0 quotes nothing in a word that has quotes. It cannot be told from the other
/// shells' loaders of that release, so there they all go without the names that need quoting.
pub fn is_safe_for_first_loader(line: &CommandLine, value: &str) -> bool {
    let quote_follows = line.after.starts_with(['\'', '"']);
    if !line.current.has_quotes && !quote_follows {
        return true;
    }
    match line.current.open {
        // elvish closes a quote round every word, and should still get "friday night".
        Quote::None => {
            let is_harmless = |letter| is_plain(letter) || letter == ' ' || letter == '~';
            value.chars().all(is_harmless) && !value.contains(" -")
        }
        quote => escape(value, quote) == value,
    }
}
