//! A user's own copy of each game, as they last saved it. A sync client can drop a copy without a
//! trace, and this one is out of its reach.

use std::io::Write;

use super::user::slot;
use super::{GameFile, User, access};
use crate::problem::Result;
use crate::record::Record;

fn name(game: &GameFile) -> String {
    slot("saved", "", game.path()) + ".json"
}

impl User {
    /// Where this user's copy of a game is, or would be.
    pub fn last_saved(&self, game: &GameFile) -> Option<GameFile> {
        let path = self.folder().ok()?.join(name(game));
        Some(GameFile::at_real_path(&path))
    }

    /// The copy is written over the last one, and not synced: replacing it would cost each move another
    /// write to the disk. One that a crash has torn fails its digest, and is passed over.
    pub fn keep_last_saved(&self, game: &GameFile, bytes: &[u8]) -> Result<()> {
        self.change(&name(game), |_, path| {
            let mut file = access::open_private(path)?;
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)
        })
    }

    pub fn forget_last_saved(&self, game: &GameFile) {
        let _ = self.write(&name(game), None);
    }

    /// Releases up to 1.1.0 kept only the revision and a digest of this user's last move. Returns that
    /// revision, if the game no longer holds the moves up to it.
    pub fn lost_revision(&self, file: &GameFile, record: &Record) -> Option<usize> {
        let mark = self.read(&slot("seen", record.id(), file.path()))?;
        let (revision, digest) = mark.split_once(' ')?;
        let revision = revision.parse().ok()?;
        (record.history().digest(revision) != digest).then_some(revision)
    }

    pub fn forget_revision(&self, file: &GameFile, id: &str) {
        let _ = self.write(&slot("seen", id, file.path()), None);
    }
}
