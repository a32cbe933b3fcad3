//! Logins and passwords.

use crate::support::Home;
#[cfg(unix)]
use crate::unix::{Terminal, set_mode};

fn game() -> Home {
    Home::game("Alice: r5 r1 w; Bob: b1 b2; Red: g1 g2", "", "")
}

#[test]
fn a_login_stands_for_the_name_and_shuts_the_other_seats() {
    let home = game();
    home.ok("login alice");
    assert_eq!(home.ok("status")["view"]["you"]["name"], "Alice");
    assert!(home.ok("status --public")["view"]["you"].is_null());
    for line in [
        "status Bob",
        "draw Bob",
        "log Bob",
        "password Bob --reset",
        "play Red wild",
        "say Bob is slow",
    ] {
        home.refused("invalid_account", line);
    }
    home.refused("unknown_player", "play Alcie r5");
    assert_eq!(home.ok("say Bob")["events"][0]["said"], "Bob");
    assert_eq!(home.ok("play red 5")["view"]["top"], "Red 5");
    home.ok("do leave");
    home.ok("status Bob");
}

#[test]
fn a_login_does_not_carry_over_to_a_new_game() {
    let home = game();
    home.ok("login alice");
    home.ok("new Cy Di --force");
    assert!(home.ok("status")["view"]["you"].is_null());
}

#[test]
fn a_password_guards_every_way_to_a_seat() {
    let home = game();
    home.ok_with("password Alice --password-stdin", "sésame\n");
    let guarded = [
        "status Alice",
        "actions Alice",
        "hint Alice",
        "log Alice",
        "wait Alice",
        "do Alice nonsense",
        "say Alice hi",
    ];
    for line in guarded.into_iter().chain([
        "resign Alice",
        "password Alice --password-stdin",
        "login Alice",
    ]) {
        home.refused("invalid_account", line);
    }
    assert!(
        home.refused_with(
            "invalid_account",
            "login Alice --password-stdin -g default",
            "guess\n"
        )
        .ends_with("--reset -g default")
    );
    home.ok_with("login Alice --password-stdin", "se\u{301}same\r\n");
    home.ok_with("password --password-stdin", "another\n");
    home.ok("draw");
}

#[test]
#[cfg(unix)]
fn a_referee_gets_past_passwords_only_in_everyones_sight() {
    let home = game();
    home.ok_with("password Alice --password-stdin", "secret\n");
    assert!(
        home.refused("invalid_account", "referee ssh Alice")
            .contains("no referee")
    );
    set_mode(home.data(""), 0o770);
    set_mode(home.data("default.json"), 0o660);
    assert!(
        home.run("referee open")
            .err
            .contains("shared with other users")
    );
    assert!(
        home.run("status Bob")
            .success()
            .contains("Its host can reach every seat")
    );
}

#[test]
fn a_colour_is_not_taken_for_the_player_of_that_name() {
    let home = game();
    home.ok("login alice");
    home.refused("cannot_choose", "choose red");
    home.refused("color_needed", "choose");
    home.refused("color_needed", "choose Alice");
}

#[test]
fn the_game_file_is_not_enough_to_log_in() {
    let home = game();
    home.ok_with("password Alice --password-stdin", "secret\n");
    let file: serde_json::Value = serde_json::from_slice(&home.saved().unwrap()).unwrap();
    let login = format!(".local/state/uno/login-{}", file["id"].as_str().unwrap());
    home.write(
        &login,
        serde_json::json!({ "seat": 0, "key": file["players"][0]["password"]["verifier"]["hash"].as_str().unwrap() })
            .to_string(),
    );
    assert!(
        home.refused("invalid_account", "status")
            .contains("has a password")
    );
}

#[test]
fn a_reset_is_told_to_everyone() {
    let home = game();
    home.ok_with("password Alice --password-stdin", "secret\n");
    home.ok("password Alice --reset");
    assert!(
        home.run("status Bob")
            .success()
            .contains("Alice's password was reset")
    );
    home.ok("status Alice");
}

#[test]
#[cfg(unix)]
fn a_terminal_asks_for_passwords_unseen_and_before_a_resignation() {
    let home = game();
    let mut terminal = Terminal::start(home.command("password Alice"));
    terminal.answers("New password for Alice: ", "hunter2\n");
    let echo = terminal.answers("Once more: ", "hunter2\n") + &terminal.ends();
    assert!(!echo.contains("hunter2"));
    home.ok_with("login Alice --password-stdin", "hunter2");

    for (answer, left) in [("\n", false), ("y\n", true)] {
        let mut terminal = Terminal::start(home.command("resign"));
        terminal.answers("[y/N] ", answer);
        terminal.ends();
        assert_eq!(home.view("players")[0]["left"], left);
    }
}
