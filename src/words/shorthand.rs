//! What only the table takes: single keys, which anywhere else would be too easy a slip, and a
//! speaker's name before a colon.

use super::{Parser, Query, Request, verbs};
use crate::game::Seat;
use crate::language::{Language, quote, text};
use crate::problem::{Code, Problem, Result};

/// What ends a speaker's name.
pub const COLONS: [char; 2] = [':', '：'];

impl Parser<'_> {
    /// Reads a line with its single keys, and with an eye for a speaker who was meant.
    pub fn parse_at_table(&self, line: &str) -> Result<super::Parsed> {
        let glance = [("hand", Query::Hand), ("top", Query::Top)]
            .into_iter()
            .find(|(word, _)| self.language.means(line, word));
        if let Some((_, query)) = glance
            && !verbs::has_own_meaning(line, self.roster, self.lexicon)
        {
            return Ok(super::Parsed::Whole(Request::Query(query)));
        }
        self.parse_so_far(self.spell_out(line))
            .map_err(|problem| self.slip_of_speaker(line).unwrap_or(problem))
    }

    /// `Mum undo`, `Gran: join`, or a misspelt name before a colon.
    fn slip_of_speaker(&self, line: &str) -> Option<Problem> {
        let meant = match line.split_once(COLONS) {
            Some((name, _)) if self.roster.find(name).is_some() => return None,
            Some((name, rest)) if self.language.means(rest, "join") => {
                format!("{} {}", self.language.word("join"), name.trim())
            }
            Some((name, _)) => return self.roster.suggest(name).map(|_| self.roster.unknown(name)),
            None => {
                let (name, rest) = line.trim().split_once(' ')?;
                let seat = self.roster.find(name)?;
                self.parse(rest).ok()?;
                format!("{}: {rest}", self.roster.name(seat))
            }
        };
        Some(Code::InvalidAction.because(
            text!("typed-unknown", words = quote(line)),
            text!("typed-did-you-mean", meant = quote(&meant)),
        ))
    }

    /// `Carol: claim uno` as Carol's seat and the rest.
    pub fn speaker<'l>(&self, line: &'l str) -> Option<(Seat, &'l str)> {
        let (name, rest) = line.split_once(COLONS)?;
        Some((self.roster.find(name)?, rest))
    }

    /// The word that `line` is short for, unless the game has its own use for it. Else the line.
    pub fn spell_out<'l>(&self, line: &'l str) -> &'l str {
        let word = match line.trim() {
            "d" | "D" => "draw",
            "q" | "Q" => "quit",
            "?" => "help",
            _ => return line,
        };
        if verbs::has_own_meaning(line, self.roster, self.lexicon) {
            line
        } else {
            word
        }
    }
}

pub fn is_yes(answer: &str, language: Language) -> bool {
    answer.trim().eq_ignore_ascii_case("y") || language.means(answer, "yes")
}
