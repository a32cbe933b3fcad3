//! Completers for players and for what they may do. Only these open the game.

use std::ffi::OsStr;

use clap_complete::engine::ArgValueCompleter;

use super::line::CommandLine;
use super::starting_with;
use crate::cli::commands::seat::split_names;
use crate::game::Seat;
use crate::language::Language;
use crate::record::Name;
use crate::session::Session;
use crate::text::words;
use crate::words::{Parser, turn_moves, without_play};

/// The player who is logged in, or else anyone.
pub fn player() -> ArgValueCompleter {
    from_game(|session, _, earlier| match (earlier, session.logged_in()) {
        ([], Some(own)) => vec![session.record().roster().name(own).slug()],
        ([], None) => people(session),
        _ => Vec::new(),
    })
}

pub fn any_player() -> ArgValueCompleter {
    from_game(|session, _, earlier| match earlier {
        [] => people(session),
        _ => Vec::new(),
    })
}

/// The `NAME=` of `NAME=ADDRESS`.
pub fn addressee() -> ArgValueCompleter {
    from_game(|session, _, _| people(session).into_iter().map(|name| name + "=").collect())
}

pub fn card() -> ArgValueCompleter {
    after_player(|session, language, seat, _| short_moves(session, language, seat))
}

pub fn order() -> ArgValueCompleter {
    after_player(|session, language, seat, begun| match begun.first() {
        Some(first) if *first == language.word("play") => own_moves(session, language, seat),
        _ => [
            short_moves(session, language, seat),
            Parser::typed(session.record(), language).verbs(),
        ]
        .concat(),
    })
}

pub fn claim() -> ArgValueCompleter {
    after_player(|session, language, _, _| {
        let bluff = session.record().public().card_set().bluff();
        let bluff = bluff.map(|card| language.say(card).to_lowercase());
        ["uno".to_owned()].into_iter().chain(bluff).collect()
    })
}

pub fn call() -> ArgValueCompleter {
    after_player(|_, _, _, _| vec!["uno".to_owned()])
}

pub fn color() -> ArgValueCompleter {
    after_player(|session, language, _, _| {
        let hues = session.record().public().card_set().side.hues();
        hues.map(|hue| language.say(hue).to_lowercase()).to_vec()
    })
}

/// `choices` gets the game, the reader's language, and the positional arguments before the cursor.
fn from_game(
    choices: impl Fn(&Session, Language, &[String]) -> Vec<String> + Send + Sync + 'static,
) -> ArgValueCompleter {
    ArgValueCompleter::new(move |typed: &OsStr| {
        if let Some(line) = CommandLine::of_this_process()
            && let Some((session, language)) = line.game()
        {
            let choices = choices(&session, language, &line.positionals()).into_iter();
            let begun = typed.to_string_lossy();
            starting_with(
                typed,
                choices.map(|choice| as_begun(&session, choice, &begun)),
            )
        } else {
            Vec::new()
        }
    })
}

/// Most shells drop a candidate that does not start with what was typed. So whoever has typed a space
/// or an apostrophe is offered the spelling that has them.
fn as_begun(session: &Session, choice: String, begun: &str) -> String {
    if !begun.contains([' ', '\'', '’']) {
        return choice;
    }
    let mut names = session
        .record()
        .roster()
        .iter()
        .map(|(_, member)| &member.name);
    let name = names.find(|name| name.slug() == choice);
    name.map_or_else(|| choice.replace('-', " "), Name::to_string)
}

/// A player unless the name may be left out, and then one of `phrases`, which gets the words after the name.
fn after_player(
    phrases: fn(&Session, Language, Seat, &[String]) -> Vec<String>,
) -> ArgValueCompleter {
    from_game(move |session, language, earlier| {
        let (seat, begun) = match (split_names(session, earlier).pop(), session.own_seat()) {
            (Some(named), _) => named,
            (None, Some(own)) => (own, earlier),
            (None, None) if earlier.is_empty() => return people(session),
            (None, None) => return Vec::new(),
        };
        let phrases = phrases(session, language, seat, begun);
        let mut choices = endings(&phrases, begun);
        if choices.is_empty() {
            choices =
                endings_by_meaning(Parser::typed(session.record(), language), &phrases, begun);
        }
        // The only person may still give a name.
        if earlier.is_empty() && session.logged_in().is_none() {
            choices.extend(people(session));
        }
        choices
    })
}

/// What is left of each phrase that starts with `begun`, as one word with hyphens.
fn endings(phrases: &[String], begun: &[String]) -> Vec<String> {
    let begun: String = words(&begun.join(" "))
        .iter()
        .map(|word| format!("{}-", word.text))
        .collect();
    let mut endings = Vec::new();
    for phrase in phrases {
        if let Some(ending) = phrase.replace(' ', "-").strip_prefix(&begun)
            && !endings.iter().any(|known| known == ending)
        {
            endings.push(ending.to_owned());
        }
    }
    endings
}

/// The last words of each phrase that make the same move of `begun`, however that is spelled.
fn endings_by_meaning(parser: Parser<'_>, phrases: &[String], begun: &[String]) -> Vec<String> {
    let begun = begun.join(" ");
    let ending = |phrase: &String| {
        let meant = parser.parse(phrase).ok()?;
        let mut endings = phrase.rmatch_indices(' ').map(|(at, _)| &phrase[at + 1..]);
        let ending = endings
            .find(|ending| parser.parse(&format!("{begun} {ending}")).as_ref() == Ok(&meant))?;
        Some(ending.replace(' ', "-"))
    };
    phrases.iter().filter_map(ending).collect()
}

fn people(session: &Session) -> Vec<String> {
    let roster = session.record().roster();
    let people = roster.people();
    people.iter().map(|seat| roster.name(seat).slug()).collect()
}

/// None for a seat that this user may not act for, since moves give cards away.
fn own_moves(session: &Session, language: Language, seat: Seat) -> Vec<String> {
    match session.actor(seat) {
        Ok(_) => turn_moves(&session.scene(Some(seat)), language),
        Err(_) => Vec::new(),
    }
}

fn short_moves(session: &Session, language: Language, seat: Seat) -> Vec<String> {
    let moves = own_moves(session, language, seat);
    moves
        .iter()
        .map(|words| without_play(words, language).to_owned())
        .collect()
}
