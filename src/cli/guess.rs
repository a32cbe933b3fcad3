//! The command that was meant by one that people guess. These are no subcommands, since each of
//! those would slow every move.

use std::ffi::OsString;

use super::args::definition;
use super::scan::{Argument, scan};
use crate::game::{Preset, RuleOption, Rules};
use crate::hint::{Hint, Suggestion, Target};
use crate::text::closest;
use crate::words::read_card;

/// What people type, the command that does it, and the words that end that command.
const GUESSES: [(&[&str], &str, &[&str]); 14] = [
    (&["start", "deal", "begin"], "new", &[]),
    (&["hand", "cards", "score", "scores"], "status", &[]),
    (&["history", "replay"], "log", &[]),
    (&["watch", "follow"], "log", &["--follow"]),
    (&["list", "ls"], "games", &[]),
    (&["version"], "--version", &[]),
    (&["again"], "rematch", &[]),
    (&["challenge"], "claim", &["wild", "draw", "4"]),
    (&["catch"], "claim", &["uno"]),
    (&["uno"], "call", &[]),
    (&["talk", "chat"], "say", &[]),
    (&["takeback", "oops"], "undo", &[]),
    (&["leave"], "away", &[]),
    (&["quit", "exit"], "status", &[]),
];

const NOTHING_TO_QUIT: &str = "Each move is saved, so you can stop at any time. \"resign\" gives a game up, \
    and \"away\" hands your seat to the computer. To come back to the game";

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
pub fn command(arguments: &[OsString]) -> Option<Hint> {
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
            return Some(as_meant(typed.suggest(&word, &others, &[])));
        }
        let guess = GUESSES.iter().find(|row| row.0.contains(&word.as_str()));
        if let Some(&(_, verb, ending)) = guess {
            // `catch uno` has its ending already, and `shout uno` is a call too.
            others.retain(|other| {
                !ending.contains(&other.as_str())
                    && other != verb
                    && (verb, other.as_str()) != ("call", "shout")
            });
            let command = typed.suggest(verb, &others, ending);
            return Some(match word.as_str() {
                "quit" | "exit" => Hint::Command(NOTHING_TO_QUIT.into(), command),
                _ => as_meant(command),
            });
        }
    }
    if closest(&typed.words[0], ["play"], |verb| verb).is_some() {
        return Some(as_meant(typed.suggest("play", &typed.words[1..], &[])));
    }
    let mut endings = (0..typed.words.len().min(2)).map(|name| typed.words[name..].join(" "));
    endings
        .any(|ending| read_card(&ending, Default::default()).is_some())
        .then(|| as_meant(typed.suggest("play", &typed.words, &[])))
}

fn as_meant(command: Suggestion) -> Hint {
    let purpose = match command.verb.as_str() {
        "claim" => "Name who claims, never the accused",
        _ => "The command for that is",
    };
    Hint::Command(purpose.into(), command)
}

/// For a command with a word too many: `rules classic`, or a rule as a flag of its own.
pub fn flag(arguments: &[OsString]) -> Option<Hint> {
    let mut typed = Typed::new(arguments);
    if let [verb, name] = &typed.words[..]
        && verb == "rules"
    {
        let flags = setting("deck", name).unwrap_or(["--preset".to_owned(), name.clone()]);
        return Some(as_meant(typed.suggest("rules", &flags, &[])));
    }
    let mut places = 0..typed.options.len();
    let (replaced, flags) = places.find_map(|place| {
        let (length, flags) = leading_rule(&typed.options[place..])?;
        Some((place..place + length, flags))
    })?;
    typed.options.splice(replaced, flags);
    let (verb, words) = typed.words.split_first()?;
    Some(as_meant(typed.suggest(verb, words, &[])))
}

/// What is meant by `--teams`, `--target=200` or `--target 200`, and how many arguments that takes.
fn leading_rule(options: &[String]) -> Option<(usize, [String; 2])> {
    let flag = options.first()?.strip_prefix("--")?;
    if let Some((key, value)) = flag.split_once('=') {
        return Some((1, setting(key, value)?));
    }
    let with_value = options.get(1).and_then(|value| setting(flag, value));
    with_value
        .map(|flags| (2, flags))
        .or_else(|| Some((1, setting(flag, "on")?)))
}

/// The flag that sets a rule, and its value. A deck that has a preset is meant with its own rules.
fn setting(key: &str, value: &str) -> Option<[String; 2]> {
    let rule = RuleOption::named(key)?;
    (rule.set)(&mut Rules::default(), value)?;
    let has_preset = rule.key == "deck" && Preset::ALL.iter().any(|preset| preset.name() == value);
    Some(if has_preset {
        ["--preset".to_owned(), value.to_owned()]
    } else {
        ["--rule".to_owned(), format!("{}={value}", rule.key)]
    })
}
