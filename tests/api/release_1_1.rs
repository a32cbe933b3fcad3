//! Frozen: what 1.1.0 added.

use std::error::Error;

use uno_table::{
    Card, Cause, Color, Event, Game, Hand, HandIter, ParseCardError, ParseColorError, Play,
    Refusal, Rules, Seat, SetupError,
};

fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_walk<T: ExactSizeIterator<Item = Card> + Clone + std::fmt::Debug>() {}

const _: fn() = || {
    let _ = [
        is_error::<ParseCardError>,
        is_error::<ParseColorError>,
        is_walk::<HandIter>,
    ];
    let _: [fn(&Rules) -> bool; 2] = [Rules::multiples, Rules::needs_number_last];
    let _: fn(Play, Card) -> Option<Play> = Play::and;
    let _: fn(Play) -> usize = Play::card_count;
    let _ = (
        Cause::Joining,
        Refusal::NoMultiples,
        SetupError::TeamsWithPlaces,
    );
    let _ = |event| -> Option<(Seat, usize)> {
        match event {
            Event::Placed { seat, place, .. } => Some((seat, place)),
            _ => None,
        }
    };
    let _ = |error| -> Option<usize> {
        match error {
            SetupError::UnevenTeams { players, .. } => Some(players),
            _ => None,
        }
    };
};

#[test]
fn cards_are_read_from_text_and_gathered() -> Result<(), Box<dyn Error>> {
    let card: Result<Card, ParseCardError> = "Red 5".parse();
    let color: Result<Color, ParseColorError> = "Red".parse();
    let play = Play::new(card?, color?);
    let hand: Hand = play.cards().clone().collect();
    let walks: [HandIter; 2] = [hand.into_iter(), (&hand).into_iter()];
    assert_eq!(walks.map(Iterator::count), [1, 1]);
    Ok(())
}

#[test]
fn a_view_knows_teams_and_places_and_samples_a_game() -> Result<(), SetupError> {
    let seat = Seat::new(0).unwrap();
    let game = Game::new(Rules::default().with("teams", "on")?, 4, 1, |_| {})?;
    let view = game.view(Some(seat));
    assert_eq!(
        (view.partner(seat), view.team(seat)),
        (Seat::new(2), Some(1_usize))
    );
    assert_eq!(
        (view.place(seat), view.debt_card()),
        (None::<usize>, None::<Card>)
    );
    assert_eq!(view.winners().clone().next(), None::<Seat>);
    assert!(
        !view
            .with_call(Play::new(Card::WILD, Color::Red))
            .calls_uno()
    );
    let sample: Game = view.sample(7_u64);
    assert_eq!(sample.view(Some(seat)).hand(), view.hand());
    Ok(())
}
