//! What a user keeps about mail: which games travel by turn file, and the referee's mailbox.

use super::User;
#[cfg(feature = "mailbox")]
use crate::problem::{Code, Result};
use crate::record::Record;

impl User {
    /// The settings of the referee's mailbox, which may hold its password.
    pub fn mailbox(&self) -> Option<String> {
        self.read("mailbox")
    }

    /// Whether this user has had the game as a turn file, or made one of it.
    pub fn uses_turn_files(&self, record: &Record) -> bool {
        self.read(&format!("mailed-{}", record.series_id()))
            .is_some()
    }

    /// Whether this very game has been a turn file. Releases up to 1.1.0 noted only the series.
    pub fn has_turn_file_of(&self, record: &Record) -> bool {
        self.read(&format!("mailed-{}", record.series_id()))
            .is_some_and(|id| id.is_empty() || id == record.id())
    }

    /// It only words advice, so a failure is not worth a warning.
    pub fn note_turn_file(&self, record: &Record) {
        let _ = self.write(&format!("mailed-{}", record.series_id()), Some(record.id()));
    }
}

#[cfg(feature = "mailbox")]
impl User {
    pub fn set_mailbox(&self, settings: Option<&str>) -> Result<()> {
        self.write("mailbox", settings)
    }

    pub fn mailbox_log(&self) -> Option<String> {
        self.read("mailbox-log")
    }

    pub fn set_mailbox_log(&self, log: &str) -> Result<()> {
        self.write("mailbox-log", Some(log))
    }

    /// How far an account's inbox has been read for the games in one data directory.
    pub fn bookmark(&self, account: &str, data_dir: &super::DataDir) -> Option<String> {
        self.read(&super::user::data_dir_slot("inbox", account, data_dir))
    }

    pub fn set_bookmark(
        &self,
        account: &str,
        data_dir: &super::DataDir,
        bookmark: &str,
    ) -> Result<()> {
        self.write(
            &super::user::data_dir_slot("inbox", account, data_dir),
            Some(bookmark),
        )
    }

    /// Has polls take turns, so that replies are applied in order.
    pub fn lock_mailbox(&self) -> Result<super::Lock> {
        let longest_wait = std::time::Duration::from_secs(30);
        super::Lock::acquire(&self.folder()?.join("mailbox.lock"), longest_wait)?.ok_or_else(|| {
            Code::Busy.because(
                "Another poll is still reading the mailbox.",
                "Let it finish, and poll less often.",
            )
        })
    }
}
