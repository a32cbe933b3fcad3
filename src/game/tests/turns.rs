//! Dealing, playing, drawing, the end, and resigning.

use super::{BOB, CAROL};
use crate::cards::Piece;
use crate::game::Refusal::*;
use crate::testing::game;
use crate::{Action, Color, Direction, Event, Face, Game, Rules, Seat};

#[test]
fn a_deal_gives_seven_each_and_opens_on_a_number() {
    for (players, seed) in (2..=10).zip(0..) {
        let game = Game::new(Rules::default(), players, seed, |_| {}).unwrap();
        let view = game.view(None);
        assert!(
            view.seats().all(|seat| view.cards(seat) == 7)
                && matches!(view.top().face(), Face::Number(_))
        );
        assert_eq!(
            (view.turn(), view.direction(), view.draw_pile()),
            (Seat::new(0), Direction::Clockwise, 107 - 7 * players)
        );
    }
    assert!(
        [0, 1, 11]
            .iter()
            .all(|&players| Game::new(Rules::default(), players, 0, |_| {}).is_err())
    );
}

#[test]
fn a_seed_gives_the_same_cards_in_every_release() {
    let game = Game::new(Rules::default(), 4, 3, |_| {}).unwrap();
    assert_eq!(
        Piece::to_codes(game.view(Seat::new(0)).hand().iter().map(Piece::from)),
        "R8 Y3 Y5 G3 B8 B9 B9"
    );
    assert_eq!(game.view(None).top().to_string(), "Yellow 5");
}

#[test]
fn cards_turned_before_the_first_number_go_to_the_bottom() {
    let mut g = game(["r1", "r2"])
        .opening("+4 rs g7 y1")
        .rest_discarded()
        .start();
    assert_eq!(g.public().top().to_string(), "Green 7");
    g.play("Alice draw; Bob draw; Alice draw")
        .hand("Alice", "r1 y1 rs")
        .hand("Bob", "r2 +4");
}

#[test]
fn a_card_matches_by_colour_number_or_symbol_or_is_wild() {
    game(["r5 g3 b9 bs w", BOB]).start().actions(
        "Alice",
        "play Red 5, play Green 3, play Wild Red, play Wild Yellow, play Wild Green, play Wild Blue, draw",
    );
    game(["bs br b+2", BOB])
        .top("rs")
        .start()
        .actions("Alice", "play Blue Skip, draw");
}

#[test]
fn checks_run_in_order() {
    let mut g = game(["r5 b9 b8", BOB, CAROL]).start();
    g.refuses("Bob y9 uno", NotYourTurn)
        .refuses("Alice y9 uno", CardNotHeld)
        .refuses("Alice b9 uno", CardNotPlayable);
    g.refuses("Alice r5 uno", CannotCall)
        .play("Carol resign")
        .refuses("Carol y9", PlayerLeft);
    g.play("Bob resign").refuses("Carol y9", GameOver);
    assert_eq!(
        g.record.apply(Seat::new(7).unwrap(), Action::Draw, 0),
        Err(NoSuchSeat)
    );
}

#[test]
fn a_named_colour_holds_until_the_next_play() {
    let mut g = game(["w r2 b9", BOB]).start();
    g.play("Alice wild blue; Bob draw")
        .refuses("Alice r2", CardNotPlayable)
        .play("Alice b9");
    assert_eq!(g.public().color(), Some(Color::Blue));
}

#[test]
fn a_skip_costs_the_next_player_the_turn() {
    game(["rs r1 r2", BOB, CAROL])
        .start()
        .play("Alice rs")
        .turn("Carol");
}

#[test]
fn a_reverse_turns_play_round() {
    game(["rr r1 r2", BOB, CAROL])
        .start()
        .play("Alice rr")
        .turn("Carol")
        .play("Carol draw")
        .turn("Bob");
}

#[test]
fn with_two_players_left_a_reverse_is_a_skip() {
    let mut g = game(["rr r1 r2", BOB, CAROL]).start();
    g.play("Bob resign; Alice rr").turn("Alice");
    assert_eq!(g.public().direction(), Direction::Clockwise);
}

#[test]
fn a_draw_two_is_dealt_at_once_and_costs_the_turn() {
    game(["r+2 r1 r2", "b+2 b1", CAROL])
        .draw("y1 y2")
        .start()
        .play("Alice r+2")
        .hand("Bob", "b+2 b1 y1 y2")
        .turn("Carol")
        .owed(0);
}

#[test]
fn a_draw_is_allowed_with_a_playable_card_and_ends_the_turn() {
    game(["r1 r2", BOB])
        .draw("r9")
        .start()
        .refuses("Alice pass", CannotPass)
        .play("Alice draw")
        .hand("Alice", "r1 r2 r9")
        .turn("Bob");
}

#[test]
fn an_empty_draw_pile_is_refilled_in_the_middle_of_a_penalty() {
    let mut g = game(["+4 b8 b9", BOB]).draw("y1").rest_discarded().start();
    g.play("Alice +4 green").counts(&[2, 7]);
    assert!(g.events.contains(&Event::Reshuffled));
    assert_eq!(
        (g.public().discard_pile(), g.public().color()),
        (1, Some(Color::Green))
    );
}

#[test]
fn with_both_piles_spent_a_player_gets_what_there_is() {
    let mut g = game(["r+2 r1 r2", BOB, CAROL]).spent().start();
    g.play("Alice r+2")
        .hand("Bob", "b1 b2 b4 r3")
        .play("Carol draw; Alice draw")
        .counts(&[2, 4])
        .turn("Bob");
}

#[test]
fn the_last_card_wins_and_scores_the_other_hands() {
    let mut g = game(["r+2", "w b4", "gs +4"]).draw("y6 yr").start();
    g.play("Alice r+2")
        .winner("Alice")
        .scores(&[150, 0, 0])
        .refuses("Bob resign", GameOver)
        .actions("Bob", "");
}

#[test]
fn a_resigned_hand_goes_to_the_bottom_of_the_draw_pile() {
    let mut g = game(["r1 r2", "b1", CAROL])
        .draw("y1")
        .rest_discarded()
        .start();
    g.play("Bob resign")
        .turn("Alice")
        .play("Alice draw; Carol draw")
        .hand("Alice", "r1 r2 y1")
        .hand("Carol", "g1 g2 g4 b1");
}

#[test]
fn resigning_on_ones_turn_passes_it_on_in_the_direction_of_play() {
    game(["rr r1 r2", BOB, CAROL, "y8 y9"])
        .start()
        .play("Alice rr; Dave resign")
        .turn("Carol");
}

#[test]
fn the_last_player_left_wins_nothing() {
    game(["r1 r2", BOB])
        .start()
        .play("Bob resign")
        .winner("Alice")
        .scores(&[0, 0]);
}

#[test]
fn several_computer_players_alone_end_the_game_without_a_winner() {
    let mut g = game(["r1 r2", BOB, CAROL]).people(1).start();
    g.play("Alice resign");
    assert_eq!((g.public().turn(), g.public().winner()), (None, None));
    game(["r1 r2", BOB])
        .people(1)
        .start()
        .play("Alice resign")
        .winner("Bob");
}
