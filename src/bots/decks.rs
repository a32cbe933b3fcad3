//! What the `normal` player knows of the cards that the standard deck lacks. The unit is that of the
//! tuned weights, in which spending a wild costs some tens.
//!
//! The tuning program compiles this file too, so it uses the library's public items alone.

use crate::{Card, Color, Face, Hand, Play, Seat, View};

/// For each other card that goes with a Discard All.
const SHED: f32 = 4.0;
/// Between two, a Wild Reverse Draw 4 hits its own player, unless another draw card can go on it.
const SELF_HIT: f32 = -20.0;
/// A Roulette costs its victim four cards on average, and cannot be answered.
const ROULETTE: f32 = 48.0;
/// A Wild Draw 6 or 10 is the answer to a stack, so it is kept, unless it puts the victim out.
const LAST_ANSWER: f32 = -16.0;
const KNOCK_OUT: f32 = 46.0;
const MERCY_LIMIT: usize = 25;
const DRAW_FOUR: f32 = -8.0;
/// For each unit of `strength` by which a Flip leaves its player ahead of the next.
const BETTER_BACKS: f32 = 3.0;
/// For each card by which a shuffle of all hands leaves its player's shorter.
const SHORTER_HAND: f32 = 6.0;

/// What a play gains that the tuned features do not see.
pub fn gain(view: &View<'_>, me: Seat, play: Play) -> f32 {
    let card = play.card();
    let next = view.neighbor(me, view.direction());
    let left = view.hand().len() as f32 - 1.0;
    match card.face() {
        Face::DiscardAll => SHED * (view.hand().of_color(play.color()).len() as f32 - 1.0),
        Face::WildReverseDrawFour if view.active_players() == 2 && left > 0.0 => {
            let adds = |other: Card| other.face().penalty() >= 4 && other.face() != card.face();
            if view.hand().iter().any(adds) {
                0.0
            } else {
                SELF_HIT
            }
        }
        Face::WildColorRoulette => ROULETTE,
        Face::WildDrawSix | Face::WildDrawTen => {
            let would_hold = view.cards(next) + view.owed() + card.face().penalty();
            LAST_ANSWER
                + if would_hold >= MERCY_LIMIT {
                    KNOCK_OUT
                } else {
                    0.0
                }
        }
        Face::DrawFour => DRAW_FOUR,
        Face::Flip => BETTER_BACKS * (strength(view.backs(me)) - strength(view.backs(next))),
        Face::WildShuffleHands => {
            let all: usize = view.seats().map(|seat| view.cards(seat)).sum();
            SHORTER_HAND * (left - (all - 1) as f32 / view.active_players() as f32)
        }
        _ => 0.0,
    }
}

/// How much harm these cards could do.
fn strength(cards: Hand) -> f32 {
    let harm = |card: Card| match card.face() {
        Face::WildDrawColor => 3.0,
        Face::DrawFive | Face::WildDrawTwo => 2.0,
        Face::Wild | Face::SkipEveryone | Face::Skip | Face::Reverse | Face::DrawOne => 1.0,
        _ => 0.0,
    };
    cards.iter().map(harm).sum()
}

/// The chance that none of the cards with these backs is a coloured card that goes on this play.
pub fn chance_of_no_fit(backs: Hand, play: Play, own: Hand) -> f32 {
    let misses = |back: Card| {
        let all = back.other_sides();
        // A front that the viewer holds every copy of is not there.
        let fronts = all
            .iter()
            .filter(|&front| front.is_wild() || own.only(front).len() < 2);
        let fits = |front: &Card| {
            front.color() == Some(play.color())
                || !front.is_wild() && front.face() == play.card().face()
        };
        1.0 - fronts.clone().filter(fits).count() as f32 / fronts.count().max(1) as f32
    };
    backs.iter().map(misses).product()
}

/// The colour to name without a card. Against a Roulette, it is the one that should come soonest.
pub fn color_to_name(view: &View<'_>, played: Hand) -> Color {
    if view.top().face() != Face::WildColorRoulette {
        return view.hand().longest_color();
    }
    let seen = |color| view.hand().of_color(color).len() + played.of_color(color).len();
    Color::ALL
        .into_iter()
        .min_by_key(|&color| seen(color))
        .unwrap_or(Color::Red)
}
