//! Files of format 1 open, verify and play on in every release. Never change those in tests/format-1.

use std::fs;

use crate::support::{Home, PROJECT};

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{PROJECT}/tests/format-1/{name}")).unwrap()
}

fn with_game(name: &str) -> Home {
    let home = Home::new();
    home.write(".local/share/uno/default.json", sample(name));
    home
}

/// Checks the game, plays the first listed move ten times, and checks it again.
pub fn play_on(home: &Home) {
    let revision = home.ok("verify")["revision"].take();
    for _ in 0..10 {
        let Some(turn) = home.view("turn").as_str().map(str::to_owned) else {
            break;
        };
        home.ok(&format!(
            "do '{turn}' '{}'",
            home.ok(&format!("actions '{turn}'"))["actions"][0]
                .as_str()
                .unwrap()
        ));
    }
    assert_ne!(home.ok("verify")["revision"], revision);
}

#[test]
fn every_sample_reads_as_it_did() {
    let summary = |name| {
        let home = with_game(name);
        let view = home.ok("status --public")["view"].take();
        let events = home.ok("log --public")["events"].as_array().unwrap().len();
        let facts = [
            "revision",
            "round",
            "turn",
            "top",
            "color",
            "owed",
            "draw_pile",
            "winner",
        ]
        .map(|key| format!("{key}={}", view[key]));
        format!(
            "{name}: {} events={events} {}\n",
            facts.join(" "),
            home.ok("verify")["fingerprint"]
        )
    };
    let names = [
        "simple.json",
        "classic.json",
        "party.json",
        "claims.json",
        "finished.json",
        "passwords.json",
        "refereed.json",
    ];
    insta::assert_snapshot!(names.map(summary).concat());
}

#[test]
fn a_game_of_each_preset_plays_on() {
    for name in ["simple.json", "classic.json", "party.json"] {
        play_on(&with_game(name));
    }
}

#[test]
fn open_claims_can_still_be_made() {
    let home = with_game("claims.json");
    assert_eq!(home.ok("claim Carol uno")["events"][0]["other"], "Alice");
    assert_eq!(home.ok("claim Bob wild draw 4")["events"][0]["bluff"], true);
    play_on(&home);
}

#[test]
fn a_finished_game_stays_finished() {
    with_game("finished.json").refused("game_over", "draw Alice");
}

#[test]
fn a_password_still_opens_its_seat() {
    let home = with_game("passwords.json");
    home.refused("invalid_account", "status Alice");
    home.ok_with("login Alice --password-stdin", "open sesame");
    home.ok("draw");
}

#[test]
#[cfg(unix)]
fn a_referees_waiting_mail_and_tokens_still_work() {
    let mut home = with_game("refereed.json");
    home.set("UNO_SENDMAIL", "true");
    assert_eq!(home.ok("referee send")["sent"], 2);
    home.feed("referee mail", sample("refereed-reply.eml"))
        .success();
    assert_eq!(home.view("revision"), 2);
    play_on(&home);
}

#[test]
fn a_turn_file_and_a_set_up_file_still_open() {
    for (line, name) in [("import -", "turn.uno"), ("new --setup -", "setup.toml")] {
        let home = Home::new();
        home.ok_with(line, sample(name));
        home.ok("do Alice wave");
        play_on(&home);
    }
}
