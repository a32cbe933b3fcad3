//! The first save of a game. It never loses one that had the file before.

use std::path::PathBuf;

use super::Session;
use crate::hint::{Suggestion, Target};
use crate::problem::{Code, Result};
use crate::record::Record;
use crate::store::{GameFile, Lock, User};

impl Session {
    /// Saves a new game. One that it replaces goes to the backups, and the path there is returned;
    /// an unfinished or unreadable one is replaced only by `force`.
    pub fn create(
        file: GameFile,
        user: User,
        record: Record,
        force: bool,
    ) -> Result<(Self, Option<PathBuf>)> {
        file.prepare()?;
        let lock = file.lock()?;
        if !force {
            Self::check_vacant(&file)?;
        } else if file.exists() {
            // What cannot be read cannot be backed up.
            file.read()?;
        }
        let backup = if file.exists() {
            Some(file.back_up(&lock, file.path())?)
        } else {
            None
        };
        Ok((Self::first_save(file, user, record, &lock)?, backup))
    }

    /// Saves a game that is new here, unless its file has come to exist.
    pub(super) fn create_if_missing(
        file: &GameFile,
        user: &User,
        record: &Record,
    ) -> Result<Option<Self>> {
        file.prepare()?;
        let lock = file.lock()?;
        if file.exists() {
            return Ok(None);
        }
        Self::first_save(
            file.clone(),
            user.clone(),
            record.for_export(file.name()),
            &lock,
        )
        .map(Some)
    }

    fn first_save(file: GameFile, user: User, record: Record, lock: &Lock) -> Result<Self> {
        // The folder may be new, and then its real path is known only now.
        let mut session = Self::new(file.resolved(), user, record);
        session.save(lock)?;
        if let Err(problem) = session.renew_last_saved(lock) {
            session.warnings.push(problem.message.into());
        }
        session
            .warnings
            .extend(session.file.name_warning().map(Into::into));
        Ok(session)
    }

    /// Whether a new game may take this file without `--force`.
    pub fn check_vacant(file: &GameFile) -> Result<()> {
        let old = match file.load() {
            Err(problem) if problem.code == Code::NoGame => return Ok(()),
            loaded => loaded?,
        };
        let name = file.name();
        if !old.is_over() {
            return Err(Code::GameExists.because(
                format!("The game \"{name}\" is not finished."),
                "Give the new one another name with --game, or add --force to move the old one to the backups.",
            ));
        }
        if old.has_unsent_ending() {
            let send = Suggestion::uno_for(Target::Named(file.reference()), "referee send");
            return Err(Code::GameExists
                .saying(format!(
                    "The game \"{name}\" is over, but its last mail still waits."
                ))
                .suggest(
                    "Give the new one another name with --game, or send that mail first",
                    send,
                ));
        }
        Ok(())
    }
}
