//! What belongs to one user: the current game, logins, a copy of each game, which travel by
//! mail, and the referee's mailbox. It is never kept beside a game, since a data directory may be shared.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::data_dir::{platform_dirs, xdg};
use super::{DataDir, GameFile, access, disk, io_problem};
use crate::game::Seat;
use crate::platform::Platform;
use crate::problem::{Code, Result};
use crate::record::{Key, Record};
use crate::text::{name_key, read_at_most};

/// The most bytes in one file of the state directory.
const MAX_STATE: usize = 4 << 20;

/// A user's state directory, if there is one. Without it, nothing is remembered.
#[derive(Clone, Debug)]
pub struct User(Option<PathBuf>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Login {
    /// Releases up to 1.1.0 wrote and read only this. It can be someone else's in another copy.
    pub seat: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub key: Option<Key>,
}

impl Login {
    /// The seat that this login has among these people, if any.
    pub fn seat_among<'a>(
        &self,
        mut people: impl Iterator<Item = (Seat, &'a str)>,
    ) -> Option<Seat> {
        let (seat, _) = people.find(|&(seat, name)| match &self.name {
            Some(own) => name_key(own) == name_key(name),
            None => seat.index() == self.seat,
        })?;
        Some(seat)
    }
}

/// A file name that stands for some text and a path.
pub(super) fn slot(kind: &str, id: &str, path: &Path) -> String {
    let hash = blake3::Hasher::new()
        .update(id.as_bytes())
        .update(path.as_os_str().as_encoded_bytes())
        .finalize();
    format!("{kind}-{}", &hash.to_hex()[..32])
}

/// One that is past the limit is cut there, and so is found to be damaged.
pub(super) fn read_state(path: &Path) -> Option<String> {
    let bytes = read_at_most(File::open(path).ok()?, MAX_STATE, 0).ok()?;
    String::from_utf8(bytes).ok()
}

fn current_slot(data_dir: &DataDir) -> String {
    data_dir_slot("current", "", data_dir)
}

fn data_dir_slot(kind: &str, id: &str, data_dir: &DataDir) -> String {
    slot(
        kind,
        id,
        &fs::canonicalize(data_dir.path()).unwrap_or_else(|_| data_dir.path().to_owned()),
    )
}

/// The state directory on a platform that names none.
fn state_apart(platform: Platform, local_data: &Path) -> PathBuf {
    let inside = local_data.join("state");
    // On macOS that is among the games, where sharing them would share every login. It is where
    // 1.0.0 kept them, though, so one that is there stays in use.
    if platform == Platform::MacOs && !inside.exists() {
        return local_data.with_file_name("uno-state");
    }
    inside
}

impl User {
    pub fn from_environment() -> Self {
        let platform = || {
            let dirs = platform_dirs()?;
            Some(match dirs.state_dir() {
                Some(own) => own.to_owned(),
                None => state_apart(Platform::HERE, dirs.data_local_dir()),
            })
        };
        Self(xdg("XDG_STATE_HOME").or_else(platform))
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(Some(path.to_owned()))
    }

    pub(super) fn subfolder(&self, name: &str) -> Self {
        Self(self.0.as_ref().map(|folder| folder.join(name)))
    }

    pub(super) fn folder(&self) -> Result<&Path> {
        self.0.as_deref().ok_or_else(|| {
            Code::Io.because(
                "There is no home directory to remember that in.",
                "Set HOME or XDG_STATE_HOME.",
            )
        })
    }

    pub(super) fn read(&self, slot: &str) -> Option<String> {
        read_state(&self.0.as_ref()?.join(slot))
    }

    /// Changes a file in the state directory, which is made if that is what is missing.
    pub(super) fn change(
        &self,
        slot: &str,
        change: impl Fn(&Path, &Path) -> io::Result<()>,
    ) -> Result<()> {
        let folder = self.folder()?;
        let path = folder.join(slot);
        let changed = match change(folder, &path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                access::create_private_dir(folder).and_then(|()| change(folder, &path))
            }
            changed => changed,
        };
        changed.map_err(|error| io_problem("keep your settings in", folder, &error))
    }

    /// Replaces a file whole, or removes it.
    pub(super) fn write(&self, slot: &str, content: Option<&str>) -> Result<()> {
        match content {
            None if !self.folder().is_ok_and(|folder| folder.join(slot).exists()) => Ok(()),
            None => self.change(slot, |_, path| disk::remove(path)),
            Some(content) => self.change(slot, |folder, path| {
                let mut temporary =
                    tempfile::Builder::new().make_in(folder, access::create_private)?;
                temporary.write_all(content.as_bytes())?;
                disk::put_in_place(temporary, path)
            }),
        }
    }

    /// The game that this user last made, imported or switched to, or else `default`.
    pub fn current(&self, data_dir: &DataDir) -> Result<GameFile> {
        data_dir.file(
            self.read(&current_slot(data_dir))
                .as_deref()
                .filter(|game| !game.is_empty())
                .unwrap_or("default"),
        )
    }

    pub fn set_current(&self, data_dir: &DataDir, file: Option<&GameFile>) -> Result<()> {
        let game = file.map(|file| match data_dir.file(file.name()) {
            Ok(named) if named.path() == file.path() => file.name().into(),
            _ => file.path().to_string_lossy(),
        });
        self.write(
            &current_slot(data_dir),
            game.as_deref().filter(|&game| game != "default"),
        )
    }

    pub fn login(&self, record: &Record) -> Option<Login> {
        self.login_to(record.series_id())
    }

    pub fn login_to(&self, series: &str) -> Option<Login> {
        serde_json::from_str(&self.read(&format!("login-{series}"))?).ok()
    }

    pub fn set_login(&self, record: &Record, login: Option<&Login>) -> Result<()> {
        self.write(
            &format!("login-{}", record.series_id()),
            login
                .map(|login| serde_json::json!(login).to_string())
                .as_deref(),
        )
    }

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

    /// How far an account's inbox has been read for the games in one data directory.
    pub fn bookmark(&self, account: &str, data_dir: &DataDir) -> Option<String> {
        self.read(&data_dir_slot("inbox", account, data_dir))
    }

    pub fn set_bookmark(&self, account: &str, data_dir: &DataDir, bookmark: &str) -> Result<()> {
        self.write(&data_dir_slot("inbox", account, data_dir), Some(bookmark))
    }

    /// Has polls take turns, so that replies are applied in order.
    pub fn lock_mailbox(&self) -> Result<super::Lock> {
        let patience = std::time::Duration::from_secs(30);
        super::Lock::acquire(&self.folder()?.join("mailbox.lock"), patience)?.ok_or_else(|| {
            Code::Busy.because(
                "Another poll is still reading the mailbox.",
                "Let it finish, and poll less often.",
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_new_logins_are_kept_outside_the_games_and_old_ones_are_found() {
        let home = tempfile::tempdir().unwrap();
        let data = home.path().join("uno");
        let inside = data.join("state");
        assert_eq!(state_apart(Platform::Windows, &data), inside);
        assert_eq!(
            state_apart(Platform::MacOs, &data),
            home.path().join("uno-state")
        );
        fs::create_dir_all(&inside).unwrap();
        assert_eq!(state_apart(Platform::MacOs, &data), inside);
    }
}
