//! Starting games, and keeping several.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Home, PROJECT, encodings};
#[cfg(unix)]
use crate::unix::mode;

fn players(answer: &Value) -> String {
    let name = |player: &Value| {
        format!(
            "{}{}",
            player["name"].as_str().unwrap(),
            if player["bot"] == true { "*" } else { "" }
        )
    };
    answer["view"]["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(name)
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn given_names_come_first_and_computer_players_last() {
    for (flags, seated) in [
        ("--players 3", "Alice, Bob, Carol"),
        (
            "Zoë 'Mary Ann' 李明 bob --players 6",
            "Zoë, Mary Ann, 李明, bob, Alice, Carol",
        ),
        ("Ann, Ben,Cy", "Ann, Ben, Cy"),
        ("--bots 2", "Alice, Bob*, Carol*"),
        ("Dave --bots 1 --players 3", "Dave, Alice, Bob*"),
    ] {
        assert_eq!(players(&Home::new().ok(&format!("new {flags}"))), seated);
    }
}

#[test]
fn a_bad_start_names_its_cause_and_saves_nothing() {
    let home = Home::new();
    assert_snapshot!(home.transcript(&[
        "new --players 11",
        "new --players 4.0",
        "new Ann",
        "new Ann-Li 'ann li'",
        "new Ann 42",
        "new Ann Table",
        "new Ann 'B!'",
        "new Ann abcdefghijklmnopqrstu",
        "new --players 2 --bots 2",
        "new Ann Ben Cy --players 2",
        "new --players 2 --preset wild",
        "new --players 2 --rule stackng=same",
        "new --players 2 --rule stacking=yes",
        "new --players 10 --rule hand-size=8",
        "new --players 2 -g .hidden",
    ]));
    assert!(home.saved().is_none());
}

#[test]
fn a_bare_new_asks_again_after_a_bad_answer() {
    assert_snapshot!(
        Home::new()
            .feed("new --seed 1", "four\n2\nAnn\nANN\n\nBen\n")
            .success()
    );
    let home = Home::new();
    assert!(home.feed("new", "3\nAnn\n").status == 2 && home.saved().is_none());
    home.refused_with("usage", "new", "2\nAnn\nBen\n");
}

#[test]
fn piped_answers_may_come_in_any_encoding() {
    for answers in encodings(" 2 \n“Zoë”\nBen") {
        let home = Home::new();
        home.feed("new", answers).success();
        assert_eq!(players(&home.ok("status")), "Zoë, Ben");
    }
}

#[test]
fn a_set_up_file_may_be_saved_in_any_way() {
    let clean = fs::read_to_string(format!("{PROJECT}/tests/format-1/setup.toml")).unwrap();
    let view = |bytes: &[u8]| {
        let home = Home::new();
        home.write("mes données/set up.toml", bytes);
        home.ok("new --setup 'mes données/set up.toml' --seed 1 --data-dir 'jeux à nous'");
        let mut view = home.ok("status alice --data-dir 'jeux à nous'")["view"].take();
        view["id"].take();
        view
    };
    let curly: String = clean
        .split('"')
        .enumerate()
        .map(|(index, part)| {
            if index % 2 == 1 {
                format!("“{part}”")
            } else {
                part.to_owned()
            }
        })
        .collect();
    let untidy = [
        curly,
        clean.replace(" = ", "\u{a0}=\u{a0}"),
        clean
            .replace("[piles]", "[ PILES ]")
            .replace("stacking", "Stacking")
            .replace("Red 5", " RED  5 "),
    ];
    for bytes in encodings(&clean)
        .into_iter()
        .chain(untidy.map(String::into_bytes))
    {
        assert_eq!(view(&bytes), view(clean.as_bytes()));
    }
}

#[test]
fn an_impossible_set_up_is_refused_with_its_cause() {
    let home = Home::new();
    for (rest, cause) in [
        (
            "[hands]\nAnn = ['r5', 'r5', 'r5']",
            "Red 5 is listed too often",
        ),
        ("[hands]\nAnn = []", "\"Ann\" is empty"),
        ("[hands]\nZed = ['r5']", "\"Zed\", who is not playing"),
        ("[hands]\nAnn = ['purple 5']", "\"purple 5\" is not a card"),
        ("[piles]\nrest = 'discard'\ndraw = ['w']", "no card to turn"),
        ("[piles]\ndiscard = ['w']", "has no colour"),
        ("[scores]\nAnn = -1", "\"-1\" points"),
        ("[synonyms]\ndraw = 'play'", "is taken"),
        ("colour = 'red'", "has no \"colour\""),
        ("oops", "line 2"),
    ] {
        let problem = home.refused_with(
            "invalid_setup",
            "new --setup -",
            format!("players = ['Ann', 'Ben']\n{rest}"),
        );
        assert!(problem.contains(cause), "{problem}");
    }
    assert!(
        home.refused_with(
            "invalid_setup",
            "new --setup -",
            b"players = ['Zo\xeb', 'Ben']"
        )
        .contains("UTF-8")
    );
}

#[test]
fn flags_override_a_set_up_file_and_the_deal_says_what_it_is() {
    let home = Home::new();
    let file = "players = ['Ann', 'Ben']\npreset = 'party'\n[rules]\ntarget = 100\nhand-size = 5";
    let view = home.ok_with(
        "new Cy Di --setup - --preset classic --rule target=200",
        file,
    )["view"]
        .take();
    let facts = [
        &view["players"][0]["name"],
        &view["rules"]["target"],
        &view["rules"]["hand-size"],
        &view["rules"]["stacking"],
        &view["deal"],
    ];
    assert_eq!(json!(facts), json!(["Cy", 200, 5, "off", "shuffled"]));
    assert_eq!(
        Home::game("Ann: r1; Ben: r2", "", "").view("deal"),
        "arranged"
    );
}

#[test]
fn a_replaced_or_deleted_game_goes_to_the_backups() {
    let home = Home::new();
    home.ok("new Ann Ben");
    let first = home.saved().unwrap();
    home.refused("game_exists", "new Cy Di");
    let backup = |answer: Value| fs::read(answer["backup"].as_str().unwrap()).unwrap();
    assert_eq!(backup(home.ok("new Cy Di --force")), first);
    home.ok("resign Cy");
    assert_eq!(home.saved(), Some(backup(home.ok("new Ed Flo"))));
    assert_eq!(home.saved(), Some(backup(home.ok("delete default"))));
    home.refused("no_game", "status");
}

#[test]
#[cfg(unix)]
fn the_current_game_is_this_users_own_affair() {
    let mut home = Home::new();
    let mut other = Home::new();
    assert_snapshot!(home.transcript(&[
        "games",
        "new Ann Ben --seed 1",
        "new Cy Di -g friday --seed 1",
        "games",
        "switch nope"
    ]));
    assert_eq!(
        (home.view("game"), mode(home.data(""))),
        ("friday".into(), 0o700)
    );
    other.set("UNO_DATA_DIR", home.data("").to_string_lossy());
    assert_eq!(other.view("game"), "default");

    home.ok("new Ed Flo -g elsewhere/x.JSON");
    assert_eq!(
        (
            home.view("game"),
            home.ok("switch default")["view"]["game"].take()
        ),
        ("x".into(), "default".into())
    );
    home.set("UNO_GAME", "friday");
    assert_eq!(
        (
            home.view("game"),
            home.ok("status -g default")["view"]["game"].take()
        ),
        ("friday".into(), "default".into())
    );
}
