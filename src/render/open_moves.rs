//! What the viewer can do now, as one value for text, the screen and letters. It never holds a late
//! call or a UNO claim: noticing is the game.

use crate::cards::{Color, Hand, Hue};
use crate::game::{Action, Play, Seat, View};
use crate::words::Unfinished;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// It is someone else's turn, or the game is over.
    Waiting,
    /// The viewer came in this place, and the others play on.
    Placed(usize),
    KnockedOut,
    MayJumpIn,
    NamesColor,
    HasDrawn,
    Owes(usize),
    OwesUntil(Hue),
    MayPlay,
    /// The last card is one with which the rules let nobody go out.
    StuckOnLastCard,
    MustDraw,
}

pub struct OpenMoves<'a> {
    view: View<'a>,
    pub situation: Situation,
    /// The cards that can be played.
    pub cards: Hand,
    /// The moves that take no card, in the order in which they are offered.
    pub others: Vec<Action>,
    /// Whether a Wild Draw 4 can be played, and would be a bluff.
    pub would_bluff: bool,
    /// Whose Wild Draw 4 the viewer may claim.
    pub may_challenge: Option<Seat>,
}

impl<'a> OpenMoves<'a> {
    pub fn of(view: View<'a>) -> Self {
        let cards = view.playable();
        let others = [Action::Draw, Action::Pass, Action::ClaimDrawFour]
            .into_iter()
            .chain(Color::ALL.map(Action::Choose));
        Self {
            view,
            situation: situation(&view),
            cards,
            others: others.filter(|&action| view.allows(action)).collect(),
            would_bluff: !cards.possible_bluffs().is_empty() && view.would_bluff(),
            may_challenge: view
                .draw_four_by()
                .filter(|_| view.allows(Action::ClaimDrawFour)),
        }
    }

    pub fn allows(&self, other: Action) -> bool {
        self.others.contains(&other)
    }

    /// Whether the viewer is picking a card, so that those that do not fit should fade.
    pub fn is_choosing(&self) -> bool {
        !matches!(
            self.situation,
            Situation::Waiting | Situation::Placed(_) | Situation::KnockedOut
        )
    }

    /// The legal ways to play these cards: one for each colour or opponent, if there is a choice.
    pub fn ways_to_finish(&self, play: Play) -> Vec<Play> {
        let view = &self.view;
        let first = play.cards().next();
        let singles = view
            .plays()
            .filter(|way| way.card_count() == 1 && Some(way.card()) == first);
        let mut ways: Vec<_> = if play.card_count() == 1 {
            singles.collect()
        } else if play.card_count() == view.hand().len() {
            // There is no hand left to swap.
            vec![play]
        } else {
            singles.map(|way| play.with_swap(way.swap())).collect()
        };
        ways.retain(|way| view.allows(Action::Play(way.with_uno(false))));
        ways.into_iter()
            .map(|way| way.with_uno(play.calls_uno()))
            .collect()
    }

    /// The play with each colour or opponent that it may have. A colour may leave the opponent still open.
    pub fn answers_to(&self, unfinished: Unfinished) -> Vec<Play> {
        let mut ways = self.ways_to_finish(unfinished.so_far());
        match unfinished {
            Unfinished::Color { .. } => {
                ways.dedup_by_key(|way| way.color());
                ways.iter_mut().for_each(|way| *way = way.with_swap(None));
            }
            Unfinished::Opponent(play) => ways.retain(|way| way.color() == play.color()),
        }
        ways
    }

    /// The play with one more card on top, for each card that may join it. None of them calls UNO.
    pub fn longer_plays(&self, play: Play) -> Vec<Play> {
        let rest = play.cards().fold(self.view.hand(), Hand::without);
        let longer = rest
            .distinct()
            .iter()
            .filter_map(|card| play.with_uno(false).and(card));
        longer
            .filter(|&longer| !self.ways_to_finish(longer).is_empty())
            .collect()
    }
}

fn situation(view: &View<'_>) -> Situation {
    let can_play = !view.playable().is_empty();
    let (Some(viewer), Some(turn)) = (view.viewer(), view.turn()) else {
        return Situation::Waiting;
    };
    match view.place(viewer) {
        Some(place) => Situation::Placed(place),
        None if view.is_out(viewer) => Situation::KnockedOut,
        None if turn != viewer && can_play => Situation::MayJumpIn,
        None if turn != viewer => Situation::Waiting,
        None if view.color().is_none() => Situation::NamesColor,
        None if view.has_drawn() => Situation::HasDrawn,
        None if view.owed() > 0 => Situation::Owes(view.owed()),
        None if let Some(color) = view.owed_until() => Situation::OwesUntil(view.hue_of(color)),
        None if can_play => Situation::MayPlay,
        None if view.is_stuck_on_last_card() => Situation::StuckOnLastCard,
        None => Situation::MustDraw,
    }
}
