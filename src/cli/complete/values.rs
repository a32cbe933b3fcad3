//! Completers for games, paths and settings.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

use clap_complete::engine::{
    ArgValueCompleter, CompletionCandidate, PathCompleter, ValueCompleter,
};

use super::line::CommandLine;
use super::starting_with;
use crate::cli::commands::games::is_elsewhere;
use crate::game::{OPTIONS, Preset};
use crate::language::Language;
use crate::platform::Platform;
use crate::record::Level;
use crate::store::DataDir;

pub fn game() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| {
        let mut found = if DataDir::is_path(&typed.to_string_lossy()) {
            paths(&PathCompleter::any(), typed)
        } else {
            starting_with(typed, game_names(typed).unwrap_or_default())
        };
        for path in starting_with(typed, games_elsewhere().unwrap_or_default()) {
            if !found.contains(&path) {
                found.push(path);
            }
        }
        found
    })
}

fn game_names(typed: &OsStr) -> Option<Vec<String>> {
    let line = CommandLine::of_this_process()?;
    let mut names = line.context().data_dir().ok()?.names().ok()?;
    // Anywhere but after `--game=` or `--`, a name with a hyphen in front would be a flag.
    let hyphen_is_text =
        *typed != *line.current.text || line.earlier.iter().any(|word| word == "--");
    names.retain(|name| hyphen_is_text || !name.starts_with('-'));
    Some(names)
}

/// The paths of this user's games that no name would reach.
fn games_elsewhere() -> Option<BTreeSet<String>> {
    let context = CommandLine::of_this_process()?.context();
    let data_dir = context.data_dir().ok()?;
    let files = context.user.places().into_iter().map(|place| place.file());
    let elsewhere = files.filter(|file| is_elsewhere(&data_dir, file) && file.exists());
    Some(elsewhere.map(|file| file.reference()).collect())
}

pub fn file() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| paths(&PathCompleter::file(), typed))
}

pub fn folder() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| paths(&PathCompleter::dir(), typed))
}

/// With `./` in front of a name that would be taken for a flag or for the home folder.
fn paths(completer: &PathCompleter, typed: &OsStr) -> Vec<CompletionCandidate> {
    let from_home = typed != "~" && Path::new(typed).starts_with("~");
    let disarm = |candidate: CompletionCandidate| {
        let path = candidate.get_value();
        let is_flag = path.as_encoded_bytes().starts_with(b"-");
        if is_flag || (Path::new(path).starts_with("~") && !from_home) {
            candidate.add_prefix("./")
        } else {
            candidate
        }
    };
    let respell = |candidate: CompletionCandidate| {
        let path = candidate.get_value().to_str();
        match path.and_then(|path| with_slashes(Platform::HERE, typed, path)) {
            Some(path) => CompletionCandidate::new(path).hide(candidate.is_hide_set()),
            None => candidate,
        }
    };
    let found = completer.complete(typed).into_iter();
    found.map(respell).map(disarm).collect()
}

/// Windows joins a path with backslashes, which would not match the slashes that were typed, and
/// which only PowerShell takes for the end of a folder. Every shell there takes slashes.
fn with_slashes(platform: Platform, typed: &OsStr, path: &str) -> Option<String> {
    let types_backslashes = typed.as_encoded_bytes().contains(&b'\\');
    (platform == Platform::Windows && !types_backslashes).then(|| path.replace('\\', "/"))
}

pub fn preset() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| starting_with(typed, Preset::ALL.map(Preset::name)))
}

pub fn language() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| {
        starting_with(typed, Language::all().map(Language::code))
    })
}

pub fn level() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| starting_with(typed, Level::OPPONENTS.map(Level::name)))
}

/// The last of a list with commas.
pub fn levels() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| {
        let text = typed.to_string_lossy();
        let seated = text.trim_end_matches(|letter| letter != ',');
        starting_with(typed, Level::ALL.map(|level| format!("{seated}{level}")))
    })
}

/// First the key, and then its values.
pub fn rule() -> ArgValueCompleter {
    ArgValueCompleter::new(|typed: &OsStr| {
        let has_key = typed.as_encoded_bytes().contains(&b'=');
        let mut choices = Vec::new();
        for option in OPTIONS.iter() {
            let key = option.key;
            if has_key {
                choices.extend(option.examples.iter().map(|value| format!("{key}={value}")));
            } else {
                choices.push(format!("{key}="));
            }
        }
        starting_with(typed, choices)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_completed_with_the_separator_that_was_typed() {
        let respelled = |platform, typed: &str| with_slashes(platform, typed.as_ref(), r"a\bc\");
        assert_eq!(respelled(Platform::Windows, "a/b").unwrap(), "a/bc/");
        assert_eq!(respelled(Platform::Windows, r"a\b"), None);
        assert_eq!(respelled(Platform::Unix, "a"), None);
    }
}
