//! Take-backs, stepping away and rematches, as commands and across machines.

use serde_json::{Value, json};

use crate::support::Home;

fn format(home: &Home) -> Value {
    serde_json::from_slice::<Value>(&home.saved().unwrap()).unwrap()["format"].take()
}

fn send(from: &Home, to: &Home) -> Value {
    to.ok_with("import -", from.run("export").success())
}

#[test]
fn a_take_back_travels_like_a_move() {
    let alice = Home::game("Alice: r1 r2 r4; Bob: b1 b2", "", "");
    let bob = Home::new();
    alice.ok("play Alice r1");
    send(&alice, &bob);
    assert_eq!(format(&alice), 1);
    let answer = alice.ok("do Alice undo");
    assert_eq!(answer["events"][0]["type"], "undid");
    assert!(answer["warnings"][0].as_str().unwrap().contains("1.0.0"));
    assert_eq!(format(&alice), 2);
    let view = send(&alice, &bob)["view"].take();
    assert_eq!(
        (&view["top"], &view["revision"]),
        (&json!("Red 3"), &json!(2))
    );
    bob.refused("cannot_undo", "undo Alice");
}

#[test]
fn a_play_is_taken_back_under_a_referee_but_not_after_the_end() {
    let home = Home::game("Alice: rs r2; Bob: b1 b2", "", "");
    home.ok("play Alice rs");
    home.ok("referee open");
    home.ok("undo Alice");
    home.ok("play Alice rs");
    home.ok("play Alice r2");
    home.refused("game_over", "undo Alice");
}

#[test]
fn the_computer_plays_for_someone_who_is_away_and_keeps_their_hand_hidden() {
    let home = Home::game("Alice: r1 r2 r4; Bob: r5 b2 b4", "", "");
    let answer = home.ok("away Alice --level easy");
    assert_eq!(
        (
            &answer["view"]["turn"],
            &answer["view"]["players"][0]["away"]
        ),
        (&json!("Bob"), &json!(true))
    );
    home.refused("last_person", "do Bob away");
    home.ok("back Alice");
    assert!(home.ok("back Alice")["warnings"].is_array());
    assert_eq!(home.ok("verify")["revision"], 3);
}

#[test]
fn a_rematch_follows_on_at_a_friends_with_logins_and_the_score() {
    let alice = Home::game("Alice: r1; Bob: b1 b2", "", "");
    let bob = Home::new();
    send(&alice, &bob);
    bob.ok("login Bob");
    alice.refused("game_exists", "do Alice again");
    alice.ok("play Alice r1");
    send(&alice, &bob);
    let old = alice.run("export").success();
    assert!(std::path::Path::new(alice.ok("rematch")["backup"].as_str().unwrap()).exists());

    let answer = send(&alice, &bob);
    let view = &answer["view"];
    assert_eq!(
        json!([
            view["game"],
            view["you"]["name"],
            view["turn"],
            view["players"][0]["wins"]
        ]),
        json!(["default", "Bob", "Bob", 1])
    );
    assert!(answer["warnings"].is_null());
    bob.refused_with("older_copy", "import -", old);
}

#[test]
fn a_rematch_keeps_the_words_and_whoever_is_away() {
    let home = Home::new();
    home.ok_with(
        "new --setup -",
        "players = ['Ann', 'Ben', 'Cy']\n[emotes]\nagain = 'sighs'",
    );
    home.ok("away Cy");
    let view = home.ok("rematch --force")["view"].take();
    assert_eq!(view["players"][2]["away"], true);
    assert_eq!(home.ok("do Ann again")["events"][0]["type"], "emoted");
}

#[test]
fn stepping_away_twice_adds_nothing_unless_the_level_changes() {
    let home = Home::game("Ann: r1 r2; Ben: b1 b2", "", "");
    for (line, revision) in [
        ("away Ben", 1),
        ("away Ben", 1),
        ("away Ben --level easy", 2),
    ] {
        assert_eq!(home.ok(line)["view"]["revision"], revision);
    }
}
