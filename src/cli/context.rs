//! What every command starts from: the options, the environment, the clock, and the way to a game.

use std::cell::Cell;
use std::sync::Arc;

use super::args::Options;
use super::clock::Clock;
use super::output::Output;
use super::paths;
use super::process::{Process, Stream};
use crate::console::{Console, Lines, progress};
use crate::game::Seat;
use crate::hint::{Hint, Suggestion, Target, Warning};
use crate::mail::Sendmail;
#[cfg(feature = "mailbox")]
use crate::mail::mailbox::{Mailbox, Smtp};
use crate::problem::{Code, Problem, Result};
use crate::record::Time;
use crate::referee::{self};
use crate::render::Reader;
use crate::session::{Change, Performed, Session};
use crate::setup::Plan;
use crate::store::{DataDir, GameFile, User};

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
            output,
            user: process.user(),
            clock: Clock::of(&*process),
            process,
        }
    }

    /// The revision that `--at` insists on.
    pub fn at(&self) -> Option<usize> {
        self.at.read().copied()
    }

    /// Whose cards an answer for `seat` may show.
    pub fn viewer(&self, seat: Seat) -> Option<Seat> {
        (!self.is_public).then_some(seat)
    }

    pub fn warn_of_ignored_options(&mut self) {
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

    pub fn data_dir(&self) -> Result<DataDir> {
        match (&self.data_dir, self.process.variable("UNO_DATA_DIR")) {
            (None, Some(path)) => DataDir::new(Some(&paths::expand(path.into())?)),
            (given, _) => DataDir::new(given.as_deref()),
        }
    }

    /// The file for a name or a path. A path needs no data directory, and so no home.
    pub fn file_for(&self, game: &str) -> Result<GameFile> {
        let game = paths::expand_game(game.to_owned())?;
        if DataDir::is_path(&game) {
            Ok(GameFile::at(game.as_ref()))
        } else {
            self.data_dir()?.file(&game)
        }
    }

    fn file_from_environment(&self) -> Result<Option<GameFile>> {
        let Some(game) = self.process.variable("UNO_GAME") else {
            return Ok(None);
        };
        let game = game.to_str().ok_or_else(|| {
            Code::Usage.because(
                "UNO_GAME is not valid UTF-8.",
                "Unset it, or rename the game.",
            )
        })?;
        self.file_for(game).map(Some)
    }

    /// The game that `--game` or `UNO_GAME` names.
    pub fn named_file(&self) -> Result<Option<GameFile>> {
        match self.game.read() {
            Some(game) => self.file_for(game).map(Some),
            None => self.file_from_environment(),
        }
    }

    /// The game that a command without `--game` reaches.
    pub fn implied_file(&self) -> Result<GameFile> {
        match self.file_from_environment()? {
            Some(file) => Ok(file),
            None => self.user.current(&self.data_dir()?),
        }
    }

    pub fn file(&self) -> Result<GameFile> {
        match self.game.read() {
            Some(game) => self.file_for(game),
            None => self.implied_file(),
        }
    }

    pub fn open(&mut self) -> Result<Session> {
        let mut session = self.open_file(self.file()?)?;
        self.nudge_computers(&mut session);
        let voice = &mut self.output.voice;
        voice.game_is_implied = self.game.value.is_none();
        voice.game.get_or_insert_with(|| session.file().reference());
        self.address(&session);
        self.take_warnings(&mut session);
        for oddity in session.oddities() {
            self.output.warn(oddity.clone());
        }
        Ok(session)
    }

    pub fn open_file(&self, file: GameFile) -> Result<Session> {
        Session::open(file.clone(), self.user.clone())
            .map_err(|problem| self.point_elsewhere(problem, &file))
    }

    /// Tells someone who named a game that is not here where they have one of that name.
    pub fn point_elsewhere(&self, mut problem: Problem, wanted: &GameFile) -> Problem {
        if problem.code != Code::NoGame {
            return problem;
        }
        let files = self.user.places().into_iter().map(|place| place.file());
        let mut namesakes: Vec<_> = files
            .filter(|file| file.name() == wanted.name() && file.exists())
            .map(|file| file.reference())
            .collect();
        namesakes.sort_unstable();
        namesakes.dedup();
        let hints = namesakes.into_iter().map(|path| {
            Hint::Command(
                "You have a game of that name elsewhere".to_owned(),
                Suggestion::uno_for(Target::Named(path), "status"),
            )
        });
        problem.hints.splice(..0, hints);
        problem
    }

    /// Has the commands that we print reach this game, which was not opened through the options.
    pub fn focus_on(&mut self, session: &Session) {
        let is_this =
            |file: Result<GameFile>| file.is_ok_and(|file| file.path() == session.file().path());
        // Whoever names their game may be switching between several.
        let given = self
            .game
            .value
            .clone()
            .filter(|game| is_this(self.file_for(game)));
        self.output.voice.game_is_implied = given.is_none() && is_this(self.implied_file());
        self.output.voice.game = Some(given.unwrap_or_else(|| session.file().reference()));
        self.address(session);
    }

    /// Has the commands that we print suit who this user is in the game, and remembers where it
    /// lives if they are anyone.
    pub fn address(&mut self, session: &Session) {
        let login = session.logged_in();
        if session.own_seat().is_some() {
            self.user.note_place(session.file(), session.record());
        }
        let voice = &mut self.output.voice;
        voice.player = session
            .admitted_seat()
            .map(|seat| session.record().roster().name(seat).slug());
        voice.uses_turn_files = login.is_some() && self.user.uses_turn_files(session.record());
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

    /// Makes a game this user's current one. The game is safe by now, so a failure is a warning.
    pub fn make_current(&mut self, session: &Session) {
        let made = self
            .data_dir()
            .and_then(|data_dir| self.user.set_current(&data_dir, Some(session.file())));
        if let Err(problem) = made {
            self.output
                .warn(format!("{} Name this game with -g.", problem.message));
        }
        self.focus_on(session);
    }

    pub fn send_mail(&self, session: &mut Session) -> Result<usize> {
        if let Some(transport) = self.process.transport() {
            return referee::send_waiting(session, transport, self.now()?);
        }
        let program = self.process.variable("UNO_SENDMAIL");
        #[cfg(feature = "mailbox")]
        if program.is_none()
            && let Some(mailbox) = Mailbox::load(&self.user)?
        {
            return referee::send_waiting(session, &Smtp::new(mailbox), self.now()?);
        }
        let folder = session.file().folder().to_owned();
        referee::send_waiting(session, &Sendmail::new(program, &folder), self.now()?)
    }

    /// Deals a game, and makes it the current one. Says where a game that was in its place has gone.
    pub fn create(
        &mut self,
        file: GameFile,
        plan: &Plan,
        force: bool,
    ) -> Result<(Session, Option<std::path::PathBuf>)> {
        let record = plan.start(file.name(), self.now()?)?;
        let (mut session, backup) = Session::create(file, self.user.clone(), record, force)?;
        self.make_current(&session);
        self.after_save(&mut session);
        Ok((session, backup))
    }

    /// Makes the change that a command line asks for.
    pub fn perform(&mut self, session: &mut Session, change: Change<'_>) -> Result<Performed> {
        session.at = self.at();
        let performed = session.perform(change, self.now()?)?;
        if performed.has_moved {
            self.play_out(session);
        }
        self.after_save(session);
        Ok(performed)
    }

    /// Lets computer players who have stopped go on for a moment. The command that set them going may
    /// have been killed. Whoever only looks may have no right to save, so a failure is passed over.
    pub fn nudge_computers(&mut self, session: &mut Session) {
        if session.waits_for_computers()
            && self
                .now()
                .and_then(|now| session.let_computers_play(now))
                .is_ok()
        {
            self.note_mail(session);
        }
    }

    /// Lets the computer players go on until a person is to move, however long that takes.
    pub fn play_out(&mut self, session: &mut Session) {
        if !session.waits_for_computers() {
            return;
        }
        let progress = progress::computer_moves(!self.output.json);
        let first = session.record().revision();
        while session.waits_for_computers() {
            if let Err(problem) = self.now().and_then(|now| session.let_computers_play(now)) {
                return self.output.warn(problem);
            }
            progress.set_position(session.record().revision().saturating_sub(first) as u64);
        }
    }

    /// Follows up on a save: passes on any warnings, and notes that mail may be due.
    pub fn after_save(&mut self, session: &mut Session) {
        self.output.committed = true;
        self.take_warnings(session);
        self.note_mail(session);
    }

    pub fn note_mail(&mut self, session: &Session) {
        if session.record().is_refereed() {
            self.unsent.push(session.clone());
        }
    }

    /// Sends the mail that saves have caused. A slow mail server must not keep a player from seeing
    /// their move, so this comes after the printing.
    pub fn send_unsent(&mut self) {
        for mut session in std::mem::take(&mut self.unsent) {
            if let Err(problem) = self.send_mail(&mut session) {
                // The cause may name an address or a server, so a guest hears only that mail waits.
                if self.output.voice.reader == Reader::Remote {
                    self.output
                        .warn(Warning::for_all("Some mail could not be sent, and waits."));
                }
                let problem = problem
                    .without_hints()
                    .suggest("To try again, and see why", Suggestion::uno("referee send"));
                self.output
                    .warn(problem.in_game(&session.file().reference()));
            }
        }
    }
}
