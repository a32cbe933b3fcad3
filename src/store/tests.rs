//! Which format a game is saved in, and what becomes of one from a later release.

use serde_json::{Map, Value, json};

use super::{codec, format1};
use crate::game::Rules;
use crate::problem::Code;
use crate::record::Record;
use crate::testing::game;

const SAMPLES: [&str; 7] = [
    "claims",
    "classic",
    "finished",
    "party",
    "passwords",
    "refereed",
    "simple",
];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/format-1/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn body(name: &str) -> Map<String, Value> {
    let mut tree = codec::tree(&codec::decode(&sample(name), name).unwrap());
    tree.remove("format");
    tree
}

/// The body of the refereed sample, with one value set or added.
fn edited(pointer: &str, value: &Value) -> Map<String, Value> {
    let mut tree = Value::Object(body("refereed"));
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match tree.pointer_mut(parent).unwrap() {
        Value::Array(items) => items.push(value.clone()),
        object => object[key] = value.clone(),
    }
    serde_json::from_value(tree).unwrap()
}

fn load(mut body: Map<String, Value>, format: u8) -> crate::problem::Result<Record> {
    body.insert("format".to_owned(), format.into());
    codec::decode(&codec::seal(body), "x.json")
}

/// What a later release might add, and how the error names it.
fn additions() -> [(&'static str, Value, &'static str); 14] {
    [
        ("/weather", json!("rain"), "the field \"weather\""),
        ("/players/0/avatar", json!(1), "the field \"avatar\""),
        ("/players/0/level", json!("expert"), "the level \"expert\""),
        (
            "/position/seats/1/shield",
            json!(true),
            "the field \"shield\"",
        ),
        (
            "/position/waiting",
            json!("auction"),
            "the value \"auction\"",
        ),
        (
            "/referee/mailboxes/0/told/more",
            json!(1),
            "the field \"more\"",
        ),
        ("/notes/0/kind", json!("sang"), "the value \"sang\""),
        ("/deal", json!("drafted"), "the value \"drafted\""),
        ("/rules/flip", json!("on"), "the rule \"flip\""),
        (
            "/rules/stacking",
            json!("sideways"),
            "the rule \"stacking=sideways\"",
        ),
        (
            "/words/synonyms/zap",
            json!("teleport"),
            "the verb \"teleport\"",
        ),
        (
            "/history/-",
            json!("0 0 peekR5 t1"),
            "\"peek\" in history entry 2",
        ),
        (
            "/history/-",
            json!("0 0 draw Z0R5 t1"),
            "\"Z\" in history entry 2",
        ),
        ("/edition", json!(200), "edition 200 of the rules"),
    ]
}

#[test]
fn a_game_that_needs_nothing_new_goes_back_to_format_1() {
    for name in SAMPLES {
        let record = load(body(name), 2).unwrap();
        assert!(codec::encode(&record).unwrap() == sample(name), "{name}");
    }
}

#[test]
fn format_1_holds_nothing_that_is_added_later() {
    for (pointer, value, _) in additions() {
        if value == "0 0 draw Z0R5 t1" {
            continue;
        } // A later event comes with a later kind or rule.

        assert!(!format1::holds(&edited(pointer, &value)), "{pointer}");
    }
}

#[test]
fn what_a_later_release_added_is_named_without_a_card() {
    for (pointer, value, named) in additions() {
        let problem = load(edited(pointer, &value), 2).unwrap_err();
        assert_eq!(problem.code, Code::NewerFormat, "{problem}");
        assert!(
            problem.message.to_string().contains(named)
                && !problem.message.to_string().contains("R5"),
            "{problem}"
        );
    }
}

#[test]
fn an_addition_is_damage_in_format_1_or_without_its_digest() {
    let problem = load(edited("/weather", &json!("rain")), 1).unwrap_err();
    assert_eq!(problem.code, Code::DamagedGame);

    let text = String::from_utf8(sample("simple")).unwrap();
    let by_hand = text.replace("\"format\": 1", "\"format\": 2, \"weather\": 1");
    assert_eq!(
        codec::decode(by_hand.as_bytes(), "").unwrap_err().code,
        Code::DamagedGame
    );
}

#[test]
fn a_game_is_saved_with_its_own_edition() {
    let mut start = game(["r1", "b1"]).start().record.start().clone();
    start.rules = Rules {
        version: 7,
        ..start.rules
    };
    let tree = codec::tree(&Record::new("test", start, 0).unwrap());
    assert_eq!((&tree["edition"], &tree["format"]), (&json!(7), &json!(2)));
}

#[test]
fn a_synonym_for_a_later_verb_needs_format_2() {
    for (verb, format) in [("log", 1), ("history", 2)] {
        let record = load(edited("/words/synonyms/saga", &json!(verb)), 2).unwrap();
        assert_eq!(codec::tree(&record)["format"], format);
    }
}

#[test]
fn a_series_a_join_or_an_absence_that_cannot_be_is_damage() {
    let series = |wins| json!({ "id": "0".repeat(32), "game": 2, "starter": 0, "wins": wins });
    assert!(load(edited("/series", &series(json!([1, 0]))), 2).is_ok());
    let mut absent_computer = edited("/players/0/away", &json!("easy"));
    absent_computer["players"][0]["level"] = "easy".into();
    for (body, flaw) in [
        (edited("/series", &series(json!([1]))), "series"),
        (edited("/dealt_in", &json!(9)), "nobody joined"),
        (absent_computer, "is away"),
    ] {
        let problem = load(body, 2).unwrap_err();
        assert!(problem.message.to_string().contains(flaw), "{problem}");
    }
}
