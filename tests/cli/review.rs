//! `uno review`.

use serde_json::{Value, json};

use crate::support::Home;
#[cfg(unix)]
use crate::unix::Terminal;

/// Alice wins for sure with the Skip first, and lets Bob in with the 1.
const SKIP_FIRST: &str = "Alice: rs r1; Bob: r5";

fn blundered() -> Home {
    let home = Home::game(SKIP_FIRST, "", "");
    home.ok("play Alice r1 uno");
    home.ok("play Bob r5");
    home
}

fn column(review: &Value, list: &str, field: &str) -> Value {
    let items = review[list].as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_review_waits_for_the_end_and_then_names_the_blunder() {
    Home::game(SKIP_FIRST, "", "").refused("not_over", "review Alice");
    let home = blundered();
    let review = home.ok("review Alice");
    assert_eq!(column(&review, "chances", "revision"), json!([1, 2]));
    assert_eq!(review["chances"][1]["chance"], 0.0);
    let worst = &review["mistakes"][0];
    assert_eq!(worst["revision"], 1);
    assert_eq!(worst["played"], "play Red 1 uno");
    assert_eq!(worst["better"], "play Red Skip uno");
    assert!(worst["cost"].as_f64().unwrap() > 0.2);
    assert_eq!(review, home.ok("review Alice"));
    assert_eq!(home.ok("review Bob")["mistakes"], json!([]));
}

#[test]
fn the_text_fits_forty_columns() {
    let mut home = blundered();
    home.set("COLUMNS", "40");
    let text = home.run("review Alice").success();
    assert!(text.contains("  0% └1───────\n"), "{text}");
    assert!(text.contains("Better: play Red Skip uno"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() < 40), "{text}");
}

#[test]
fn luck_and_equal_moves_are_no_mistakes() {
    // Only Bob's hidden card makes one of the two threes worse.
    let home = Home::game("Alice: g3 b3; Bob: g5", "", "");
    home.ok("play Alice g3 uno");
    home.ok("play Bob g5");
    assert_eq!(home.ok("review Alice")["mistakes"], json!([]));
}

#[test]
fn a_move_that_was_taken_back_is_not_judged() {
    let home = Home::game(SKIP_FIRST, "", "");
    for line in ["play Alice r1 uno", "undo Alice", "play Alice rs uno"] {
        home.ok(line);
    }
    home.ok("play Alice r1");
    let review = home.ok("review Alice");
    assert_eq!(review["mistakes"], json!([]));
    assert_eq!(column(&review, "chances", "revision"), json!([3, 4]));
    assert_eq!(column(&review, "chances", "chance"), json!([1.0, 1.0]));
}

#[test]
fn what_the_computer_played_for_someone_away_is_not_their_mistake() {
    // The easy player's dice depend on the number of moves so far, so some of these are blunders.
    let mut blunders = 0;
    for breaks in 0..6 {
        let home = Home::game(SKIP_FIRST, "", "");
        for _ in 0..breaks {
            home.ok("away Bob");
            home.ok("back Bob");
        }
        home.ok("away Alice --level easy");
        if home.view("turn").is_null() {
            continue;
        }
        blunders += 1;
        home.ok("play Bob r5");
        let review = home.ok("review Alice");
        assert_eq!(review["mistakes"], json!([]));
        assert_eq!(review["chances"][0]["revision"], 2 * breaks + 2);
    }
    assert!(blunders > 0);
}

#[test]
fn a_partner_shares_the_win() {
    let home = Home::game("Al: r1; Bo: b1; Cy: g1; Di: y1", "", "--rule teams=on");
    home.ok("play Al r1");
    for (name, chance) in [("Cy", 1.0), ("Di", 0.0)] {
        let review = home.ok(&format!("review {name}"));
        assert_eq!(column(&review, "chances", "chance"), json!([chance]));
    }
}

#[test]
fn a_round_for_places_is_settled_by_the_first_out() {
    let home = Home::game("Al: r1; Bo: r2; Cy: g1", "", "--rule finish=places");
    home.ok("play Al r1");
    home.ok("play Bo r2");
    assert_eq!(
        home.ok("review Bo")["chances"],
        json!([{ "revision": 1, "round": 1, "chance": 0.0 }])
    );
}

#[test]
fn a_match_is_followed_through_rounds_latecomers_and_resignations() {
    let home = Home::game("Al: r1; Bo: b1", "", "--rule target=500");
    for line in ["play Al r1", "join Cy", "resign Al", "resign Bo"] {
        home.ok(line);
    }
    let al = home.ok("review Al");
    assert_eq!(column(&al, "chances", "round"), json!([1, 2]));
    assert_eq!(column(&al, "chances", "chance"), json!([1.0, 0.0]));
    assert_eq!(
        home.ok("review Cy")["chances"],
        json!([{ "revision": 4, "round": 2, "chance": 1.0 }])
    );
}

#[test]
fn a_password_guards_the_review() {
    let home = Home::game(SKIP_FIRST, "", "");
    home.ok_with("password Alice --password-stdin", "sesame\n");
    home.ok("logout");
    home.ok("resign Bob");
    home.refused("invalid_account", "review Alice");
    home.ok_with("login Alice --password-stdin", "sesame\n");
    assert_eq!(home.ok("review")["player"], "Alice");
}

#[test]
#[cfg(unix)]
fn the_line_prompt_offers_a_review_and_asks_for_the_password() {
    let home = Home::game(SKIP_FIRST, "", "");
    home.ok("play Alice r1 uno");
    home.ok_with("password Alice --password-stdin", "sesame\n");
    home.ok("logout");
    let mut terminal = Terminal::start(home.command("table Bob --plain"));
    terminal.answers("Bob> ", "r5\n");
    terminal.sees("Type \"review\"");
    terminal.answers("Again?", "review\n");
    terminal.sees("Bob's chance of winning");
    terminal.answers("Again?", "review alice\n");
    terminal.answers("Password for Alice", "sesame\n");
    terminal.sees("Better: play Red Skip uno");
    terminal.answers("Again?", "n\n");
    terminal.ends();
}

#[test]
fn a_pipe_is_told_the_command() {
    let home = Home::game("Alice: r1; Bob: r5", "", "");
    let text = home.feed("table Alice", "r1\n").success();
    assert!(text.contains("  uno review Alice\n"), "{text}");
}

#[test]
#[cfg(unix)]
fn after_a_rematch_the_hint_reviews_the_game_before() {
    let home = blundered();
    home.ok("rematch");
    let refusal = home.refused("not_over", "review Alice");
    let review = home.shell(refusal.lines().last().unwrap()).success();
    assert!(review.contains("Better: play Red Skip"), "{review}");
}
