//! The files beside a game: copies that a sync client made, and what a killed save left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::file::stem;
use super::{GameFile, MAX_FILE, codec};
use crate::problem::Result;
use crate::record::Record;
use crate::text::{self, read_at_most};

/// Some file systems keep times no finer than this.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);
const MOST_COPIES: usize = 100;

/// The files whose names start with a game's, as they were at one look. The names of copies differ
/// from client to client and from language to language, so only the start is trusted, and the content.
#[derive(Clone, Default)]
pub struct Siblings {
    /// When the folder last changed, if that was so long ago that any further change would show.
    folder_changed: Option<SystemTime>,
    files: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file's length, and when it last changed.
type Stamp = (u64, SystemTime);

/// Another file in the game's folder that holds a game of its series, or of its name.
#[derive(Clone)]
pub struct ConflictCopy {
    pub path: PathBuf,
    pub record: Record,
}

#[derive(Default)]
pub struct FoundCopies {
    pub copies: Vec<ConflictCopy>,
    /// Whether others were left for later, since all are held in memory together.
    pub has_more: bool,
}

fn stamp(path: &Path) -> Option<Stamp> {
    let found = fs::metadata(path).ok()?;
    Some((found.len(), found.modified().ok()?))
}

impl Siblings {
    /// Looks again, and says whether any of them came, went or changed. A folder that is as it was
    /// is not listed.
    pub fn update(&mut self, game: &GameFile) -> bool {
        // The backups are all copies of each other, and stay as they are.
        if game.is_backup() {
            return false;
        }
        let folder_changed = stamp(game.folder()).map(|(_, time)| time);
        let paths = if folder_changed.is_some() && folder_changed == self.folder_changed {
            self.files.iter().map(|(path, _)| path.clone()).collect()
        } else {
            let own_name = game
                .path()
                .file_name()
                .unwrap_or_default()
                .to_string_lossy();
            let stem = stem(game.path());
            game.files_beside(|name| name.starts_with(&stem) && name != own_name)
        };
        let age = |time: &SystemTime| time.elapsed().unwrap_or_else(|ahead| ahead.duration());
        self.folder_changed = folder_changed.filter(|time| age(time) > COARSEST_CLOCK);
        let files = paths
            .into_iter()
            .map(|path| (path.clone(), stamp(&path)))
            .collect();
        std::mem::replace(&mut self.files, files) != self.files
    }

    /// Whether a file has gone since the last look.
    fn has_lost_one(&self) -> bool {
        let has_gone =
            |(path, then): &(PathBuf, Option<Stamp>)| then.is_some() && stamp(path).is_none();
        self.files.iter().any(has_gone)
    }

    pub fn copies_of(&self, record: &Record) -> FoundCopies {
        let mut found = FoundCopies::default();
        let mut bytes = 0;
        for (path, stamp) in &self.files {
            let Some(record) = read_copy(path, record) else {
                continue;
            };
            bytes += stamp.map_or(0, |(length, _)| length);
            if found.copies.len() == MOST_COPIES || bytes > MAX_FILE as u64 {
                found.has_more = true;
                break;
            }
            found.copies.push(ConflictCopy {
                path: path.clone(),
                record,
            });
        }
        found
    }
}

fn read_copy(path: &Path, original: &Record) -> Option<Record> {
    // A link is another way to a game, and no copy of it.
    let found = fs::symlink_metadata(path).ok()?;
    if !found.is_file() || found.len() > MAX_FILE as u64 || !starts_like_json(path) {
        return None;
    }
    let bytes = GameFile::at(path).read().ok()?;
    let text = text::decode(&bytes)?;
    let name = serde_json::json!(original.name).to_string();
    if !text.contains(original.series_id()) && !text.contains(&name) {
        return None;
    }
    codec::decode(&bytes, "")
        .ok()
        .filter(|copy| is_copy(&stem(path), copy, original))
}

/// In any encoding.
fn starts_like_json(path: &Path) -> bool {
    let head = File::open(path)
        .and_then(|file| read_at_most(file, 64, 64))
        .unwrap_or_default();
    head.into_iter().find(u8::is_ascii_graphic) == Some(b'{')
}

/// Whether `copy`, in a file with this stem, was set aside in favour of `original`. An older game
/// of the same name under a plain name of its own was more likely kept by its owner.
pub(super) fn is_copy(stem: &str, copy: &Record, original: &Record) -> bool {
    let had_its_name = copy.name == original.name && copy.name != stem;
    copy.series_id() == original.series_id()
        || had_its_name && (is_conflict_name(stem) || copy.dealt_at() > original.dealt_at())
}

/// The names that Syncthing, Dropbox, Nextcloud and ownCloud give to a copy.
pub(super) fn is_conflict_name(stem: &str) -> bool {
    let in_brackets = stem
        .split_once('(')
        .map(|(_, rest)| rest.to_lowercase())
        .unwrap_or_default();
    stem.contains(".sync-conflict-")
        || stem.contains("_conflict-")
        || ["confli", "konfli"]
            .iter()
            .any(|word| in_brackets.contains(word))
}

/// A game's file and the copies beside it, as they were at one moment.
pub struct GameWithCopies {
    pub bytes: Vec<u8>,
    pub record: Record,
    pub siblings: Siblings,
    pub copies: FoundCopies,
}

impl GameFile {
    /// Takes no lock. A writer saves the game before it removes a copy that it has taken in. So the
    /// copies are listed before the game is read, and all is read again if one goes meanwhile.
    pub fn read_with_copies(&self, mut siblings: Siblings) -> Result<GameWithCopies> {
        loop {
            siblings.update(self);
            let bytes = self.read()?;
            let record = self.decode(&bytes)?;
            let copies = siblings.copies_of(&record);
            if !siblings.has_lost_one() {
                return Ok(GameWithCopies {
                    bytes,
                    record,
                    siblings,
                    copies,
                });
            }
        }
    }

    pub(super) fn files_beside(&self, wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| wanted(&entry.file_name().to_string_lossy()));
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// Call under the lock: no save of this game is then under way on this machine.
    pub(super) fn clear_temporary_files(&self) {
        let prefix = self.temporary_prefix();
        let is_ours = |name: &str| {
            let random = name
                .strip_prefix(&prefix)
                .and_then(|rest| rest.strip_suffix(".tmp"));
            // A dot in the random part would make it the file of another game, such as `NAME.old`.
            random.is_some_and(|random| !random.contains('.'))
        };
        for path in self.files_beside(is_ours) {
            let _ = fs::remove_file(path);
        }
    }
}
