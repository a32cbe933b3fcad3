//! Frozen: what 1.2.0 added.

use uno_table::{
    Card, Cause, Color, Event, Face, Game, Hand, Preset, Rules, Seat, SetupError, Side, View,
};

const _: fn(View<'_>, Seat, Event) = |view, seat, event| {
    let _: (Option<Side>, Hand, Hand) = (view.side(), view.deck(), view.backs(seat));
    let _: (Option<Card>, Option<Color>, bool) =
        (view.draw_back(), view.owed_until(), view.is_out(seat));
    let _: fn(Hand, Card) -> Hand = Hand::with;
    let _: fn(Face) -> usize = Face::penalty;
    let _: fn(Face) -> bool = Face::can_be_bluff;
    let _ = [
        Face::DrawOne,
        Face::DrawFour,
        Face::DrawFive,
        Face::SkipEveryone,
        Face::DiscardAll,
        Face::Flip,
        Face::WildBlank,
        Face::WildSwapHands,
        Face::WildShuffleHands,
        Face::WildReverseDrawFour,
        Face::WildDrawTwo,
        Face::WildDrawSix,
        Face::WildDrawTen,
        Face::WildDrawColor,
        Face::WildColorRoulette,
    ];
    match event {
        Event::Chose { side, .. } => _ = side == Side::Dark,
        Event::Challenged { card, .. } | Event::Flipped { card, .. } => _ = card.side(),
        Event::Discarded { seat, cards, .. } => _ = (seat.index(), cards.len()),
        Event::KnockedOut { seat, .. } => _ = seat.index(),
        Event::HandsShuffled
        | Event::Drew {
            cause: Cause::Roulette,
            ..
        } => {}
        _ => _ = seat,
    }
};

#[test]
fn a_program_plays_the_other_decks() {
    let game = Game::new(Preset::Flip.into(), 2, 1, |_| {}).unwrap();
    let view = game.view(None);
    assert_eq!((view.side(), view.deck().len()), (Some(Side::Light), 112));
    assert!(
        view.top()
            .other_sides()
            .iter()
            .all(|back| back.side() == Side::Dark)
    );
    let crowded = Game::new(Rules::from(Preset::NoMercy), 7, 1, |_| {});
    assert!(matches!(crowded, Err(SetupError::Clash { .. })));
}
