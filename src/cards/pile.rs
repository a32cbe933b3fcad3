use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{Card, DECK_SIZE, Hand};

/// A stack of cards, listed from the bottom up. It has room for the whole deck.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile(ArrayVec<Card, DECK_SIZE>);

static SORTED_DECK: LazyLock<Pile> = LazyLock::new(|| Hand::DECK.iter().collect());

impl Pile {
    /// The cards of `hand`, with the lowest at the bottom.
    pub fn sorted(hand: Hand) -> Self {
        if hand == Hand::DECK {
            SORTED_DECK.clone()
        } else {
            hand.iter().collect()
        }
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Card> {
        self.0.pop()
    }

    pub fn put(&mut self, card: Card) {
        self.0.push(card);
    }

    pub fn put_under(&mut self, card: Card) {
        self.0.insert(0, card);
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}
