//! No move is lost, none is made unmeant, and no hand is shown to the room.

use std::time::Duration;

use super::super::event::{Clickable, UserEvent};

use super::super::update::{BEAT, LOOK, REACTION};
use super::{Exit, KeyCode, POLL, Rig, Visitor, arranged};

fn alone() -> Rig {
    let hands = "Ann: r1 r2 g7 wild; Alice: r4 b6 b7; Bob: r5 b8 b9";
    Rig::new(arranged(hands, 2, ""), &[])
}

fn family(rules: &str) -> Rig {
    let hands = "Ann: r1 +4; Ben: r7 b7 g5; Cy: g1 g2 g4";
    Rig::new(arranged(hands, 0, rules), &[])
}

#[test]
fn computer_moves_are_shown_one_at_a_time() {
    let mut rig = alone();
    rig.types("\n");
    rig.sees("Ann played Red 1");
    rig.lacks("Alice played");
    rig.wait(BEAT);
    rig.sees("Alice played Red 4");
    rig.lacks("Bob played");
    rig.wait(BEAT);
    rig.sees("Bob played Red 5");
    rig.sees("Your turn.");
}

#[test]
fn what_skips_the_wait_makes_no_move() {
    for skip in [
        UserEvent::Key(KeyCode::Enter),
        UserEvent::Click(Some(Clickable::Choice(0))),
    ] {
        let mut rig = alone();
        rig.types("\n");
        rig.send(skip.clone());
        rig.sees("Your turn.");
        assert_eq!(rig.revision(), 3);

        // It may also come just after the wait ended by itself.
        let mut rig = alone();
        rig.types("\n");
        rig.wait(BEAT);
        rig.wait(BEAT);
        rig.send(skip.clone());
        assert_eq!(rig.revision(), 3);
        rig.wait(REACTION);
        rig.send(skip);
        rig.sees("Ann played Red 2");
    }
}

#[test]
fn text_typed_during_the_wait_is_kept_and_no_shortcut_steals_from_it() {
    let mut rig = alone();
    rig.types("\nsay u/d? *q*!\n");
    rig.sees("u/d? *q*!");
    rig.send(UserEvent::Paste("red 2\ndraw\n".to_owned()));
    assert_eq!(rig.revision(), 3);
}

#[test]
fn a_move_chosen_on_a_stale_screen_is_not_made() {
    for keys in ["\n", "red 1\n"] {
        let mut rig = Rig::new(arranged("Ann: r1 r2 r4; Ben: r5 b7", 0, ""), &["Ann"]);
        rig.elsewhere("Ann", "red 2");
        rig.elsewhere("Ben", "red 5");
        rig.types(keys);
        rig.sees("The game moved on");
        assert_eq!(rig.revision(), 2);
    }
}

#[test]
fn talk_arrives_and_leaves_the_cursor_alone() {
    let mut rig = Rig::new(arranged("Ann: r1 r2 r4; Ben: r5 b7", 0, ""), &["Ann"]);
    rig.types(">");
    rig.elsewhere("Ben", "say hurry");
    rig.wait(POLL);
    rig.sees("hurry");
    rig.types("\nBen: red 5\n");
    rig.sees("Ann played Red 2");
    rig.sees("This screen is Ann's alone.");
}

#[test]
fn a_wild_asks_for_its_colour_and_takes_another_move_instead() {
    for (keys, told) in [
        (">>\n>>>\n", "named Blue"),
        ("wild\ngreen\n", "named Green"),
        ("wil\tb\t\n", "named Blue"),
        ("wild\nred 2\n", "Ann played Red 2"),
    ] {
        let mut rig = alone();
        rig.types(keys);
        rig.sees(told);
    }
}

#[test]
fn a_seven_asks_for_its_opponent() {
    let mut rig = family("seven-zero=on");
    rig.types("\nr1\n\nr7\n");
    rig.sees("Swap hands with whom?");
    rig.types("cy\n");
    rig.sees("Ben swapped hands with Cy");
}

