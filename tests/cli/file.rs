//! The game file under rivals, damage, failing writes and kills.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::support::{Home, Ran, encodings};
#[cfg(unix)]
use crate::unix::{mode, set_mode};

fn game() -> Home {
    Home::game("Alice: rs rs r1 r2; Bob: b1 b2", "", "")
}

fn names_in_data(home: &Home) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(home.data(""))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn of_rival_moves_one_wins_and_no_rival_remark_is_lost() {
    let home = game();
    let lines = ["draw Alice", "say Bob hello"].repeat(8);
    let rivals: Vec<_> = lines
        .iter()
        .map(|line| {
            home.command(line)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    let accepted = rivals
        .into_iter()
        .filter_map(|mut rival| rival.wait().unwrap().success().then_some(()))
        .count();
    assert_eq!(
        (
            accepted,
            home.view("revision"),
            home.run("log").out.matches("hello").count()
        ),
        (9, 1.into(), 8)
    );
}

#[test]
fn a_retry_cannot_play_twice() {
    let home = game();
    home.ok("play Alice rs --at 0");
    home.refused("stale", "play Alice rs --at 0");
    for line in [
        "delete default",
        "new Cy Di --force",
        "timeout --all",
        "import -",
    ] {
        assert!(
            home.refused("usage", &format!("{line} --at 0"))
                .contains("--at")
        );
    }
    assert_eq!(home.feed("table --at 0", "rs\n").status, 2);
}

#[test]
fn a_held_lock_makes_a_move_busy_and_does_not_stop_reading() {
    let home = game();
    let lock = File::open(home.data(".default.lock")).unwrap();
    lock.lock().unwrap();
    home.ok("do Alice status");
    home.refused("busy", "draw Alice");
}

#[test]
fn the_file_may_be_respelled() {
    let home = game();
    let compact = serde_json::from_slice::<serde_json::Value>(&home.saved().unwrap())
        .unwrap()
        .to_string()
        + "\n";
    for bytes in encodings(&compact) {
        fs::write(home.data("default.json"), bytes).unwrap();
        assert_eq!(home.ok("status Bob")["view"]["you"]["hand"][1], "Blue 2");
    }
}

#[test]
fn damage_is_named_and_left_alone() {
    let home = game();
    let good = String::from_utf8(home.saved().unwrap()).unwrap();
    let utf16 = &encodings(&good)[1];
    for (bytes, cause) in [
        (&b""[..], "may still be arriving"),
        (&good.as_bytes()[..500], "may still be arriving"),
        (
            &[&good.as_bytes()[..500], &[0; 99]].concat(),
            "may still be arriving",
        ),
        (&utf16[..501], "may still be arriving"),
        (good.replace("B1 B2", "B1 WW").as_bytes(), "digest"),
        (b"{\"name\": \"a package\"}", "no format number"),
        (b"\x89PNG", "not UTF-8"),
    ] {
        fs::write(home.data("default.json"), bytes).unwrap();
        for line in ["draw Alice", "new Cy Di", "status"] {
            let problem = home.refused("damaged_game", line);
            assert!(
                problem.contains("default.json") && problem.contains(cause),
                "{problem}"
            );
        }
        assert_eq!(
            home.ok("games")["games"][0]["error"]["code"],
            "damaged_game"
        );
    }
    fs::write(home.data("default.json"), "{\"format\": 3}").unwrap();
    home.refused("newer_format", "draw Alice");
}

#[test]
#[cfg(unix)]
fn a_failing_write_leaves_the_game_whole_and_no_litter() {
    let home = game();
    let before = home.saved();
    let ran = home.shell("ulimit -f 1; uno draw Alice");
    assert!(
        ran.status == 3 && ran.out.is_empty() && ran.err.contains("Cannot save"),
        "{}",
        ran.err
    );
    assert_eq!(
        (home.saved(), names_in_data(&home)),
        (before, vec![".default.lock".into(), "default.json".into()])
    );
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_game_and_a_later_save_clears_up() {
    let home = game();
    // The delay homes in on the moment of the save, however fast or busy the machine is.
    let mut delay = Duration::from_millis(1);
    let mut too_early = 0;
    let mut too_late = 0;
    while too_early < 25 || too_late < 25 {
        let before = home.saved();
        let mut child = home
            .command("say Bob hello")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(delay);
        child.kill().unwrap();
        child.wait().unwrap();
        home.ok("verify");
        if home.saved() == before {
            (delay, too_early) = (delay.mul_f64(1.15), too_early + 1);
        } else {
            (delay, too_late) = (delay.div_f64(1.15), too_late + 1);
        }
        assert!(
            too_early + too_late < 1000 && delay.as_secs() < 10,
            "the kills never closed in on a save"
        );
    }
    for name in [".~default.Ab3xYz.tmp", ".~default.old.Ab3xYz.tmp"] {
        fs::write(home.data(name), "{").unwrap();
    }
    home.ok("draw Alice");
    assert_eq!(
        names_in_data(&home),
        [".default.lock", ".~default.old.Ab3xYz.tmp", "default.json"]
    );
}

#[test]
fn reading_writes_nothing_beside_the_game() {
    let home = game();
    fs::remove_file(home.data(".default.lock")).unwrap();
    for line in [
        "status Bob",
        "actions Alice",
        "log",
        "games",
        "hint Alice",
        "verify",
        "export",
        "wait Alice",
        "login Bob",
    ] {
        home.ok(line);
    }
    assert_eq!(names_in_data(&home), ["default.json"]);
}

#[test]
#[cfg(unix)]
fn a_save_keeps_the_mode_and_a_symlink() {
    let home = game();
    set_mode(home.data("default.json"), 0o664);
    std::os::unix::fs::symlink(home.data("default.json"), home.path("link.json")).unwrap();
    home.ok("draw Alice -g link.json");
    assert_eq!(
        (
            home.path("link.json").is_symlink(),
            mode(home.data("default.json")),
            home.view("revision")
        ),
        (true, 0o664, 1.into())
    );
}

#[test]
fn a_file_that_is_no_game_is_neither_deleted_nor_exported_over() {
    let home = game();
    for (name, content) in [
        ("./notes.txt", "milk"),
        ("package.json", "{}"),
        ("LIST.JSON", "[1]"),
    ] {
        let path = home.write(name, content);
        home.refused("damaged_game", &format!("delete {name}"));
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
    home.refused("game_exists", "export -o LIST.JSON");
    fs::write(home.data("default.json"), "{").unwrap();
    home.ok("delete default");
}

/// Runs `uno` on a file system whose calls fail as `faults` say, and returns the calls that it made.
#[cfg(unix)]
fn with_faults(home: &Home, faults: &[&str], line: &str) -> (Ran, String) {
    let faults: String = faults
        .iter()
        .map(|fault| format!("-e inject={fault} "))
        .collect();
    let ran = home.shell(&format!("strace -o trace {faults} uno {line}"));
    (ran, fs::read_to_string(home.path("trace")).unwrap())
}

#[test]
#[ignore = "needs strace"]
#[cfg(unix)]
fn a_share_that_offers_no_sync_and_no_links_takes_saves_and_backups() {
    for refusal in ["EOPNOTSUPP", "ENOTTY", "EINVAL"] {
        let home = game();
        let no_sync = format!("fsync:error={refusal}");
        let faults = [no_sync.as_str(), "linkat:error=EOPNOTSUPP"];
        for line in [
            "draw Alice",
            "export -o a.uno",
            "new Cy Di --force",
            "delete default",
        ] {
            let (ran, calls) = with_faults(&home, &faults, line);
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{line}");
            assert!(!calls.contains("RENAME_NOREPLACE"), "{line}");
        }
        assert_eq!(fs::read_dir(home.data("backups")).unwrap().count(), 2);
    }
}

#[test]
#[ignore = "needs strace"]
#[cfg(unix)]
fn a_refused_sync_is_tried_the_plain_way_and_a_failed_one_stops_the_move() {
    let home = game();
    let before = home.saved();
    let (ran, _) = with_faults(&home, &["fsync:error=EIO:when=1"], "draw Alice");
    assert_eq!((ran.status, home.saved()), (3, before));

    let (ran, calls) = with_faults(&home, &["fsync:error=EOPNOTSUPP:when=1"], "draw Alice");
    ran.success();
    let (before_rename, _) = calls.split_once("\nrename").unwrap();
    assert_eq!(before_rename.matches("\nfsync(").count(), 2, "{calls}");
}

#[test]
#[ignore = "needs strace"]
#[cfg(unix)]
fn a_file_system_without_locks_and_a_file_that_icloud_has_evicted_are_named() {
    let home = game();
    let before = home.saved();
    let evicted = format!(
        "read:error=EDEADLK -P {}",
        home.data("default.json").display()
    );
    for (fault, advice) in [
        ("flock:error=ENOLCK", "offers no locks"),
        ("flock:error=EOPNOTSUPP", "offers no locks"),
        (&evicted, "Download"),
    ] {
        let (ran, _) = with_faults(&home, &[fault], "draw Alice");
        assert!(ran.status == 3 && ran.err.contains(advice), "{}", ran.err);
    }
    assert_eq!(home.saved(), before);
}

#[test]
#[cfg(unix)]
fn a_name_that_cannot_sync_gets_a_warning_when_it_is_given() {
    let home = game();
    home.ok("export -o turn.uno");
    for line in [
        "new Cy Di -g ./shared/aux.json",
        "import turn.uno -g 'what?'",
        "new Cy Di -g con",
    ] {
        let warning = home.ok(line)["warnings"][0].to_string();
        assert!(warning.contains("cannot sync to Windows, which"), "{line}");
    }
    assert_eq!(home.run("draw Cy").err, "");

    let imported = Home::new().feed("import -", home.run("export").success());
    assert!(
        imported.err.contains("\"con\" cannot sync"),
        "{}",
        imported.err
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_differs_only_in_case_gets_a_warning() {
    let ran = game().run("new Cy Di -g Default");
    assert!(
        ran.status == 0 && ran.err.contains("\"default.json\" beside it"),
        "{}",
        ran.err
    );
}
