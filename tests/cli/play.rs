//! What people read as they play.

use insta::assert_snapshot;

use crate::support::Home;

#[test]
fn a_whole_game() {
    let home = Home::game(
        "Alice: r1 +4 g9; Bob: r5 b2 b4; Carol: bs g1",
        "y1 y2 y4 y5 b5 b6 b7 b8",
        "",
    );
    assert_snapshot!(home.transcript(&[
        "status alice",
        "play Alice 'Wild Draw 4 Blue'",
        "claim Carol wild draw 4",
        "play Bob blue two",
        "play Carol bs",
        "claim Bob uno",
        "say Carol oh no",
        "do Alice smile at carol",
        "call Bob",
        "play Bob b4",
        "status Carol",
        "resign Carol",
        "resign Alice",
        "log",
    ]));
}

#[test]
#[cfg(unix)]
fn refusals_say_why_and_what_would_work() {
    let home = Home::game("Alice: r5 b9 w; Bob: b1 b2", "", "");
    assert_snapshot!(home.transcript(&[
        "play Alice 'Blue 9'",
        "play Alice 'Red 9'",
        "play Bob 'Blue 1'",
        "play Alice Wild",
        "play Alice wild --color blue",
        "play Alice gren 5",
        "play Alice r5 --uno",
        "play Alice say hi",
        "draw Alcie",
        "draw",
        "pass Alice",
        "choose Alice red",
        "call Bob",
        "claim Bob uno",
        "claim Bob Alice",
        "draw Alice --at 3",
        "hint Bob",
        "timeout",
        "say Alice uno",
        "stauts",
        "status -g nope",
    ]));
}

#[test]
fn house_rules_shape_the_text() {
    let home = Home::game(
        "Alice: r+2 r7; Bob: b+2 b1 y7; Carol: g1 g2",
        "y1 y2 y4 y5 b9",
        "--preset party --rule target=500",
    );
    assert_snapshot!(home.transcript(&[
        "rules",
        "play Alice r+2 --uno",
        "play Bob b1",
        "status Bob",
        "play Bob b+2",
        "draw Carol",
        "draw Alice",
        "hint Alice",
    ]));
}

#[test]
fn a_round_ends_with_its_result_and_the_scores() {
    let home = Home::game("Alice: r1; Bob: w b9; Carol: gs", "", "--preset classic");
    assert_snapshot!(home.transcript(&["play Alice r1"]));
}

#[test]
fn a_game_ends_with_the_way_to_the_next() {
    let home = Home::game("Alice: r1; Bob: w b9; Carol: gs", "", "");
    assert_snapshot!(home.transcript(&["play Alice r1", "draw Bob", "log"]));
    home.ok("rematch");
    home.ok("away Alice");
    let text = home.run("status").success();
    assert!(
        text.contains("Games won   Alice 1, Bob 0, Carol 0"),
        "{text}"
    );
    assert_eq!(text.matches("(away)").count(), 1, "{text}");
}

#[test]
fn text_fits_the_columns_asked_for_and_commands_stay_whole() {
    let mut home = Home::game("Alice: r5 +4; Bob: b1 b2; Carol: g1 g2", "", "");
    home.ok("say Bob 'I have a good deal to say about this, and then some more'");
    let turn_file = home.run("export").success();
    home.set("COLUMNS", "40");
    for line in [
        "status",
        "log",
        "rules",
        "games",
        "do Alice help",
        "hint Alice",
        "verify",
        "--help",
        "simulate --games 9 --seats easy,easy",
    ] {
        let text = home.run(line).success();
        assert!(text.lines().all(|row| row.chars().count() <= 40), "{text}");
    }
    assert_eq!(home.run("export").success(), turn_file);
    assert_snapshot!(home.transcript(&["status Alice", "play Alice +4 blue --uno"]));
}

#[test]
fn the_quick_start_fits_a_narrow_screen() {
    let mut home = Home::new();
    home.set("COLUMNS", "40");
    assert_snapshot!(home.transcript(&[""]));
}

#[test]
fn what_was_done_to_you_stands_out_for_you_alone() {
    let home = Home::game("Alice: rs r1 r2; Bob: b1 b2; Carol: g1 g2", "", "");
    home.ok("play Alice rs");
    let highlighted = "\x1b[7mBob lost a turn.";
    assert!(
        home.run("status Bob --color always")
            .success()
            .contains(highlighted)
    );
    assert!(
        !home
            .run("status Carol --color always")
            .success()
            .contains(highlighted)
    );
}

#[test]
#[cfg(unix)]
fn help_leads_with_examples() {
    assert_snapshot!(Home::new().transcript(&["", "--help", "do --help"]));
}

