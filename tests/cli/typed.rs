//! Names and talk as people type them.

use serde_json::Value;

use crate::support::Home;

fn format(home: &Home) -> Value {
    serde_json::from_slice::<Value>(&home.saved().unwrap()).unwrap()["format"].take()
}

fn said(home: &Home, line: &str) -> Value {
    home.ok(line)["events"][0]["said"].take()
}

#[test]
fn only_a_name_that_release_1_refuses_makes_format_2() {
    for (name, expected) in [
        ("Gal·la", 2),
        ("ジョン･スミス", 2),
        ("Gaŀla", 1),
        ("İpek", 1),
    ] {
        let home = Home::new();
        home.ok(&format!("new {name} Bob"));
        assert_eq!(format(&home), expected, "{name}");
        home.ok(&format!("draw {name}"));
    }
}

#[test]
fn a_plainer_spelling_takes_no_line_from_another_player() {
    let home = Home::game("Ali: r1 r2; Ali İpek: b1; Işık: g1", "", "");
    assert_eq!(said(&home, "say Ali ipek is slow"), "ipek is slow");
    assert_eq!(said(&home, "say IŞIK hello"), "hello");
    home.ok("login Ali");
    assert_eq!(said(&home, "say işik is slow"), "işik is slow");
    home.refused("invalid_account", "do işik draw");
}

#[test]
fn a_word_with_a_dash_is_talk_unless_it_is_an_option() {
    let home = Home::game("Alice: r1 r2; Bob: b1 b2", "", "");
    for (line, talk) in [
        ("say Alice nice -f", "nice -f"),
        (
            "say Alice oh well -_- --force -hi",
            "oh well -_- --force -hi",
        ),
        ("-g default say Alice a -f --public b", "a -f b"),
        ("say Alice a -f -gdefault --color=never", "a -f"),
        ("say Alice a -f -- --json", "a -f --json"),
        ("do Alice say nice -f --game default", "nice -f"),
        ("do Alice shout --wow", "--wow"),
    ] {
        assert_eq!(said(&home, line), talk, "{line}");
    }
    assert!(
        home.refused("usage", "say Alice a -f --at x")
            .contains("--at")
    );
    assert!(home.run("say Alice a -f -h").success().contains("Usage"));
}

#[test]
fn a_mistyped_option_makes_no_move() {
    let home = Home::game("Alice: r1 r2; Say: b1 b2", "", "");
    for line in [
        "play Alice r1 --unoo",
        "draw Alice -n",
        "do Alice r1 --uno",
        "do Alice --draw",
        "do Alice draw --dry-run",
        "do Alice shout uno --jsno",
        "do Alice shout --uno",
        "do Alice --say hello",
        "do Alice eat --pubic",
        "do Say --resign",
        "--jsno say Alice hello",
    ] {
        let problem = home.refused("usage", line);
        assert!(problem.contains("Unexpected argument"), "{line}: {problem}");
    }
}

#[test]
fn no_word_of_talk_is_dropped_for_an_option() {
    let home = Home::game("Mary Ann: r1 r2; Bob: b1 b2", "", "");
    for line in [
        "say Bob well --public shaming",
        "do Bob say well -g default played",
    ] {
        assert!(home.refused("usage", line).contains("middle of the talk"));
    }
    for (line, said) in [
        ("say Mary Ann --public well played", "well played"),
        ("do Bob say --public well played -g default", "well played"),
        ("say Bob -- well --public shaming", "well --public shaming"),
        ("say Bob -gg", "-gg"),
        ("do Bob say well -ggg all", "well -ggg all"),
    ] {
        assert_eq!(home.ok(line)["events"][0]["said"], said, "{line}");
    }
}
