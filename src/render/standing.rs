//! Places, partners and winners, in words.

use crate::game::Seat;
use crate::language::{Joint, Text, nth};
use crate::record::Scene;

/// `Alice`, or `Alice and Carol`.
pub fn names(scene: &Scene<'_>, seats: impl IntoIterator<Item = Seat>) -> Text {
    Text::list(Joint::And, seats.into_iter().map(|seat| scene.name(seat)))
}

/// `Alice and Carol`, for each team.
pub(super) fn teams(scene: &Scene<'_>) -> Vec<Text> {
    let view = &scene.view;
    let team = |number| {
        names(
            scene,
            view.seats().filter(|&seat| view.team(seat) == Some(number)),
        )
    };
    let last = view.seats().filter_map(|seat| view.team(seat)).max();
    (1..=last.unwrap_or(0)).map(team).collect()
}

/// `1st Alice`, for each place that is taken.
pub(super) fn places(scene: &Scene<'_>) -> Vec<Text> {
    let view = &scene.view;
    let placed = |seat| Some((view.place(seat)?, scene.name(seat)));
    let mut places: Vec<_> = view.seats().filter_map(placed).collect();
    places.sort_by_key(|&(place, _)| place);
    let entry = |(place, name)| nth(place).then(name);
    places.into_iter().map(entry).collect()
}

/// Those whom a 7 of `seat` may name: opponents who still hold cards.
pub fn opponents(scene: &Scene<'_>, seat: Seat) -> Vec<Seat> {
    let view = &scene.view;
    let is_opponent = |other| other != seat && view.partner(seat) != Some(other);
    view.seats()
        .filter(|&other| is_opponent(other) && view.cards(other) > 0)
        .collect()
}
