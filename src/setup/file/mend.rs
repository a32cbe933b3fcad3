//! Makes TOML of lines that only a person or a word processor would write.

use toml::de::DeTable;

pub fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// Every line keeps its number, and one that is TOML already stays as it is.
pub fn mend(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<String> = text.split(['\n', '\r']).map(mend_line).collect();
    lines.join("\n")
}

fn mend_line(line: &str) -> String {
    if is_toml(line) {
        return line.to_owned();
    }
    // The fence around an example that was copied from a page or a chat.
    if line.trim_start().starts_with("```") {
        return String::new();
    }
    let straight = straighten(line);
    if is_toml(&straight) {
        return straight;
    }
    match enclose_value(&straight) {
        Some(enclosed) if is_toml(&enclosed) => enclosed,
        _ => straight,
    }
}

/// Undoes what a word processor does to quotes, hyphens and spaces. An apostrophe inside a word stays.
fn straighten(line: &str) -> String {
    let chars: Vec<char> = line.chars().collect();
    let is_letter = |index: usize| chars.get(index).is_some_and(|c| c.is_alphabetic());
    let in_word = |index: usize| index > 0 && is_letter(index - 1) && is_letter(index + 1);
    let straight = |(index, &c): (usize, &char)| match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '「' | '」' | '＂' => '"',
        '‘' | '’' | '‚' | '‹' | '›' if !in_word(index) => '\'',
        '\u{2010}'..='\u{2013}' => '-',
        '＝' => '=',
        '，' => ',',
        '\u{200b}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    chars.iter().enumerate().map(straight).collect()
}

/// Adds the quotes that `= yes` and `= [Ann, Ben]` lack, or the brackets of `= "Ann", "Ben"`.
fn enclose_value(line: &str) -> Option<String> {
    let without_comment = line.split('#').next()?;
    let (key, value) = without_comment.split_once('=')?;
    let value = value.trim();
    // A comma at the end belongs to something that goes on in the next line.
    if value.is_empty() || value.ends_with(',') {
        return None;
    }
    if value.starts_with(['"', '\'']) {
        return Some(format!("{key}= [{value}]"));
    }
    let in_brackets = value
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let words = in_brackets.unwrap_or(value).trim();
    let is_plain =
        !words.starts_with('\'') && !words.contains(['"', '[', ']', '{', '}', '\\', '=']);
    is_plain.then(|| format!("{key}= \"{words}\""))
}
