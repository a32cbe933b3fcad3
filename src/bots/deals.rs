//! Deals of the hidden cards that fit what a player remembers. Each is independent of the last.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::BotRng;
use super::memory::Memory;
use crate::cards::Piece;
use crate::game::View;

/// The cards outside the viewer's hand and the top.
pub struct HiddenCards {
    /// The other hands by seat, the draw pile, and the discards.
    pub cards: Vec<Piece>,
    /// How many may be anywhere. The rest are known to be discarded.
    pub loose: usize,
}

impl HiddenCards {
    pub fn of(view: &View<'_>, memory: &Memory) -> Self {
        let side = view.card_set().side;
        let mut discarded = memory.played.without(view.top());
        let (known, unknown): (Vec<_>, Vec<_>) = view
            .unseen()
            .iter()
            .partition(|piece| discarded.remove(piece.face(side)));
        Self {
            loose: unknown.len() + known.len().saturating_sub(view.discard_pile() - 1),
            cards: [unknown, known].concat(),
        }
    }

    /// Shuffles the loose cards, then fills each hand with cards within its limits.
    pub fn deal(&mut self, view: &View<'_>, memory: &Memory, rng: &mut BotRng) {
        let (cards, side) = (&mut self.cards, view.card_set().side);
        cards[..self.loose].shuffle(rng);
        let mut place = 0;
        for seat in view.other_seats() {
            let limits = memory.limits(view, seat);
            for newer in 0..view.cards(seat) {
                // Picking at random, not the first that fits, leaves the rest evenly shuffled.
                let mut tries = (0..32).map(|_| rng.random_range(place..self.loose));
                if let Some(found) =
                    tries.find(|&index| limits.for_card(cards[index].face(side)) > newer)
                {
                    cards.swap(place, found);
                }
                place += 1;
            }
        }
        view.keep_in_sight(cards);
    }
}
