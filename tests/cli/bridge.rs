//! `do --guest`, for lines that come from a chat.

use std::fs;

use crate::support::Home;
use crate::unix::recipe;

#[test]
fn a_guests_line_stays_in_its_game_and_its_seat() {
    let home = Home::game("Mary: r1 r2; Mary Ann: b1 b2", "", "");
    home.ok("new Cy Di -g other");
    home.ok("switch default");
    home.ok("login Mary");
    for (code, line) in [
        ("refereed", "'goto other'"),
        ("refereed", "'join Mallory'"),
        ("invalid_action", "leave"),
        ("invalid_action", "Ann"),
        ("invalid_action", "'-g other'"),
        ("invalid_account", "actions"),
    ] {
        home.refused(code, &format!("do --guest --public -- Mary {line}"));
    }
    let view = home.ok("status")["view"].take();
    assert_eq!([&view["game"], &view["you"]["name"]], ["default", "Mary"]);

    fs::write(home.data("default.json"), "{").unwrap();
    let told = home.refused("damaged_game", "do --guest -- Mary status");
    assert!(!told.contains('/'), "{told}");
}

#[test]
fn the_scripting_pages_bridge_plays_and_shows_no_hand() {
    let home = Home::game("Ann: r1 g7 g8; Ben: b1 b2", "", "");
    home.write("bridge.sh", recipe("docs/scripting.md", "--guest"));
    home.write(
        "chat",
        "Ben\tsay $(id) --json\nAnn\thand\nEve\tdraw\nAnn\tred 1\n",
    );
    let channel = home.shell("sh bridge.sh < chat").success();
    assert!(
        channel.contains("\"$(id) --json\"") && !channel.contains("Green"),
        "{channel}"
    );
    assert_eq!(home.view("top"), "Red 1");
}
