//! Names that may be left out, `uno` alone, and the commands that people guess.

use crate::support::Home;

/// Sam against two computer players, and one of Sam's cards that is not on the table.
fn alone() -> (Home, String) {
    let home = Home::new();
    home.ok("new Sam --bots 2 --seed 5");
    let view = home.ok("status Sam")["view"].take();
    let mut hand = view["you"]["hand"].as_array().unwrap().iter();
    let card = hand.find(|&card| *card != view["top"]).unwrap();
    (home, card.as_str().unwrap().to_owned())
}

#[test]
fn the_only_person_needs_no_name() {
    let (home, card) = alone();
    for line in ["status", ""] {
        assert!(home.run(line).success().contains(&card), "{line}");
    }
    assert!(home.ok("status")["view"]["you"].is_null());
    assert!(!home.ok("")["text"].as_str().unwrap().contains(&card));
    home.refused("unknown_player", "draw Zed");
    home.refused("invalid_account", "draw Alice");
    home.refused("invalid_action", "say Sam");
    for line in ["actions", "say good luck", "draw"] {
        home.ok(line);
    }
}

#[test]
fn a_password_keeps_a_nameless_status_public() {
    let (home, card) = alone();
    home.ok_with("password Sam --password-stdin", "secret\n");
    for line in ["status", ""] {
        assert!(!home.run(line).success().contains(&card), "{line}");
    }
    assert!(home.run("status").success().contains("uno status Sam"));
    home.refused("invalid_account", "draw");
}

#[test]
fn tab_offers_the_only_persons_moves() {
    let (mut home, _) = alone();
    home.set("UNO_COMPLETE", "fish");
    let offered = home.run("'uno play ' 'uno play '").success();
    assert!(
        offered.contains("red-6\n") && offered.contains("Sam\n"),
        "{offered}"
    );
}

#[test]
#[cfg(unix)]
fn a_guess_names_the_exact_command() {
    let home = Home::new();
    for (guess, meant) in [
        ("deal", "uno new"),
        ("-g deal start --players 3", "uno new -g deal --players 3"),
        (
            "hand Bob --data-dir 'a b'",
            "uno status Bob --data-dir 'a b'",
        ),
        ("score", "uno status"),
        ("history -g x", "uno log -g x"),
        ("again", "uno rematch"),
        ("challenge Bob", "uno claim Bob wild draw 4"),
        ("Bob catch uno", "uno claim Bob uno"),
        ("rules classic", "uno rules --preset classic"),
        ("Mary Ann play r5 --uno", "uno play Mary Ann r5 --uno"),
        ("Alice red 5", "uno play Alice red 5"),
        ("paly r5", "uno play r5"),
        ("uno Alice", "uno call Alice"),
        ("shout uno", "uno call"),
        ("leave Bob", "uno away Bob"),
        ("talk hi", "uno say hi"),
        ("new A B --target 200", "uno new A B --rule 'target=200'"),
        (
            "new A B C D --teams --force",
            "uno new A B C D --rule 'teams=on' --force",
        ),
    ] {
        let ran = home.run(guess);
        assert_eq!(ran.status, 2);
        assert!(ran.err.ends_with(&format!("  {meant}\n")), "{}", ran.err);
    }
    assert!(home.run("bot Bob python3 bot.py").err.contains("Put --"));
    assert_eq!(home.ok("new 4")["view"]["players"][3]["name"], "Dave");
}

#[test]
#[cfg(unix)]
fn what_is_suggested_for_a_guess_works() {
    for (guess, shown) in [
        ("play red 1", "Ann played Red 1."),
        ("play red 1 --uno", "Ann called UNO!"),
        ("draw", "Ann drew"),
        ("list", "default: Ann and Ben"),
        ("list games", "default: Ann and Ben"),
        ("watch -g over", "wins the game"),
        ("version", env!("CARGO_PKG_VERSION")),
        ("replay", "The game has started"),
        ("quit", "It is Ann's turn"),
        ("rules flip", "The flip rules"),
        ("rules swap-hands", "Wild Swap Hands"),
        ("new --deck flip -g x --players 2", "backs"),
    ] {
        let home = Home::game("Ann: r1 r2; Ben: b1 b2", "", "");
        home.ok("new Cy Di -g over");
        home.ok("resign Cy");
        home.ok("switch default");
        let hint = home.run(guess).err;
        let command = hint.lines().find(|line| line.starts_with("  uno "));
        let printed = home.shell(command.expect(guess)).success();
        assert!(printed.contains(shown), "{guess}: {printed}");
    }
}
