//! The menu, the form for a new game, and what teaches the game.

use super::super::draw;
use super::super::start::{Form, FormResult};
use super::{Buffer, Exit, Host, Rect, Rig, Visitor, arranged, key_of, text_of};
use crate::game::{Preset, Rules, Seat};

fn two(rules: &str) -> Rig {
    Rig::new(arranged("Ann: r1 rs g9; Ben: r5 b7 b8", 0, rules), &[])
}

fn fill_in(form: &mut Form, keys: &str) -> Option<FormResult> {
    keys.chars().map(|key| form.update(key_of(key))).last()
}

fn picture(form: &Form, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw::start(&mut buffer, form, Default::default());
    text_of(&buffer)
}

#[test]
fn each_entry_of_the_menu_leads_somewhere() {
    for (keys, text) in [
        ("\n", "Pass the keyboard"),
        ("↓↓\n", "The only one."),
        ("↓↓\n\n", "Pass the keyboard"),
        ("↓↓↓\n", "No game is finished"),
        ("↓↓↓↓\n", "The simple rules"),
        ("↓↓↓↓↓\n", "Be the first"),
    ] {
        let mut rig = two("");
        rig.types(&format!("\x1b{keys}"));
        rig.sees(text);
    }
    for (keys, exit) in [("\x1b↓\n", Exit::NewGame), ("\x1b↑\n", Exit::Left)] {
        let mut rig = two("");
        rig.types(keys);
        assert_eq!(rig.exit, Some(exit));
    }
}

#[test]
fn a_guest_is_offered_no_other_game() {
    let home = two("");
    home.session()
        .change(1, |transaction| {
            transaction.mail();
            Ok(())
        })
        .unwrap();
    let mut rig = Rig::visit(&home.folder, Visitor::Guest(Some(Seat::FIRST)));
    rig.types("\x1b");
    rig.sees("How to play");
    for text in ["New game", "Saved games", "Statistics"] {
        rig.lacks(text);
    }
}

#[test]
fn party_to_200_with_partners_is_set_up_and_remembered() {
    let rig = two("");
    let mut form = rig.form();
    assert_eq!(
        fill_in(&mut form, "↓↓↓>>↓↓200↓\n↑↑>\n\n"),
        Some(FormResult::Deal)
    );
    let wanted = Rules::from(Preset::Party)
        .with("target", "200")
        .unwrap()
        .with("teams", "on")
        .unwrap();
    rig.host
        .user()
        .change_preferences(|preferences| form.remember_in(preferences))
        .unwrap();
    for plan in [form.plan(), rig.form().plan()] {
        assert_eq!(
            (plan.rules().unwrap(), plan.names, plan.bots),
            (wanted, vec!["Zoë".to_owned()], 3)
        );
    }
}

#[test]
fn a_clash_is_shown_at_both_its_rules() {
    let mut form = two("").form();
    fill_in(&mut form, "↑\n↑↑>↑>");
    insta::assert_snapshot!(picture(&form, 80, 24) + &picture(&form, 45, 20));
}

#[test]
fn ten_names_are_shown_whole() {
    let names = "Bartholomew, Wilhelmina, Maximilian, Anastasia, Christopher, Evangeline, Nathaniel, Gwendolyn, Sebastian, Philippa";
    let mut form = two("").form();
    fill_in(&mut form, names);
    let picture = picture(&form, 45, 20);
    assert!(
        names.split(", ").all(|name| picture.contains(name)),
        "{picture}"
    );
}

#[test]
fn how_to_play_has_the_cards_of_the_deck() {
    let mut form = two("").form();
    fill_in(&mut form, "?");
    let mut pictures = String::new();
    for (preset, width, height) in [
        (Preset::Party, 45, 20),
        (Preset::NoMercy, 45, 20),
        (Preset::Flip, 80, 24),
    ] {
        form.rules = preset.into();
        pictures += &picture(&form, width, height);
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn a_hint_moves_the_cursor_to_its_card_which_says_what_it_does() {
    let mut rig = Rig::new(arranged("Ann: r1 rs; Ben: r5", 0, ""), &["Ann"]);
    rig.types("#");
    rig.finish_thinking();
    rig.sees("The next player loses a turn.");
    rig.types("\n");
    assert_eq!(rig.table().shown().public().top().to_string(), "Red Skip");
}

#[test]
fn a_family_can_do_without_the_hand_over_except_at_a_password() {
    let mut record = arranged("Ann: r1 g8 g9; Ben: r5 b7 b8; Cy: y1 y2", 0, "");
    record.set_password(record.roster().find("Cy").unwrap(), Some("secret"), 0);
    let mut rig = Rig::new(record, &[]);
    rig.types("\x1b↑↑↑\n\x1b\n");
    rig.sees("Enter plays Red 5");
    rig.send(key_of('\n'));
    assert_eq!(
        rig.revision(),
        1,
        "a second tap plays no card of the next hand"
    );
    rig.types("\n");
    rig.sees("Pass the keyboard to Cy.");
    assert!(rig.host.user().preferences().skips_hand_over);
}

#[test]
fn the_log_marks_what_was_taken_back_and_no_refusal_sends_to_the_shell() {
    let mut rig = Rig::new(arranged("Ann: r1 r2 g9; Ben: r5 b7 b8", 0, ""), &["Ann"]);
    rig.types("r1\nr2\n");
    rig.lacks("uno wait");
    rig.types("undo\nr2\n");
    rig.send(super::UserEvent::Scroll(-3));
    rig.sees("Ann played Red 1. (taken back)");
    rig.lacks("Red 2. (taken back)");
}

#[test]
fn names_may_be_parted_by_a_chinese_comma() {
    let mut form = two("").form();
    fill_in(&mut form, "小明，小红、Ann");
    assert_eq!(form.people(), ["小明", "小红", "Ann"]);
}
