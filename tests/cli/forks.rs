//! Where a fork meets talk, latecomers, logins and rematches.

use serde_json::{Value, json};

use crate::support::Home;

/// Two people's copies of one game.
pub fn fork(before: &[&str]) -> (Home, Home) {
    let (ours, theirs) = (Home::new(), Home::new());
    ours.ok("new Ann Ben --seed 1");
    each(&ours, before);
    theirs.ok_with("import -", ours.saved().unwrap());
    (ours, theirs)
}

pub fn each(home: &Home, lines: &[&str]) {
    for line in lines {
        home.ok(line);
    }
}

pub fn settle(home: &Home, other: &Home) -> Value {
    home.ok_with("import - --settle", other.saved().unwrap())
}

pub fn talk(home: &Home) -> Vec<Value> {
    let log = home.ok("log --public");
    let events = log["events"].as_array().unwrap().iter();
    let said = events.filter(|event| event["type"] == "said");
    said.map(|event| json!([event["revision"], event["said"]]))
        .collect()
}

#[test]
fn the_talk_of_a_longer_copy_that_loses_goes_after_the_last_move() {
    let (a, b) = fork(&[]);
    each(&b, &["away Ben", "back Ben", "say Ben hi"]);
    a.ok("draw Ann");
    settle(&a, &b);
    assert_eq!(talk(&a), [json!([1, "hi"])]);

    // The same remark comes again, when the game has a move 2 to put it after.
    a.ok("draw Ben");
    settle(&a, &b);
    settle(&b, &a);
    assert_eq!(
        [talk(&a), talk(&b)],
        [[json!([1, "hi"])], [json!([1, "hi"])]]
    );
    a.ok("verify");
}
