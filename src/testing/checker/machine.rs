//! One user's home, clock and streams, and the commands that run there.

use std::ffi::OsString;
use std::io::{self, BufRead, Cursor};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::feed::Feed;
use super::losses::Contribution;
use crate::cli;
use crate::cli::process::{Process, Stream};
use crate::mail::Transport;
use crate::record::{Address, Record, Time};
use crate::session::Session;
use crate::store::{GameFile, User};

pub struct Machine {
    pub name: char,
    pub home: PathBuf,
    /// The game's file.
    pub path: PathBuf,
    /// How far this clock is ahead.
    pub skew: Time,
    /// Whom this user last logged in as.
    pub login: Option<String>,
    pub feed: Option<Feed>,
    pub contributions: Vec<Contribution>,
}

impl Machine {
    pub fn user(&self) -> User {
        User::at(&self.home.join("state"))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap()
    }

    pub fn session(&self) -> Session {
        let opened = Session::open(GameFile::at(&self.path), self.user());
        opened.unwrap_or_else(|problem| panic!("{problem}"))
    }

    /// The game as commands show it here.
    pub fn record(&self) -> Record {
        self.session().record().clone()
    }

    pub fn run(&self, command: &Command, now: Time) -> Answer {
        let now = jiff::Timestamp::from_millisecond(now + self.skew).unwrap();
        let mut variables = vec![
            ("UNO_NOW", now.to_string().into()),
            ("UNO_DATA_DIR", self.home.join("games").into()),
        ];
        let over_ssh = command.over_ssh.iter();
        variables.extend(over_ssh.map(|words| ("SSH_ORIGINAL_COMMAND", words.into())));
        let process = Arc::new(Simulated {
            variables,
            user: self.user(),
            input: command.input.clone(),
            answer: Mutex::default(),
        });
        let arguments = ["uno".to_owned()].into_iter().chain(command.words.clone());
        let status = cli::run(process.clone(), arguments.map(OsString::from).collect());
        let mut answer = std::mem::take(&mut *process.answer.lock().unwrap());
        answer.status = status;
        answer.json = serde_json::from_str(&answer.output).unwrap_or_default();
        // Each seat's letter is sent by a thread of its own.
        answer.letters.sort();
        answer
    }
}

#[derive(Clone, Default)]
pub struct Command {
    pub words: Vec<String>,
    pub input: String,
    pub over_ssh: Option<String>,
    /// Whose hand its answer may show.
    pub reader: Option<String>,
}

impl Command {
    pub fn new(line: &str) -> Self {
        Self {
            words: shlex::split(line).unwrap(),
            ..Self::default()
        }
    }

    pub fn arg(mut self, word: impl AsRef<Path>) -> Self {
        self.words.push(word.as_ref().to_str().unwrap().to_owned());
        self
    }

    pub fn input(self, input: impl Into<String>) -> Self {
        Self {
            input: input.into(),
            ..self
        }
    }

    pub fn read_by(self, reader: Option<String>) -> Self {
        Self { reader, ..self }
    }

    pub fn line(&self) -> String {
        let words = shlex::try_join(self.words.iter().map(String::as_str)).unwrap();
        match &self.over_ssh {
            Some(typed) => format!("SSH_ORIGINAL_COMMAND={typed:?} uno {words}"),
            None => format!("uno {words}"),
        }
    }
}

#[derive(Default)]
pub struct Answer {
    pub status: u8,
    pub output: String,
    pub errors: String,
    pub json: Value,
    /// Each with the name of the player that it is for.
    pub letters: Vec<(String, String)>,
}

impl Answer {
    pub fn is_ok(&self) -> bool {
        self.status == 0
    }
}

struct Simulated {
    variables: Vec<(&'static str, OsString)>,
    user: User,
    input: String,
    answer: Mutex<Answer>,
}

impl Process for Simulated {
    fn variable(&self, name: &str) -> Option<OsString> {
        let found = self.variables.iter().find(|(key, _)| *key == name);
        found.map(|(_, value)| value.clone())
    }

    fn user(&self) -> User {
        self.user.clone()
    }

    fn input(&self) -> Box<dyn BufRead> {
        Box::new(Cursor::new(self.input.clone()))
    }

    fn write(&self, stream: Stream, text: &str) -> io::Result<()> {
        let mut answer = self.answer.lock().unwrap();
        match stream {
            Stream::Output => answer.output += text,
            Stream::Errors => answer.errors += text,
        }
        Ok(())
    }

    fn transport(&self) -> Option<&dyn Transport> {
        Some(self)
    }
}

impl Transport for Simulated {
    fn send(&self, _: &Address, to: &Address, letter: &[u8]) -> io::Result<()> {
        let name = to.as_str().replace("@example.org", "");
        let letter = String::from_utf8(letter.to_vec()).unwrap();
        self.answer.lock().unwrap().letters.push((name, letter));
        Ok(())
    }
}
