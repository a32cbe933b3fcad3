//! Computer players who go on for a long time.

use std::process::Stdio;

use crate::support::{Home, eventually};

#[test]
fn a_winning_move_is_saved_while_the_computers_play_for_places_and_outlives_a_kill() {
    let home = Home::new();
    home.ok_with(
        "new --setup - --players 5 --bots 4 --level hard --seed 1 --preset party --rule finish=places",
        "players = ['Ann']\nhands = {Ann = 'r1'}\npiles = {discard = 'r3'}",
    );
    let dealt = home.saved();
    let mut play = home
        .command("play Ann r1")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    eventually("a save", || (home.saved() != dealt).then_some(()));
    home.ok("say Ann the lock is free");
    assert_eq!(play.try_wait().unwrap(), None);
    play.kill().unwrap();
    play.wait().unwrap();

    let view = home.ok("status")["view"].take();
    assert_eq!(view["players"][0]["place"], 1);
    assert!(home.view("revision").as_u64() > view["revision"].as_u64());
    home.ok("verify");
}
