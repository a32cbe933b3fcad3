//! What a sync client leaves beside a game, or drops.

use std::fs;

use serde_json::json;

use crate::forks::{each, fork, talk};
use crate::support::Home;

const COPY: &str = "default.sync-conflict-20260105-100000-ABCDEFG.json";

/// The one command that `status` suggests, on either stream.
fn advice(home: &Home) -> String {
    let ran = home.run("status --public");
    let commands: Vec<_> = ran
        .err
        .lines()
        .filter_map(|line| line.strip_prefix("  uno "))
        .collect();
    assert_eq!(commands.len(), 1, "{}", ran.err);
    commands.concat()
}

fn state_files(home: &Home, prefix: &str) -> usize {
    let entries = fs::read_dir(home.path(".local/state/uno")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(prefix)).count()
}

#[test]
fn a_move_and_a_remark_that_the_sync_client_dropped_come_back_by_the_command_in_the_warning() {
    for (ours, how) in [("draw Ann", "gone back"), ("say Ann hi", "lost some talk")] {
        let (a, b) = fork(&[]);
        a.ok(ours);
        let saved = a.saved();
        fs::write(a.data("default.json"), b.saved().unwrap()).unwrap();
        assert!(a.run("status").err.contains(how));
        a.ok(&advice(&a));
        assert!(a.saved() == saved && a.run("status").err.is_empty());
    }
}

#[test]
fn playing_on_after_a_drop_puts_what_was_lost_in_the_backups() {
    let (a, b) = fork(&[]);
    a.ok("say Ann hi");
    fs::write(a.data("default.json"), b.saved().unwrap()).unwrap();
    let warned = a.run("draw Ann").err;
    let restore = warned
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("  uno "))
        .unwrap();
    assert!(restore.contains("backups"), "{warned}");
    a.ok(restore);
    assert_eq!(talk(&a), [json!([0, "hi"])]);
}

#[test]
fn a_series_leaves_one_copy_in_the_users_state_and_none_once_it_is_deleted() {
    let (a, _) = fork(&["draw Ann", "rematch --force", "draw Ben", "rematch --force"]);
    assert_eq!(
        [state_files(&a, "saved-"), state_files(&a, "seen-")],
        [1, 0]
    );
    assert_eq!(
        fs::read_dir(a.path(".local/state/uno/places"))
            .unwrap()
            .count(),
        1
    );
    a.ok("delete default");
    assert_eq!(state_files(&a, "saved-"), 0);
}

#[test]
fn a_deleted_game_is_backed_up_as_it_was_shown_and_its_copies_go_with_it() {
    let (a, b) = fork(&[]);
    each(&b, &["draw Ann", "say Ben hi"]);
    fs::write(a.data(COPY), b.saved().unwrap()).unwrap();
    let backup = a.ok("delete default")["backup"].take();
    assert!(!a.data(COPY).exists());
    assert_eq!(a.ok(&format!("status -g {backup}"))["view"]["revision"], 1);
}

#[test]
fn a_reader_beside_a_writer_that_takes_copies_in_is_never_told_of_a_loss() {
    let (a, b) = fork(&[]);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for name in ["Ann", "Ben"].into_iter().cycle().take(60) {
                b.ok(&format!("draw {name}"));
                fs::rename(a.write("arriving", b.saved().unwrap()), a.data(COPY)).unwrap();
                a.ok("say Ann seen");
            }
        });
        let mut cursor = a.ok("log")["cursor"].take();
        while !writer.is_finished() {
            let mut news = a.ok(&format!("log --since {cursor}"));
            assert!(
                news["rewritten"] == false && news["warnings"].is_null(),
                "{news}"
            );
            cursor = news["cursor"].take();
        }
    });
    assert_eq!(a.view("revision"), 60);
}

#[test]
fn a_forked_game_gives_one_instruction_which_settles_every_copy() {
    let (a, b) = fork(&[]);
    let c = Home::new();
    c.ok_with("import -", a.saved().unwrap());
    a.ok("resign Ann");
    b.ok("resign Ben");
    each(&c, &["draw Ann", "draw Ben"]);
    fs::write(a.data(COPY), b.saved().unwrap()).unwrap();
    fs::write(a.data("default (conflicted copy).json"), c.saved().unwrap()).unwrap();
    assert!(!a.run("status Ann").success().contains("  uno "));
    assert_eq!(advice(&a), "import --settle -g default");

    let dropped = a.ok("import --settle")["import"]["dropped"].to_string();
    assert!(dropped.contains("Ann: resign") && dropped.contains("Ben: resign"));
    assert_eq!(a.ok("draw Ann")["view"]["revision"], 3);
    assert_eq!(a.ok("import --settle")["import"]["result"], "same");
    a.refused("usage", "import");
}

#[test]
fn an_import_finds_its_game_in_a_shared_folder() {
    let (ann, ben) = (Home::new(), Home::new());
    each(
        &ann,
        &[
            "new Ann Ben -g Sync/friday.json",
            "login Ann",
            "new Ann --bots 1 -g solo",
        ],
    );
    ben.ok_with("import -", fs::read(ann.path("Sync/friday.json")).unwrap());
    ben.ok("draw Ann");
    let answer = ann.ok_with("import -", ben.run("export").success());
    assert_eq!(answer["import"]["result"], "updated");
    assert_eq!(ann.ok("status -g Sync/friday.json")["view"]["revision"], 1);
}
