//! What a release since 1.1.0 writes is read by every later one. Never change the files in tests/format-2.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::format::play_on;
use crate::support::{Home, PROJECT, UNO};

const UNFINISHED: [&str; 7] = [
    "undo", "deflect", "places", "teams", "evening", "refereed", "names",
];

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{PROJECT}/tests/format-2/{name}")).unwrap()
}

pub fn with_game(name: &str) -> Home {
    let mut home = Home::new();
    home.write(
        ".local/share/uno/default.json",
        sample(&format!("{name}.json")),
    );
    home.set("UNO_NOW", "2026-01-05T12:00:00Z");
    home.set("UNO_SENDMAIL", "true");
    home
}

/// Copies the files of a folder of samples, under their own names.
pub fn install(home: &Home, folder: &str, place: &str) {
    for file in fs::read_dir(format!("{PROJECT}/tests/format-2/{folder}")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        home.write(&format!("{place}/{name}"), fs::read(file.path()).unwrap());
    }
}

/// The name of a file of state that belongs to some text and a path.
fn slot(kind: &str, text: &str, path: &Path) -> String {
    let hash = blake3::hash(format!("{text}{}", path.display()).as_bytes());
    format!("{kind}-{}", &hash.to_hex()[..32])
}

fn facts(object: &Value, keys: &str) -> String {
    let fact = |key| Some(format!("{key}={}", object.get(key)?));
    let facts: Vec<_> = keys.split(' ').filter_map(fact).collect();
    facts.join(" ").replace('"', "")
}

/// Facts alone, since the text may change and the JSON may grow.
fn summary(home: &Home) -> String {
    let view = home.ok("status --public")["view"].take();
    let mut lines = vec![
        facts(
            &view,
            "revision round turn direction top color owed draw_pile winners",
        ),
        facts(
            &view["rules"],
            "draw-four last-card deflect multiples finish teams",
        ),
        facts(&home.ok("verify"), "deal fingerprint"),
    ];
    for player in view["players"].as_array().unwrap() {
        lines.push(facts(
            player,
            "name cards score bot left away wins place team",
        ));
    }
    for event in home.ok("log --public")["events"].as_array().unwrap() {
        lines.push(facts(
            event,
            "revision type player card other count cause place points",
        ));
    }
    lines.join("\n") + "\n"
}

#[test]
fn every_game_reads_as_it_did() {
    let of_game = |name| format!("# {name}\n{}", summary(&with_game(name)));
    insta::assert_snapshot!(UNFINISHED.map(of_game).join("\n"));
}

#[test]
fn every_game_is_counted_as_waiting_and_plays_on() {
    for name in UNFINISHED {
        let home = with_game(name);
        install(&home, "state", ".local/state/uno");
        if name != "evening" {
            home.ok(&format!("login {}", home.view("turn")));
        }
        assert_eq!(home.ok("games --mine --count")["count"], 1, "{name}");
        if name == "evening" {
            home.ok("password --reset");
        }
        home.ok("logout");
        play_on(&home);
    }
}

#[test]
fn games_of_the_other_decks_read_as_they_did_and_play_on() {
    let of_game = |name| {
        let home = with_game(name);
        let facts = summary(&home);
        play_on(&home);
        format!("# {name}\n{facts}")
    };
    let games = ["swap-hands", "shuffle-hands", "flip", "no-mercy"];
    insta::assert_snapshot!(games.map(of_game).join("\n"));
}

#[test]
fn take_backs_absences_and_series_go_on() {
    assert_eq!(with_game("undo").ok("undo")["view"]["top"], "Red 3");
    let evening = with_game("evening");
    evening.ok("back Carol");
    assert_eq!(evening.ok("do Bob brb")["events"][0]["type"], "away");

    let teams = with_game("teams");
    let view = teams.ok("rematch --force")["view"].take();
    assert_eq!(view["turn"], "Carol");
    assert_eq!(view["players"][3]["wins"], 1);
}

