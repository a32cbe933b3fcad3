//! Talk that holds a word with a dash, which clap takes for an option.

use std::ffi::OsString;
use std::sync::Arc;

use super::args::{self, Cli, Command};
use super::commands::seat::split_names;
use super::context::Context;
use super::process::Process;
use crate::record::NoteKind;
use crate::session::Session;
use crate::words::{Medium, Order, Parser, Request};

/// The same command line with its words behind `--`, if it is talk with such a word.
pub fn with_dashes_as_words(
    process: &Arc<dyn Process>,
    arguments: &[OsString],
) -> Option<Vec<OsString>> {
    let (program, arguments) = arguments.split_first()?;
    let line = Line::new(arguments)?;
    let (command, words) = line.words.split_first()?;
    let dashed = words.iter().find(|word| word.starts_with('-'))?;

    let mut marked = vec![program.clone(), command.into()];
    marked.extend(line.options.iter().map(OsString::from));
    marked.push("--".into());
    marked.extend(words.iter().map(OsString::from));
    let is_talk = match *command {
        "say" => true,
        "do" => orders_talk(process, &marked, dashed)?,
        _ => false,
    };
    is_talk.then_some(marked)
}

/// A command line, with the options that `say` and `do` have apart from all else.
#[derive(Default)]
struct Line<'a> {
    options: Vec<String>,
    words: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn new(arguments: &'a [OsString]) -> Option<Self> {
        let definition = args::definition();
        let say = definition.find_subcommand("say")?;
        let arguments: Option<Vec<&str>> = arguments.iter().map(|word| word.to_str()).collect();
        let mut arguments = arguments?.into_iter();
        let mut line = Self::default();
        while let Some(argument) = arguments.next() {
            let spelling = say
                .get_arguments()
                .find_map(|option| Spelling::of(option, argument));
            match spelling {
                Some(Spelling::Whole(option)) => line.options.push(option),
                Some(Spelling::BeforeValue) => {
                    line.options.push(argument.to_owned());
                    line.options.push(arguments.next()?.to_owned());
                }
                None if argument == "--" => line.words.extend(arguments.by_ref()),
                None => line.words.push(argument),
            }
        }
        Some(line)
    }
}

enum Spelling {
    /// `--json`, `--game=friday`, or `-gfriday` in its long form, which `say` cannot take for a name.
    Whole(String),
    /// `--game`, `-g`
    BeforeValue,
}

impl Spelling {
    fn of(option: &clap::Arg, argument: &str) -> Option<Self> {
        let long = format!("--{}", option.get_long()?);
        let short = option.get_short().map(|letter| format!("-{letter}"));
        let is_name = argument == long || short.as_deref() == Some(argument);
        if !option.get_action().takes_values() {
            return is_name.then_some(Self::Whole(argument.to_owned()));
        }
        if is_name {
            return Some(Self::BeforeValue);
        }
        if argument.starts_with(&format!("{long}=")) {
            return Some(Self::Whole(argument.to_owned()));
        }
        let attached = argument.strip_prefix(&short?)?;
        let value = attached.strip_prefix('=').unwrap_or(attached);
        Some(Self::Whole(format!("{long}={value}")))
    }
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
    let session = Session::open_alone(context.file().ok()?, context.user).ok()?;

    // `shout uno --jsno` is a call with a slip.
    let undashed = order.words.iter().take_while(|word| *word != dashed);
    let undashed: Vec<String> = undashed.cloned().collect();
    let is_move = |request: &Request| matches!(request, Request::Order(Order::Move(_)));
    if readings(&session, &undashed).iter().any(is_move) {
        return Some(false);
    }
    let says_it = |request: &Request| match request {
        Request::Order(Order::Say(NoteKind::Said | NoteKind::Shouted, text)) => {
            text.contains(dashed)
        }
        _ => false,
    };
    let readings = readings(&session, &order.words);
    Some(!readings.is_empty() && readings.iter().all(says_it))
}

/// All that the words could ask for, with a name in front or without.
fn readings(session: &Session, words: &[String]) -> Vec<Request> {
    let parser = Parser::new(session.record(), Medium::Typed);
    let after_names = split_names(session, words)
        .into_iter()
        .map(|(_, rest)| rest);
    after_names
        .chain([words])
        .filter_map(|rest| parser.parse(&rest.join(" ")).ok())
        .collect()
}
