//! One game shared by real, unprivileged users.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};

use crate::support::{Home, Ran, UNO};
use crate::unix::{mode, set_mode};

const GROUP: u32 = 61_000;
const ALICE: u32 = 61_001;
const BOB: u32 = 61_002;

/// A machine with a folder that belongs to the players' group.
fn host(folder_mode: u32) -> Home {
    let host = Home::new();
    set_mode(host.path(""), 0o755);
    fs::copy(UNO, host.path("uno")).unwrap();
    for (folder, user, group, mode) in [
        ("shared", 0, GROUP, folder_mode),
        ("61001", ALICE, ALICE, 0o700),
        ("61002", BOB, BOB, 0o700),
    ] {
        fs::create_dir(host.path(folder)).unwrap();
        chown(host.path(folder), Some(user), Some(group)).unwrap();
        set_mode(host.path(folder), mode);
    }
    host
}

fn run_as(host: &Home, user: u32, umask: &str, line: &str) -> Ran {
    host.shell(&format!(
        "umask {umask}; unset XDG_DATA_HOME XDG_STATE_HOME; export HOME=$PWD/{user} UNO_DATA_DIR=shared
         setpriv --reuid {user} --regid {user} --groups {GROUP} ./uno {line}"
    ))
}

#[test]
#[ignore = "needs root, to act as other users"]
fn each_user_can_move_after_the_other_whatever_the_umask() {
    for (folder_mode, umask) in [
        (0o770, "022"),
        (0o770, "077"),
        (0o2770, "022"),
        (0o2770, "077"),
    ] {
        let host = host(folder_mode);
        let steps = [
            (ALICE, "new Alice Bob"),
            (BOB, "say Bob hi"),
            (ALICE, "draw Alice"),
            (BOB, "draw Bob"),
            (ALICE, "draw Alice"),
        ];
        for (user, line) in steps.into_iter().chain([
            (BOB, "new Cy Di --force"),
            (ALICE, "new Ed Flo --force"),
            (BOB, "status Flo"),
        ]) {
            let ran = run_as(&host, user, umask, line);
            assert_eq!(
                (ran.status, ran.err.as_str()),
                (0, ""),
                "{line} in {folder_mode:o} under {umask}"
            );
        }
        let game = host.path("shared/default.json");
        assert_eq!(
            (mode(&game), fs::metadata(&game).unwrap().gid()),
            (0o660, GROUP)
        );
    }
}

#[test]
#[ignore = "needs root, to act as other users"]
fn a_sticky_or_closed_folder_says_how_to_mend_it() {
    let host = host(0o3770);
    run_as(&host, ALICE, "022", "new Alice Bob").success();
    for (folder_mode, remedy) in [(0o3770, "chmod -t"), (0o750, "chmod g+rwx")] {
        set_mode(host.path("shared"), folder_mode);
        let ran = run_as(&host, BOB, "022", "resign Bob");
        assert!(ran.status == 3 && ran.err.contains(remedy), "{}", ran.err);
    }
    set_mode(host.path("shared"), 0o2770);
    run_as(&host, BOB, "022", "resign Bob").success();
}
