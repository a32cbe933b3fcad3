//! Game files whose digest is made to fit, so that the damage reaches validation; and the files
//! that become games.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::play::exercise;
use super::{any_game, mutate, mutate_text, rounds};
use crate::game::Action;
use crate::mail::turn_file;
use crate::problem::Code;
use crate::record::Record;
use crate::session::{Change, Session, Stats};
use crate::setup::Plan;
use crate::store::{self, DataDir, GameFile, User};
use crate::testing::Dice;
use crate::words::Order;

type Tree = Map<String, Value>;

/// Fields that most files leave out, each with the object that it belongs in.
const RARE_FIELDS: [(&str, &str); 10] = [
    ("", "dealt_in"),
    ("/players/0", "away"),
    ("/players/1", "away"),
    ("/position/seats/0", "place"),
    ("/position/seats/1", "place"),
    ("/rules", "teams"),
    ("/rules", "finish"),
    ("/position", "dark"),
    ("/position/seats/0", "out"),
    ("/position/seats/1", "shown"),
];
#[rustfmt::skip]
const KINDS: &[&str] = &[
    "undo0", "undo1", "undo3", "undo18446744073709551615", "away-easy", "back", "join00000000", "join00000000-hard",
    "R5+G5+B5B", "R7+R7R1!", "draw", "resign", "timeout", "deal",
];
#[rustfmt::skip]
const EVENTS: &[&str] = &[
    "l02", "l1255", "l10", "d1jR5R5", "b0WW", "w04294967295", "e", "e1", "q0", "t1", "nWW0", "x00", "z-", "p1W4R",
];

fn mutate_tree(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Object(fields) if !fields.is_empty() && dice.random_ratio(9, 10) => {
            let index = dice.random_range(0..fields.len());
            mutate_tree(fields.values_mut().nth(index).unwrap(), dice);
        }
        Value::Array(items) if !items.is_empty() => {
            match (dice.random_range(0..items.len()), dice.random_range(0..8)) {
                (index, 0) => drop(items.remove(index)),
                (index, 1) => items.push(items[index].clone()),
                (index, _) => mutate_tree(&mut items[index], dice),
            }
        }
        Value::Bool(flag) => *flag ^= true,
        Value::Number(_) => {
            *value = [
                json!(0),
                json!(1),
                json!(2),
                json!(3),
                json!(9),
                json!(u8::MAX),
                json!(-1),
                json!(u32::MAX),
                json!(i64::MAX),
                json!(i64::MIN),
                json!(u64::MAX),
            ]
            .choose(dice)
            .unwrap()
            .clone()
        }
        Value::String(text) if dice.random() => *text = mutate_text(text, dice),
        _ => {
            let others = json!([null, "", "early", "color", "on", "off", "strict", "hard", "B",
                {"debt": 65535}, {"drawn": "WW"}, {"over": null}, {"missed": [0, 1]},
                {"deflected": [2, "RD"]}, {"deflected": [65535, "W4"]}, "places", "free", "farewell",
                {"player": 0, "victim": 1, "bluff": true, "dealt": "", "fresh": true}]);
            *value = others.as_array().unwrap().choose(dice).unwrap().clone();
        }
    }
}

/// Leaves every entry readable, which damage to single characters seldom does.
fn mutate_history(history: &mut [Value], dice: &mut Dice) {
    let Some(last) = history.len().checked_sub(1) else {
        return;
    };
    let index = dice.random_range(0..=last);
    let line = history[index].as_str().unwrap_or_default();
    let mut fields: Vec<_> = line.split(' ').collect();
    fields.resize(fields.len().max(3), "0");
    match dice.random_range(0..4) {
        0 => fields[1] = ["0", "1", "2", "3"].choose(dice).unwrap(),
        1 => fields[2] = KINDS.choose(dice).unwrap(),
        2 => fields.push(EVENTS.choose(dice).unwrap()),
        _ => return history.swap(index, last),
    }
    history[index] = fields.join(" ").into();
}

