//! Who plays in a simulation, from the text of `--seats`.

use std::fmt;

use crate::problem::{Code, Result};
use crate::record::Level;
use crate::setup::level;
use crate::text::{Quoting, inert, quoted};

const EXEC: &str = "exec:";

#[derive(Debug, PartialEq, Eq)]
pub enum Entrant {
    BuiltIn(Level),
    Program {
        as_typed: String,
        name: String,
        arguments: Vec<String>,
    },
}

impl Entrant {
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::BuiltIn(level) => Some(*level),
            Self::Program { .. } => None,
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => level.fmt(f),
            Self::Program { as_typed, .. } => write!(f, "{EXEC}{}", inert(as_typed)),
        }
    }
}

pub fn parse(seats: &str) -> Result<Vec<Entrant>> {
    let mut pieces = seats.split(',');
    let mut entrants = Vec::new();
    while let Some(piece) = pieces.next() {
        entrants.push(match piece.trim_start().strip_prefix(EXEC) {
            Some(beginning) => program(beginning, &mut pieces)?,
            None => Entrant::BuiltIn(level(piece, &Level::ALL).map_err(|problem| {
                problem.hint("A program of your own is exec:COMMAND, with any comma in quotes.")
            })?),
        });
    }
    Ok(entrants)
}

/// A command goes on past a comma for as long as one of its quotes is open.
fn program<'a>(beginning: &str, pieces: &mut impl Iterator<Item = &'a str>) -> Result<Entrant> {
    let mut as_typed = beginning.to_owned();
    let words = loop {
        if let Some(words) = Quoting::default().split(&as_typed) {
            break words;
        }
        let Some(piece) = pieces.next() else {
            return Err(Code::InvalidSetup.because(
                format!("The command {} is not finished.", quoted(&as_typed)),
                "Close its quotes.",
            ));
        };
        as_typed.push(',');
        as_typed.push_str(piece);
    };
    let Some((name, arguments)) = words.split_first() else {
        return Err(Code::InvalidSetup.because(
            "No command follows \"exec:\".",
            "Give one, as in: --seats \"exec:python3 bot.py,hard\"",
        ));
    };
    Ok(Entrant::Program {
        as_typed,
        name: name.clone(),
        arguments: arguments.to_vec(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_in_quotes_belongs_to_the_command() {
        let entrants = parse(r#"easy, exec:bot 'a,b' "c, d" e","f,hard"#).unwrap();
        let [first, Entrant::Program { arguments, .. }, last] = &entrants[..] else {
            panic!("{entrants:?}");
        };
        assert_eq!(arguments, &["a,b", "c, d", "e,f"]);
        assert_eq!(first.level(), Some(Level::Easy));
        assert_eq!(last.level(), Some(Level::Hard));
    }

    #[test]
    fn a_backslash_keeps_a_comma_except_on_windows() {
        let entrants = parse(r"exec:bot a\,hard").unwrap();
        assert_eq!(entrants.len(), if cfg!(windows) { 2 } else { 1 });
    }
}
