//! Cursors, following a game, and answers for a channel that everyone reads.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::support::{Home, answer};

const HANDS: &str = "Alice: r1 r2 r4; Bob: r5 b2 b4";

fn types(answer: &Value) -> Vec<&str> {
    let events = answer["events"].as_array().unwrap();
    events
        .iter()
        .map(|event| event["type"].as_str().unwrap())
        .collect()
}

fn cursor(answer: &Value) -> &str {
    answer["cursor"].as_str().unwrap()
}

#[test]
fn a_cursor_gives_what_is_new_and_nothing_twice() {
    let home = Home::game(HANDS, "", "");
    let start = home.ok("status");
    home.ok("say Bob hurry");
    let waited = home.ok(&format!("wait Bob --any --since {}", cursor(&start)));
    assert_eq!(types(&waited), ["said"]);
    home.ok("play Alice r1");
    let news = home.ok(&format!("log --since {}", cursor(&waited)));
    assert_eq!(types(&news), ["played"]);
    assert_eq!(news["rewritten"], false);

    let last = cursor(&news);
    assert!(types(&home.ok(&format!("log --since {last}"))).is_empty());
    home.refused(
        "timed_out",
        &format!("wait --any --public --since {last} --timeout 0s"),
    );
    assert!(home.refused("usage", "log --since null").contains("cursor"));
}

#[test]
fn a_rewritten_past_is_said_and_told_whole() {
    let home = Home::game(HANDS, "", "");
    let other = Home::game(HANDS, "", "");
    let seen = other.ok("play Alice r2");
    home.ok("play Alice r1");
    for command in ["log", "wait Bob --any"] {
        let news = home.ok(&format!("{command} --since {}", cursor(&seen)));
        assert_eq!(types(&news), ["dealt", "played"]);
        assert_eq!(news["rewritten"], true);
        assert!(news["warnings"].to_string().contains("rewritten"));
    }
}

/// Starts a follower, makes each move once it has printed, and returns all that it printed.
fn followed(home: &Home, line: &str, moves: &[&str]) -> String {
    let mut child = home.command(line).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut printed = Vec::new();
    for line in moves {
        printed.push(lines.next().unwrap().unwrap());
        home.ok(line);
    }
    printed.extend(lines.map(Result::unwrap));
    assert!(child.wait().unwrap().success());
    printed.join("\n")
}

#[test]
fn a_follower_gets_each_change_once_and_stops_with_the_game() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    let printed = followed(
        &home,
        "log --follow --json",
        &["say Bob hi", "play Alice r1"],
    );
    let answers: Vec<Value> = printed.lines().map(answer).collect();
    assert_eq!(
        answers.iter().map(types).collect::<Vec<_>>(),
        [
            &["dealt"][..],
            &["said"],
            &["played", "round_won", "game_over"]
        ]
    );
}

#[test]
fn a_cursor_from_before_a_rematch_gets_the_rest_of_that_game() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "y9", "");
    let first = home.ok("status");
    home.ok("draw Alice");
    home.ok("resign Bob");
    assert_ne!(home.ok("rematch")["view"]["id"], first["view"]["id"]);
    for (command, drawn) in [
        ("log Alice", serde_json::json!(["Yellow 9"])),
        ("log Bob", Value::Null),
        ("wait --any --public", Value::Null),
    ] {
        let news = home.ok(&format!("{command} --since {}", cursor(&first)));
        assert_eq!(news["rewritten"], true);
        assert_eq!(types(&news), ["dealt"]);
        assert_eq!(news["previous"][0]["cards"], drawn, "{command}");
        assert_eq!(news["previous"][2]["type"], "game_over");
    }
    home.ok("new Cy Di --force");
    assert!(home.ok(&format!("log --since {}", cursor(&first)))["previous"].is_null());
}

/// A command that runs until it is dropped.
struct Follower(Child, Lines<BufReader<ChildStdout>>);

impl Follower {
    fn start(home: &Home, line: &str) -> Self {
        let mut child = home.command(line).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn line(&mut self) -> String {
        self.1.next().unwrap().unwrap()
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn a_follower_of_a_series_hears_the_talk_after_the_end_and_the_next_deal() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    home.ok("play Alice r1");
    let mut follower = Follower::start(&home, "log --follow --series --json");
    assert!(types(&answer(&follower.line())).contains(&"game_over"));
    for (line, heard) in [("say Bob gg", "said"), ("rematch", "dealt")] {
        home.ok(line);
        assert_eq!(types(&answer(&follower.line())), [heard]);
    }
}

#[test]
fn a_notifier_starts_without_games_and_names_each_turn_once() {
    let home = Home::new();
    let mut words = Follower::start(&home, "wait --all --follow");
    let mut objects = Follower::start(&home, "wait --all --follow --json");
    let mut hears = |game: &str| {
        assert_eq!(words.line(), format!("It is your turn in {game}, Ann."));
        let view = answer(&objects.line())["view"].take();
        assert_eq!(view["game"], game);
    };
    home.ok("new Ann --bots 1 --seed 1 -g one");
    hears("one");
    // Were talk announced, the next line would be of this game.
    home.ok("say hurry");
    home.ok("new Ann --bots 1 --seed 1 -g two");
    hears("two");
    home.ok("draw -g one");
    hears("one");
}

#[test]
fn a_watcher_reads_the_public_log_even_after_a_login() {
    let home = Home::game(HANDS, "y9", "");
    home.ok("draw Alice");
    home.ok("login Alice");
    assert!(home.run("log").success().contains("Yellow 9"));
    let printed = followed(&home, "log --follow", &["resign"]);
    assert_eq!(printed, home.run("log --public").success().trim_end());
}

#[test]
fn nothing_in_a_public_answer_depends_on_a_hand() {
    let lines = [
        "play Alice g9 --public",
        "do Alice hand --public",
        "do Alice hint --public",
        "do Alice actions --public",
        "actions Alice --public",
        "hint Alice --public",
        "wait Alice --public",
        "draw Alice --public",
        "do Alice log --public",
        "say Alice hello --public",
        "play Bob r5 --public",
        "undo Bob --public",
    ];
    for form in ["", "--json"] {
        let lines: Vec<_> = lines.iter().map(|line| format!("{line} {form}")).collect();
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        let transcript = |home: Home| home.transcript(&lines).replace(&home.id(), "ID");
        let one = transcript(Home::game(HANDS, "y9", ""));
        let other = transcript(Home::game("Alice: g1 y2 wild; Bob: r5 g6 g7", "b8", ""));
        assert_eq!(one, other);
        assert_eq!(one.matches("[exit 0]").count(), 7, "{one}");
    }
}

#[test]
fn a_public_refusal_does_not_say_whether_the_card_is_held() {
    let home = Home::game("Ann: b1 r2 r4; Ben: b5 b6", "", "");
    let told = [
        home.refused("card_not_playable", "play Ann b1 --public"),
        home.refused("card_not_held", "play Ann b2 --public"),
        home.refused("cannot_call", "play Ann r2 uno --public"),
    ];
    assert!(told.iter().all(|text| *text == told[0]), "{told:?}");
}
