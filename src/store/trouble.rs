//! What to try when a file cannot be read or written.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{access, disk};
use crate::hint::Suggestion;
use crate::platform::Platform;
use crate::problem::{Code, Problem};

/// An I/O error, with what was being done and the likely way out.
pub fn io_problem(doing: &str, path: &Path, error: &io::Error) -> Problem {
    Code::Io.because(
        format!("Cannot {doing} {}: {error}.", path.display()),
        way_out(Platform::HERE, error),
    )
}

fn way_out(platform: Platform, error: &io::Error) -> &'static str {
    use ErrorKind::*;
    if disk::may_be_held(platform, error) {
        return "Close any program that has the file open, and try again. If it goes on, look at \
                Read-only and Security in the Properties of the file and its folder.";
    }
    if may_be_private(platform, error) {
        return "Let your terminal use that folder, in System Settings under Privacy & Security. \
                Also check that the file is not locked in the Finder.";
    }
    match error.kind() {
        StorageFull | QuotaExceeded => "Free some space and try again. Nothing was lost.",
        FileTooLarge if platform != Platform::Windows => {
            "Raise the limit on file sizes (ulimit -f) and try again. Nothing was lost."
        }
        PermissionDenied | ReadOnlyFilesystem => {
            "Check who may read and write the file and its folder."
        }
        NotFound | NotADirectory | IsADirectory | AlreadyExists | InvalidFilename => {
            "Check the path."
        }
        Deadlock if platform == Platform::MacOs => {
            "If it is in iCloud, choose Download Now for it in the Finder."
        }
        _ => "Mend the cause and try again. Nothing was lost.",
    }
}

/// macOS keeps programs out of iCloud Drive, Documents and shares until the user lets them in. It
/// then says EPERM, where a file's mode would give EACCES.
fn may_be_private(platform: Platform, error: &io::Error) -> bool {
    const EPERM: i32 = 1;
    platform == Platform::MacOs && error.raw_os_error() == Some(EPERM)
}

/// The `chmod` that would let this user replace a file in `folder`, with its purpose.
pub(super) fn chmod(
    platform: Platform,
    folder: &Path,
    error: &io::Error,
) -> Option<(&'static str, Suggestion)> {
    if platform == Platform::Windows || error.kind() != ErrorKind::PermissionDenied {
        return None;
    }
    let command = |mode| Suggestion::other("chmod").args([mode, &*folder.to_string_lossy()]);
    if access::is_sticky(folder) {
        let purpose = "Its folder is sticky, so only the file's owner may replace it. Use another folder, or have its owner run";
        return Some((purpose, command("-t")));
    }
    if may_be_private(platform, error) {
        return None;
    }
    let purpose = "To share the folder with its group, have its owner run";
    Some((purpose, command("g+rwx")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_gets_a_way_out_that_it_has() {
        let numbered = io::Error::from_raw_os_error;
        for (platform, error, advice) in [
            (Platform::Windows, numbered(32), "Close any program"),
            (Platform::Windows, numbered(5), "Read-only"),
            (Platform::Windows, ErrorKind::FileTooLarge.into(), "Mend"),
            (Platform::Unix, ErrorKind::FileTooLarge.into(), "ulimit"),
            (Platform::MacOs, numbered(1), "Privacy & Security"),
            (Platform::MacOs, ErrorKind::Deadlock.into(), "iCloud"),
            (Platform::MacOs, ErrorKind::PermissionDenied.into(), "who"),
        ] {
            let found = way_out(platform, &error);
            assert!(found.contains(advice), "{platform:?}, {error}: {found}");
        }
    }

    #[test]
    fn chmod_is_offered_only_where_it_would_help() {
        let folder = tempfile::tempdir().unwrap();
        let is_offered = |platform, error| chmod(platform, folder.path(), &error).is_some();
        let denied = || io::Error::from(ErrorKind::PermissionDenied);
        assert!(is_offered(Platform::Unix, denied()));
        assert!(is_offered(Platform::MacOs, denied()));
        assert!(!is_offered(Platform::Windows, denied()));
        assert!(!is_offered(
            Platform::MacOs,
            io::Error::from_raw_os_error(1)
        ));
        assert!(!is_offered(Platform::Unix, ErrorKind::StorageFull.into()));
    }
}
