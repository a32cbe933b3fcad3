//! The command line that is being completed, and the game that it means.

use std::env;
use std::sync::Arc;

use clap::{CommandFactory, FromArgMatches};

use super::VARIABLE;
use super::syntax::{ShellWord, Syntax};
use crate::cli::args::{Cli, Options};
use crate::cli::context::Context;
use crate::cli::language;
use crate::cli::process::{Process, ThisProcess};
use crate::cli::scan::shared_options;
use crate::language::Language;
use crate::platform::Platform;
use crate::session::Session;

/// Who asks.
pub enum Loader {
    /// Any shell's loader of 1.0.0.
    First,
    /// With the text that bash is going to replace.
    Bash(String),
    /// One that quotes what it inserts.
    Quoting(Syntax),
}

impl Loader {
    fn syntax(&self) -> Syntax {
        match self {
            Self::First if Platform::HERE == Platform::Windows => Syntax::PowerShell,
            Self::First | Self::Bash(_) => Syntax::Posix,
            Self::Quoting(syntax) => *syntax,
        }
    }
}

pub struct CommandLine {
    pub loader: Loader,
    /// The text on each side of the cursor, as it was typed.
    pub before: String,
    pub after: String,
    /// The words before the one at the cursor, from the program's name on.
    pub earlier: Vec<String>,
    /// The word at the cursor, as far as the cursor.
    pub current: ShellWord,
    later: Vec<String>,
}

impl CommandLine {
    /// clap tells a completer only of the current word, so those that need more ask here.
    pub fn of_this_process() -> Option<Self> {
        let mut arguments: Vec<String> = env::args_os()
            .skip(1)
            .map(|argument| argument.to_string_lossy().into_owned())
            .collect();
        let loader = match env::var(VARIABLE).ok()?.as_str() {
            "bash" => Loader::Bash(arguments.pop()?),
            "zsh" => Loader::Quoting(Syntax::Zsh),
            "elvish" => Loader::Quoting(Syntax::Posix),
            "fish" => Loader::Quoting(Syntax::Fish),
            "powershell" => Loader::Quoting(Syntax::PowerShell),
            _ => Loader::First,
        };
        let whole = arguments.pop()?;
        let before = arguments.pop()?;
        let after = whole.strip_prefix(&before).unwrap_or_default().to_owned();

        let (typed, current) = loader.syntax().split(&before);
        let start = typed.iter().position(|word| !is_assignment(word))?;
        let (program, typed) = typed[start..].split_first()?;
        // Any arguments that are left come from a function that stands in for `uno`.
        let earlier = [program].into_iter().chain(&arguments).chain(typed);
        let (all, _) = loader.syntax().split(&format!("{whole} "));
        let later = all.iter().skip(start + 1 + typed.len());
        Some(Self {
            earlier: earlier.map(|word| expand(word)).collect(),
            later: later.map(|word| expand(word)).collect(),
            loader,
            before,
            after,
            current,
        })
    }

    /// The options count on either side of the cursor.
    pub fn context(&self) -> Context {
        let mut options = options_among(&self.earlier);
        let program = self.earlier.iter().take(1);
        let later = options_among(program.chain(&shared_options(&self.later)));
        options.game = options.game.or(later.game);
        options.data_dir = options.data_dir.or(later.data_dir);
        // Our output is a pipe, but whoever presses Tab sits at a terminal.
        let habitual = || language::of_reader(&ThisProcess, Some(&ThisProcess.user()), true);
        options.lang = Some(options.lang.or(later.lang).unwrap_or_else(habitual));
        Context::new(Arc::new(ThisProcess), options)
    }

    pub fn game(&self) -> Option<(Session, Language)> {
        let context = self.context();
        let session = Session::open_alone(context.file().ok()?, context.user.clone()).ok()?;
        Some((session, context.language()))
    }

    /// The positional arguments that the command has so far.
    pub fn positionals(&self) -> Vec<String> {
        let mut definition = lenient();
        let Ok(matches) = definition.try_get_matches_from_mut(&self.earlier) else {
            return Vec::new();
        };
        let mut command = &definition;
        let mut matches = &matches;
        while let Some((name, inner_matches)) = matches.subcommand()
            && let Some(inner) = command.find_subcommand(name)
        {
            command = inner;
            matches = inner_matches;
        }
        command
            .get_positionals()
            .filter_map(|arg| matches.get_raw(arg.get_id().as_str()))
            .flatten()
            .map(|word| word.to_string_lossy().into_owned())
            .collect()
    }
}

fn lenient() -> clap::Command {
    Cli::command()
        .ignore_errors(true)
        .disable_help_subcommand(true)
}

fn options_among<'a>(words: impl IntoIterator<Item = &'a String>) -> Options {
    lenient()
        .try_get_matches_from(words)
        .and_then(|matches| Options::from_arg_matches(&matches))
        .unwrap_or_default()
}

/// As in `LANG=C uno`, which fish and bash's aliases hand over whole.
fn is_assignment(word: &str) -> bool {
    word.split_once('=')
        .is_some_and(|(name, _)| !name.contains(std::path::is_separator))
}

/// Expands a leading variable, also after `--flag=`, as the shell will.
fn expand(word: &str) -> String {
    let start = match word.find('=') {
        Some(equals) if word.starts_with("--") => equals + 1,
        _ => 0,
    };
    let (flag, value) = word.split_at(start);
    let (head, rest) = value.split_at(value.find(['/', '\\']).unwrap_or(value.len()));
    match head.strip_prefix('$').and_then(variable) {
        Some(expanded) => format!("{flag}{expanded}{rest}"),
        None => word.to_owned(),
    }
}

/// PowerShell spells the environment's `env:NAME`, and has a `HOME` where Windows has none.
fn variable(name: &str) -> Option<String> {
    match name.trim_matches(['{', '}']).trim_start_matches("env:") {
        "HOME" => env::home_dir()?.into_os_string().into_string().ok(),
        name => env::var(name).ok(),
    }
}
