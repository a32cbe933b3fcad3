//! Every command that we print runs as printed, and reaches the game that was meant.

use std::fs;

use crate::support::Home;

/// The commands that lead to each suggestion. All but the last only prepare for it.
const SITUATIONS: [&[&str]; 21] = [
    &["draw"],
    &["play r1"],
    &["draw Ben"],
    &["status"],
    &["status Ann"],
    &["hint Ann"],
    &["claim Ben uno"],
    &["play Ann r1 --uno"],
    &["play Ann r7"],
    &["draw Ann --at 9"],
    &["referee open"],
    &["referee key Ann key.pub"],
    &["login Ann"],
    &["login Ann", "draw Ben"],
    &["login Ann", "export", "draw"],
    &["password Ann --password-stdin"],
    &["password Ann --password-stdin", "status Ann"],
    &["resign Cy", "draw Cy"],
    &["resign Cy", "resign Ben", "timeout"],
    &["referee open --from u@example.org Ann=a@example.org"],
    &["table Ann"],
];

/// Ways to name a game which is not the current one.
const ROUTES: [&str; 4] = [
    "-g fri",
    "--game=-x",
    "-g \"./it's \\$here/a b.json\"",
    "--data-dir 'other dir' -g fri",
];

const SETUP: &str = "players = ['Ann', 'Ben', 'Cy']\n[rules]\nseven-zero = true\n\
                     [hands]\nAnn = ['r1', 'r7', 'b9']\n[piles]\ndiscard = ['r3']";
const KEY: &str =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";

/// A home with a game on `route`, and another as the current game of each data directory.
fn home(route: &str) -> Home {
    let home = Home::new();
    home.write("key.pub", KEY);
    home.ok_with(&format!("new --setup - {route}"), SETUP);
    home.ok("new Decoy Dummy");
    home.ok("new Decoy Dummy --data-dir 'other dir'");
    home
}

#[cfg(unix)]
fn printed(home: &Home, line: &str) -> String {
    let ran = home.shell(&format!("echo secret | uno {line}"));
    ran.out + &ran.err
}

/// The commands in some output. Each stands on a line of its own, so none may be found in prose.
fn suggestions(text: &str) -> Vec<&str> {
    let lines = text
        .lines()
        .filter(|line| line.contains("uno ") && !line.contains('"') || line.starts_with("  uno "));
    lines
        .map(|line| {
            line.strip_prefix("  ")
                .unwrap_or_else(|| panic!("a command in prose: {line}"))
        })
        .collect()
}

#[cfg(unix)]
fn check_route(route: &str) {
    for steps in SITUATIONS {
        let prepare = || {
            let home = home(route);
            let mut text = String::new();
            for step in steps {
                text = printed(&home, &format!("{step} {route}"));
            }
            (home, text)
        };
        let count = suggestions(&prepare().1).len();
        assert!(count > 0, "{steps:?} suggests nothing");
        for index in 0..count {
            let (home, text) = prepare();
            let command = suggestions(&text)[index];
            let decoys = || {
                [
                    home.saved(),
                    fs::read(home.path("other dir/default.json")).ok(),
                ]
            };
            let before = decoys();
            // Nobody is there to make the move that is waited for, or to type a password.
            let unattended = command
                .replace("uno wait", "uno wait --timeout 0")
                .replace("uno login", "uno login --password-stdin")
                .replace("=ADDRESS", "=b@example.org");
            let ran = home.shell(&format!("echo secret | {unattended}"));
            let said = ran.out + &ran.err;
            let is_expected = ran.status == 0
                || said.contains("Nothing came of waiting")
                || said.contains("could not be sent");
            assert!(
                is_expected && !said.contains("Decoy") && decoys() == before,
                "{steps:?} suggests {command}:\n{said}"
            );
            let words = shlex::split(command).unwrap();
            let wanted = shlex::split(route).unwrap();
            let names_game = |word: &String| {
                words
                    .iter()
                    .any(|found| found.ends_with(word.rsplit('/').next().unwrap()))
            };
            assert!(
                // A reply's token names its game.
                command.starts_with("uno referee mail") || wanted.iter().all(names_game),
                "{steps:?} suggests {command}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn a_game_by_name() {
    check_route(ROUTES[0]);
}

#[test]
#[cfg(unix)]
fn a_game_whose_name_starts_with_a_hyphen() {
    check_route(ROUTES[1]);
}

#[test]
#[cfg(unix)]
fn a_game_by_a_path_that_needs_quotes() {
    check_route(ROUTES[2]);
}

#[test]
#[cfg(unix)]
fn a_game_in_another_data_directory() {
    check_route(ROUTES[3]);
}

#[test]
#[cfg(unix)]
fn a_new_game_is_suggested_under_the_name_that_was_meant() {
    let home = home("-g fri");
    assert!(!printed(&home, "timeout -g fri").contains("uno new"));
    home.shell(suggestions(&printed(&home, "switch nosuch"))[1])
        .success();
    assert_eq!(home.view("game"), "nosuch");
}

#[test]
#[cfg(unix)]
fn after_a_switch_commands_reach_the_new_game_whatever_the_environment() {
    let mut home = home("--data-dir 'other dir' -g fri");
    home.set("UNO_GAME", "default");
    let text = printed(&home, "switch fri --data-dir 'other dir'");
    assert!(
        home.shell(suggestions(&text)[0])
            .success()
            .contains("Red 7"),
        "{text}"
    );
}

#[test]
fn no_flag_is_ignored_in_silence() {
    let home = home("-g fri");
    home.refused_with("stale", "password Decoy --password-stdin --at 9", "secret");
    home.refused("stale", "password Decoy --reset --at 9");
    for (line, flag) in [
        ("new A B --level hard -g third", "--level"),
        ("status --at 0", "--at"),
        ("wait A --at 0", "--at"),
        ("switch fri -g third", "--game"),
        ("rules --preset party -g fri", "--game"),
        ("login Ann --password-stdin", "no password"),
    ] {
        assert!(
            home.ok(line)["warnings"][0]
                .as_str()
                .unwrap()
                .contains(flag),
            "{line}"
        );
    }
    assert!(home.ok("draw Ann --at 0 -g fri")["warnings"].is_null());
}
