//! Take-backs, stepping away, round ends and rematches.

use super::*;
use crate::testing::{Scenario, game};

fn undo(g: &mut Scenario, name: &str) -> Result<(), String> {
    let seat = g.seat(name);
    g.record
        .undo(seat, 0)
        .map_err(|problem| problem.message.to_string())
}

#[test]
fn among_people_only_a_play_that_showed_nobody_a_card_is_taken_back() {
    for (rules, moves, reason) in [
        ("", "Alice draw", "only a card that was played"),
        ("", "Alice r1; Bob draw", "Bob has moved since"),
        ("", "Alice r+2", "Bob has got new cards"),
        ("seven-zero=on", "Alice r7 Carol", "Alice has got new cards"),
        ("seven-zero=on", "Alice r0", "Alice has got new cards"),
        ("", "Bob resign", "Alice has made no move"),
    ] {
        let mut g = game(["r1 r+2 r7 r0", "b1 b2", "g1 g2"])
            .rules(rules)
            .start();
        let refusal = undo(g.play(moves), "Alice").unwrap_err();
        assert!(refusal.contains(reason), "{moves}: {refusal}");
    }
}

#[test]
fn cards_that_only_a_computer_got_or_that_are_only_owed_do_not_stand_in_the_way() {
    let mut g = game(["rr r1 r2", "b1 b2", "r+2 g2"]).people(2).start();
    let before = g.record.game().clone();
    undo(g.play("Alice rr; Carol draw"), "Alice").unwrap();
    assert_eq!((g.record.game(), g.record.revision()), (&before, 3));

    let mut g = game(["r+2 r1 r2", "b1 b2"]).rules("stacking=same").start();
    undo(g.play("Alice r+2"), "Alice").unwrap();
    g.owed(0).turn("Alice").record.verify().unwrap();
}

#[test]
fn a_late_call_goes_back_with_its_play_and_going_out_stands() {
    let mut g = game(["r1 r2", "b1 b2"]).start();
    undo(g.play("Alice r1; Alice uno"), "Alice").unwrap();
    g.turn("Alice").record.verify().unwrap();
    assert_eq!(g.record.public().cards(Seat::FIRST), 2);

    let mut g = game(["r1", "b1 b2", "g1 g2"])
        .rules("finish=places")
        .start();
    let refusal = undo(g.play("Alice r1"), "Alice").unwrap_err();
    assert!(refusal.contains("Alice has gone out"), "{refusal}");
}

#[test]
fn alone_a_take_back_stops_at_the_start_of_the_round() {
    let mut g = game(["rs r1", "b1 b2"])
        .rules("target=500")
        .people(1)
        .start();
    g.play("Alice rs; Alice r1");
    assert!(
        undo(&mut g, "Alice")
            .unwrap_err()
            .contains("no move in this round")
    );
}

#[test]
fn a_forged_take_back_does_not_verify() {
    let mut g = game(["r1 r2", "b1 b2"]).start();
    let before = g.record.game().clone();
    g.play("Alice draw")
        .record
        .return_to(0, before, Seat::FIRST, 0);
    assert!(
        g.record
            .verify()
            .unwrap_err()
            .contains("nothing could be taken back")
    );
}

#[test]
fn the_game_waits_for_someone_who_was_away_once_the_last_person_resigns() {
    let mut g = game(["r1 r2", "b1 b2", "g1 g2"]).people(2).start();
    g.record.step_away(g.seat("Bob"), Level::Easy, 0).unwrap();
    let problem = g
        .record
        .step_away(g.seat("Alice"), Level::Easy, 0)
        .unwrap_err();
    assert_eq!(problem.code.name(), "last_person");
    g.play("Alice resign").record.recall_someone(0);
    assert!(!g.turn("Bob").record.roster().is_away(Seat::new(1).unwrap()));
    g.record.verify().unwrap();
}

#[test]
fn a_round_ends_with_the_hands_as_they_were_scored() {
    let mut g = game(["r+2", "b1", "w"])
        .draw("y4 y5")
        .rules("target=500")
        .scores(&[10, 3])
        .start();
    let story = g.play("Alice r+2").record.story(None, Since::Start);
    let ends: Vec<_> = story
        .iter()
        .filter_map(|item| item.round_end.as_deref())
        .collect();
    let [end] = ends[..] else { panic!("{ends:?}") };
    assert_eq!(
        format!("{:?}", end.hands),
        "[(Seat(1), [Yellow 4, Yellow 5, Blue 1]), (Seat(2), [Wild])]"
    );
    let scores: Vec<_> = end
        .scores
        .iter()
        .map(|score| (score.gained, score.total))
        .collect();
    assert_eq!((end.round, scores), (1, vec![(60, 70), (0, 3), (0, 0)]));
}

#[test]
fn each_rematch_starts_one_seat_on_with_a_seed_of_its_own() {
    let first = game(["r1", "b1"]).start().play("Alice r1").record.clone();
    let second = first.rematch(0).unwrap();
    let third = second.rematch(0).unwrap();
    let starters = [&second, &third].map(|record| record.public().turn().unwrap().index());
    assert_eq!(
        (starters, third.series_id(), third.series_game()),
        ([1, 0], first.id(), 3)
    );
    assert_eq!(third.scene("", None).wins(Seat::FIRST), 1);
    assert_ne!(first.rematch(0).unwrap().start.seed, second.start.seed);
    third.verify().unwrap();
}

#[test]
fn of_two_rematches_that_were_dealt_at_once_both_sides_keep_the_same() {
    let first = game(["r1", "b1"]).start().play("Alice r1").record.clone();
    let [ours, theirs] = [(), ()].map(|()| first.rematch(0).unwrap());
    let [mut here, mut there] = [ours.clone(), theirs.clone()];
    here.merge(&theirs);
    there.merge(&ours);
    assert_eq!(here, there);
}

#[test]
fn take_backs_end_at_their_limit() {
    let mut g = game(["r1 r2 r4", "b1 b2"]).start();
    undo(g.play("Alice r1"), "Alice").unwrap();
    let there_and_back = g.record.history.lines[1..].to_vec();
    for _ in 1..undo::MOST_UNDOS {
        g.record.history.lines.extend(there_and_back.clone());
    }
    g.record.verify().unwrap();

    let mut past = g.record.clone();
    past.history.lines.extend(there_and_back);
    assert!(past.verify().unwrap_err().contains("10,000"));
    let refusal = undo(g.play("Alice r1"), "Alice").unwrap_err();
    assert!(refusal.contains("10,000"), "{refusal}");
}

#[test]
fn an_entry_by_a_latecomer_before_their_join_does_not_hold() {
    let mut g = game(["r1 r2", "b1 b2"]).start();
    g.record.join(Name::new("Cy").unwrap(), None, 0).unwrap();
    for kind in ["back", "away-easy", "undo0", "draw"] {
        let mut forged = g.record.clone();
        forged.history.lines.insert(1, format!("0 2 {kind}"));
        let flaw = forged.verify().unwrap_err();
        assert!(flaw.contains("had not joined yet"), "{flaw}");
    }
}

#[test]
fn a_history_that_hides_a_join_is_not_wound_back() {
    let mut g = game(["r1 r2 r4", "b1 b2"]).start();
    g.play("Alice r1");
    g.record.join(Name::new("Cy").unwrap(), None, 0).unwrap();
    g.record.history.lines.pop();
    let refusal = undo(&mut g, "Alice").unwrap_err();
    assert!(refusal.contains("cannot be wound back"), "{refusal}");
}
