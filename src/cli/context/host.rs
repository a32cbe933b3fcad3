//! The command line as the host of a table.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Context;
use crate::cli::commands::{games, stats};
use crate::hint::Warning;
use crate::language::{Language, text};
use crate::party::Presence;
use crate::problem::{Code, Result};
use crate::record::{Name, Time};
use crate::render::Voice;
use crate::session::Session;
use crate::setup::Plan;
use crate::store::User;
use crate::table::{Host, SavedGame};

impl Host for Context {
    fn now(&self) -> Result<Time> {
        self.clock.now()
    }

    fn clock_warning(&mut self, session: &Session) -> Option<String> {
        Self::clock_warning(self, session)
    }

    fn user_name(&self) -> Option<Name> {
        let login = ["USER", "USERNAME"]
            .into_iter()
            .find_map(|name| self.process.variable(name))?;
        let mut letters = login.to_str()?.chars();
        let name: String = letters.next()?.to_uppercase().chain(letters).collect();
        Name::new(&name).ok()
    }

    fn voice(&self) -> &Voice {
        &self.output.voice
    }

    fn set_language(&mut self, language: Language) {
        self.output.voice.language = language;
    }

    fn is_colored(&self) -> bool {
        self.output.is_colored()
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.output.flush_warnings();
        self.output.print(text)
    }

    fn warn(&mut self, warning: Warning) {
        self.output.warn(warning);
    }

    fn open_current_game(&mut self) -> Result<Session> {
        self.open()
    }

    fn open_game(&self, name: &str) -> Result<Session> {
        if self.presence.is_some() {
            return Err(
                Code::Usage.because(text!("table-is-hosting"), text!("table-is-hosting-hint"))
            );
        }
        self.open_file(self.file_for(name)?)
    }

    fn make_current(&mut self, session: &Session) {
        Self::make_current(self, session);
    }

    fn create_game(&mut self, plan: &Plan) -> Result<(Session, Option<PathBuf>)> {
        self.create(self.file()?, plan, false)
    }

    fn create_another_game(&mut self, plan: &Plan) -> Result<Session> {
        let mut file = self.file()?;
        if Session::check_vacant(&file).is_err() {
            file = self.data_dir()?.unused_file("game");
        }
        Ok(self.create(file, plan, false)?.0)
    }

    fn saved_games(&self) -> Result<Vec<SavedGame>> {
        games::saved(self)
    }

    fn statistics(&mut self) -> Result<String> {
        Ok(stats::text(&stats::gather(self)?, &self.output.voice))
    }

    fn user(&self) -> User {
        self.user.clone()
    }

    fn note_save(&mut self, session: &Session) {
        self.output.committed = true;
        self.note_mail(session);
    }

    fn send_letters(&mut self) {
        self.send_unsent();
    }

    fn presence(&self) -> Option<Arc<Presence>> {
        self.presence.clone()
    }
}
