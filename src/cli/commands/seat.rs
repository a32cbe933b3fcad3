//! Which player a command line speaks for.

use crate::game::Seat;
use crate::hint::Suggestion;
use crate::language::text;
use crate::problem::{Code, Problem, Result};
use crate::session::{Actor, Session};
use crate::text::MAX_LINE;
use crate::words::{Medium, Parser};

/// The most arguments that one unquoted name can take.
const LONGEST_NAME: usize = 10;

/// Each way in which the first arguments name a player, shortest first, with the other arguments.
pub fn split_names<'a>(session: &Session, words: &'a [String]) -> Vec<(Seat, &'a [String])> {
    let roster = session.record().roster();
    let exact = split_by(words, |name| roster.find_exactly(name));
    if exact.is_empty() {
        return split_by(words, |name| roster.find(name));
    }
    exact
}

fn split_by(words: &[String], find: impl Fn(&str) -> Option<Seat>) -> Vec<(Seat, &[String])> {
    let split = |length| Some((find(&words[..length].join(" "))?, &words[length..]));
    let mut splits: Vec<_> = (1..=words.len().min(LONGEST_NAME))
        .filter_map(split)
        .collect();
    // An argument of punctuation alone makes no other name.
    splits.dedup_by_key(|(seat, _)| *seat);
    splits
}

pub fn check_length(words: &[String]) -> Result<()> {
    if words.iter().map(|word| word.len() + 1).sum::<usize>() > MAX_LINE + 1 {
        return Err(Problem::line_too_long());
    }
    Ok(())
}

/// `typed` is the command that lacks a name.
fn who(session: &Session, typed: Suggestion) -> Problem {
    let record = session.record();
    let problem = Code::Usage.saying(text!("typed-who"));
    let Some(seat) = record
        .person_to_move()
        .or(record.roster().people().iter().next())
    else {
        return problem;
    };
    let name = record.roster().name(seat).slug();
    problem
        .suggest(text!("typed-who-hint"), typed.by(name.clone()))
        .suggest(
            text!("typed-who-log-in"),
            Suggestion::uno("login").args([name]),
        )
}

/// Admits the player who is named first, or else this user's own seat, and returns the rest of the words.
/// `fits` says whether some words could be that rest, which decides between Mary and Mary Ann, and
/// lets someone who needs no name play `red 5` against a player called Red.
pub fn speaker(
    session: &Session,
    typed: Suggestion,
    words: &[String],
    fits: impl Fn(&str) -> bool,
) -> Result<(Actor, String)> {
    check_length(words)?;
    let own = session.own_seat();
    let fits = |words: &[String]| fits(&words.join(" "));
    let splits = split_names(session, words);
    let (seat, rest) = match own {
        Some(own) if fits(words) => {
            named_outright(session, splits, words, own, fits)?.unwrap_or((own, words))
        }
        _ if splits.len() == 1 => splits[0],
        _ => match only_fitting(session, &splits, fits)?.or(splits.last().copied()) {
            Some(split) => split,
            None => (unnamed(session, typed, words, fits)?, words),
        },
    };
    Ok((session.actor(seat)?, rest.join(" ")))
}

/// A seat, and the words after its name.
type Split<'a> = (Seat, &'a [String]);

/// Someone who needs no name may start their talk with a word that is only like another's name.
fn named_outright<'a>(
    session: &Session,
    mut splits: Vec<Split<'a>>,
    words: &[String],
    own: Seat,
    fits: impl Fn(&[String]) -> bool,
) -> Result<Option<Split<'a>>> {
    splits.retain(|&(seat, rest)| {
        let name = words[..words.len() - rest.len()].join(" ");
        seat == own || session.record().roster().find_exactly(&name).is_some()
    });
    only_fitting(session, &splits, fits)
}

/// The split whose rest fits. It is an error if several do.
fn only_fitting<'a>(
    session: &Session,
    splits: &[Split<'a>],
    fits: impl Fn(&[String]) -> bool,
) -> Result<Option<Split<'a>>> {
    let mut fitting = splits.iter().copied().filter(|(_, rest)| fits(rest));
    let (first, second) = (fitting.next(), fitting.next());
    let Some(((one, _), (other, _))) = first.zip(second) else {
        return Ok(first);
    };
    let [one, other] = [one, other].map(|seat| session.record().roster().name(seat));
    Err(Code::Usage.because(
        text!("typed-two-speakers", one, other),
        text!("typed-two-speakers-hint", one, other = other.slug()),
    ))
}

/// Who speaks, where the words start with no player's name.
fn unnamed(
    session: &Session,
    typed: Suggestion,
    words: &[String],
    fits: impl Fn(&[String]) -> bool,
) -> Result<Seat> {
    let Some((first, rest)) = words.split_first() else {
        return session.own_seat().ok_or_else(|| who(session, typed));
    };
    let mut unknown = session.record().roster().unknown(first);
    if let Some(own) = session.own_seat() {
        // Without a login, a stray word before a whole move is still meant as a name.
        let is_name = session.logged_in().is_none() && fits(rest);
        return if is_name { Err(unknown) } else { Ok(own) };
    }
    let is_misspelt = session.record().roster().suggest(first).is_some();
    let is_command = Parser::new(session.record(), Medium::Typed)
        .parse(&words.join(" "))
        .is_ok();
    if is_command || fits(words) && !fits(rest) && !is_misspelt {
        unknown.hints = who(session, typed).hints;
    }
    Err(unknown)
}

/// The seat that all these words name, or else the one that is logged in.
pub fn named(session: &Session, name: &[String]) -> Result<Option<Seat>> {
    check_length(name)?;
    if name.is_empty() {
        Ok(session.logged_in())
    } else {
        session.record().roster().seat(&name.join(" ")).map(Some)
    }
}

/// The seat that these words name, or else this user's own.
pub fn required(session: &Session, name: &[String]) -> Result<Seat> {
    named(session, name)?
        .or(session.own_seat())
        .ok_or_else(|| who(session, Suggestion::words("status")))
}

pub fn actor(session: &Session, name: &[String]) -> Result<Actor> {
    session.actor(required(session, name)?)
}
