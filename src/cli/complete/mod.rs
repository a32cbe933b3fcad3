//! Tab completion that knows the game. It never prompts or writes.
//!
//! A loader from `completions/` runs `UNO_COMPLETE=SHELL uno BEFORE LINE`, with the command line up
//! to the cursor and whole, and gets one `CANDIDATE[<tab>HELP]` a line. The loaders of 1.0.0 say `1`
//! for SHELL. bash adds the text that it will replace, and gets the answer that `bash.rs` describes.
//! Saved loaders rely on all this staying as it is.

mod bash;
mod line;
mod players;
mod syntax;
mod values;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::ExitCode;

use clap_complete::engine::{self, CompletionCandidate};

use self::line::{CommandLine, Loader};
pub use self::players::{addressee, any_player, call, card, claim, color, order, player};
pub use self::values::{file, folder, game, language, level, levels, preset, rule};
use super::args::definition;
use crate::text::inert;

pub const VARIABLE: &str = "UNO_COMPLETE";

pub fn run() -> ExitCode {
    if let Some(line) = CommandLine::of_this_process() {
        let _ = io::stdout().write_all(answer(&line).as_bytes());
    }
    ExitCode::SUCCESS
}

fn answer(line: &CommandLine) -> String {
    let candidates = candidates(line);
    match &line.loader {
        Loader::Bash(replaced) => bash::answer(line, replaced, &candidates),
        Loader::Quoting(_) => candidates.iter().map(Completion::row).collect(),
        Loader::First => candidates
            .iter()
            .filter(|candidate| bash::is_safe_for_first_loader(line, &candidate.value))
            .map(Completion::row)
            .collect(),
    }
}

struct Completion {
    value: String,
    help: Option<String>,
}

impl Completion {
    /// None for a value that a terminal would not show as it is.
    fn new(found: &CompletionCandidate) -> Option<Self> {
        let value = found.get_value().to_str()?;
        (inert(value) == value).then(|| Self {
            value: value.to_owned(),
            help: found.get_help().map(ToString::to_string),
        })
    }

    fn row(&self) -> String {
        match &self.help {
            Some(help) => format!("{}\t{}\n", self.value, inert(help)),
            None => format!("{}\n", self.value),
        }
    }
}

fn candidates(line: &CommandLine) -> Vec<Completion> {
    let words = line.earlier.iter().chain([&line.current.text]);
    let words = words.map(OsString::from).collect();
    let found = engine::complete(&mut definition(), words, line.earlier.len(), None);
    found
        .iter()
        .flatten()
        .filter_map(Completion::new)
        // Flags would crowd out the cards, so they wait for a hyphen.
        .filter(|candidate| line.current.text.starts_with('-') || !candidate.value.starts_with('-'))
        .collect()
}

/// Ignores case, and takes a hyphen for a space.
fn starting_with(
    typed: &OsStr,
    choices: impl IntoIterator<Item = impl AsRef<str>>,
) -> Vec<CompletionCandidate> {
    let fold = |text: &str| text.to_lowercase().replace(' ', "-");
    let typed = fold(&typed.to_string_lossy());
    choices
        .into_iter()
        .filter(|choice| fold(choice.as_ref()).starts_with(&typed))
        .map(|choice| CompletionCandidate::new(choice.as_ref()))
        .collect()
}
