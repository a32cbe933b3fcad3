//! Where the cursor starts among the table's choices, and where the arrows take it.

use crate::game::Action;
use crate::table::model::{Choice, TableView};

/// Out of turn it is on a card that can jump in, or nowhere, so that Enter never claims.
pub fn first(table: &TableView<'_>) -> Option<usize> {
    let view = &table.scene.view;
    if table.offers_hand() && view.turn() != view.viewer() && view.playable().is_empty() {
        return None;
    }
    let longest = view.hand().longest_color();
    let reluctance = |choice| match choice {
        Choice::Move(Action::Play(play)) => match play.swap() {
            Some(other) => view.cards(other),
            None => usize::from(play.color() != longest),
        },
        Choice::Move(Action::Choose(color)) => usize::from(color != longest),
        Choice::Cancel | Choice::Resign(_) | Choice::Move(Action::ClaimDrawFour) => usize::MAX,
        _ => 0,
    };
    let (place, _) = stops(table).min_by_key(|&(_, choice)| reluctance(choice))?;
    Some(place)
}

/// The choice that leads on to `action`, which may take several.
pub fn toward(table: &TableView<'_>, action: Action) -> Option<usize> {
    let leads_there = |choice: &Choice| match (*choice, action) {
        (Choice::Card(card), Action::Play(play)) => play.cards().next() == Some(card),
        (Choice::Add(part), Action::Play(play)) => {
            part.cards().eq(play.cards().take(part.card_count()))
        }
        (Choice::Lay(part), Action::Play(play)) => part.cards().eq(play.cards()),
        (Choice::Move(Action::Play(way)), Action::Play(play)) => {
            way.card() == play.card()
                && way.color() == play.color()
                && way.swap().is_none_or(|other| play.swap() == Some(other))
        }
        _ => *choice == Choice::Move(action),
    };
    table.choices().iter().position(leads_there)
}

/// The next stop, round and round.
pub fn step(table: &TableView<'_>, from: Option<usize>, is_forward: bool) -> Option<usize> {
    let mut places: Vec<_> = stops(table).map(|(place, _)| place).collect();
    if !is_forward {
        places.reverse();
    }
    let onward = places.iter().skip_while(|&&place| Some(place) != from);
    onward.skip(1).chain(&places).copied().next()
}

pub fn first_button(table: &TableView<'_>) -> Option<usize> {
    table
        .choices()
        .iter()
        .position(|choice| !matches!(choice, Choice::Card(_)))
}

/// The cursor passes over a card that does not fit. A click reaches it, and is told why.
fn stops(table: &TableView<'_>) -> impl Iterator<Item = (usize, Choice)> {
    let playable = table.scene.view.playable();
    let choices = table.choices().into_iter().enumerate();
    choices.filter(
        move |&(_, choice)| !matches!(choice, Choice::Card(card) if !playable.contains(card)),
    )
}