#[test]
fn a_backup_is_counted_and_reviewed_and_its_rematch_follows_on() {
    let home = Home::new();
    install(&home, "backups", ".local/share/uno/backups");
    let stats = home.ok("stats");
    assert_eq!(
        facts(&stats["players"][0], "name games wins"),
        "name=Bob games=1 wins=1"
    );

    let backup = fs::read_dir(home.data("backups")).unwrap().next().unwrap();
    fs::copy(backup.unwrap().path(), home.data("default.json")).unwrap();
    assert_eq!(home.ok("review Dave")["chances"][0]["chance"], 1.0);
    let answer = home.ok_with("import -", sample("teams.json"));
    assert_eq!(answer["import"]["result"], "updated");
}

#[test]
fn a_turn_file_holds_its_game() {
    let home = Home::new();
    home.ok_with("import -", sample("turn.uno"));
    assert_eq!(summary(&home), summary(&with_game("evening")));
}

#[test]
fn a_set_up_file_still_opens() {
    let home = Home::new();
    home.ok_with("new --setup - --seed 1", sample("setup.toml"));
    home.ok("do Alice red 5 and blue 5 uno");
    assert!(home.ok("do Alice saga")["events"].is_array());
    insta::assert_snapshot!(summary(&home));
    play_on(&home);
}

#[test]
fn a_set_up_file_as_people_type_it_still_gives_its_game() {
    let home = Home::new();
    home.ok_with("new --setup - --seed 1", sample("setup-as-typed.toml"));
    let frozen = with_game("names");
    assert_eq!(summary(&home), summary(&frozen));
    assert_eq!(home.view("rules"), frozen.view("rules"));
}

#[test]
fn a_cursor_still_gives_what_came_after_it() {
    let cursor = sample("evening.cursor");
    let answer = with_game("evening").ok(&format!("log --public --since {cursor}"));
    assert_eq!(answer["rewritten"], false);
    assert_eq!(
        facts(&answer["events"][0], "type player"),
        "type=joined player=Carol"
    );
}

#[test]
#[cfg(unix)]
fn a_login_a_place_and_a_mark_are_still_found() {
    let home = Home::new();
    let game = home.write("Dropbox/evening.json", sample("evening.json"));
    let place =
        sample("remembered-place").replace("/home/alice/", &home.path("").to_string_lossy());
    let id = serde_json::from_str::<Value>(&place).unwrap()["id"].take();
    let id = id.as_str().unwrap();
    install(&home, "state", ".local/state/uno");
    home.write(
        &format!(".local/state/uno/places/{}", slot("game", id, &game)),
        place,
    );
    let games = home.ok("games --mine");
    assert_eq!(
        facts(&games["games"][0], "name you"),
        "name=evening you=Alice"
    );

    let mark = format!(".local/state/uno/{}", slot("seen", id, &game));
    home.write(&mark, sample("last-move"));
    assert_eq!(
        home.ok("status -g Dropbox/evening.json")["warnings"],
        Value::Null
    );
    home.write(&mark, sample("last-move").replacen("9 ", "8 ", 1));
    let warning = home.run("status -g Dropbox/evening.json").err;
    assert!(warning.contains("changed its past"), "{warning}");
    let advice = home.run("draw -g Dropbox/evening.json").success();
    assert!(advice.contains("uno export"), "{advice}");
}

