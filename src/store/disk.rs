//! Steps on files that need more than the obvious call, on some platform or file system.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::platform::Platform;

/// With the pause doubled each time, these take about two seconds.
const RETRIES: u32 = 10;
const FIRST_PAUSE: Duration = Duration::from_millis(2);

/// Gets a file or a folder onto the disk, as far as its file system can be asked to.
#[cfg(unix)]
pub fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` is F_FULLFSYNC, and SMB shares take only the plain fsync.
    let synced = match file.sync_all() {
        Err(error) if is_not_offered(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    match synced {
        Err(error) if is_not_offered(&error) => Ok(()),
        synced => synced,
    }
}

/// Whether a file system has no such sync, as opposed to having failed at it.
#[cfg(unix)]
fn is_not_offered(error: &io::Error) -> bool {
    use rustix::io::Errno;

    // `ErrorKind::Unsupported` misses the first, which on macOS differs from the second.
    let refusals = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ];
    Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
}

#[cfg(not(unix))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Makes a rename in the folder durable. Windows cannot open a folder as a file.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if Platform::HERE == Platform::Windows {
        return Ok(());
    }
    sync(&File::open(folder)?)
}

/// Puts a temporary file in the place of `path`, or else removes it.
///
/// On Windows, tempfile's `persist` fails while anyone reads the old file, and `fs::rename` does
/// not. Its `persist_noclobber` needs a kind of rename that macOS lacks on SMB shares.
pub fn put_in_place(temporary: NamedTempFile, path: &Path) -> io::Result<()> {
    // Closed first, since a share may refuse to rename a file that is open.
    let mut temporary = temporary.into_temp_path();
    patiently(|| fs::rename(&temporary, path))?;
    temporary.disable_cleanup(true);
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Takes a step again for as long as a virus scanner or a sync client is likely to hold its file.
pub fn patiently<T>(step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(Platform::HERE, thread::sleep, step)
}

fn retry<T>(
    platform: Platform,
    mut wait: impl FnMut(Duration),
    mut step: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for retries in 0..RETRIES {
        match step() {
            Err(error) if may_be_held(platform, &error) => wait(FIRST_PAUSE * (1 << retries)),
            outcome => return outcome,
        }
    }
    step()
}

/// Whether the cause may be that another program has the file open, which only Windows minds.
pub fn may_be_held(platform: Platform, error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    platform == Platform::Windows
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
        )
}

/// The path past any symlink, as people write it. Windows answers with `\\?\` in front, which git
/// and cmd do not take. The crate `dunce` would leave it before a network share.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    let Some(usual) = real.to_str().and_then(without_verbatim_prefix) else {
        return Ok(real);
    };
    // Without the prefix, a name such as `nul` or `end.` stands for another.
    let means_the_same = path::absolute(&usual).is_ok_and(|read| read.as_os_str() == &*usual);
    Ok(if means_the_same { usual.into() } else { real })
}

fn without_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    if let Some(share) = rest.strip_prefix(r"UNC\") {
        return Some(format!(r"\\{share}"));
    }
    let has_drive = rest.get(1..3) == Some(r":\");
    has_drive.then(|| rest.to_owned())
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    /// Whether a step that fails so often with `code` succeeds in the end, and after how long.
    fn outcome(platform: Platform, code: i32, failures: usize) -> (bool, u128) {
        let mut errors = (0..failures).map(|_| io::Error::from_raw_os_error(code));
        let mut waited = Duration::ZERO;
        let step = || errors.next().map_or(Ok(()), Err);
        let result = retry(platform, |pause| waited += pause, step);
        (result.is_ok(), waited.as_millis())
    }

    #[test]
    fn windows_waits_for_a_held_file_but_not_for_ever() {
        for held in [5, 32, 33] {
            assert_eq!(outcome(Platform::Windows, held, 3), (true, 14));
            assert_eq!(outcome(Platform::Windows, held, 99), (false, 2046));
        }
    }

    #[test]
    fn no_other_failure_is_waited_for() {
        const DISK_FULL: i32 = 112;
        assert_eq!(outcome(Platform::Windows, DISK_FULL, 1), (false, 0));
        assert_eq!(outcome(Platform::Unix, 5, 1), (false, 0));
        assert_eq!(outcome(Platform::MacOs, 32, 1), (false, 0));
    }

    #[test]
    fn a_file_is_replaced_while_it_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        let mut reader = File::open(&path).unwrap();
        let mut temporary = NamedTempFile::new_in(&folder).unwrap();
        temporary.write_all(b"new").unwrap();
        put_in_place(temporary, &path).unwrap();

        let mut read = String::new();
        reader.read_to_string(&mut read).unwrap();
        assert_eq!(read, "old");
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    #[test]
    fn a_failed_rename_leaves_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let temporary = NamedTempFile::new_in(&folder).unwrap();
        put_in_place(temporary, &folder.path().join("missing/game")).unwrap_err();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn drives_and_shares_lose_the_verbatim_prefix() {
        for (real, usual) in [
            (r"\\?\C:\uno\a.json", Some(r"C:\uno\a.json")),
            (r"\\?\UNC\nas\uno\a.json", Some(r"\\nas\uno\a.json")),
            (r"\\?\Volume{1}\a.json", None),
            ("/srv/uno/a.json", None),
        ] {
            assert_eq!(without_verbatim_prefix(real).as_deref(), usual);
        }
    }
}
