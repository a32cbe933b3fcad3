use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{Deck, Piece, Pieces};

/// A stack of cards, listed from the bottom up. It has room for any whole deck.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile(ArrayVec<Piece, { Deck::LARGEST }>);

static SORTED_DECKS: LazyLock<[Pile; Deck::ALL.len()]> =
    LazyLock::new(|| Deck::ALL.map(|deck| Pieces::of(deck).iter().collect()));

impl Pile {
    /// These pieces of `deck`, with the lowest at the bottom.
    pub fn sorted(pieces: Pieces, deck: Deck) -> Self {
        if pieces == Pieces::of(deck) {
            SORTED_DECKS[deck as usize].clone()
        } else {
            pieces.iter().collect()
        }
    }

    pub fn cards(&self) -> &[Piece] {
        &self.0
    }

    pub fn cards_mut(&mut self) -> &mut [Piece] {
        &mut self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Piece> {
        self.0.pop()
    }

    pub fn put(&mut self, card: Piece) {
        self.0.push(card);
    }

    pub fn put_under(&mut self, card: Piece) {
        self.0.insert(0, card);
    }
}

impl FromIterator<Piece> for Pile {
    fn from_iter<I: IntoIterator<Item = Piece>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}
