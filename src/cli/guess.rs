//! The command that was meant by one that people guess. These are no subcommands, since each of
//! those would slow every move.

use std::ffi::OsString;

use super::args::definition;
use super::scan::{Argument, scan};
use crate::game::{RuleOption, Rules};
use crate::hint::{Suggestion, Target};
use crate::text::closest;
use crate::words::read_card;

/// What people type, the command that does it, and the words that end that command.
const GUESSES: [(&[&str], &str, &[&str]); 10] = [
    (&["start", "deal", "begin"], "new", &[]),
    (&["hand", "cards", "score", "scores"], "status", &[]),
    (&["history"], "log", &[]),
    (&["again"], "rematch", &[]),
    (&["challenge"], "claim", &["wild", "draw", "4"]),
    (&["catch"], "claim", &["uno"]),
    (&["uno"], "call", &[]),
    (&["talk", "chat"], "say", &[]),
    (&["takeback", "oops"], "undo", &[]),
    (&["leave", "quit"], "away", &[]),
];

/// A command line, with the words apart from the options, which go into the suggestion as typed.
#[derive(Default)]
struct Typed {
    words: Vec<String>,
    options: Vec<String>,
}

impl Typed {
    fn new(arguments: &[OsString]) -> Self {
        let mut typed = Self::default();
        // Only a command knows whether its own option has a value, so all after one stays in order.
        let mut is_past_own_option = false;
        for argument in scan(arguments.get(1..).unwrap_or_default()) {
            match argument {
                Argument::Shared(option) => typed.options.extend(option),
                Argument::Dashed(option) => {
                    is_past_own_option |= !typed.words.is_empty();
                    typed.options.push(option);
                }
                Argument::Word(word) if is_past_own_option => typed.options.push(word),
                Argument::Word(word) => typed.words.push(word),
            }
        }
        typed
    }

    fn suggest(&self, verb: &str, words: &[String], ending: &[&str]) -> Suggestion {
        Suggestion::uno_for(Target::None, verb)
            .args(words)
            .args(ending.iter().copied())
            .args(&self.options)
    }
}

/// For a command line that starts with no command.
pub fn command(arguments: &[OsString]) -> Option<Suggestion> {
    let typed = Typed::new(arguments);
    let definition = definition();
    if definition.find_subcommand(typed.words.first()?).is_some() {
        return None;
    }
    // The verb may come after a name, as in `uno Alice play r5`.
    for (index, word) in typed.words.iter().enumerate() {
        let word = word.to_lowercase();
        let mut others = typed.words.clone();
        others.remove(index);
        if definition.find_subcommand(&word).is_some() {
            return Some(typed.suggest(&word, &others, &[]));
        }
        let guess = GUESSES.iter().find(|row| row.0.contains(&word.as_str()));
        if let Some(&(_, verb, ending)) = guess {
            // `catch uno` has its ending already, and `shout uno` is a call too.
            others.retain(|other| {
                !ending.contains(&other.as_str()) && (verb, other.as_str()) != ("call", "shout")
            });
            return Some(typed.suggest(verb, &others, ending));
        }
    }
    if closest(&typed.words[0], ["play"], |verb| verb).is_some() {
        return Some(typed.suggest("play", &typed.words[1..], &[]));
    }
    let mut endings = (0..typed.words.len().min(2)).map(|name| typed.words[name..].join(" "));
    endings
        .any(|ending| read_card(&ending, Default::default()).is_some())
        .then(|| typed.suggest("play", &typed.words, &[]))
}

/// For a command with a word too many: `rules classic`, or a rule as a flag of its own.
pub fn flag(arguments: &[OsString]) -> Option<Suggestion> {
    let mut typed = Typed::new(arguments);
    if let [verb, preset] = &typed.words[..]
        && verb == "rules"
    {
        return Some(typed.suggest("rules", &[], &["--preset", preset]));
    }
    let (place, rule) = typed
        .options
        .iter()
        .enumerate()
        .find_map(|(place, flag)| Some((place, as_rule(flag)?)))?;
    typed
        .options
        .splice(place..=place, ["--rule".to_owned(), rule]);
    let (verb, words) = typed.words.split_first()?;
    Some(typed.suggest(verb, words, &[]))
}

/// `--teams` as `teams=on`, and `--target=200` as `target=200`.
fn as_rule(flag: &str) -> Option<String> {
    let flag = flag.strip_prefix("--")?;
    let (key, value) = flag.split_once('=').unwrap_or((flag, "on"));
    let rule = RuleOption::named(key)?;
    (rule.set)(&mut Rules::default(), value)?;
    Some(format!("{}={value}", rule.key))
}
