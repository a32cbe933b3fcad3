//! What every level knows about the house rules.
//!
//! The tuning program compiles this file too, so it uses the library's public items alone.

use crate::{Card, Face, Play, View};

/// Whether the play leaves cards, but none with which the rules let the viewer go out.
pub fn strands(view: &View<'_>, play: Play) -> bool {
    if !view.rules().needs_number_last() {
        return false;
    }
    let rest = play
        .cards()
        .fold(view.hand(), |hand, card| hand.without(card));
    let is_number = |card: Card| matches!(card.face(), Face::Number(_));
    !rest.is_empty() && !rest.iter().any(is_number)
}

/// Whether the card would cost the viewer's partner cards or a turn. Partners sit opposite, so it
/// can only once those between them have resigned.
pub fn hits_partner(view: &View<'_>, card: Card) -> bool {
    let Some(me) = view.viewer() else {
        return false;
    };
    let Some(partner) = view.partner(me) else {
        return false;
    };
    let toward = match card.face() {
        Face::Skip | Face::WildDrawColor => view.direction(),
        face if face.penalty() > 0 => view.direction(),
        Face::Reverse if view.owed() > 0 => view.direction().reversed(),
        _ => return false,
    };
    view.neighbor(me, toward) == partner
}
