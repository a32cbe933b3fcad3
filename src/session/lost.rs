//! Noticing that a game has lost what this user saved, and keeping that within reach.

use std::path::{Path, PathBuf};

use super::Session;
use crate::hint::{Suggestion, Target, Warning};
use crate::problem::Result;
use crate::record::{Ancestry, Record};
use crate::store::{GameFile, Lock};

impl Session {
    /// The game as this user last saved it, if the game now lacks any of that.
    fn last_saved_if_ahead(&self) -> Option<(GameFile, Record)> {
        let copy = self.user.last_saved(&self.file)?;
        let bytes = copy.read().ok().filter(|bytes| *bytes != self.bytes)?;
        let saved = copy.decode(&bytes).ok()?;
        let mut beside = self.copies.forks.iter().map(|fork| &fork.record);
        let is_there = self.record.has_all_of(&saved) || beside.any(|fork| fork.has_all_of(&saved));
        (!is_there).then_some((copy, saved))
    }

    /// How the game has come to lack something of `saved`. A rematch or a new game is no loss.
    fn loss_of(&self, saved: &Record) -> Option<&'static str> {
        if saved.series_id() != self.record.series_id() || self.record.is_refereed() {
            return None;
        }
        match self.record.ancestry(saved) {
            Ancestry::EarlierGame => None,
            Ancestry::Ahead | Ancestry::LaterGame => Some("gone back"),
            Ancestry::Forked { .. } => Some("changed its past"),
            Ancestry::Same | Ancestry::Behind => Some("lost some talk"),
        }
    }

    pub(super) fn notice_lost_moves(&mut self) {
        // This user may have moved between our reading the game and our reading their copy.
        let is_outdated = || self.file.read().is_ok_and(|bytes| bytes != self.bytes);
        self.lost = self.loss_warning().filter(|_| !is_outdated());
    }

    fn loss_warning(&self) -> Option<Warning> {
        let warning = |how: &str, revision: usize| {
            Warning::from(format!(
                "This game has {how} since you saved it at move {revision}: an older or different copy replaced it."
            ))
        };
        if let Some((copy, saved)) = self.last_saved_if_ahead()
            && let Some(how) = self.loss_of(&saved)
        {
            let warning = warning(how, saved.revision());
            return Some(warning.suggest("To bring yours back", self.restoring(copy.path())));
        }
        let revision = self.user.lost_revision(&self.file, &self.record)?;
        let has_gone_back = revision > self.record.revision();
        let how = if has_gone_back {
            "gone back"
        } else {
            "changed its past"
        };
        Some(warning(how, revision).suggest("Check the log", Suggestion::words("log")))
    }

    fn restoring(&self, copy: &Path) -> Suggestion {
        Suggestion::uno_for(Target::Named(self.file.reference()), "import")
            .args([&copy.to_string_lossy(), "--settle"])
    }

    /// Puts this user's copy in the backups, if it holds something that no other file does.
    pub(super) fn rescue_last_saved(&self, lock: &Lock) -> Result<Option<(PathBuf, Record)>> {
        let Some((_, saved)) = self.last_saved_if_ahead() else {
            return Ok(None);
        };
        let has_it = |path: &PathBuf| {
            let backup = GameFile::at(path).load();
            backup.is_ok_and(|backup| backup.has_all_of(&saved))
        };
        if self.file.backups().iter().any(has_it) {
            return Ok(None);
        }
        Ok(Some((self.file.back_up_record(lock, &saved)?, saved)))
    }

    /// Makes the game as it was just saved this user's copy.
    pub(super) fn renew_last_saved(&mut self, lock: &Lock) -> Result<()> {
        if let Some((backup, saved)) = self.rescue_last_saved(lock)?
            && self.loss_of(&saved).is_some()
        {
            let warning = Warning::from(
                "This game goes on without what you last saved of it, which is now in the backups.",
            );
            self.lost = Some(warning.suggest("To bring it back", self.restoring(&backup)));
        }
        self.user.forget_revision(&self.file, self.record.id());
        // A referee's game has one copy, and its mail server's user may have no home to write to.
        if self.record.is_refereed() || self.file.is_backup() {
            self.user.forget_last_saved(&self.file);
            return Ok(());
        }
        self.user.note_place(&self.file, &self.record);
        self.user.keep_last_saved(&self.file, &self.bytes)
    }
}
