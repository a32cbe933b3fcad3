//! Deadlines, and machines whose clocks disagree.

use serde_json::Value;

#[cfg(unix)]
use crate::screen::Screen;
use crate::support::Home;

const FAR_AHEAD: &str = "2036-01-05T10:00:00Z";

/// Dealt at 10:00.
fn game() -> Home {
    let hands = "Alice: r1 r2 r4; Bob: r5 b2 b4";
    Home::game(hands, "g7 g8 g9", "--rule turn-limit=1h")
}

fn at<'a>(home: &'a mut Home, time: &str) -> &'a Home {
    home.set("UNO_NOW", format!("2026-01-05T{time}:00Z"));
    home
}

#[test]
fn a_view_says_how_long_is_left() {
    let mut home = game();
    assert_eq!(home.view("deadline"), "2026-01-05T11:00:00Z");
    let text = at(&mut home, "10:20").run("status").success();
    assert!(text.contains("40 minutes left"), "{text}");
    let text = at(&mut home, "11:20").run("status").success();
    assert!(text.contains("time is up"), "{text}");
    home.ok("resign Alice --yes");
    assert_eq!(home.view("deadline"), Value::Null);
}

#[test]
fn a_slow_clock_costs_the_next_player_no_turn() {
    let mut home = game();
    at(&mut home, "10:30").ok("say Bob hurry");
    at(&mut home, "08:35").ok("play Alice r1");
    at(&mut home, "11:29").refused("not_overdue", "timeout");
    assert_eq!(home.view("deadline"), "2026-01-05T11:30:00Z");
    at(&mut home, "11:31").ok("timeout");
    home.ok("verify");
}

#[test]
fn a_fast_clock_is_pointed_out_and_timeouts_go_on() {
    let mut home = game();
    home.set("UNO_NOW", FAR_AHEAD);
    home.ok("play Alice r1");
    let warnings = at(&mut home, "10:05").ok("status")["warnings"].to_string();
    assert!(warnings.contains("Move 1 (Alice: play Red 1) is dated"));
    at(&mut home, "11:59").refused("not_overdue", "timeout");

    // However late a timeout comes, the next player has a whole turn.
    at(&mut home, "17:00").ok("timeout");
    assert_eq!(home.view("deadline"), "2026-01-05T18:00:00Z");
    at(&mut home, "18:01").ok("timeout");
    at(&mut home, "18:10").ok("play Bob r5");
    assert_eq!(home.view("deadline"), "2026-01-05T19:10:00Z");
    home.ok("verify");
    let saved: Value = serde_json::from_slice(&home.saved().unwrap()).unwrap();
    assert_eq!(saved["format"], 1);
}

#[test]
fn talk_starts_the_clock_of_a_game_that_was_dealt_in_the_future() {
    let mut home = Home::new();
    home.set("UNO_NOW", FAR_AHEAD);
    home.ok("new Alice Bob --seed 5 --rule turn-limit=1h");
    at(&mut home, "10:00").ok("say Bob hello");
    at(&mut home, "11:01").ok("timeout");
    assert_eq!(home.view("deadline"), "2026-01-05T12:01:00Z");
}

#[test]
fn talk_after_a_fast_clock_is_told_with_its_own_date() {
    let mut home = game();
    home.set("UNO_NOW", FAR_AHEAD);
    home.ok("say Alice early");
    let events = at(&mut home, "10:05").ok("say Bob later")["events"].take();
    assert_eq!(events.as_array().unwrap().len(), 1);
    assert_eq!(events[0]["time"], "2026-01-05T10:05:00Z");
}

#[test]
#[cfg(unix)]
fn the_screen_says_how_long_is_left_and_points_out_a_fast_clock() {
    let mut home = game();
    let screen = Screen::running(at(&mut home, "10:20"), "uno table Bob");
    screen.sees("40 minutes left");
    home.set("UNO_NOW", FAR_AHEAD);
    home.ok("play Alice r1");
    screen.sees("is dated");
}
