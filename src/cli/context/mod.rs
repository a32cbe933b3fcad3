//! What every command starts from: the options, the environment, the clock, and the way to a game.

mod finding;
mod host;
mod saving;

use std::cell::Cell;
use std::sync::Arc;

use crate::cli::args::Options;
use crate::cli::clock::Clock;
use crate::cli::language;
use crate::cli::output::{Output, Response};
use crate::cli::process::{Process, Stream};
use crate::console::{Console, Lines};
use crate::game::Seat;
use crate::hint::Warning;
use crate::language::Language;
use crate::party::Presence;
use crate::problem::Result;
use crate::record::Time;
use crate::session::Session;
use crate::store::User;
use crate::words::Parser;

pub struct Context {
    game: Tracked<String>,
    at: Tracked<usize>,
    data_dir: Option<std::path::PathBuf>,
    /// Games that were saved, and whose mail goes out once the answer is printed.
    unsent: Vec<Session>,
    /// Whether a wrong clock has been pointed out. Once is enough at a table.
    has_doubted_clock: bool,
    /// Whether the answer is for everyone to read.
    pub is_public: bool,
    /// The reader's part in a game that is hosted live. That game is then the only one.
    pub presence: Option<Arc<Presence>>,
    pub process: Arc<dyn Process>,
    pub clock: Clock,
    pub output: Output,
    pub user: User,
}

/// An option that every command accepts, but not every command has a use for.
struct Tracked<T> {
    value: Option<T>,
    was_read: Cell<bool>,
}

impl<T> Tracked<T> {
    fn new(value: Option<T>) -> Self {
        Self {
            value,
            was_read: Cell::new(false),
        }
    }

    fn read(&self) -> Option<&T> {
        self.was_read.set(true);
        self.value.as_ref()
    }

    fn was_ignored(&self) -> bool {
        self.value.is_some() && !self.was_read.get()
    }
}

impl Context {
    pub fn new(process: Arc<dyn Process>, options: Options) -> Self {
        let color = options.color.unwrap_or_default();
        let mut output = Output::new(process.clone(), options.json, color);
        let user = process.user();
        let is_watching = !options.json && process.is_terminal(Stream::Output);
        output.voice.language = options
            .lang
            .unwrap_or_else(|| language::of_reader(&*process, Some(&user), is_watching));
        output.voice.names_language = options.lang.is_some();
        output.voice.game = options.game.clone();
        output.voice.data_dir = options
            .data_dir
            .as_ref()
            .map(|path| path.to_string_lossy().into_owned());
        Self {
            game: Tracked::new(options.game),
            at: Tracked::new(options.at),
            data_dir: options.data_dir,
            unsent: Vec::new(),
            has_doubted_clock: false,
            is_public: options.public,
            presence: None,
            output,
            user,
            clock: Clock::of(&*process),
            process,
        }
    }

    pub fn language(&self) -> Language {
        self.output.voice.language
    }

    /// Reads what this command's user types.
    pub fn parser<'a>(&self, session: &'a Session) -> Parser<'a> {
        Parser::typed(session.record(), self.language())
    }

    /// The revision that `--at` insists on.
    pub fn at(&self) -> Option<usize> {
        self.at.read().copied()
    }

    /// Whose cards an answer for `seat` may show.
    pub fn viewer(&self, seat: Seat) -> Option<Seat> {
        (!self.is_public).then_some(seat)
    }

    /// Prints a command's last answer, sends its mail, and returns the exit status.
    pub fn finish(mut self, result: anyhow::Result<Response>) -> u8 {
        if result.is_ok() {
            self.warn_of_ignored_options();
        }
        let is_silent = matches!(result, Ok(Response::Silence(_)));
        let status = self.output.finish(result);
        self.send_unsent();
        if !is_silent {
            self.output.flush_warnings();
        }
        status
    }

    fn warn_of_ignored_options(&mut self) {
        if self.at.was_ignored() {
            self.output
                .warn("--at guards a change to a game, and has no effect here.");
        }
        if self.game.was_ignored() {
            self.output.warn("--game has no effect here.");
        }
    }

    pub fn now(&self) -> Result<Time> {
        self.clock.now()
    }

    pub fn console(&self) -> anyhow::Result<Console> {
        if self.process.has_keyboard() && self.process.is_terminal(Stream::Output) {
            return Console::terminal();
        }
        Ok(Console::Pipe(Lines::new(self.process.input())))
    }

    pub fn take_warnings(&mut self, session: &mut Session) {
        for warning in session.take_warnings() {
            self.output.warn(warning);
        }
        if let Some(warning) = self.clock_warning(session) {
            self.output.warn(Warning::for_all(warning));
        }
    }

    /// For a command that works all the same.
    pub fn warn_of_fork(&mut self, session: &Session) {
        if let Some(conflict) = session.conflict() {
            self.output.warn(conflict);
        }
    }

    pub fn clock_warning(&mut self, session: &Session) -> Option<String> {
        if self.has_doubted_clock {
            return None;
        }
        let warning = session.record().clock_warning(self.now().ok()?)?;
        self.has_doubted_clock = true;
        Some(warning)
    }
}
