//! `uno schema`, and the check of every answer that a test sees against it.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use crate::support::Home;

static PUBLISHED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&Home::new().run("schema").success()).unwrap());

static CLOSED: LazyLock<Validator> = LazyLock::new(|| validator(&closed(PUBLISHED.clone())));

fn validator(schema: &Value) -> Validator {
    jsonschema::draft202012::new(schema).unwrap()
}

/// The schema without its room for later fields and event types, in which a slip could hide.
fn closed(mut schema: Value) -> Value {
    let kinds = schema["$defs"]["EventJson"]["oneOf"]
        .as_array_mut()
        .unwrap();
    kinds.retain(|kind| kind["properties"]["type"]["const"].is_string());
    for name in [
        "EventJson",
        "ViewJson",
        "PlayerJson",
        "ViewerJson",
        "ErrorJson",
    ] {
        assert!(schema["$defs"][name].is_object(), "{name}");
        schema["$defs"][name]["unevaluatedProperties"] = false.into();
    }
    schema["unevaluatedProperties"] = false.into();
    schema
}

/// Reads a line of JSON, which must fit the schema.
#[track_caller]
pub fn answer(line: &str) -> Value {
    let answer = serde_json::from_str(line).unwrap_or_else(|_| panic!("no JSON: {line}"));
    assert!(CLOSED.is_valid(&answer), "the schema lacks {line}");
    answer
}

#[test]
fn the_schema_has_room_for_what_is_added_and_none_for_what_is_changed() {
    assert!(jsonschema::draft202012::meta::is_valid(&PUBLISHED));
    let published = validator(&PUBLISHED);
    let played = Home::game("Al: r1 r2; Bo: b1", "", "").ok("play Al r1");
    let changed = |pointer: &str, key: &str, value: Value| {
        let mut answer = played.clone();
        answer.pointer_mut(pointer).unwrap()[key] = value;
        answer
    };
    for later in [
        changed("", "weather", json!("fine")),
        changed("/view/you", "mood", json!(3)),
        changed("/events/0", "type", json!("juggled")),
    ] {
        assert!(published.is_valid(&later), "{later}");
        assert!(!CLOSED.is_valid(&later), "{later}");
    }
    for wrong in [
        changed("", "ok", json!("yes")),
        changed("/events/0", "card", json!(5)),
        json!({ "ok": true }),
    ] {
        assert!(!published.is_valid(&wrong), "{wrong}");
    }
    assert!(!CLOSED.is_valid(&changed("/view", "revision", json!("1"))));
}

#[test]
fn the_schema_explains_its_fields() {
    let bluff = &PUBLISHED["$defs"]["ViewerJson"]["properties"]["would_bluff"];
    assert!(bluff["description"].as_str().unwrap().contains("colour"));
}
