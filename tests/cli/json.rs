//! The JSON that scripts rely on. These types are a script's own, so a rename breaks this file.
#![expect(dead_code, reason = "deserializing a field is what checks it")]

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::Home;

/// Unlike an `Option`, this must be present.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged)]
enum Nullable<T> {
    Null(()),
    Some(T),
}

#[derive(Deserialize)]
struct Answer {
    ok: bool,
    events: Vec<Event>,
    view: View,
}

#[derive(Deserialize)]
struct Event {
    r#type: String,
    text: String,
    player: Nullable<String>,
    revision: u64,
    time: String,
}

#[derive(Deserialize)]
struct View {
    game: String,
    revision: u64,
    deal: String,
    over: bool,
    winner: Nullable<String>,
    round: u64,
    turn: Nullable<String>,
    deadline: Nullable<String>,
    direction: String,
    top: String,
    color: Nullable<String>,
    owed: u64,
    draw_pile: u64,
    discard_pile: u64,
    rules: serde_json::Map<String, Value>,
    players: Vec<Player>,
    you: Nullable<You>,
}

#[derive(Deserialize)]
struct Player {
    name: String,
    cards: u64,
    uno: Nullable<String>,
    score: u64,
    bot: bool,
    left: bool,
}

#[derive(Deserialize)]
struct You {
    name: String,
    hand: Vec<String>,
    would_bluff: bool,
    actions: Vec<String>,
}

#[derive(Deserialize)]
struct Games {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    name: String,
    path: String,
    current: bool,
    players: Vec<String>,
    revision: u64,
    turn: Nullable<String>,
    over: bool,
    winner: Nullable<String>,
    refereed: bool,
}

#[derive(Deserialize)]
struct Simulation {
    games: u64,
    moves: u64,
    seconds: f64,
    seed: u64,
    seats: Vec<Seat>,
}

#[derive(Deserialize)]
struct Seat {
    level: String,
    wins: u64,
    interval: [f64; 2],
}

#[track_caller]
fn read<T: DeserializeOwned>(answer: Value) -> T {
    assert_eq!(answer["ok"], true);
    serde_json::from_value(answer).unwrap()
}

#[test]
fn a_move_in_full() {
    let home = Home::game("Alice: +4 g2; Bob: b1 b2; Carol: g1 g4", "y1 y2 y4 y5", "");
    let answer = serde_json::to_string_pretty(&home.ok("play Alice +4 blue")).unwrap();
    insta::assert_snapshot!(answer.replace(&home.id(), "ID"));
}

#[test]
fn every_type_of_event_and_its_fields() {
    let mut home = Home::game(
        "Alice: rr r+2 r0 r1; Bob: rr +4 r9; Carol: r7 r2 g1",
        "r5 r6 r8 r9 y1 y2 y4 y5",
        "--preset party --rule turn-limit=1h",
    );
    let moves = [
        "Alice rr",
        "Bob rr",
        "Carol draw",
        "Carol pass",
        "Alice r+2",
        "Bob +4 red",
        "Alice catch",
        "Carol challenge",
        "Carol r7 swap Bob",
    ];
    for line in moves
        .into_iter()
        .chain(["Alice r0", "Bob say hi", "Bob shout hi", "Bob smile"])
    {
        read::<Answer>(home.ok(&format!("do {line}")));
    }
    home.set("UNO_NOW", "2026-01-06T10:00:00Z");
    for line in ["timeout", "resign Bob", "resign Carol"] {
        read::<Answer>(home.ok(line));
    }
    let other = Home::game("Alice: +4 r1 r2; Bob: b1", "", "");
    for line in [
        "do Alice +4 red",
        "do Alice uno",
        "do Bob challenge",
        "referee open",
        "password Bob --password-stdin",
        "password Bob --reset",
    ] {
        other.ok_with(line, "secret");
    }
    let last = Home::new();
    last.ok_with(
        "new --setup - --rule first-card=apply",
        "players = ['Bob', 'Cy']\n[hands]\nBob = ['r1']\nCy = ['b2']\n[piles]\ndraw = ['w']",
    );
    for line in ["choose Bob red", "play Bob r1"] {
        last.ok(line);
    }
    let line = |event: &Value| {
        let mut fields = event.as_object().unwrap().clone();
        fields.retain(|key, _| !["time", "text", "revision", "type"].contains(&key.as_str()));
        format!(
            "{} {}\n",
            event["type"].as_str().unwrap(),
            Value::from(fields)
        )
    };
    let logs = [&home, &other, &last].map(|home| {
        home.ok("log")["events"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect::<String>()
    });
    insta::assert_snapshot!(logs.join("\n"));
}

#[test]
fn the_other_answers() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    for line in [
        "status",
        "status Bob",
        "say Bob hi",
        "wait Alice",
        "switch default",
        "login Alice",
    ] {
        read::<Answer>(home.ok(line));
    }
    assert_eq!(
        read::<Answer>(home.ok_with("import -", home.ok("export")["text"].as_str().unwrap()))
            .view
            .revision,
        0
    );
    assert_eq!(
        home.ok("actions"),
        json!({ "ok": true, "actions": ["play Red 1", "draw"] })
    );
    assert_eq!(
        home.ok("hint"),
        json!({ "ok": true, "action": "play Red 1", "reason": "It is your last card." })
    );
    assert_eq!(home.ok("logout"), json!({ "ok": true, "player": "Alice" }));
    assert_eq!(home.ok("rules --preset classic")["rules"]["target"], 500);
    assert_eq!(
        read::<Games>(home.ok("games")).games[0].turn,
        Nullable::Some("Alice".to_owned())
    );
    assert_eq!(
        read::<Simulation>(home.ok("simulate --seats easy,basic --games 10"))
            .seats
            .iter()
            .map(|seat| seat.wins)
            .sum::<u64>(),
        10
    );
}

#[test]
fn the_fields_of_the_short_answers() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    let fields = |line| {
        let mut answer = home.ok_with(line, "secret");
        let field = |(key, value): (&String, &mut Value)| match value {
            Value::Object(_) => format!("{key}: object"),
            Value::String(_) => format!("{key}: text"),
            other => format!("{key}: {other}"),
        };
        format!(
            "{line}\n  {}\n",
            answer
                .as_object_mut()
                .unwrap()
                .iter_mut()
                .map(field)
                .collect::<Vec<_>>()
                .join(", ")
        )
    };
    let lines = [
        "do Alice examine Bob",
        "do Alice help",
        "rules",
        "password Bob --password-stdin",
        "password Bob --reset",
        "logout",
        "verify",
        "export -o turn.uno",
        "timeout --all",
        "referee open",
        "referee send",
        "delete default",
        "completions bash",
        "man",
        "--help",
    ];
    insta::assert_snapshot!(lines.map(fields).concat());
}

#[test]
fn an_error_is_one_object_with_its_exit_status() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    for (line, code, status) in [
        ("draw Bob", "not_your_turn", 1),
        ("dance", "usage", 2),
        ("status -g x", "no_game", 3),
        ("referee ssh Bob", "invalid_account", 4),
        ("wait Bob --timeout 0", "timed_out", 5),
    ] {
        let ran = home.run(&format!("{line} --json"));
        let answer: Value = crate::support::answer(&ran.out);
        assert_eq!(
            (
                ran.status,
                ran.err.as_str(),
                &answer["ok"],
                &answer["error"]["code"]
            ),
            (status, "", &json!(false), &json!(code))
        );
        assert!(answer["error"]["message"].is_string() && answer["error"]["hint"].is_string());
    }
}
