//! Deflecting, several cards at once, places, partners and latecomers, alone and where they meet.

use crate::game::{Refusal, Seat};
use crate::record::{Level, Name};
use crate::testing::{Scenario, game};

fn places(g: &Scenario) -> Vec<Option<usize>> {
    g.public()
        .seats()
        .map(|seat| g.public().place(seat))
        .collect()
}

fn join(g: &mut Scenario, name: &str) -> Result<Seat, String> {
    g.record
        .join(Name::new(name).unwrap(), None, 0)
        .map_err(|problem| problem.message.to_string())
}

#[test]
fn a_free_wild_draw_four_is_no_bluff() {
    let mut g = game(["+4 r1 r2", "b1 b2"]).rules("draw-four=free").start();
    assert!(!g.view("Alice").would_bluff());
    g.play("Alice +4 blue")
        .counts(&[2, 6])
        .refuses("Bob challenge", Refusal::NothingToClaim);
}

#[test]
fn a_last_card_that_is_no_number_cannot_be_played_in_any_way() {
    let start = |hands| {
        game(hands)
            .rules("last-card=number jump-in=on stacking=same must-play=on")
            .start()
    };
    start(["rs", "b1 b2", "g1"]).actions("Alice", "draw");
    start(["r+2 r1 r2", "b+2", "g1"])
        .play("Alice r+2")
        .actions("Bob", "draw");
    start(["rs r1 r2", "rs", "g1"])
        .play("Alice rs")
        .refuses("Bob rs", Refusal::CardNotPlayable);
    start(["r1", "b1", "g1"]).play("Alice r1").winner("Alice");
}

#[test]
fn a_debt_is_handed_on_or_sent_back() {
    let mut g = game(["r+2 r1 r2", "rs bs b+2", "rr g1 g2"])
        .rules("deflect=on")
        .start();
    g.play("Alice r+2").actions("Bob", "play Red Skip, draw");
    g.play("Bob rs")
        .turn("Carol")
        .owed(2)
        .play("Carol rr")
        .turn("Bob")
        .owed(2);
    g.play("Bob draw").counts(&[2, 4, 2]).turn("Alice");

    let mut g = game(["+4 r1 r2", "br b1 b2"]).rules("deflect=on").start();
    let direction = g.public().direction();
    g.play("Alice +4 blue; Bob br")
        .turn("Alice")
        .owed(4)
        .refuses("Bob challenge", Refusal::NothingToClaim);
    assert_eq!(g.public().direction(), direction);
}

#[test]
fn stacking_on_a_deflected_debt_goes_by_the_last_draw_card() {
    for (rules, answers) in [
        ("stacking=same", "play Wild Draw 4 Red"),
        ("stacking=any", "play Blue Draw 2, play Wild Draw 4 Red"),
    ] {
        let mut g = game(["+4 g1 g2", "bs b1 b2", "g+2 b+2 gs +4"])
            .rules("deflect=on")
            .rules(rules)
            .start();
        g.play("Alice +4 blue; Bob bs");
        let listed: Vec<_> = g
            .view("Carol")
            .actions()
            .map(|action| g.record.spelling().spell(action))
            .collect();
        assert!(listed.join(", ").starts_with(answers), "{listed:?}");
        g.play("Carol +4 red").owed(8);
    }
}

#[test]
fn a_last_card_that_deflects_is_dealt_before_scoring_and_a_resigner_owes_nothing() {
    let mut g = game(["r+2 r1 r2", "rr", "g1"])
        .draw("y4 y5")
        .rules("deflect=on")
        .start();
    g.play("Alice r+2; Bob rr")
        .winner("Bob")
        .counts(&[4, 0, 1])
        .scores(&[0, 13, 0]);

    let mut g = game(["r+2 r1 r2", "rs b1 b2", "g1"])
        .rules("deflect=on")
        .start();
    g.play("Alice r+2; Bob rs; Carol resign")
        .turn("Alice")
        .owed(0);
}

#[test]
fn cards_of_one_number_go_down_together() {
    let start = || game(["r5 r5 b5 r6", "b1 b2"]).rules("multiples=on").start();
    start()
        .actions("Alice", "play Red 5, play Red 6, play Red 5 and Blue 5 and Red 5, play Red 5 and Red 5 and Blue 5, draw")
        .refuses("Alice b5 r5", Refusal::CardNotPlayable)
        .refuses("Alice r5 b5 b5", Refusal::CardNotHeld)
        .refuses("Alice r5 b5 uno", Refusal::CannotCall);
    start()
        .play("Alice r5 b5")
        .hand("Alice", "r5 r6")
        .actions("Bob", "play Blue 1, play Blue 2, draw, call uno");
    start()
        .play("Alice r5 r5 b5")
        .uno("E-")
        .record
        .verify()
        .unwrap();
    start().play("Alice r5 r5 b5 uno").uno("S-");
    game(["r5 b5", "b1"])
        .start()
        .refuses("Alice r5 b5", Refusal::NoMultiples);
}

#[test]
fn several_cards_need_an_ordinary_turn_and_have_their_effect_once() {
    let start = |hands| game(hands).draw("r5").rules("party multiples=on").start();
    start(["b5 g1", "r3 b3 b1", "g2"])
        .refuses("Bob r3 b3", Refusal::NotYourTurn)
        .play("Alice draw")
        .refuses("Alice r5 b5", Refusal::CardNotPlayable);
    start(["r0 b0 y1 y2", "b1", "g2"])
        .play("Alice r0 b0")
        .hand("Bob", "y1 y2");
    start(["r7 b7 y1 y2", "b1", "g2"])
        .play("Alice r7 b7 Carol")
        .hand("Alice", "g2");
    start(["r7 b7", "b1", "g2"])
        .play("Alice r7 b7")
        .winner("Alice");
}

