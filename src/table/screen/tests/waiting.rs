//! Races against the computer, spectators, and the call to a turn.

use super::super::update::BEAT;
use super::super::waiting::{Summons, TIME_TO_CALL, TIME_TO_JUMP_IN};
use super::{KeyCode, POLL, Rig, UserEvent, Visitor, arranged};
use crate::game::Seat;

fn cards_of_ann(rig: &Rig) -> usize {
    rig.session().record().public().cards(Seat::FIRST)
}

fn exposed() -> Rig {
    let mut rig = Rig::new(arranged("Ann: r1 g2; Alice: b6 b7 b8", 1, ""), &[]);
    rig.types("\n");
    assert_eq!(rig.revision(), 1, "the play alone is saved");
    rig
}

#[test]
fn a_call_within_a_second_beats_the_computer() {
    let mut rig = exposed();
    rig.wait(TIME_TO_CALL / 2);
    rig.send(UserEvent::Key(KeyCode::Char('!')));
    rig.wait(TIME_TO_CALL);
    rig.finish_thinking();
    assert_eq!((cards_of_ann(&rig), rig.revision()), (1, 3));
}

#[test]
fn the_computer_claims_after_that_second_or_when_the_table_is_left() {
    let mut rig = exposed();
    rig.wait(TIME_TO_CALL);
    rig.finish_thinking();
    assert_eq!(cards_of_ann(&rig), 3);

    let mut rig = exposed();
    rig.screen.driver.close(&mut rig.host);
    assert_eq!(cards_of_ann(&rig), 3);
}

#[test]
fn the_computers_wait_a_moment_for_a_jump_in() {
    let at_the_twin = || {
        let hands = "Ann: r1 r5 g2 g4; Alice: r5 b7 b8; Bob: b1 b2 b4";
        let mut rig = Rig::new(arranged(hands, 2, "jump-in=on"), &[]);
        rig.types("\n");
        rig.wait(BEAT);
        rig.sees("You can jump in! Enter plays Red 5.");
        rig
    };
    let mut rig = at_the_twin();
    rig.types("\n");
    assert_eq!(cards_of_ann(&rig), 2);

    let mut rig = at_the_twin();
    rig.wait(TIME_TO_JUMP_IN);
    rig.finish_thinking();
    assert_eq!((cards_of_ann(&rig), rig.revision()), (3, 3));
}

#[test]
fn a_spectator_follows_the_game_with_no_hand_and_no_move() {
    let ann = Rig::new(arranged("Ann: r1 g8 g9; Alice: r5 b7 b8", 1, ""), &[]);
    let mut rig = Rig::visit(&ann.folder, Visitor::Spectator);
    rig.types("\n\nAnn: red 1\n");
    rig.sees("only for watching");
    rig.types("hand\n!/");
    rig.lacks("Green");
    assert_eq!(rig.revision(), 0);
    rig.elsewhere("Ann", "red 1");
    rig.wait(POLL);
    rig.sees("Ann played Red 1");
}

#[test]
fn a_seat_that_waited_for_a_person_is_rung_once() {
    let mut rig = Rig::new(arranged("Ann: r1 g8 g9; Ben: r5 b7 b8", 0, ""), &["Ben"]);
    let mut summons = Summons::default();
    assert!(!summons.follow(&rig.screen.driver));
    rig.elsewhere("Ann", "red 1");
    rig.wait(POLL);
    assert!(summons.follow(&rig.screen.driver));
    assert!(!summons.follow(&rig.screen.driver));
    assert_eq!(summons.title.unwrap(), "Your turn! UNO: friday");
}
