use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::access::{self, Access};
use super::{disk, io_problem};
use crate::problem::Result;

const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

const NO_LOCKS: &str = "This folder's file system offers no locks, so two moves at once could lose one. \
    Keep the game on a local disk or in a synced folder, or turn on locking for the share.";

/// An exclusive lock on a permanent, empty file. A lock on the game file itself would not survive
/// the rename that saves it.
pub struct Lock(#[expect(dead_code, reason = "closing it releases the lock")] File);

impl Lock {
    /// `None` if someone else holds the lock for all of `longest_wait`.
    pub(super) fn acquire(path: &Path, longest_wait: Duration) -> Result<Option<Self>> {
        let failed = |error: io::Error| io_problem("lock the game with", path, &error);
        let file = disk::patiently(|| open(path)).map_err(failed)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self(file))),
                Err(TryLockError::Error(error)) => {
                    return Err(failed(error).without_hints().hint(NO_LOCKS));
                }
                Err(TryLockError::WouldBlock) if start.elapsed() >= longest_wait => {
                    return Ok(None);
                }
                Err(TryLockError::WouldBlock) => {
                    // The longer the wait has been, the less a quick retry is worth.
                    let pause = start.elapsed() / 8;
                    thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
                }
            }
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    match open_writable(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => create(path),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => open_anothers(path),
        opened => opened,
    }
}

/// NFS locks need a writable descriptor.
fn open_writable(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

fn create(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Ok(file) => {
            access::grant(&file, Access::Anyone);
            Ok(file)
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => open_anothers(path),
        Err(error) => Err(error),
    }
}

fn open_anothers(path: &Path) -> io::Result<File> {
    // Git or a sync client may have made it read-only.
    if let Ok(file) = open_writable(path).or_else(|_| File::open(path)) {
        return Ok(file);
    }
    // Another user may have just made it, and be about to open it up.
    thread::sleep(Duration::from_millis(200));
    open_writable(path)
}
