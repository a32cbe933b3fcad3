//! clap's errors, in the shape of all our others.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::guess;
use crate::problem::{Code, Problem};
use crate::text::quoted;
use crate::words::read_card;

/// An error repeats what was typed, which may be very long.
const LONGEST_LINE: usize = 300;

pub fn problem(error: &clap::Error, arguments: &[OsString]) -> Problem {
    if error.kind() == ErrorKind::InvalidUtf8 {
        let shown = arguments
            .iter()
            .find(|argument| argument.to_str().is_none())
            .map(|bad| bad.to_string_lossy());
        let message = format!(
            "The argument {} is not valid UTF-8.",
            quoted(&shown.unwrap_or_default())
        );
        return Code::Usage.because(
            message,
            "Set your terminal and locale to UTF-8, and type it again.",
        );
    }
    let mut rendered = error.render().to_string();
    // What is wrong with a value comes after it, and must not be cut off.
    if let Some(value) = error
        .get(ContextKind::InvalidValue)
        .map(ToString::to_string)
        && value.len() > LONGEST_LINE / 3
    {
        rendered = rendered.replace(&format!("'{value}'"), &quoted(&value));
    }
    let cause = rendered
        .trim_start_matches("error: ")
        .split("\n\n")
        .next()
        .unwrap_or_default();
    let mut cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    cause.truncate(cause.floor_char_boundary(LONGEST_LINE));
    if let Some(first) = cause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let problem = Code::Usage.saying(cause + ".");
    let meant = match error.kind() {
        ErrorKind::InvalidSubcommand => guess::command(arguments),
        ErrorKind::UnknownArgument => guess::flag(arguments),
        _ => None,
    };
    match meant {
        Some(hint) => problem.with_hints([hint]),
        None => hint(error).lines().fold(problem, Problem::hint),
    }
}

fn hint(error: &clap::Error) -> String {
    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let color = context(ContextKind::InvalidValue)
        .and_then(|value| read_card(&format!("wild {value}"), Default::default())?.color);
    if let Some(color) = color.filter(|_| {
        context(ContextKind::InvalidArg).is_some_and(|flag| flag.starts_with("--color"))
    }) {
        let color = color.to_string().to_lowercase();
        return format!(
            "--color is for the terminal. A wild's colour goes with the card, as in \"wild {color}\"."
        );
    }
    if context(ContextKind::InvalidArg).is_some_and(|missing| missing.starts_with("<COMMAND>")) {
        return "Put -- between the player and the program, as in: Bob -- python3 bot.py"
            .to_owned();
    }
    let guesses = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    match (
        guesses.into_iter().find_map(context),
        context(ContextKind::Usage),
    ) {
        (Some(guess), _) => format!("Did you mean {}?", guess.replace(", ", " or ")),
        (None, Some(usage)) => format!("{usage}\nAdd --help to read more."),
        (None, None) => "Add --help to read more.".to_owned(),
    }
}
