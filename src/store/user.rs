//! A user's state directory, and the small files in it. It is never beside a game, since a data
//! directory may be shared.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::data_dir::{platform_dirs, xdg};
use super::{DataDir, access, disk, io_problem};
use crate::platform::Platform;
use crate::problem::{Code, Result};
use crate::text::read_at_most;

/// The most bytes in one file of the state directory.
const MAX_STATE: usize = 4 << 20;

/// A user's state directory, if there is one. Without it, nothing is remembered.
#[derive(Clone, Debug)]
pub struct User(Option<PathBuf>);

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

pub(super) fn data_dir_slot(kind: &str, id: &str, data_dir: &DataDir) -> String {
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