#[test]
fn for_places_each_last_card_has_its_effect() {
    for (last, turn, counts) in [
        ("rs", "Carol", [0, 2, 3, 1]),
        ("rr", "Dave", [0, 2, 3, 1]),
        ("r+2", "Carol", [0, 4, 3, 1]),
        ("r0", "Bob", [0, 1, 2, 3]),
        ("r7", "Bob", [0, 2, 3, 1]),
    ] {
        let mut g = game([last, "b1 b2", "g1 g2 g4", "y1"])
            .rules("finish=places seven-zero=on stacking=any")
            .start();
        g.play(&format!("Alice {last}"))
            .turn(turn)
            .counts(&counts)
            .owed(0);
        assert_eq!(places(&g), [Some(1), None, None, None]);
        assert!(!g.public().has_left(Seat::FIRST));
    }
}

#[test]
fn for_places_a_debt_passes_over_who_is_out_and_no_hand_is_shown_early() {
    let mut g = game(["r1", "r2 b2 b4", "r+2 g1 g2"])
        .rules("finish=places stacking=same")
        .start();
    g.play("Alice r1; Bob r2; Carol r+2")
        .turn("Bob")
        .owed(2)
        .scores(&[31, 0, 0]);
    let story = g.record.story(None, crate::record::Since::Start);
    let end = story
        .iter()
        .find_map(|item| item.round_end.as_ref())
        .unwrap();
    assert!(end.hands.is_empty());
    g.play("Bob resign").winner("Alice");
    assert_eq!(places(&g), [Some(1), None, Some(2)]);
}

#[test]
fn a_match_for_places_deals_everyone_in_again() {
    let mut g = game(["r1", "r2", "g1"])
        .rules("finish=places target=500")
        .start();
    g.play("Alice r1; Bob r2")
        .counts(&[7, 7, 7])
        .scores(&[3, 0, 0]);
    assert_eq!((places(&g), g.public().round()), (vec![None; 3], 2));
}

#[test]
fn partners_score_the_opponents_hands_and_never_claim_or_swap_against_each_other() {
    let start = |rules| {
        game(["+4 r7 r1", "b1 b2", "w r9", "y4"])
            .rules("teams=on")
            .rules(rules)
            .start()
    };
    start("")
        .play("Alice +4 red")
        .refuses("Carol challenge", Refusal::NothingToClaim);
    start("seven-zero=on").refuses("Alice r7 Carol", Refusal::TargetNeeded);
    start("stacking=same")
        .play("Bob resign; Alice +4 red")
        .turn("Carol")
        .actions("Carol", "draw");

    let mut g = game(["r1 r2", "r5 b2", "w r9 r8", "y4"])
        .draw("y1 y2")
        .rules("teams=on")
        .start();
    g.play("Alice r1")
        .refuses("Carol catch", Refusal::NothingToClaim);
    g.play("Bob r5; Carol catch")
        .counts(&[1, 3, 3, 1])
        .play("Carol r9; Dave resign; Alice r2");
    g.winner("Alice").scores(&[5, 0, 5, 0]);
    assert_eq!(
        g.public().winners().map(Seat::index).collect::<Vec<_>>(),
        [0, 2]
    );
}

#[test]
fn a_team_wins_once_both_opponents_have_resigned() {
    let mut g = game(["r1 r2", "b1", "g1", "y1"]).rules("teams=on").start();
    g.record.step_away(g.seat("Dave"), Level::Easy, 0).unwrap();
    g.play("Alice resign")
        .turn("Bob")
        .play("Carol resign")
        .winner("Bob");
    assert_eq!(g.public().winners().count(), 2);
}

#[test]
fn a_latecomer_sits_last_and_nothing_is_taken_back_past_that() {
    let mut g = game(["r1 r2 r4", "b1 b2"]).start();
    g.play("Alice r1");
    join(&mut g, "Carol").unwrap();
    g.turn("Bob").counts(&[2, 2, 7]);
    assert!(g.record.undo(Seat::FIRST, 0).is_err());
    assert!(join(&mut g, "carol").unwrap_err().contains("taken"));
    g.play("Bob draw").turn("Carol").record.verify().unwrap();

    assert!(
        join(&mut game(["r1", "b1"]).spent().start(), "Carol")
            .unwrap_err()
            .contains("too few cards")
    );
    assert!(
        join(
            &mut game(["r1", "b1", "g1", "y1"]).rules("teams=on").start(),
            "Erin"
        )
        .unwrap_err()
        .contains("partners")
    );
}

#[test]
fn copies_that_different_people_joined_have_forked() {
    let first = game(["r1 r2", "b1 b2"]).start();
    let [mut here, mut there] = ["Gran", "Zed"].map(|name| {
        let mut g = first.clone();
        let seat = join(&mut g, name).unwrap();
        g.record
            .say(seat, crate::record::NoteKind::Said, name, 0)
            .unwrap();
        g.record
    });
    assert_eq!(
        here.ancestry(&there),
        crate::record::Ancestry::Forked { at: 1 }
    );
    let ours = here.clone();
    here.merge(&there);
    there.merge(&ours);
    assert_eq!(here, there);
    assert_eq!(
        here.recency().1,
        1,
        "nobody is quoted as saying what the other said"
    );
}
