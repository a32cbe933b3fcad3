//! Changing a game, and what follows a save: the computer players' moves, and mail.

use super::Context;
use crate::console::progress;
use crate::hint::{Suggestion, Warning};
use crate::language::text;
#[cfg(feature = "mailbox")]
use crate::mail::mailbox::{Mailbox, Smtp};
use crate::mail::{Sendmail, Transport};
use crate::problem::Result;
use crate::referee::{self};
use crate::render::Reader;
use crate::session::{Change, Performed, Session};
use crate::setup::Plan;
use crate::store::GameFile;

impl Context {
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
        let progress = progress::computer_moves(
            !self.output.json && self.presence.is_none(),
            self.language(),
        );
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

    /// The line to the user's mailbox, if letters go through one. All letters that it is given share a connection.
    pub fn mailbox_transport(&self) -> Result<Option<Box<dyn Transport>>> {
        #[cfg(feature = "mailbox")]
        if self.process.variable("UNO_SENDMAIL").is_none()
            && let Some(mailbox) = Mailbox::load(&self.user)?
        {
            return Ok(Some(Box::new(Smtp::new(
                mailbox,
                self.user.clone(),
                self.now()?,
            ))));
        }
        Ok(None)
    }

    pub fn send_mail(&self, session: &mut Session) -> Result<usize> {
        self.send_mail_by(self.mailbox_transport()?.as_deref(), session)
    }

    pub fn send_mail_by(
        &self,
        mailbox: Option<&dyn Transport>,
        session: &mut Session,
    ) -> Result<usize> {
        if let Some(transport) = self.process.transport().or(mailbox) {
            return referee::send_waiting(session, transport, self.now()?);
        }
        let program = self.process.variable("UNO_SENDMAIL");
        let folder = session.file().folder().to_owned();
        referee::send_waiting(session, &Sendmail::new(program, &folder), self.now()?)
    }

    /// Sends the mail that saves have caused. A slow mail server must not keep a player from seeing
    /// their move, so this comes after the printing.
    pub fn send_unsent(&mut self) {
        for mut session in std::mem::take(&mut self.unsent) {
            if let Err(problem) = self.send_mail(&mut session) {
                // The cause may name an address or a server, so a guest hears only that mail waits.
                if self.output.voice.reader == Reader::Remote {
                    self.output.warn(Warning::for_all(text!("mail-waits")));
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
