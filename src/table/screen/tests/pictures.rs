//! What is drawn, at several sizes, and that no hidden card has a part in it.

use proptest::prelude::any;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::super::draw;

use super::super::flourish::FLOURISH;
use super::{Buffer, Rect, Rig, Visitor, arranged, key_of, text_of};
use crate::record::Since;
use crate::setup::Plan;
use crate::table::model::{Stage, TableView};
use crate::testing::{Dice, any_rules, for_all, seeded};

const FOUR: &str =
    "Ann: r1 red-skip y3 y+2 g7 blue-reverse wild; Alice: r4 b1; Bob: r5 b4 b5; Carol: g5 g1 g2";

fn both_sizes(rig: &mut Rig) -> String {
    let rule = "=".repeat(80);
    format!("{}{rule}\n{}", rig.picture(80, 24), rig.picture(45, 20))
}

#[test]
fn a_turn_and_its_question() {
    let mut rig = Rig::new(arranged(FOUR, 3, "target=500"), &[]);
    insta::assert_snapshot!("a_turn", both_sizes(&mut rig));
    rig.types("wild\n");
    insta::assert_snapshot!("a_question", both_sizes(&mut rig));
}

#[test]
fn a_large_screen_has_a_ring_of_seats_that_say_what_befell_them() {
    let hands = "Ann: r+2 y3 yr g7 bs wild; Alice: b4 b1; Bob: r5 b4 b5; Carol: r+2 g1 g2";
    let mut rig = Rig::new(arranged(hands, 3, "stacking=same teams=on"), &[]);
    rig.types("\n ");
    insta::assert_snapshot!(rig.picture(200, 50) + &rig.picture(110, 30) + &both_sizes(&mut rig));
}

#[test]
fn a_flourish_is_skipped_by_a_key_that_makes_no_move() {
    let mut rig = Rig::new(arranged("Ann: rs r1; Ben: b7 b8", 0, ""), &["Ann"]);
    rig.screen.preferences.skips_flourishes = false;
    rig.types("rs uno\n");
    rig.sees("U N O !");
    rig.send(key_of('\n'));
    rig.lacks("U N O !");
    assert_eq!(rig.revision(), 1);
    rig.types("\n");
    rig.sees("W I N N E R !");
    rig.wait(FLOURISH);
    rig.sees("Y  O  U");
    rig.sees("The last card: Red 1");

    let ben = Visitor::Local {
        name: vec!["Ben".to_owned()],
    };
    Rig::visit(&rig.folder, ben).sees("Ann wins the game");
}

#[test]
fn a_hand_over() {
    let mut rig = Rig::new(arranged("Ann: r1 +4; Ben: r7 b7; Cy: g1 g2", 0, ""), &[]);
    rig.types("\n+4 blue\n");
    insta::assert_snapshot!(both_sizes(&mut rig));
}

#[test]
fn ten_players_and_thirty_cards() {
    let faces = ["1", "2", "5", "7", "skip", "reverse", "draw-2"];
    let cards = ["red", "yellow", "green", "blue"]
        .map(|color| faces.map(|face| format!("{color}-{face}")).join(" "));
    let setup = format!(
        "[hands]\nAnn = {:?}",
        format!("{} wild +4", cards.join(" "))
            .split(' ')
            .collect::<Vec<_>>()
    );
    let mut plan = Plan {
        names: vec!["Ann".to_owned(), "Bartholomew Cubbins".to_owned()],
        bots: 8,
        seed: Some(1),
        ..Plan::default()
    };
    plan.read_setup(setup.as_bytes(), "test").unwrap();
    let mut rig = Rig::new(plan.start("friday", 0).unwrap(), &["Ann"]);
    insta::assert_snapshot!(both_sizes(&mut rig));
}

#[test]
fn endings() {
    let ten = "Ann: r1; Alice: b7 wild; Bob: g1 g2; Carol: y1; Dave: y2; Erin: y3; Frank: b1; Grace: b2; Heidi: b3; Ivan: b4";
    for (name, hands, bots, rules) in [
        (
            "a_round_ends",
            "Ann: r1; Alice: b7 wild; Bob: g1 green-skip",
            2,
            "target=500",
        ),
        ("a_game_of_ten_ends", ten, 9, ""),
    ] {
        let mut rig = Rig::new(arranged(hands, bots, rules), &[]);
        rig.types("\n");
        insta::assert_snapshot!(name, both_sizes(&mut rig));
    }
}

#[test]
fn the_offer_of_a_game() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 45, 20));
    draw::start(
        &mut buffer,
        &Rig::new(arranged(FOUR, 3, ""), &[]).form(),
        Default::default(),
    );
    insta::assert_snapshot!(text_of(&buffer));
}

/// Random keys lead through every stage and question, which are drawn at any size, however small.
#[test]
fn no_screen_changes_when_the_hidden_cards_are_dealt_again() {
    const KEYS: [&str; 12] = [
        "\n",
        "\n",
        "\n",
        "\n",
        "\n",
        ">",
        "!",
        "/",
        "*",
        "\t",
        "hand\n",
        "Bob: red 5\n",
    ];
    for_all(
        12,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let mut dice = Dice::seed_from_u64(seed);
            let mut rig = Rig::new(seeded(players, rules, seed), &[]);
            for _ in 0..60 {
                rig.types(KEYS.choose(&mut dice).unwrap());
                let (width, height) = (dice.random_range(30..160), dice.random_range(12..48));
                let (shown, hotspots) = rig.draw(width, height);

                let table = rig.screen.driver.view();
                let viewer = rig.table().viewer();
                let other = rig.table().shown().redealt(viewer, dice.random());
                let first = table.log.first().map_or(0, |item| item.revision);
                let mut log = other.story(viewer, Since::Start);
                log.retain(|item| item.revision >= first);
                let other = TableView {
                    scene: other.scene("friday", viewer).at(1),
                    log: &log,
                    ..table
                };
                let mut redealt = Buffer::empty(shown.area);
                assert_eq!(
                    draw::table(&mut redealt, &other, &rig.screen.controls),
                    hotspots
                );
                assert_eq!(shown, redealt);
                if matches!(table.stage, Stage::HandOver(_)) {
                    assert_eq!(viewer, None);
                }
            }
        },
    );
}