#[test]
fn bad_input_is_explained_and_can_be_brought_back() {
    let mut rig = alone();
    rig.types("green 7\n");
    assert!(rig.screen.controls.banner.as_ref().unwrap().is_refusal);
    rig.send(UserEvent::Key(KeyCode::Up));
    rig.sees("> green 7");
    assert_eq!(rig.revision(), 0);
}

#[test]
fn a_key_takes_a_move_back_and_resigning_takes_a_yes() {
    let mut rig = alone();
    rig.types("\n");
    rig.send(UserEvent::Control('z'));
    rig.sees("Enter plays Red 1");
    rig.types("resign\n\n");
    assert!(!rig.session().record().is_over());
    rig.types("resign\ny\n");
    assert!(rig.session().record().is_over());
}

#[test]
fn the_hand_over_lets_the_room_call_catch_and_challenge() {
    for (keys, told) in [
        ("\nr1\n!", "Ann called UNO!"),
        ("\nr1\n/", "Ann did not call UNO"),
        ("\n+4 blue\n>\n", "Ann's Wild Draw 4 was a bluff"),
        ("\n+4 blue\n*", "Ben's claim is valid"),
        ("\nr1\nAnn undo\n", "Did you mean \"Ann: undo\"?"),
        ("\nr1\nGran: join\n", "Did you mean \"join Gran\"?"),
        ("\nr1\nCy: leave\n", "cannot close everyone's table"),
        (
            "\nr1\nBen: red 7\n",
            "waits until your hand is on the screen",
        ),
    ] {
        let mut rig = family("");
        rig.types(keys);
        rig.sees(told);
        assert_eq!(rig.table().viewer(), None);
        assert_eq!(rig.exit, None);
    }
}

/// Presses Enter, and keeps it down for three seconds.
fn hold_enter(rig: &mut Rig) {
    rig.types("\n");
    rig.wait(Duration::from_millis(660));
    for _ in 0..80 {
        rig.send(UserEvent::Key(KeyCode::Enter));
        rig.wait(Duration::from_millis(30));
    }
}

#[test]
fn a_held_enter_shows_no_hand_plays_no_card_and_skips_no_result() {
    let mut rig = family("");
    hold_enter(&mut rig);
    rig.sees("Enter plays Red 1");
    hold_enter(&mut rig);
    rig.sees("Pass the keyboard to Ben.");
    assert_eq!((rig.table().viewer(), rig.revision()), (None, 1));

    let mut rig = Rig::new(arranged("Ann: r1; Ben: b7", 0, ""), &["Ann"]);
    hold_enter(&mut rig);
    rig.sees("Ann wins the game!");
}

#[test]
fn a_drawn_card_is_shown_to_its_owner_and_then_hidden() {
    let mut rig = family("");
    rig.types("\nd\n");
    rig.sees("Ann drew Yellow 9");
    rig.types("\n");
    rig.send(UserEvent::Key(KeyCode::Up));
    rig.sees("Pass the keyboard to Ben.");
    rig.lacks("Yellow");
    rig.lacks("> d");
}

#[test]
fn a_password_guards_its_seat_and_is_never_shown() {
    let mut record = arranged("Ann: r1 g8; Ben: r5 b7", 0, "");
    record.set_password(record.roster().find("Ann").unwrap(), Some("?secret"), 0);
    for (name, opening) in [(&[][..], "\n"), (&["Ann"], "")] {
        let mut rig = Rig::new(record.clone(), name);
        rig.types(opening);
        rig.types("guess\n");
        rig.sees("not Ann's password");
        rig.types("?secret");
        rig.lacks("secret");
        rig.lacks("Green");
        rig.types("\n");
        rig.sees("Green");
    }
}

#[test]
fn the_pause_after_a_round_makes_no_move_in_the_next() {
    for keys in ["\n", "draw\n"] {
        let mut rig = Rig::new(arranged("Ann: r1; Alice: b7", 1, "target=500"), &[]);
        rig.types("\n");
        let revision = rig.revision();
        rig.wait(10 * BEAT);
        rig.sees("Ann wins the round!");
        rig.types(keys);
        rig.lacks("Next round");
        assert_eq!(rig.revision(), revision);
    }
}

