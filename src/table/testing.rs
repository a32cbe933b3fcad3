//! A host for tests, with a folder and a clock of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Host, SavedGame};
use crate::hint::Warning;
use crate::language::Language;
use crate::party::Presence;
use crate::problem::Result;
use crate::record::{Name, Record, Time};
use crate::render::{Reader, Voice, Width};
use crate::session::Session;
use crate::setup::Plan;
use crate::store::{GameFile, User};

pub struct TestHost {
    folder: PathBuf,
    voice: Voice,
    pub presence: Option<Arc<Presence>>,
}

impl TestHost {
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            presence: None,
            voice: Voice {
                reader: Reader::Prompt,
                width: Width::PAGE,
                ..Voice::default()
            },
        }
    }

    pub fn save(&self, record: Record) -> Result<(Session, Option<PathBuf>)> {
        Session::create(self.file("friday"), self.user(), record, false)
    }

    fn file(&self, name: &str) -> GameFile {
        GameFile::at(&self.folder.join(format!("{name}.json")))
    }
}

impl Host for TestHost {
    fn now(&self) -> Result<Time> {
        Ok(1)
    }

    fn clock_warning(&mut self, _: &Session) -> Option<String> {
        None
    }

    fn user_name(&self) -> Option<Name> {
        Name::new("Zoë").ok()
    }

    fn voice(&self) -> &Voice {
        &self.voice
    }

    fn set_language(&mut self, language: Language) {
        self.voice.language = language;
    }

    fn is_colored(&self) -> bool {
        true
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        panic!("the screen printed {text:?}");
    }

    fn warn(&mut self, warning: Warning) {
        panic!("the screen passed on {:?}", warning.message);
    }

    fn open_current_game(&mut self) -> Result<Session> {
        self.open_game("friday")
    }

    fn open_game(&self, name: &str) -> Result<Session> {
        Session::open(self.file(name), self.user())
    }

    fn make_current(&mut self, _: &Session) {}

    fn create_game(&mut self, plan: &Plan) -> Result<(Session, Option<PathBuf>)> {
        self.save(plan.start("friday", self.now()?)?)
    }

    fn create_another_game(&mut self, plan: &Plan) -> Result<Session> {
        Ok(self.create_game(plan)?.0)
    }

    fn saved_games(&self) -> Result<Vec<SavedGame>> {
        Ok(vec![SavedGame {
            name: "friday".to_owned(),
            summary: "The only one.".into(),
        }])
    }

    fn statistics(&mut self) -> Result<String> {
        Ok("No game is finished yet.".to_owned())
    }

    fn user(&self) -> User {
        User::at(&self.folder.join("state"))
    }

    fn note_save(&mut self, _: &Session) {}

    fn send_letters(&mut self) {}

    fn presence(&self) -> Option<Arc<Presence>> {
        self.presence.clone()
    }
}
