//! The copies that a sync client leaves beside a game.

use std::fs;
use std::thread;

use serde_json::{Value, json};

use crate::support::Home;

const COPY: &str = "default.sync-conflict-20260105-120000-ABCDEFG.json";

fn pair(hands: &str) -> (Home, Home) {
    let alice = Home::game(hands, "", "");
    let bob = Home::new();
    bob.ok_with("import -", alice.saved().unwrap());
    (alice, bob)
}

fn usual_pair() -> (Home, Home) {
    pair("Alice: r1 r2 r4; Bob: r5 b2 b4")
}

fn put_beside(home: &Home, other: &Home) {
    fs::write(home.data(COPY), other.saved().unwrap()).unwrap();
}

fn backups(home: &Home) -> String {
    let files = fs::read_dir(home.data("backups")).unwrap();
    files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

fn id(home: &Home) -> Value {
    serde_json::from_slice::<Value>(&home.saved().unwrap()).unwrap()["id"].take()
}

/// Runs the first command in some text that starts like this.
#[cfg(unix)]
fn follow(home: &Home, text: &str, start: &str) {
    home.shell(
        text.lines()
            .find(|line| line.trim().starts_with(start))
            .unwrap(),
    )
    .success();
}

#[test]
fn talk_and_further_moves_are_shown_at_once_and_saved_by_the_next_change() {
    let (alice, bob) = usual_pair();
    bob.ok("say Bob away till Monday");
    bob.ok("play Alice r1");
    alice.ok("say Alice hurry");
    put_beside(&alice, &bob);
    let before = alice.saved();
    let log = alice.run("log");
    assert!(
        log.err.is_empty()
            && ["Monday", "hurry", "Red 1"]
                .iter()
                .all(|part| log.out.contains(part))
    );
    alice.ok("wait Bob --timeout 0");
    alice.refused("not_your_turn", "draw Alice");
    assert!(alice.saved() == before && alice.data(COPY).exists());

    assert!(alice.ok("play Bob r5")["warnings"].is_null());
    assert!(!alice.data(COPY).exists() && backups(&alice).contains("Monday"));
    assert!(alice.run("log").success().contains("Monday"));
    alice.ok("verify");
}

#[test]
fn an_import_that_is_behind_still_brings_its_talk() {
    let (alice, bob) = usual_pair();
    bob.ok("say Bob away till Monday");
    alice.ok("play Alice r1");
    let answer = alice.ok_with("import -", bob.saved().unwrap());
    assert_eq!(
        json!([
            answer["import"]["result"],
            answer["events"][0]["type"],
            answer["view"]["top"]
        ]),
        json!(["updated", "said", "Red 1"])
    );
    alice.refused_with("older_copy", "import -", bob.saved().unwrap());
}

#[test]
fn a_rematch_wins_over_the_old_game_whichever_file_the_client_kept() {
    let (alice, bob) = pair("Alice: r1; Bob: b2");
    alice.ok("play Alice r1");
    bob.ok_with("import -", alice.saved().unwrap());
    bob.ok("say Bob gg");
    alice.ok("rematch");
    let old = bob.saved().unwrap();
    put_beside(&bob, &alice);
    fs::write(alice.data(COPY), old).unwrap();
    for home in [&alice, &bob] {
        assert_eq!(home.view("over"), false);
        assert!(
            home.ok("draw Bob")["warnings"][0]
                .as_str()
                .unwrap()
                .contains("backups")
        );
        assert!(!home.data(COPY).exists() && backups(home).contains("\"gg\""));
    }
    assert_eq!(id(&alice), id(&bob));
}

#[test]
#[cfg(unix)]
fn two_rematches_at_once_settle_alike_unless_both_were_played_in() {
    for moves in [0, 1, 2] {
        let (alice, bob) = usual_pair();
        for (index, home) in [&alice, &bob].into_iter().enumerate() {
            home.ok("rematch --force");
            if index < moves {
                home.ok("draw Bob");
            }
        }
        put_beside(&alice, &bob);
        put_beside(&bob, &alice);
        for home in [&alice, &bob] {
            if moves == 2 {
                follow(home, &home.refused("diverged", "draw Alice"), "uno import");
            }
            home.ok("say Alice hello");
            assert!(!home.data(COPY).exists());
        }
        assert_eq!(
            (id(&alice), alice.view("revision")),
            (id(&bob), json!(moves.min(1)))
        );
    }
}

#[test]
#[cfg(unix)]
fn a_new_game_that_the_old_one_displaced_is_restored_by_the_printed_command() {
    for name in [COPY, "default 2.json", "default-LAPTOP.json"] {
        let (mut alice, _) = usual_pair();
        let old = alice.saved().unwrap();
        alice.set("UNO_NOW", "2026-01-06T10:00:00Z");
        alice.ok("new Cy Di --force");
        fs::rename(alice.data("default.json"), alice.data(name)).unwrap();
        fs::write(alice.data("default.json"), old).unwrap();
        assert_eq!(alice.ok("games")["games"].as_array().unwrap().len(), 1);
        follow(&alice, &alice.run("draw Alice").err, "uno import");
        assert!(alice.ok("status Cy")["warnings"].is_null() && !alice.data(name).exists());
    }
}

#[test]
#[cfg(unix)]
fn other_files_of_a_like_name_are_left_alone() {
    let (mut alice, _) = usual_pair();
    fs::rename(alice.data("default.json"), alice.data("default-old.json")).unwrap();
    alice.set("UNO_NOW", "2026-01-06T10:00:00Z");
    alice.ok("new Ed Flo -g default2");
    alice.ok("new Cy Di");
    std::os::unix::fs::symlink("default.json", alice.data("default-link.json")).unwrap();
    assert!(alice.ok("draw Cy")["warnings"].is_null() && alice.data("default-link.json").exists());
    assert_eq!(alice.ok("games")["games"].as_array().unwrap().len(), 3);
}

#[test]
#[cfg(unix)]
fn a_deleted_game_names_its_backup_and_an_offloaded_one_keeps_its_name() {
    let (alice, bob) = usual_pair();
    alice.ok("delete default");
    follow(&alice, &alice.refused("no_game", "status"), "uno import");
    assert_eq!(alice.saved(), bob.saved());

    fs::rename(bob.data("default.json"), bob.data(".default.json.icloud")).unwrap();
    for line in ["status", "new Cy Di", "new Cy Di --force"] {
        assert!(bob.refused("io", line).contains("iCloud"));
    }
    assert_eq!(bob.ok("games")["games"][0]["error"]["code"], "io");
    assert!(
        bob.refused_with("io", "import -", alice.saved().unwrap())
            .contains("iCloud")
    );
}

#[test]
fn a_reader_beside_a_mover_is_not_alarmed() {
    let (home, _) = usual_pair();
    thread::scope(|scope| {
        let mover = scope.spawn(|| {
            for name in ["Alice", "Bob"].repeat(40) {
                home.ok(&format!("draw {name}"));
            }
        });
        while !mover.is_finished() {
            assert_eq!(home.run("status").err, "");
        }
    });
}

#[test]
fn a_move_wins_a_fork_over_a_take_back_or_a_step_away() {
    for aside in ["undo Alice", "away Alice"] {
        let (alice, bob) = usual_pair();
        alice.ok("play Alice r1");
        bob.ok_with("import -", alice.saved().unwrap());
        bob.ok("play Bob r5");
        alice.ok(aside);
        let from_alice = alice.saved().unwrap();
        alice.ok_with("import - --settle", bob.saved().unwrap());
        bob.ok_with("import - --settle", from_alice);
        for home in [&alice, &bob] {
            assert_eq!(home.view("top"), "Red 5", "{aside}");
        }
    }
}

#[test]
fn talk_that_arrives_behind_your_move_and_a_dropped_deal_are_pointed_out() {
    let (alice, bob) = usual_pair();
    alice.ok("login Alice");
    bob.ok("say Bob at dinner till nine");
    alice.ok("draw");
    put_beside(&alice, &bob);
    let warning = alice.run("status").err;
    assert!(warning.contains("at dinner till nine"), "{warning}");

    let (alice, bob) = usual_pair();
    alice.ok("rematch --force");
    bob.ok("rematch --force");
    put_beside(&alice, &bob);
    assert!(alice.run("status").err.contains("Two rematches"));
}