fn forge(tree: &Tree, dice: &mut Dice) -> Vec<u8> {
    let mut tree = Value::Object(tree.clone());
    for _ in 0..dice.random_range(1..3) {
        match dice.random_range(0..8) {
            0 => {
                let (object, field) = RARE_FIELDS.choose(dice).unwrap();
                let values = json!([0, 1, 2, 3, 255, "easy", "on", "places"]);
                if let Some(Value::Object(object)) = tree.pointer_mut(object) {
                    let value = values.as_array().unwrap().choose(dice).unwrap();
                    object.insert(field.to_string(), value.clone());
                }
            }
            1 | 2 => {
                if let Value::Array(history) = &mut tree["history"] {
                    mutate_history(history, dice);
                }
            }
            3 | 4 => mutate_tree(&mut tree["position"], dice),
            _ => {
                let mut fields: Vec<_> = tree.as_object_mut().unwrap().values_mut().collect();
                let index = dice.random_range(0..fields.len());
                mutate_tree(fields.swap_remove(index), dice);
            }
        }
    }
    store::seal(serde_json::from_value(tree).unwrap())
}

fn trees() -> Vec<Tree> {
    let tree = |seed| store::tree(&any_game(&mut Dice::seed_from_u64(seed)));
    (0..50).map(tree).collect()
}

fn load(bytes: &[u8]) -> Option<Record> {
    match GameFile::at("test.json".as_ref()).decode(bytes) {
        Ok(record) => Some(record),
        Err(problem) => {
            assert!(matches!(
                problem.code,
                Code::DamagedGame | Code::NewerFormat
            ));
            None
        }
    }
}

#[test]
fn forged_games() {
    let trees = trees();
    let mut loaded = 0;
    for mut dice in rounds(10) {
        let tree = trees.choose(&mut dice).unwrap();
        if let Some(record) = load(&forge(tree, &mut dice)) {
            loaded += 1;
            exercise(record, &mut dice);
        }
    }
    assert!(loaded > 100, "only {loaded} forgeries got past validation");
}

/// One of the two is the game, and the other a copy that a sync client left.
#[test]
fn a_forged_game_beside_its_original() {
    let trees = trees();
    for mut dice in rounds(50) {
        let tree = trees.choose(&mut dice).unwrap();
        let mut copies = [forge(tree, &mut dice), store::seal(tree.clone())];
        if load(&copies[0]).is_none() {
            continue;
        }
        copies.rotate_left(dice.random_range(0..2));
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("test.json"), &copies[0]).unwrap();
        fs::write(home.path().join("test (2).json"), &copies[1]).unwrap();
        let data_dir = DataDir::new(Some(home.path())).unwrap();
        let file = data_dir.file("test").unwrap();

        let user = User::at(&home.path().join("state"));
        let mut session = Session::open(file.clone(), user).unwrap();
        let seat = session.record().public().turn();
        let seat = seat.or(session.record().roster().people().iter().next());
        let actor = session.actor(seat.unwrap()).unwrap();
        let orders = [Order::Undo, Order::Move(Action::Resign), Order::Again];
        let _ = session.perform(Change::Order(&actor, orders.choose(&mut dice).unwrap()), 0);
        file.load().unwrap();
        assert!(Stats::gather(&[data_dir]).unwrap().unread.is_empty());
    }
}

#[test]
fn turn_files() {
    let record = any_game(&mut Dice::seed_from_u64(4)).for_export("test");
    let block = turn_file::block(&record).unwrap();
    let samples = [
        format!("From: a@example.org\nContent-Type: text/html\n\n<p>{block}"),
        format!(
            "x\n{}",
            String::from_utf8(store::encode(&record).unwrap()).unwrap()
        ),
        block,
    ];
    for mut dice in rounds(5) {
        match turn_file::read(
            &mutate(samples.choose(&mut dice).unwrap().as_bytes(), &mut dice),
            "turn.uno",
        ) {
            Ok((found, _)) => assert_eq!(found, record),
            Err(problem) => assert_eq!(problem.code.exit_status(), 3),
        }
    }
}

#[test]
fn set_up_files() {
    let samples = [
        include_bytes!("../../../tests/format-1/setup.toml").as_slice(),
        include_bytes!("../../../tests/format-2/setup.toml"),
        include_bytes!("../../../tests/format-2/setup-as-typed.toml"),
    ];
    for mut dice in rounds(10) {
        let sample = samples.choose(&mut dice).unwrap();
        let mut plan = Plan::default();
        let read = plan.read_setup(&mutate(sample, &mut dice), "setup.toml");
        match read.and_then(|()| plan.start("test", 0)) {
            Ok(record) => exercise(record, &mut dice),
            Err(problem) => assert_eq!(problem.code, Code::InvalidSetup),
        }
    }
}
