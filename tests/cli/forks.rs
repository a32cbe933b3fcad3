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

#[test]
fn a_latecomer_who_loses_a_fork_is_named_with_her_talk() {
    for winner in [["draw Ann", "draw Ben"], ["join Dan", "draw Ann"]] {
        let (a, b) = fork(&[]);
        each(&b, &["join Cat", "say Cat hello"]);
        each(&a, &winner);
        let text = a.feed("import - --settle", b.saved().unwrap()).success();
        assert!(text.contains("talk by Cat, \"hello\"") && text.contains("Cat must join again."));

        let import = settle(&b, &a)["import"].take();
        assert_eq!(import["move_again"], json!(["Cat"]));
        assert_eq!(import["join_again"], json!(["Cat"]));
        assert_eq!(
            import["dropped_talk"],
            json!([{"player": "Cat", "said": "hello"}])
        );
    }
}

#[test]
fn two_rematches_after_different_joins_are_a_fork_that_can_be_settled() {
    let (a, b) = fork(&[]);
    each(&a, &["join Cat", "rematch --force"]);
    each(&b, &["join Dan", "rematch --force"]);
    a.refused_with("diverged", "import -", b.saved().unwrap());
    settle(&a, &b);
    settle(&b, &a);
    assert_eq!(a.view("players"), b.view("players"));
}

#[test]
fn a_move_made_before_stepping_away_is_not_dropped_unasked() {
    let (a, b) = fork(&["resign Ann"]);
    each(&b, &["rematch", "draw Ben", "away Ben"]);
    each(&a, &["rematch", "draw Ben", "draw Ann"]);
    b.refused_with("diverged", "import -", a.saved().unwrap());
    assert_eq!(settle(&b, &a)["import"]["move_again"], json!(["Ben"]));
}

#[test]
fn a_login_ends_with_its_seat_and_never_opens_anothers() {
    let (a, cat) = fork(&[]);
    each(&cat, &["join Cat", "login Cat"]);
    each(&a, &["draw Ann", "join Dan", "draw Ben"]);
    let answer = settle(&cat, &a);
    assert!(answer["view"]["you"].is_null());
    assert!(
        answer["warnings"]
            .to_string()
            .contains("Your login as Cat has ended")
    );
    cat.refused("usage", "draw");
    assert_eq!(cat.ok("games --mine --count")["count"], 0);

    cat.ok("join Cat");
    assert_eq!(cat.ok("do status")["view"]["you"]["name"], "Cat");
}

#[test]
fn a_latecomer_who_lost_her_seat_is_not_taken_for_the_only_person() {
    let (a, cat) = (Home::new(), Home::new());
    a.ok("new Ann --bots 1 --seed 1");
    cat.ok_with("import -", a.saved().unwrap());
    each(&cat, &["join Cat", "login Cat"]);
    a.ok("draw");
    settle(&cat, &a);
    assert!(!cat.run("status").success().contains("Ann's hand"));
}

#[test]
fn a_login_of_an_earlier_release_holds_on_to_its_person() {
    let (a, cat) = fork(&[]);
    cat.ok("join Cat");
    let game: Value = serde_json::from_slice(&cat.saved().unwrap()).unwrap();
    let login = format!(".local/state/uno/login-{}", game["id"].as_str().unwrap());
    cat.write(&login, r#"{"key":null,"seat":2}"#);
    assert_eq!(cat.ok("do status")["view"]["you"]["name"], "Cat");

    each(&a, &["draw Ann", "join Dan", "draw Ben"]);
    assert!(settle(&cat, &a)["view"]["you"].is_null());
}

#[test]
fn statistics_count_the_copy_that_stood() {
    for (ending, games) in [("resign Ben", 1), ("say Ben unfinished", 0)] {
        let (a, b) = fork(&[]);
        a.ok("resign Ann");
        each(&b, &["draw Ann", "draw Ben"]);
        settle(&a, &b);
        each(&a, &[ending, "rematch --force"]);
        let stats = a.ok("stats");
        assert_eq!(stats["games"], games);
        assert!(
            games == 0 || stats["players"][0]["name"] == "Ann" && stats["players"][0]["wins"] == 1
        );
    }
}
