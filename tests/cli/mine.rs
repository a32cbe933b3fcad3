//! Many games in many folders: `games --mine`, `wait --all`, and what is remembered of them.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Home;

/// Ann's turn in `b/two.json` alone.
fn three_games() -> Home {
    let home = Home::new();
    for (path, players) in [
        ("a/one", "Ben Ann"),
        ("b/two", "Ann Ben"),
        ("c/three", "Cy Ann"),
    ] {
        home.ok(&format!("new {players} --seed 1 -g {path}.json"));
        home.ok(&format!("login Ann -g {path}.json"));
    }
    home
}

fn mine(home: &Home) -> Vec<String> {
    let games = home.ok("games --mine")["games"].take();
    let name = |game: &Value| game["name"].as_str().unwrap().to_owned();
    games.as_array().unwrap().iter().map(name).collect()
}

fn count(home: &Home) -> String {
    home.run("games --mine --count").success()
}

fn remembered(home: &Home, kind: &str) -> usize {
    let files = fs::read_dir(home.path(".local/state/uno")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(kind)).count()
}

#[test]
#[cfg(unix)]
fn games_that_wait_come_first_wherever_they_live() {
    let home = three_games();
    home.ok("new Ben Cy -g theirs");
    assert_eq!(mine(&home), ["two", "one", "three"]);
    let first = &home.ok("games --mine")["games"][0];
    let fields = ["you", "your_turn", "deadline", "forked"].map(|field| &first[field]);
    assert_eq!(json!(fields), json!(["Ann", true, null, false]));
    assert_eq!(count(&home), "1\n");

    let text = home.run("games --mine").success();
    let command = text.lines().find(|line| line.contains("uno status"));
    assert!(home.shell(command.unwrap()).success().contains("two"));
    for line in ["status -g two", "switch two", "delete two"] {
        assert!(home.refused("no_game", line).contains("b/two.json"));
    }

    home.ok("logout -g b/two.json");
    home.ok("resign -g a/one.json");
    assert_eq!(mine(&home), ["three"]);
    assert_eq!(count(&home), "0\n");
}

#[test]
fn the_only_person_needs_no_login() {
    let home = Home::new();
    home.ok("new Ann --bots 1 -g far/solo.json");
    home.ok("new Ann --bots 1 --rule turn-limit=1d -g timed");
    assert_eq!(mine(&home), ["timed", "solo"]);
    assert_eq!(count(&home), "2\n");
    let listed = &home.ok("games")["games"][0];
    assert_eq!(listed["deadline"], "2026-01-06T10:00:00Z");
}

#[test]
fn a_copy_that_goes_on_counts_and_is_not_listed() {
    let home = Home::game("Ann: r1 r2; Ben: r5 b2", "", "");
    let before = home.saved().unwrap();
    home.ok("play Ann r1");
    let copy = home.data("default (conflicted copy).json");
    fs::rename(home.data("default.json"), copy).unwrap();
    fs::write(home.data("default.json"), before).unwrap();
    home.ok("login Ben");
    assert_eq!(mine(&home), ["default"]);
    assert_eq!(count(&home), "1\n");
}

#[test]
fn waiting_ends_with_the_game_that_waits() {
    let home = three_games();
    assert_eq!(home.ok("wait --all")["view"]["game"], "two");
    home.ok("draw -g b/two.json");
    home.refused("timed_out", "wait --all --timeout 1s");
    let mut wait = home.command("wait --all --json --timeout 60s");
    let waiting = wait.stdout(Stdio::piped()).spawn().unwrap();
    let game = home.path("a/one.json");
    Home::new().ok(&format!("draw Ben -g {}", game.display()));
    let answer: Value =
        crate::support::answer(&crate::support::Ran::from(waiting.wait_with_output().unwrap()).out);
    assert_eq!(answer["view"]["game"], "one");
    Home::new().refused("no_game", "wait --all");
}

#[test]
fn a_game_that_is_gone_is_forgotten() {
    let mut home = three_games();
    home.ok("draw -g b/two.json");
    home.ok("delete b/two.json");
    assert_eq!(remembered(&home, "login"), 2);
    assert_eq!(remembered(&home, "seen"), 0);

    fs::remove_file(home.path("a/one.json")).unwrap();
    assert_eq!(mine(&home), ["three"]);
    assert_eq!(remembered(&home, "login"), 2);
    home.set("UNO_NOW", "2026-01-07T10:00:00Z");
    assert_eq!(mine(&home), ["three"]);
    assert_eq!(remembered(&home, "login"), 1);
}

#[test]
fn a_game_that_is_out_of_reach_keeps_its_login() {
    let mut home = three_games();
    let rename = |home: &Home, from, to| fs::rename(home.path(from), home.path(to)).unwrap();
    rename(&home, "a", "unmounted");
    rename(&home, "b/two.json", "b/.two.json.icloud");
    rename(&home, "c/three.json", "whole");
    home.write("c/three.json", "");
    assert!(mine(&home).is_empty());
    home.set("UNO_NOW", "2027-01-01T10:00:00Z");
    assert!(mine(&home).is_empty());

    rename(&home, "unmounted", "a");
    rename(&home, "b/.two.json.icloud", "b/two.json");
    rename(&home, "whole", "c/three.json");
    assert_eq!(mine(&home), ["two", "one", "three"]);
}

#[test]
fn a_login_without_a_place_is_found_once_its_game_is_current_or_opened() {
    let home = three_games();
    fs::remove_dir_all(home.path(".local/state/uno/places")).unwrap();
    assert_eq!(mine(&home), ["three"]);
    home.ok("switch a/one.json");
    home.ok("status -g b/two.json");
    assert_eq!(mine(&home), ["two", "one", "three"]);
}

#[test]
fn a_game_that_you_gave_up_is_not_yours_and_an_overdue_turn_says_so() {
    let mut home = Home::game("Ann: r1; Ben: b1; Cy: g1", "", "--rule turn-limit=1h");
    home.ok("login Ben");
    home.set("UNO_NOW", "2026-01-06T10:00:00Z");
    assert!(home.run("games --mine").success().contains("time is up"));
    home.ok("resign");
    assert!(mine(&home).is_empty());
    home.refused("no_game", "wait --all");
}

#[test]
#[cfg(unix)]
fn a_path_without_its_extension_is_pointed_to_the_game() {
    let home = three_games();
    let refusal = home.refused("no_game", "switch a/one");
    assert!(refusal.ends_with("a/one.json"), "{refusal}");
}
