//! What the arrows move among. Both `update` and `draw` read it from the scene.

use super::plays;
use super::state::{Question, Stage, State};
use crate::cards::{Card, Color};
use crate::game::{Action, Play, Seat, View};
use crate::record::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A card of the hand.
    Card(Card),
    Move(Action),
    /// The cards chosen so far, and one more on top.
    Add(Play),
    /// The cards chosen so far, and no more.
    Lay(Play),
    /// The claim of a Wild Draw 4 by its victim, whose hand is not on the screen.
    Challenge(Seat),
    Resign(Seat),
    Cancel,
    /// Ends a pause, hides a hand, or shows the next one.
    Proceed,
    Again,
    NewGame,
    Review,
    ReviewOf(Seat),
    Leave,
}

impl Choice {
    /// Whether the cursor stops here. A click reaches any card, and is told why it does not fit.
    fn is_open(self, view: &View<'_>) -> bool {
        match self {
            Self::Card(card) => view.playable().contains(card),
            _ => true,
        }
    }
}

/// The cards come first, in the order of the hand.
pub fn choices(scene: &Scene<'_>, state: &State) -> Vec<Choice> {
    let view = &scene.view;
    match (&state.question, &state.stage) {
        (Some(Question::Play(play)), _) => plays::ways(view, *play)
            .into_iter()
            .map(|way| Choice::Move(Action::Play(way)))
            .chain([Choice::Cancel])
            .collect(),
        (Some(Question::Several(play)), _) => {
            let mut choices = vec![Choice::Lay(*play)];
            choices.extend(plays::longer(view, *play).into_iter().map(Choice::Add));
            choices.push(Choice::Cancel);
            choices
        }
        (Some(Question::Resign(seat)), _) => vec![Choice::Cancel, Choice::Resign(*seat)],
        (Some(Question::Review), _) => {
            let people = scene.roster.people().iter();
            people
                .map(Choice::ReviewOf)
                .chain([Choice::Cancel])
                .collect()
        }
        (Some(Question::Password(..)), _) | (None, Stage::Watching) => Vec::new(),
        (None, Stage::Playing) => {
            let others = [Action::Draw, Action::Pass, Action::ClaimDrawFour]
                .into_iter()
                .chain(Color::ALL.map(Action::Choose))
                .filter(|&action| view.allows(action));
            let cards = view.hand().iter().map(Choice::Card);
            cards.chain(others.map(Choice::Move)).collect()
        }
        (None, Stage::HandOver(_)) => {
            let mut choices = vec![Choice::Proceed];
            choices.extend(victim(scene).map(Choice::Challenge));
            choices
        }
        (None, Stage::TurnOver | Stage::RoundOver(_)) => vec![Choice::Proceed],
        // A new game would take this one's place, without its addresses and keys.
        (None, Stage::GameOver(_)) if scene.refereed => {
            vec![Choice::Again, Choice::Review, Choice::Leave]
        }
        (None, Stage::GameOver(_)) => vec![
            Choice::Again,
            Choice::NewGame,
            Choice::Review,
            Choice::Leave,
        ],
    }
}

/// The person who was hit by a Wild Draw 4 that may still be claimed.
pub fn victim(scene: &Scene<'_>) -> Option<Seat> {
    let view = &scene.view;
    let victim = view.neighbor(view.draw_four_by()?, view.direction());
    scene.roster.computer(victim).is_none().then_some(victim)
}

/// Where the cursor starts. Out of turn it is nowhere, so that Enter never jumps in or claims.
pub fn first(scene: &Scene<'_>, state: &State) -> Option<usize> {
    let view = &scene.view;
    let is_playing = matches!(state.stage, Stage::Playing) && state.question.is_none();
    if is_playing && view.turn() != view.viewer() {
        return None;
    }
    let longest = view.hand().longest_color();
    let reluctance = |choice: Choice| match choice {
        Choice::Move(Action::Play(play)) => match play.swap() {
            Some(other) => view.cards(other),
            None => usize::from(play.color() != longest),
        },
        Choice::Move(Action::Choose(color)) => usize::from(color != longest),
        Choice::Cancel | Choice::Resign(_) | Choice::Move(Action::ClaimDrawFour) => usize::MAX,
        _ => 0,
    };
    let choices = choices(scene, state);
    open_places(&choices, view)
        .into_iter()
        .min_by_key(|&place| reluctance(choices[place]))
}

/// Where the cursor goes next, round and round.
pub fn step(scene: &Scene<'_>, state: &State, is_forward: bool) -> Option<usize> {
    let mut places = open_places(&choices(scene, state), &scene.view);
    if !is_forward {
        places.reverse();
    }
    let onward = places
        .iter()
        .skip_while(|&&place| Some(place) != state.cursor);
    onward.skip(1).chain(&places).copied().next()
}

fn open_places(choices: &[Choice], view: &View<'_>) -> Vec<usize> {
    (0..choices.len())
        .filter(|&place| choices[place].is_open(view))
        .collect()
}
