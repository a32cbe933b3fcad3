//! Answers as the type of each field. A snapshot here may gain a field, but never lose or change one.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, answer};

/// The objects that `json.rs` pins, and those whose keys are names.
const OPAQUE: [&str; 3] = ["view", "events", "hands"];

/// A list stands for its first item.
fn shape(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(_) => "bool".to_owned(),
        Value::Number(number) if number.is_f64() => "fraction".to_owned(),
        Value::Number(_) => "integer".to_owned(),
        Value::String(_) => "text".to_owned(),
        Value::Array(items) => format!("[{}]", items.first().map(shape).unwrap_or_default()),
        Value::Object(fields) => {
            let field = |(key, value): (&String, &Value)| {
                if OPAQUE.contains(&key.as_str()) {
                    return key.clone();
                }
                format!("{key}: {}", shape(value))
            };
            let fields: Vec<_> = fields.iter().map(field).collect();
            format!("{{{}}}", fields.join(", "))
        }
    }
}

fn shapes(home: &Home, lines: &[&str]) -> String {
    let entry = |line: &&str| format!("{line}\n  {}\n", shape(&home.ok(line)));
    lines.iter().map(entry).collect()
}

#[test]
fn the_commands_of_an_evening() {
    let home = Home::game("Alice: rs r1; Bob: r5", "", "--rule turn-limit=1d");
    let cursor = home.ok("login Alice")["cursor"].take();
    let lines = [
        "games --mine",
        "games --mine --count",
        "wait --all",
        "play r1 uno --public",
        "undo",
        "play r1 uno",
        "logout",
        "join Robo --level easy",
        "play Bob r5",
        "review Alice",
        "stats",
        "rematch",
        "away Alice",
        "back Alice",
        "log",
    ];
    let text = shapes(&home, &lines);
    let wait = home.ok(&format!("wait --public --any --since {cursor}"));
    assert_eq!(wait["rewritten"], true);
    insta::assert_snapshot!(format!("{text}wait --since\n  {}\n", shape(&wait)));
}

#[test]
#[cfg(unix)]
fn what_programs_and_feeds_are_sent() {
    let home = Home::game("Alice: r1; Bob: r5", "", "");
    home.write(
        "bot.sh",
        "while read -r line; do echo \"$line\" >> heard; echo r1; done",
    );
    let mut text = shapes(
        &home,
        &[
            "bot Alice --move-time 1m -- sh bot.sh",
            "log --follow",
            "simulate --seats exec:true,easy --games 1",
            "simulate --seats easy,easy --games 1",
        ],
    );
    for line in fs::read_to_string(home.path("heard")).unwrap().lines() {
        let line = answer(line);
        text += &format!(
            "a program's line\n  {}\n  {}\n",
            shape(&line),
            shape(&line["view"]["you"])
        );
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_referees_answers() {
    let home = Home::game("Alice: r1; Bob: r5", "", "");
    home.ok("referee open --from uno@example.org Alice=alice@example.org");
    home.feed("referee mail", "From: a@example.org\nSubject: Hi\n\nHi\n")
        .success();
    insta::assert_snapshot!(shapes(&home, &["referee status", "referee remove Bob"]));
}

#[test]
#[cfg(feature = "mailbox")]
fn the_mailboxs_answers() {
    use crate::provider::{imap, mailbox};

    let mut home = Home::game("Alice: r1; Bob: r5", "", "--rule turn-limit=1h");
    home.set("UNO_NOW", "2026-01-06T10:00:00Z");
    let set = format!("{} --password-stdin", mailbox(imap(0, |_| String::new())));
    let text = format!(
        "referee mailbox\n  {}\n",
        shape(&home.ok_with(&set, "secret"))
    );
    insta::assert_snapshot!(text + &shapes(&home, &["referee poll", "referee mailbox --forget"]));
}

#[test]
fn the_events_of_places_and_partners() {
    let home = Home::game("Al: r1; Bo: r2; Cy: r4 g1", "", "--rule finish=places");
    let mut text = String::new();
    for line in [
        "join Di",
        "away Di",
        "back Di",
        "play Al r1",
        "play Bo r2",
        "play Cy r4 uno",
        "undo Cy",
    ] {
        for event in home.ok(line)["events"].as_array_mut().unwrap() {
            let fields = event.as_object_mut().unwrap();
            fields.retain(|key, _| !["text", "time", "revision"].contains(&key.as_str()));
            text += &format!("{event}\n");
        }
    }
    insta::assert_snapshot!(text);
    let players = home.view("players");
    assert_eq!(
        json!([players[1]["place"], players[2]["place"]]),
        json!([2, null])
    );

    let partners = Home::game("Al: r1; Bo: b1; Cy: g1; Di: y1", "", "--rule teams=on");
    let view = partners.ok("play Al r1")["view"].take();
    assert_eq!(view["winners"], json!(["Al", "Cy"]));
    assert_eq!(
        view["players"][2],
        json!({ "name": "Cy", "cards": 1, "uno": "safe", "score": 2, "bot": false, "left": false, "out": false, "backs": null,
                "away": false, "wins": 1, "place": null, "team": 1 })
    );
}

#[test]
#[cfg(unix)]
fn refusals_of_orders_have_their_codes_and_exit_statuses() {
    let home = Home::game("Alice: r1 r2; Bob: b1 b2", "", "");
    home.ok("away Bob");
    for (line, code, status) in [
        ("undo Alice", "cannot_undo", 1),
        ("away Alice", "last_person", 1),
        ("join Bob", "cannot_join", 1),
        ("review Alice", "not_over", 1),
        ("bot Alice -- true", "program_failed", 2),
    ] {
        home.refused(code, line);
        assert_eq!(home.run(line).status, status, "{line}");
    }
}
