//! Talk that holds a word with a dash, which clap takes for an option.

use std::ffi::OsString;
use std::sync::Arc;

use super::args::{self, Cli, Command};
use super::commands::seat::split_names;
use super::context::Context;
use super::process::Process;
use super::scan::{Argument, is_good_game, scan, shared_options};
use crate::problem::{Code, Result};
use crate::record::NoteKind;
use crate::session::Session;
use crate::text::quoted;
use crate::words::{Order, Request};

/// `-gg` is a word of players, and clap would look for the game `g`.
pub fn has_good_game(arguments: &[OsString]) -> bool {
    arguments
        .iter()
        .any(|argument| argument.to_str().is_some_and(is_good_game))
}

/// Refuses an option in the middle of talk, where it may as well be one of the words.
pub fn check_unbroken(context: &Context, arguments: &[OsString]) -> Result<()> {
    let scanned = scan(arguments.get(1..).unwrap_or_default());
    let words_of = |part: &[Argument]| {
        part.iter()
            .filter_map(Argument::word)
            .cloned()
            .collect::<Vec<_>>()
    };
    let inner_option = scanned
        .iter()
        .enumerate()
        .rev()
        .find_map(|(place, argument)| {
            let Argument::Shared(option) = argument else {
                return None;
            };
            let goes_on = !words_of(&scanned[place..]).is_empty();
            goes_on.then(|| (option, words_of(&scanned[..place])))
        });
    if let Some((option, before)) = inner_option
        && let [command, before @ ..] = &before[..]
        && !before.is_empty()
        && let Ok(session) = context
            .file()
            .and_then(|file| Session::open_alone(file, context.user.clone()))
        && has_begun_to_talk(context, &session, command, before)
    {
        return Err(Code::Usage.because(
            format!(
                "{} stands in the middle of the talk, so nothing was said.",
                quoted(&option[0])
            ),
            "Put all of the talk in quotes, or the option at the end.",
        ));
    }
    Ok(())
}

fn has_begun_to_talk(
    context: &Context,
    session: &Session,
    command: &str,
    words: &[String],
) -> bool {
    if command == "say" {
        return !split_names(session, words)
            .iter()
            .any(|(_, rest)| rest.is_empty());
    }
    readings(context, session, words).iter().any(|request| {
        matches!(
            request,
            Request::Order(Order::Say(NoteKind::Said | NoteKind::Shouted, _))
        )
    })
}

/// The same command line with its words behind `--`, if it is talk with such a word.
pub fn with_dashes_as_words(
    process: &Arc<dyn Process>,
    arguments: &[OsString],
) -> Option<Vec<OsString>> {
    let (program, arguments) = arguments.split_first()?;
    // What is not text must stay an error.
    if arguments.iter().any(|argument| argument.to_str().is_none()) {
        return None;
    }
    let scanned = scan(arguments);
    let words: Vec<_> = scanned.iter().filter_map(Argument::word).cloned().collect();
    let (command, words) = words.split_first()?;
    let dashed = words.iter().find(|word| word.starts_with('-'))?;

    let mut marked = vec![program.clone(), command.into()];
    marked.extend(shared_options(arguments).into_iter().map(OsString::from));
    marked.push("--".into());
    marked.extend(words.iter().map(OsString::from));
    let is_talk = match command.as_str() {
        "say" => true,
        "do" => orders_talk(process, &marked, dashed)?,
        _ => false,
    };
    is_talk.then_some(marked)
}

/// Whether `do` would say `dashed` aloud. To the words of a move a dash is only a space, so there
/// a mistyped option must stay an error. Only the game can tell, since it has names and words of its own.
fn orders_talk(process: &Arc<dyn Process>, arguments: &[OsString], dashed: &str) -> Option<bool> {
    let Cli {
        options,
        command: Some(Command::Do(order)),
    } = args::parse(arguments).ok()?
    else {
        return None;
    };
    let context = Context::new(process.clone(), options);
    let session = Session::open_alone(context.file().ok()?, context.user.clone()).ok()?;

    // `shout uno --jsno` is a call with a slip.
    let undashed = order.words.iter().take_while(|word| *word != dashed);
    let undashed: Vec<String> = undashed.cloned().collect();
    let is_move = |request: &Request| matches!(request, Request::Order(Order::Move(_)));
    if readings(&context, &session, &undashed).iter().any(is_move) {
        return Some(false);
    }
    let says_it = |request: &Request| match request {
        Request::Order(Order::Say(NoteKind::Said | NoteKind::Shouted, text)) => {
            text.contains(dashed)
        }
        _ => false,
    };
    let readings = readings(&context, &session, &order.words);
    Some(!readings.is_empty() && readings.iter().all(says_it))
}

/// All that the words could ask for, with a name in front or without.
fn readings(context: &Context, session: &Session, words: &[String]) -> Vec<Request> {
    let parser = context.parser(session);
    let after_names = split_names(session, words)
        .into_iter()
        .map(|(_, rest)| rest);
    after_names
        .chain([words])
        .filter_map(|rest| parser.parse(&rest.join(" ")).ok())
        .collect()
}