#[test]
fn again_deals_the_next_game_of_the_series() {
    let mut rig = Rig::new(arranged("Ann: r1; Ben: b7", 0, ""), &["Ann"]);
    rig.types("\n");
    rig.sees("1 win");
    rig.types("\n");
    rig.sees("game 2");
    rig.sees("★1");
    rig.types("q\n");
    assert_eq!(rig.exit, Some(Exit::Left));
}

#[test]
fn names_make_the_offered_game_a_familys() {
    let mut form = alone().form();
    assert_eq!(form.plan().bots, 3);
    form.update(UserEvent::Paste("Mum, Mary Ann,".to_owned()));
    assert_eq!(form.plan().names, ["Mum", "Mary Ann"]);
    assert_eq!(form.plan().bots, 0);
    form.update(UserEvent::Key(KeyCode::Down));
    form.update(UserEvent::Key(KeyCode::Right));
    assert_eq!(form.plan().bots, 1);
}

#[test]
fn a_double_click_plays_one_card() {
    let mut rig = Rig::new(arranged("Ann: rs rs r1 g2; Ben: b7 b8", 0, ""), &["Ann"]);
    let click = UserEvent::Click(Some(Clickable::Choice(1)));
    rig.send(click.clone());
    rig.wait(Duration::from_millis(300));
    rig.send(click.clone());
    assert_eq!(rig.revision(), 1);
    rig.wait(LOOK);
    rig.send(click);
    assert_eq!(rig.revision(), 2);
}

#[test]
fn a_draw_four_is_challenged_by_its_victim_after_a_reverse() {
    let hands = "Ann: +4 r1 r2; Ben: b1 b2; Cy: blue-reverse g1 g2; Di: y1 y2";
    let mut rig = Rig::new(arranged(hands, 0, ""), &[]);
    rig.types("\n+4 blue\n\nblue reverse\n");
    rig.sees("Ben: challenge");
}

#[test]
fn the_caret_follows_the_typing() {
    let mut rig = alone();
    rig.types("say 李x<");
    let caret = rig.draw(80, 24).1.caret.unwrap();
    assert_eq!((caret.x, caret.y), ("> say ".len() as u16 + 2, 22));
}

#[test]
fn two_tables_in_one_process_each_show_their_own_hand() {
    let mut ann = Rig::new(arranged("Ann: r1 g8 g9; Ben: r5 b7 b9", 0, ""), &["Ann"]);
    let mut ben = Rig::visit(
        &ann.folder,
        Visitor::Local {
            name: vec!["Ben".to_owned()],
        },
    );
    ann.types("\n");
    ben.wait(POLL);
    ben.sees("Ann played Red 1");
    ben.lacks("Green");
    ben.types("\n");
    ann.wait(BEAT);
    ann.sees("Ben played Red 5");
    ann.lacks("Blue");
}

#[test]
fn a_seat_that_gets_a_password_is_let_go() {
    let mut rig = Rig::new(arranged("Ann: r1 g8; Ben: r5 b7", 0, ""), &["Ann"]);
    rig.types("green");
    let mut session = rig.session();
    let actor = session.actor(crate::game::Seat::FIRST).unwrap();
    session.set_password(&actor, "secret", 1).unwrap();
    rig.wait(POLL);
    rig.lacks("Green");
    rig.lacks("green");
}

#[test]
fn hints_and_hard_computers_think_while_the_screen_answers() {
    let mut rig = family("");
    rig.types("\nhint\n");
    assert!(rig.screen.driver.is_thinking());
    rig.finish_thinking();
    rig.sees("Try this");

    let mut rig = Rig::new(arranged("Ann: r1 g1 g2; Ben: r5 b7 b8", 0, ""), &["Ann"]);
    rig.elsewhere("Ben", "away hard");
    rig.wait(POLL);
    rig.types("red 1\n");
    assert_eq!(rig.revision(), 2);
    rig.finish_thinking();
    assert_eq!(rig.revision(), 3);
}