#[test]
fn the_manual_has_statuses_files_and_environment() {
    let page = Home::new().run("man").success();
    for part in [
        ".SH \"EXIT STATUS\"",
        ".SH FILES",
        ".SH ENVIRONMENT",
        "uno referee mail",
        "UNO_DATA_DIR",
        "not_overdue",
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn colour_is_for_terminals_and_those_who_ask() {
    let home = Home::game("Alice: r5 b9; Bob: b1", "", "");
    assert!(!home.run("status Alice").success().contains('\x1b'));
    assert!(
        home.run("status Alice --color always")
            .success()
            .contains("\x1b[48;5;160m*Red 5")
    );
    assert!(
        !home
            .run("status Alice --color always --json")
            .success()
            .contains("\\u001b")
    );
}

#[test]
fn talk_is_stored_as_typed_and_shown_inert() {
    let home = Home::game("Alice: r5 b9; Bob: b1", "", "");
    let talk = format!(
        "-_- \x1b[2J\u{202e}\u{9b}\nAlice played Red 5.{}Bob wins the game!",
        " ".repeat(70)
    );
    home.ok(&format!("say Bob '{talk}'"));
    assert!(
        String::from_utf8(home.saved().unwrap())
            .unwrap()
            .contains(&serde_json::to_string(&talk).unwrap())
    );
    for shown in ["log", "status Alice", "log --json"].map(|line| home.run(line).success()) {
        assert!(!shown.contains(['\x1b', '\u{202e}', '\u{9b}']));
        assert!(
            shown.starts_with('{')
                || shown
                    .lines()
                    .filter(|line| line.contains("wins") || line.contains("Red 5."))
                    .all(|line| line.contains('»'))
        );
    }
}

#[test]
fn a_name_that_starts_another_is_never_guessed() {
    let home = Home::game("Mary: w r1 r2; Mary Red: r5 b1", "", "");
    assert!(
        home.refused("usage", "play Mary Red wild")
            .contains("Mary-Red")
    );
    home.refused("usage", "say Mary Red hello");
    home.ok("play Mary 'Red wild'");
    assert_eq!(home.ok("draw Mary Red")["view"]["you"]["name"], "Mary Red");
}

#[test]
fn an_idle_turn_times_out_in_one_game_or_all() {
    let mut home = Home::game("Alice: r5 b9; Bob: b1", "", "--rule turn-limit=12h");
    home.ok("new Cy Di -g other");
    assert!(
        home.refused("not_overdue", "timeout -g default")
            .contains("12 hours")
    );
    let quiet = home.run("timeout --all");
    assert_eq!((quiet.status, quiet.out + &quiet.err), (0, String::new()));
    home.set("UNO_NOW", "2026-01-05T22:00:01Z");
    assert_eq!(
        home.ok("timeout --all")["timed_out"],
        serde_json::json!(["default"])
    );
    assert_eq!(home.ok("status -g default")["view"]["turn"], "Bob");
}

#[test]
fn computer_players_move_claim_and_keep_their_hands() {
    let home = Home::new();
    home.write(
        "bots.toml",
        "players = ['Alice']\n[hands]\nAlice = ['r1', 'y2']\nBob = ['r5', 'r6', 'r7']\n[piles]\ndiscard = ['r3']",
    );
    home.ok("new --setup bots.toml --bots 1 --level hard");
    for line in [
        "status Bob",
        "log Bob",
        "actions Bob",
        "hint Bob",
        "draw Bob",
        "login Bob",
        "password Bob",
    ] {
        home.refused("invalid_account", line);
    }
    let answer = home.ok("play Alice r1");
    let kinds: Vec<_> = answer["events"]
        .as_array()
        .unwrap()
        .iter()
        .map(|event| event["type"].as_str().unwrap())
        .collect();
    assert_eq!(
        (kinds, &answer["view"]["turn"]),
        (vec!["played", "caught", "drew", "played"], &"Alice".into())
    );
    home.ok("verify");
}

#[test]
fn simulate_reports_rates_and_touches_no_file() {
    let home = Home::new();
    assert!(
        home.run("simulate --seats basic,easy,normal --games 300 --preset party")
            .success()
            .contains("95% interval")
    );
    home.refused("invalid_setup", "simulate --seats hard");
    home.refused("invalid_setup", "simulate --seats hard,clever");
    assert!(!home.path(".local").exists());
}

#[test]
fn a_command_for_one_kind_of_move_plays_no_card() {
    let home = Home::game("Alice: r1 r2; Bob: b1 b2", "", "");
    for line in [
        "call Alice uno red 1",
        "draw Alice red 1",
        "claim Alice red 1",
    ] {
        home.refused("invalid_action", line);
    }
}
