//! Who may use the files that we make. No umask has a say in it.

#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

/// Whom a file is to be open to.
#[derive(Clone, Copy)]
#[cfg_attr(
    not(unix),
    expect(dead_code, reason = "a file is as open as its folder there")
)]
pub enum Access<'a> {
    /// The same users as this file, which it replaces.
    Like(&'a std::fs::Metadata),
    /// Those who share this folder.
    AsFolder(&'a std::fs::Metadata),
    /// The owner of the file that it replaces, and nobody else.
    Private(&'a std::fs::Metadata),
    /// Everyone who can reach it. For lock files, which are empty.
    Anyone,
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, DirBuilder, File, Metadata, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
    use std::path::Path;

    use super::Access;

    const STICKY: u32 = 0o1000;

    /// Does what it can: some file systems have no owners or modes, and a game works there too.
    pub fn grant(file: &File, access: Access<'_>) {
        let mode = match access {
            Access::Like(old) => {
                keep_owner(file, old);
                old.mode() & 0o7777
            }
            Access::Private(old) => {
                keep_owner(file, old);
                0o600
            }
            Access::AsFolder(folder) => {
                let shared_with_all = folder.mode() & (STICKY | 0o002) == 0o002;
                let in_group = fchown(file, None, Some(folder.gid())).is_ok();
                let mut mode = 0o600;
                if in_group || shared_with_all {
                    mode |= folder.mode() & 0o060;
                }
                if shared_with_all {
                    mode |= 0o006;
                }
                mode
            }
            Access::Anyone => 0o666,
        };
        let _ = file.set_permissions(Permissions::from_mode(mode));
    }

    /// Only root can keep the user; any member can keep the group.
    fn keep_owner(file: &File, old: &Metadata) {
        if fchown(file, Some(old.uid()), Some(old.gid())).is_err() {
            let _ = fchown(file, None, Some(old.gid()));
        }
    }

    /// Makes a new file that nobody else can open before it is granted to them.
    pub fn create_private(path: &Path) -> io::Result<File> {
        File::options()
            .write(true)
            .create_new(true)
            .mode(0o600)
            .open(path)
    }

    /// Opens a file to write over it. One that is new is for this user alone.
    pub fn open_private(path: &Path) -> io::Result<File> {
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .mode(0o600)
            .open(path)
    }

    /// Makes a folder, and those above it, for this user alone.
    pub fn create_private_dir(path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    /// Makes a folder that is open to the same users as the one around it.
    pub fn create_subdir(path: &Path, parent: &Metadata) -> io::Result<()> {
        match fs::create_dir(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            Err(error) => Err(error),
            Ok(()) => {
                grant(&File::open(path)?, Access::Like(parent));
                Ok(())
            }
        }
    }

    /// In a sticky folder only a file's owner may replace it.
    pub fn is_sticky(folder: &Path) -> bool {
        fs::metadata(folder).is_ok_and(|folder| folder.mode() & STICKY != 0)
    }

    pub fn is_shared(path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|found| found.mode() & 0o022 != 0)
    }
}

#[cfg(not(unix))]
mod portable {
    use std::fs::{self, File, Metadata};
    use std::io;
    use std::path::Path;

    pub fn grant(_: &File, _: super::Access<'_>) {}

    pub fn create_private(path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    pub fn open_private(path: &Path) -> io::Result<File> {
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
    }

    pub fn create_private_dir(path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn create_subdir(path: &Path, _: &Metadata) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn is_sticky(_: &Path) -> bool {
        false
    }

    pub fn is_shared(_: &Path) -> bool {
        false
    }
}
