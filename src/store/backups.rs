//! The folder beside a game in which nothing that was replaced or deleted is lost.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::access::{self, Access};
use super::file::{BACKUPS, stem};
use super::{GameFile, Lock, codec, disk};
use crate::problem::Result;
use crate::record::Record;

impl GameFile {
    /// The backups of games that had this file, newest first.
    pub fn backups(&self) -> Vec<PathBuf> {
        let prefix = format!("{}-", stem(self.path()));
        let is_ours = |path: &PathBuf| {
            stem(path)
                .strip_prefix(&prefix)
                .is_some_and(|stamp| stamp.len() == "20260105-100000-abcd".len())
        };
        let entries = fs::read_dir(self.folder().join(BACKUPS))
            .into_iter()
            .flatten();
        let paths = entries.flatten().map(|entry| entry.path());
        let mut backups: Vec<_> = paths.filter(is_ours).collect();
        backups.sort_by_cached_key(|path| {
            Reverse(path.metadata().and_then(|found| found.modified()).ok())
        });
        backups
    }

    pub fn newest_backup(&self) -> Option<PathBuf> {
        self.backups().into_iter().next()
    }

    /// Moves a file beside the game to its backups.
    pub fn put_away(&self, lock: &Lock, file: &Path) -> Result<PathBuf> {
        let backup = self.back_up(lock, file)?;
        disk::remove(file).map_err(|error| self.cannot("delete", &error))?;
        Ok(backup)
    }

    /// Keeps `content` in the backups folder, as open as `like` is, and returns where.
    fn keep(&self, content: &mut impl Read, like: &Path) -> io::Result<PathBuf> {
        let backups = self.folder().join(BACKUPS);
        let like = fs::metadata(like)?;
        access::create_subdir(&backups, &fs::metadata(self.folder())?)?;
        let temporary = self.write_temporary(content, Access::Like(&like))?;
        let path = self.unused_backup(&backups);
        disk::put_in_place(temporary, &path)?;
        disk::sync_folder(&backups)?;
        disk::sync_folder(self.folder())?;
        Ok(path)
    }

    /// The game's lock keeps this machine from taking the name meanwhile, and the random part keeps
    /// two machines that share the folder from picking one name.
    fn unused_backup(&self, backups: &Path) -> PathBuf {
        let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let stem = stem(self.path());
        loop {
            let random = rand::random::<u16>();
            let path = backups.join(format!("{stem}-{stamp}-{random:04x}.json"));
            if !path.exists() {
                return path;
            }
        }
    }

    /// Copies a file, whatever it holds, to this game's backups.
    pub fn back_up(&self, _: &Lock, file: &Path) -> Result<PathBuf> {
        disk::patiently(|| File::open(file))
            .and_then(|mut content| self.keep(&mut content, file))
            .map_err(|error| self.cannot("back up", &error))
    }

    /// Writes a copy of the game that never had a file here to its backups.
    pub fn back_up_record(&self, _: &Lock, record: &Record) -> Result<PathBuf> {
        self.keep(&mut codec::encode(record)?.as_slice(), self.path())
            .map_err(|error| self.cannot("back up", &error))
    }

    /// Removes the game, which has a backup by now.
    pub fn remove(&self, _: &Lock) -> Result<()> {
        disk::remove(self.path()).map_err(|error| self.cannot("delete", &error))?;
        if self.entrance.is_symlink() {
            let _ = fs::remove_file(&self.entrance);
        }
        Ok(())
    }
}
