//! The house rules, partners and latecomers on the screen.

use ratatui::layout::Position;

use super::super::event::UserEvent;
use super::{Rig, arranged, text_of};
use crate::game::Seat;
use crate::table::Visitor;

fn fives() -> Rig {
    let hands = "Ann: r5 g5 b5 b9; Ben: y1 y2";
    Rig::new(arranged(hands, 0, "multiples=on"), &["Ann"])
}

/// Clicks the last place on the screen that shows `text`.
fn click(rig: &mut Rig, text: &str) {
    let (buffer, hotspots) = rig.draw(110, 30);
    let picture = text_of(&buffer);
    let before = &picture[..picture.rfind(text).unwrap()];
    let x = before.rsplit('\n').next().unwrap().chars().count();
    let y = before.matches('\n').count();
    rig.now += super::LOOK;
    rig.send(UserEvent::Click(
        hotspots.at(Position::new(x as u16, y as u16)),
    ));
}

#[test]
fn several_cards_are_chosen_in_order_and_take_the_call_along() {
    let mut rig = fives();
    rig.types("\n>>\n>\n!");
    rig.sees("Red 5, Blue 5 and Green 5. UNO!");
    assert_eq!(rig.revision(), 0);
    rig.types("\n");
    assert_eq!(rig.table().shown().public().top().to_string(), "Green 5");
    rig.sees("1 UNO!");
}

#[test]
fn several_cards_are_chosen_by_mouse() {
    let mut rig = fives();
    rig.types("\n");
    click(&mut rig, "Green │");
    click(&mut rig, "Play 2 cards");
    assert_eq!(rig.table().shown().public().top().to_string(), "Green 5");
}

#[test]
fn enter_alone_or_a_typed_card_plays_one_card() {
    for keys in ["\n\n", "r5\n"] {
        let mut rig = fives();
        rig.types(keys);
        assert_eq!(rig.table().shown().public().cards(Seat::FIRST), 3);
    }
}

#[test]
fn several_sevens_ask_for_the_opponent() {
    let hands = "Ann: r7 g7 b1 b2; Ben: y1 y2; Cy: g1 g2 g4";
    let mut rig = Rig::new(arranged(hands, 0, "multiples=on seven-zero=on"), &["Ann"]);
    rig.types("r7 g7\n");
    rig.sees("Swap hands with whom?");
    rig.types("Cy\n");
    assert_eq!(rig.table().shown().public().top().to_string(), "Green 7");
    assert_eq!(rig.table().shown().public().cards(Seat::FIRST), 3);
}

#[test]
fn a_deflection_is_called_one() {
    let hands = "Ann: r+2 g1 g2; Ben: rs b1 b2";
    let mut rig = Rig::new(arranged(hands, 0, "deflect=on"), &[]);
    rig.types("\n\n\n");
    rig.sees("You owe 2. Enter deflects it with Red Skip.");
}

#[test]
fn partners_are_marked_and_win_together() {
    let hands = "Ann: r1; Ben: b2; Cy: g9; Di: b4";
    let mut rig = Rig::new(arranged(hands, 0, "teams=on"), &["Ann"]);
    rig.sees("partner Cy");
    rig.sees("T2");
    rig.types("\n");
    rig.sees("Ann and Cy win the game!");
    rig.sees(" 6  points in all");
}

#[test]
fn a_round_for_places_pauses_only_when_it_is_over() {
    let hands = "Ann: r1; Ben: r2; Cy: g9 g8";
    let mut rig = Rig::new(arranged(hands, 0, "finish=places target=500"), &[]);
    rig.types("\n\n");
    rig.sees("out 1st");
    rig.sees("Pass the keyboard to Ben.");
    rig.types("\n\n");
    for text in [
        "Round 1 is over.",
        "Ann wins the round!",
        "Ben   2nd",
        "+19",
    ] {
        rig.sees(text);
    }
}

#[test]
fn a_latecomer_shares_the_keyboard() {
    let mut rig = Rig::new(arranged("Ann: r1 r2; Alice: r4 b6 b7", 1, ""), &[]);
    rig.types("join Gran\n");
    rig.types("r1 uno\n ");
    rig.sees("Pass the keyboard to Gran.");
    rig.types("join Tom\n");
    assert_eq!(rig.table().shown().roster().len(), 4);
}

#[test]
fn a_guest_is_not_offered_what_a_key_cannot_do() {
    let mut rig = Rig::new(arranged("Ann: r1 r2; Ben: r4 b6", 0, ""), &[]);
    let help = |rig: &mut Rig| {
        rig.types("?");
        rig.draw(80, 24);
        rig.screen.controls.page.take().unwrap().text
    };
    let at_home = help(&mut rig);
    rig.session()
        .change(1, |transaction| {
            transaction.mail();
            Ok(())
        })
        .unwrap();
    let mut rig = Rig::visit(&rig.folder, Visitor::Guest(Some(Seat::FIRST)));
    let as_guest = help(&mut rig);
    for text in ["  goto ", "  join ", "Ann: catch"] {
        assert!(at_home.contains(text), "{text}");
        assert!(!as_guest.contains(text), "{text}");
    }
    rig.types("join Gran\n");
    rig.sees("A guest has one seat");
}
