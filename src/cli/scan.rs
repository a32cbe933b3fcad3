//! A command line that clap cannot take whole, sorted by what clap knows of its options.

use std::ffi::OsStr;

use clap::Args;

use super::args::Options;

#[derive(Debug, PartialEq, Eq)]
pub enum Argument {
    /// An option that every command has, with its value.
    Shared(Vec<String>),
    /// Anything else that starts with a dash: one command's option, a slip, or talk.
    Dashed(String),
    Word(String),
}

impl Argument {
    /// Itself, unless it is a shared option.
    pub fn word(&self) -> Option<&String> {
        match self {
            Self::Dashed(word) | Self::Word(word) => Some(word),
            Self::Shared(_) => None,
        }
    }
}

pub fn is_good_game(argument: &str) -> bool {
    argument.starts_with("-gg") && argument[1..].bytes().all(|letter| letter == b'g')
}

/// `arguments` are those after the program's name.
pub fn scan(arguments: &[impl AsRef<OsStr>]) -> Vec<Argument> {
    let mut definition = Options::augment_args(clap::Command::new("uno"));
    definition.build();
    let mut rest = arguments
        .iter()
        .map(|argument| argument.as_ref().to_string_lossy().into_owned());
    let mut scanned = Vec::new();
    while let Some(argument) = rest.next() {
        let shared = definition
            .get_arguments()
            .find_map(|option| read(option, &argument, &mut rest));
        match shared {
            Some(option) => scanned.push(Argument::Shared(option)),
            None if argument == "--" => scanned.extend(rest.by_ref().map(Argument::Word)),
            None if argument.starts_with('-') => scanned.push(Argument::Dashed(argument)),
            None => scanned.push(Argument::Word(argument)),
        }
    }
    scanned
}

/// The shared options among these arguments, with their values.
pub fn shared_options(arguments: &[impl AsRef<OsStr>]) -> Vec<String> {
    let words = |argument| match argument {
        Argument::Shared(option) => option,
        Argument::Dashed(_) | Argument::Word(_) => Vec::new(),
    };
    scan(arguments).into_iter().flat_map(words).collect()
}

/// `argument` with its value, if it spells this option.
fn read(
    option: &clap::Arg,
    argument: &str,
    rest: &mut impl Iterator<Item = String>,
) -> Option<Vec<String>> {
    let long = format!("--{}", option.get_long()?);
    let short = option.get_short().map(|letter| format!("-{letter}"));
    let takes_value = option.get_action().takes_values();
    if argument == long || short.as_deref() == Some(argument) {
        return Some(
            [argument.to_owned()]
                .into_iter()
                .chain(rest.take(takes_value.into()))
                .collect(),
        );
    }
    // `-gfriday` gets its long form, which `say` cannot take for a name.
    let value = argument.strip_prefix(&format!("{long}=")).or_else(|| {
        let attached = argument.strip_prefix(&short?)?;
        Some(attached.strip_prefix('=').unwrap_or(attached))
    })?;
    (takes_value && !is_good_game(argument)).then(|| vec![format!("{long}={value}")])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_options_are_found_in_every_spelling_up_to_two_dashes() {
        let line = "say -gfriday --at 3 -ish --json Bob --color=never -- --public";
        let line: Vec<_> = line.split(' ').collect();
        assert_eq!(
            shared_options(&line),
            ["--game=friday", "--at", "3", "--json", "--color=never"]
        );
        assert_eq!(scan(&line)[3], Argument::Dashed("-ish".to_owned()));
        assert_eq!(
            scan(&line).pop(),
            Some(Argument::Word("--public".to_owned()))
        );
    }
}
