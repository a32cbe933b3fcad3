//! How a round adds up, as one value for text, the screen and letters.

use std::cmp::Reverse;

use crate::cards::Hand;
use crate::game::{KNOCK_OUT_POINTS, Seat};
use crate::record::{RoundEnd, Scene};

pub struct ScoreSheet {
    /// None while the others play on for places, since their hands are then secret.
    pub hands: Vec<HandLeft>,
    /// Each counts [`KNOCK_OUT_POINTS`].
    pub knocked_out: Vec<Seat>,
    /// The leader first.
    pub standings: Vec<Standing>,
}

pub struct HandLeft {
    pub seat: Seat,
    pub hand: Hand,
    /// `None` for the winner's partner, whose cards do not count.
    pub points: Option<u32>,
}

pub struct Standing {
    pub seat: Seat,
    pub gained: u32,
    pub total: u32,
}

impl ScoreSheet {
    /// A game that ended by resignation has no round's end.
    pub fn of(scene: &Scene<'_>, end: Option<&RoundEnd>) -> Self {
        let hand_left = |&(seat, hand): &(Seat, Hand)| HandLeft {
            seat,
            hand,
            points: end
                .is_some_and(|end| end.partner != Some(seat))
                .then(|| hand.points()),
        };
        let standing = |seat: Seat| {
            // A latecomer may have sat down after the round was won.
            let score = end.and_then(|end| end.scores.get(seat.index()));
            Standing {
                seat,
                gained: score.map_or(0, |score| score.gained),
                total: score.map_or(
                    if end.is_some() {
                        0
                    } else {
                        scene.view.score(seat)
                    },
                    |score| score.total,
                ),
            }
        };
        let mut standings: Vec<_> = scene.view.seats().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.total));
        Self {
            hands: end
                .iter()
                .flat_map(|end| &end.hands)
                .map(hand_left)
                .collect(),
            knocked_out: end.map(|end| end.knocked_out.clone()).unwrap_or_default(),
            standings,
        }
    }

    /// What the knock-outs and the hands that count are worth together.
    pub fn points(&self) -> u32 {
        self.hands
            .iter()
            .filter_map(|left| left.points)
            .sum::<u32>()
            + KNOCK_OUT_POINTS * self.knocked_out.len() as u32
    }
}
