//! Moving a game to the backups, with every copy of it.

use std::path::PathBuf;

use super::Session;
use crate::problem::Result;
use crate::store::{GameFile, User};

impl Session {
    /// Returns the backup that holds the game as commands have shown it.
    pub fn delete(file: &GameFile, user: &User) -> Result<PathBuf> {
        file.read()?;
        let lock = file.lock()?;
        let Ok(session) = Self::open(file.clone(), user.clone()) else {
            let backup = file.back_up(&lock, file.path())?;
            return file.remove(&lock).map(|()| backup);
        };
        // What is remembered of a game is cleared through its place.
        user.note_place(file, &session.record);

        let copies = &session.copies;
        let forks = copies.forks.iter().map(|fork| &fork.path);
        let beside: Vec<_> = forks
            .chain(&copies.taken_in)
            .chain(&copies.outdated)
            .collect();
        // Nothing is removed before all is backed up. The newest backup is the one offered for a restore.
        for path in &beside {
            file.back_up(&lock, path)?;
        }
        if copies.file_is_superseded {
            file.back_up(&lock, file.path())?;
        }
        session.rescue_last_saved(&lock)?;
        let backup = if copies.taken_in.is_empty() {
            file.back_up(&lock, file.path())?
        } else {
            file.back_up_record(&lock, &session.record)?
        };
        for path in beside {
            GameFile::at(path).remove(&lock)?;
        }
        file.remove(&lock)?;
        user.forget_last_saved(file);
        Ok(backup)
    }
}
