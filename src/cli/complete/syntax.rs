//! Splitting a line that is not finished. shlex cannot say which quote is open, nor read `$'…'`.

use std::iter::Peekable;
use std::mem;
use std::str::Chars;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Posix,
    Zsh,
    Fish,
    PowerShell,
}

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Quote {
    #[default]
    None,
    Single,
    Double,
    /// `$'…'`
    Dollar,
}

impl Quote {
    pub fn closing(self) -> Option<char> {
        match self {
            Self::None => None,
            Self::Single | Self::Dollar => Some('\''),
            Self::Double => Some('"'),
        }
    }
}

#[derive(Default)]
pub struct ShellWord {
    /// Without its quotes and escapes.
    pub text: String,
    /// The quote that is still open at its end.
    pub open: Quote,
    pub has_quotes: bool,
}

impl Syntax {
    /// The finished words, and the last one, which is empty after a space.
    pub fn split(self, line: &str) -> (Vec<String>, ShellWord) {
        let mut finished = Vec::new();
        let mut word = ShellWord::default();
        let mut letters = line.chars().peekable();
        while let Some(letter) = letters.next() {
            if letter == self.escape() {
                word.text.extend(self.unescape(word.open, &mut letters));
            } else if Some(letter) == word.open.closing() {
                if self == Self::PowerShell && letters.next_if_eq(&letter).is_some() {
                    word.text.push(letter);
                } else {
                    word.open = Quote::None;
                }
            } else if word.open != Quote::None {
                word.text.push(letter);
            } else if let Some(quote) = self.opening(letter, &mut letters) {
                word.open = quote;
                word.has_quotes = true;
            } else if !letter.is_ascii_whitespace() {
                word.text.push(letter);
            } else if word.has_quotes || !word.text.is_empty() {
                finished.push(mem::take(&mut word).text);
            }
        }
        (finished, word)
    }

    fn escape(self) -> char {
        match self {
            Self::Posix | Self::Zsh | Self::Fish => '\\',
            Self::PowerShell => '`',
        }
    }

    fn opening(self, letter: char, rest: &mut Peekable<Chars<'_>>) -> Option<Quote> {
        match letter {
            '\'' => Some(Quote::Single),
            '"' => Some(Quote::Double),
            '$' if matches!(self, Self::Posix | Self::Zsh) => {
                rest.next_if_eq(&'\'').map(|_| Quote::Dollar)
            }
            _ => None,
        }
    }

    /// What the escape character stands for, together with whatever it takes from `rest`.
    fn unescape(self, quote: Quote, rest: &mut Peekable<Chars<'_>>) -> Option<char> {
        let escapable = match (self, quote) {
            (_, Quote::None) | (Self::PowerShell, Quote::Double) => {
                return rest.next().filter(|&letter| letter != '\n');
            }
            (Self::Fish, Quote::Single) => "\\'",
            (_, Quote::Single) => return Some(self.escape()),
            (Self::Fish, Quote::Double) => "\\\"$",
            (Self::Zsh, Quote::Double) => "\\\"$`!",
            (Self::Zsh, Quote::Dollar) => "\\\"'!",
            (_, Quote::Double) => "\\\"$`",
            (_, Quote::Dollar) => "\\\"'",
        };
        // Names that differ first at an escaped letter have the backslash in common.
        rest.peek()?;
        let escaped = rest.next_if(|&letter| escapable.contains(letter));
        escaped.or(Some('\\'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_has_its_own_escapes() {
        for (syntax, line, words) in [
            (Syntax::Posix, r#"a\ b  '' "c\$\d"#, r"a b||c$\d"),
            (Syntax::Posix, r"'a\' $'b\'c' d\", r"a\|b'c|d"),
            (Syntax::Posix, "#a b\\\nc ", "#a|bc|"),
            (Syntax::Fish, r"'a\'b\c' d", r"a'b\c|d"),
            (Syntax::PowerShell, r#"C:\a\ "D:\b\" .\"#, r"C:\a\|D:\b\|.\"),
            (Syntax::PowerShell, "a` b 'c''`d", "a b|c'`d"),
        ] {
            let (mut found, last) = syntax.split(line);
            found.push(last.text);
            assert_eq!(found.join("|"), words, "{line}");
        }
    }
}
