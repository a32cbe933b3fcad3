//! A take-back shows no card that a person holds, or will be dealt.

use crate::support::Home;

#[test]
fn a_move_that_the_computer_made_for_a_person_is_not_taken_back() {
    let home = Home::game("Ann: wild r1 r2; Ben: r9 g8 b7 y6", "", "");
    home.ok("away Ben");
    home.ok("play Ann wild green");
    assert!(
        home.refused("cannot_undo", "undo Ann")
            .contains("Ben has moved since")
    );
}

#[test]
fn among_people_a_card_that_a_computer_drew_and_played_does_not_go_back_on_the_pile() {
    let home = Home::new();
    let setup = "players = ['Ben', 'Ann']\nhands = {Ben = 'r1, r2, b1', Ann = 'r4, r5, r6', Alice = 'g1, g2'}\n\
                 piles = {discard = 'r3', draw = 'r9'}";
    home.ok_with("new --setup - --bots 1 --rule after-draw=play", setup);
    home.ok("play Ben r1");
    assert_eq!(home.ok("play Ann r4")["view"]["top"], "Red 9");
    assert!(
        home.refused("cannot_undo", "undo Ann")
            .contains("drawn a card and played it")
    );
}

#[test]
fn a_latecomer_is_not_dealt_cards_that_take_backs_have_shown() {
    let home = Home::new();
    home.ok("new Ann --bots 1 --seed 1");
    for line in ["draw", "draw", "undo", "undo"] {
        home.ok(line);
    }
    assert!(
        home.refused("cannot_join", "join Ben")
            .contains("top of the draw pile")
    );
    home.ok("draw");
    home.refused("cannot_join", "join Ben");
    home.ok("draw");
    home.ok("join Ben");
    home.ok("verify");
}
