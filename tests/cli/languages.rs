//! Which language a reader gets, and whole games in the pseudo-language at the prompt and by mail.

use std::collections::BTreeSet;
use std::fs;

#[cfg(unix)]
use crate::referee::{reply_to, use_sendmail};
use crate::support::Home;
#[cfg(unix)]
use crate::unix::Terminal;

const DECKS: [&str; 5] = [
    "standard",
    "swap-hands",
    "shuffle-hands",
    "flip",
    "no-mercy",
];
const HANDS: &str = "Alice: r1 r2 y9; Bob: r5 b7";

/// The words of a text in the pseudo-language that are still plain. Commands and addresses may be.
fn english_in(text: &str) -> BTreeSet<String> {
    let prose = text
        .lines()
        .map(|line| line.split("uno ").next().unwrap_or_default());
    let tokens = prose.flat_map(str::split_whitespace);
    let words = tokens
        .filter(|token| !token.contains(['@', '=']) && !token.contains("uno."))
        .flat_map(|token| token.split(|letter: char| !letter.is_alphanumeric()));
    let is_plain =
        |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let own = ["uno", "default", "ann", "bob", "qq", "ref"];
    words
        .filter(is_plain)
        .map(str::to_lowercase)
        .filter(|word| !own.contains(&word.as_str()))
        .collect()
}

fn short_game(deck: &str) -> Home {
    let home = Home::new();
    home.ok(&format!(
        "new Ann Bob --seed 3 --rule deck={deck} --rule hand-size=3 --rule seven-zero=on"
    ));
    home
}

/// Whoever is to move, and the first of their moves.
fn next_move(home: &Home) -> Option<(String, String)> {
    let name = home.view("turn").as_str()?.to_owned();
    let actions = home.run(&format!("actions {name}")).success();
    Some((name, actions.lines().next()?.to_owned()))
}

#[test]
#[cfg(unix)]
fn no_english_is_left_at_the_prompt() {
    let mut left = BTreeSet::new();
    for deck in DECKS {
        let mut home = short_game(deck);
        let mut lines = String::from("help\nrules\nqq\nsmile\nhint\nundo\npass\n");
        let before = home.saved().unwrap();
        while let Some((name, words)) = next_move(&home) {
            home.ok(&format!("do {name} {words}"));
            lines += &format!("status\nr0 qq\n{name}: {words}\n");
        }
        fs::write(home.data("default.json"), before).unwrap();
        home.set("UNO_LANG", "qps");
        let shown = home.feed("table", lines).success();
        // What is piped in is repeated after the prompt.
        let answers = shown
            .lines()
            .filter(|line| !line.contains("> ") || line.contains("-> "));
        left.extend(answers.flat_map(english_in));
        assert_eq!(home.view("turn"), serde_json::Value::Null);
        for line in [
            "status Ann",
            "log",
            "rules",
            "stats",
            "games",
            "draw Ann",
            "review Ann",
        ] {
            let ran = home.run(line);
            left.extend(english_in(&(ran.out + &ran.err)));
        }
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
#[cfg(unix)]
fn no_english_is_left_in_a_letter() {
    let mut left = BTreeSet::new();
    for deck in DECKS {
        let mut home = short_game(deck);
        use_sendmail(&mut home, "");
        home.ok("referee open --from uno@example.org Ann=ann@example.org Bob=bob@example.org");
        home.ok("referee language Ann qps");
        let mut replies = vec!["help", "rules", "qq", "draw\nqq", "log", "hint"];
        while let Some((name, words)) = next_move(&home) {
            let address = format!("{}@example.org", name.to_lowercase());
            let letter = || fs::read_to_string(home.path(&address)).unwrap();
            let body = replies.pop_if(|_| name == "Ann").unwrap_or(&words);
            home.feed("referee mail", reply_to(&letter(), &address, body))
                .success();
            let letter = fs::read(home.path("ann@example.org")).unwrap();
            let mail = mail_parser::MessageParser::default()
                .parse(&letter)
                .unwrap();
            let html = mail_parser::decoders::html::html_to_text(&mail.body_html(0).unwrap());
            if !mail.subject().unwrap().is_ascii() {
                for text in [mail.subject().unwrap(), &mail.body_text(0).unwrap(), &html] {
                    left.extend(english_in(text));
                }
            }
        }
        assert!(replies.len() < 6);
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
#[cfg(unix)]
fn a_locale_changes_no_scripts_output() {
    let mut home = Home::game(HANDS, "", "");
    let english = home.run("status Alice").success();
    home.set("LANG", "de_AT.UTF-8");
    assert_eq!(home.run("status Alice").success(), english);
    Terminal::start(home.command("status Alice")).sees("Rot 1");
    home.set("UNO_LANG", "es");
    assert!(home.run("status Alice").success().contains("Rojo 1"));
    assert!(
        home.run("status Alice --lang zh")
            .success()
            .contains("红色1")
    );
    assert!(
        home.refused("usage", "status --lang xx")
            .contains("es, pt, de and zh")
    );
}

#[test]
fn notation_stays_english_while_sentences_follow() {
    let home = Home::game(HANDS, "", "");
    assert!(
        home.run("actions Alice --lang es")
            .success()
            .starts_with("play Red 1\n")
    );
    let event = &home.ok("play Alice 1 rojo --lang es")["events"][0];
    assert_eq!(event["card"], "Red 1");
    assert_eq!(event["text"], "Alice jugó Rojo 1.");
}

#[test]
#[cfg(unix)]
fn a_mailed_player_picks_a_language_and_says_yes_in_it() {
    let mut home = Home::game(HANDS, "", "");
    use_sendmail(&mut home, "");
    home.ok("referee open --from uno@example.org Alice=alice@example.org");
    let says = |body| {
        let letter = fs::read_to_string(home.path("alice@example.org")).unwrap();
        home.feed("referee mail", reply_to(&letter, "alice@example.org", body))
            .success();
        home.view("top")
    };
    says("language es");
    assert_eq!(says("rojo 1\n\nAlicia García"), "Red 3");
    assert_eq!(says("Sí\n\nEspera, mejor no\nAlicia García"), "Red 3");
    assert_eq!(says("Besos\nS."), "Red 3");
    assert_eq!(says("rojo 1\n\nAlicia García"), "Red 3");
    assert_eq!(says("Sí\n\nAlicia García"), "Red 1");
}
