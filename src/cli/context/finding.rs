//! Which game a command means, and how the commands that we print reach it.

use super::Context;
use crate::cli::paths;
use crate::hint::{Hint, Suggestion, Target};
use crate::problem::{Code, Problem, Result};
use crate::session::Session;
use crate::store::{DataDir, GameFile};

impl Context {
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
        if let Some(file) = self
            .presence
            .as_ref()
            .and_then(|presence| presence.party.file())
        {
            return Ok(file);
        }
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
                "You have a game of that name elsewhere".into(),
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
}
