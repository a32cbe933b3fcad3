//! The 112 cards, No Mercy and Flip.

use super::{BOB, CAROL};
use crate::cards::{Deck, Side};
use crate::game::{Event, Game, Preset, Refusal, Rules, Seat};
use crate::testing::game;

/// Twenty-three cards, none of them red.
const NEARLY_OUT: &str = "b0 b0 b1 b1 b2 b2 b4 b4 b5 b5 b6 b6 b8 b8 b9 b9 g1 g1 g2 g2 g4 g4 g5";

#[test]
fn each_deck_has_its_number_of_cards() {
    let size = |side| Deck::ALL.map(|deck| deck.on(side).cards().len());
    assert_eq!(size(Side::Light), [108, 112, 112, 112, 168]);
    assert_eq!(size(Side::Dark), [0, 0, 0, 112, 0]);
}

#[test]
fn swap_hands_swaps_and_whoever_receives_one_card_is_safe() {
    game(["wild-swap-hands r1", BOB, CAROL])
        .rules("deck=swap-hands")
        .start()
        .play("Alice wild swap hands blue swap Carol")
        .hand("Alice", CAROL)
        .hand("Carol", "r1")
        .uno("--S")
        .turn("Bob");
}

#[test]
fn shuffle_hands_deals_from_the_next_player() {
    game(["wild-shuffle-hands r1", BOB, CAROL])
        .rules("deck=shuffle-hands")
        .start()
        .play("Alice wild shuffle hands blue")
        .counts(&[2, 3, 2])
        .turn("Bob");
}

#[test]
fn as_a_last_card_a_wild_that_moves_hands_only_names_a_colour() {
    game(["wild-shuffle-hands", "wild-blank b1"])
        .rules("deck=shuffle-hands")
        .start()
        .play("Alice wild shuffle hands blue")
        .winner("Alice")
        .scores(&[41, 0]);
}

#[test]
fn a_stack_of_no_mercy_only_rises() {
    game(["r+4 r1 r2", "r+2 +6 b1", CAROL]).rules("no-mercy").start()
        .play("Alice red +4").owed(4)
        .actions("Bob", "play Wild Draw 6 Red, play Wild Draw 6 Yellow, play Wild Draw 6 Green, play Wild Draw 6 Blue, draw")
        .play("Bob +6 green").owed(10)
        .play("Carol draw").counts(&[2, 2, 13]).turn("Alice");
}

#[test]
fn skip_everyone_gives_another_turn() {
    game(["red-skip-everyone r1 r2", BOB, CAROL])
        .rules("no-mercy")
        .start()
        .play("Alice red skip everyone")
        .turn("Alice");
}

#[test]
fn discard_all_takes_its_colour_along_with_no_effect_and_takes_the_call() {
    game(["red-discard-all r+2 r7 y1", BOB, CAROL])
        .rules("no-mercy")
        .start()
        .play("Alice red discard all uno")
        .hand("Alice", "y1")
        .owed(0)
        .uno("S--")
        .turn("Bob");
}

#[test]
fn a_wild_reverse_draw_four_turns_round_and_between_two_hits_its_own_player() {
    let (hand, line) = ("wild-reverse-draw-4 r1 r2", "Alice wild reverse draw 4 red");
    game([hand, BOB, CAROL])
        .rules("no-mercy")
        .start()
        .play(line)
        .turn("Carol")
        .owed(4);
    game([hand, BOB])
        .rules("no-mercy")
        .start()
        .play(line)
        .turn("Alice")
        .owed(4);
}

#[test]
fn the_victim_of_a_roulette_names_the_colour_and_draws_to_it_in_the_open() {
    let mut table = game(["wild-color-roulette r1 r2", BOB, CAROL])
        .rules("no-mercy")
        .draw("y1 +10 g5 y2")
        .start();
    table
        .play("Alice wild color roulette")
        .actions(
            "Bob",
            "choose Red, choose Yellow, choose Green, choose Blue",
        )
        .play("Bob choose green")
        .hand("Bob", "b1 b2 b4 y1 +10 g5")
        .turn("Carol");
    let is_open = |event: &Event| matches!(event.seen_by(None), Event::Drew { cards: Some(cards), .. } if cards.len() == 3);
    assert!(table.events.iter().any(is_open));
}

#[test]
fn the_twenty_fifth_card_puts_a_player_out_and_drops_the_rest_of_the_debt() {
    let mut table = game(["+10 r1 r2", NEARLY_OUT, "y1 y2"])
        .rules("no-mercy")
        .start();
    let pile = table.public().draw_pile();
    table
        .play("Alice +10 red; Bob draw")
        .counts(&[2, 0, 2])
        .owed(0)
        .turn("Carol")
        .refuses("Bob draw", Refusal::PlayerLeft);
    assert_eq!(table.public().draw_pile(), pile - 2);
    let bob = table.seat("Bob");
    assert!(table.public().is_out(bob) && !table.public().has_left(bob));
}

#[test]
fn the_last_one_in_wins_250_for_each_player_who_is_out() {
    game(["+10 r1 r2", NEARLY_OUT])
        .rules("no-mercy")
        .start()
        .play("Alice +10 red; Bob draw")
        .winner("Alice")
        .scores(&[250, 0]);
}

#[test]
fn no_mercy_refuses_what_has_no_meaning_with_it() {
    let rules = Rules::from(Preset::NoMercy);
    let starts = |rules, players| Game::new(rules, players, 1, |_| {}).is_ok();
    assert!(starts(rules, 6) && !starts(rules, 7));
    assert!(!starts(rules.with("teams", "on").unwrap(), 4));
    assert!(!starts(rules.with("finish", "places").unwrap(), 4));
}

#[test]
fn a_flip_turns_the_hands_and_both_piles_over() {
    let mut table = game(["red-flip r1 r2", BOB, CAROL]).rules("flip").start();
    let (alice, bob) = (Seat::new(0).unwrap(), Seat::new(1).unwrap());
    let (fronts, backs) = (table.view("Bob").hand(), table.public().backs(bob));
    let first = table.public().top();
    table.play("Alice red flip");
    let view = table.view("Bob");
    assert_eq!(
        (view.side(), view.hand(), view.backs(bob)),
        (Some(Side::Dark), backs, fronts)
    );
    assert!(first.other_sides().contains(view.top()));
    assert_eq!(
        view.turn(),
        Some(if view.top().is_wild() { alice } else { bob })
    );
}

#[test]
fn a_wild_draw_two_can_be_claimed_at_the_cost_of_two_more() {
    let start = |hand| game([hand, BOB, CAROL]).rules("flip").start();
    let moves = "Alice wild draw 2 blue; Bob claim wild draw 2";
    start("wild-draw-2 r1 r2")
        .play(moves)
        .counts(&[4, 3, 3])
        .turn("Bob");
    start("wild-draw-2 y1 y2")
        .play(moves)
        .counts(&[2, 7, 3])
        .turn("Carol");
}