#[test]
#[cfg(unix)]
fn a_referee_keeps_its_troubles_its_waiting_mail_and_its_tokens() {
    let home = with_game("refereed");
    home.write(".local/share/uno/.ignored-mail", sample("ignored-mail"));
    let status = home.ok("referee status");
    let list = |field: &str, keys| -> String {
        let items = status[field].as_array().unwrap().iter();
        items.map(|item| facts(item, keys) + "\n").collect()
    };
    insta::assert_snapshot!(
        list("players", "name address waiting stopped") + &list("ignored", "time from subject")
    );
    assert!(
        status["players"][0]["problem"]
            .as_str()
            .unwrap()
            .contains("Undelivered")
    );
    assert_eq!(home.ok("referee send")["sent"], 3);

    for reply in ["reply-to-the-game-before.eml", "reply.eml"] {
        home.feed("referee mail", sample(reply)).success();
    }
    let log = home.ok("log --public");
    let [.., said, drew] = &log["events"].as_array().unwrap()[..] else {
        panic!("{log}");
    };
    assert_eq!(facts(said, "player said"), "player=Alice said=Well played");
    assert_eq!(facts(drew, "player type"), "player=Bob type=drew");
}

#[test]
#[cfg(unix)]
fn a_line_of_authorized_keys_still_opens_its_seat() {
    let home = Home::new();
    home.write(".local/share/uno/refereed.json", sample("refereed.json"));
    let line = sample("authorized_keys");
    let command = line.split('"').nth(1).unwrap();
    let command = command
        .replace("/usr/local/bin/uno", UNO)
        .replace("/home/uno", "~");
    let ran = home.shell(&format!("SSH_ORIGINAL_COMMAND='status --json' {command}"));
    let answer: Value = crate::support::answer(&ran.success());
    assert_eq!(answer["view"]["you"]["name"], "Alice");
}

/// The bookmark has passed messages 1 and 2. It has taken the reply, which 3 repeats, and 2 waits.
#[test]
#[cfg(all(unix, feature = "mailbox"))]
fn a_mailbox_is_read_on_from_its_bookmark() {
    for settings in ["mailbox", "mailbox-with-command"] {
        let home = with_game("refereed");
        let port = crate::provider::imap(3, |uid| match uid {
            2 => sample("reply-to-the-game-before.eml"),
            _ => sample("reply.eml"),
        });
        let settings = sample(settings).replace("1143", &port.to_string());
        home.write(".local/state/uno/mailbox", settings);
        let data_dir = home.path(".local/share/uno");
        let bookmark = slot("inbox", "club@example.org 127.0.0.1", &data_dir);
        home.write(&format!(".local/state/uno/{bookmark}"), sample("bookmark"));

        assert_eq!(home.ok("referee poll")["received"], 1);
        assert_eq!(home.view("turn"), "Bob");
        assert!(home.run("log").success().contains("Well played"));
    }
}

#[test]
fn a_mailed_players_language_and_open_question_are_kept() {
    let home = with_game("languages");
    let players = home.ok("referee status")["players"].take();
    assert_eq!(
        [&players[0]["language"], &players[1]["language"]],
        ["es", "zh"]
    );
    home.feed("referee mail", sample("reply-in-spanish.eml"));
    assert_eq!(home.view("top"), "Red 1");
}

#[test]
#[cfg(feature = "mailbox")]
fn a_mailbox_with_a_token_and_its_log_are_kept() {
    let home = with_game("refereed");
    home.write(".local/state/uno/mailbox", sample("mailbox-with-token"));
    home.write(".local/state/uno/mailbox-log", sample("mailbox-log"));
    let status = home.ok("referee status");
    assert_eq!(status["mailbox"], "club@example.org");
    assert_eq!(status["last_poll"]["time"], "2026-01-05T10:00:00Z");
}

#[test]
#[cfg(unix)]
fn the_language_from_the_menu_is_kept() {
    let home = with_game("languages");
    home.write(".local/state/uno/table", sample("table-settings"));
    crate::unix::Terminal::start(home.command("status Alice")).sees("Rojo 3");
}

#[test]
fn a_long_run_of_the_computers_goes_on_and_a_login_by_name_holds() {
    assert!(sample("long-run.json").contains("computer_to_move"));
    let home = with_game("long-run");
    install(&home, "long-run", ".local/state/uno");
    let view = home.ok("wait")["view"].take();
    assert_eq!([&view["turn"], &view["you"]["name"]], ["Ann", "Ann"]);
    home.ok("verify");
}
