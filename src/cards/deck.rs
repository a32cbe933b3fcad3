//! The decks, as one table: a row for each face, and a column for each deck.

use super::{Card, Color, Face, Hand, Side};

/// In the order of the table's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Deck {
    #[default]
    Standard,
    SwapHands,
    ShuffleHands,
    Flip,
    NoMercy,
}

#[derive(Clone, Copy)]
pub(super) struct FaceRow {
    pub face: Face,
    /// What stands for it in a game file: after its colour's letter, or alone for a wild.
    pub code: &'static str,
    pub points: u8,
    /// By deck. Of a coloured face, each colour has so many.
    pub copies: [u8; Deck::ALL.len()],
}

const fn row(face: Face, code: &'static str, points: u8, copies: [u8; Deck::ALL.len()]) -> FaceRow {
    FaceRow {
        face,
        code,
        points,
        copies,
    }
}

const fn number(number: u8, copies: [u8; Deck::ALL.len()]) -> FaceRow {
    let digits = "0123456789".split_at(number as usize).1;
    row(Face::Number(number), digits.split_at(1).0, number, copies)
}

const TWO_IN_ALL: [u8; 5] = [2, 2, 2, 2, 2];
const TWO_IN_FLIP: [u8; 5] = [0, 0, 0, 2, 0];

/// By side. A deck's cards are sorted in this order before its first shuffle, so rows never change places.
#[rustfmt::skip]
pub(super) const COLORED: [&[FaceRow]; 2] = [&[
    number(0, [1, 1, 1, 0, 2]),
    number(1, TWO_IN_ALL), number(2, TWO_IN_ALL), number(3, TWO_IN_ALL),
    number(4, TWO_IN_ALL), number(5, TWO_IN_ALL), number(6, TWO_IN_ALL),
    number(7, TWO_IN_ALL), number(8, TWO_IN_ALL), number(9, TWO_IN_ALL),
    row(Face::Skip,         "S", 20, [2, 2, 2, 2, 3]),
    row(Face::Reverse,      "R", 20, [2, 2, 2, 2, 3]),
    row(Face::DrawTwo,      "D", 20, [2, 2, 2, 0, 3]),
    row(Face::DrawFour,     "Q", 20, [0, 0, 0, 0, 2]),
    row(Face::SkipEveryone, "E", 20, [0, 0, 0, 0, 2]),
    row(Face::DiscardAll,   "A", 20, [0, 0, 0, 0, 3]),
    row(Face::DrawOne,      "I", 10, TWO_IN_FLIP),
    row(Face::Flip,         "F", 20, TWO_IN_FLIP),
], &[
    number(1, TWO_IN_FLIP), number(2, TWO_IN_FLIP), number(3, TWO_IN_FLIP),
    number(4, TWO_IN_FLIP), number(5, TWO_IN_FLIP), number(6, TWO_IN_FLIP),
    number(7, TWO_IN_FLIP), number(8, TWO_IN_FLIP), number(9, TWO_IN_FLIP),
    row(Face::Reverse,      "R", 20, TWO_IN_FLIP),
    row(Face::SkipEveryone, "E", 30, TWO_IN_FLIP),
    row(Face::DrawFive,     "V", 20, TWO_IN_FLIP),
    row(Face::Flip,         "F", 20, TWO_IN_FLIP),
]];

#[rustfmt::skip]
pub(super) const WILDS: [&[FaceRow]; 2] = [&[
    row(Face::Wild,                "WW", 50, [4, 4, 4, 0, 0]),
    row(Face::WildDrawFour,        "W4", 50, [4, 4, 4, 0, 0]),
    row(Face::WildBlank,           "WB", 40, [0, 3, 3, 0, 0]),
    row(Face::WildSwapHands,       "WX", 40, [0, 1, 0, 0, 0]),
    row(Face::WildShuffleHands,    "WM", 40, [0, 0, 1, 0, 0]),
    row(Face::WildReverseDrawFour, "WR", 50, [0, 0, 0, 0, 8]),
    row(Face::WildDrawSix,         "W6", 50, [0, 0, 0, 0, 4]),
    row(Face::WildDrawTen,         "WT", 50, [0, 0, 0, 0, 4]),
    row(Face::WildColorRoulette,   "WC", 50, [0, 0, 0, 0, 8]),
    row(Face::Wild,                "WL", 40, [0, 0, 0, 4, 0]),
    row(Face::WildDrawTwo,         "W2", 50, [0, 0, 0, 4, 0]),
], &[
    row(Face::Wild,                "WK", 40, [0, 0, 0, 4, 0]),
    row(Face::WildDrawColor,       "WU", 60, [0, 0, 0, 4, 0]),
]];

impl Deck {
    pub const ALL: [Self; 5] = [
        Self::Standard,
        Self::SwapHands,
        Self::ShuffleHands,
        Self::Flip,
        Self::NoMercy,
    ];

    /// How many cards the largest holds.
    pub const LARGEST: usize = 168;

    /// The size of hand at which a player of No Mercy is out of the round.
    pub const MERCY_LIMIT: usize = 25;

    pub const fn on(self, side: Side) -> CardSet {
        CardSet { deck: self, side }
    }

    pub fn has_backs(self) -> bool {
        !self.on(Side::Dark).cards().is_empty()
    }

    pub const fn mercy_limit(self) -> Option<usize> {
        match self {
            Self::NoMercy => Some(Self::MERCY_LIMIT),
            Self::Standard | Self::SwapHands | Self::ShuffleHands | Self::Flip => None,
        }
    }

    /// The most cards that a deal may use, so that a number is always left to start on.
    pub fn most_dealt(self) -> usize {
        self.on(Side::Light).cards().numbers().len() - 1
    }
}

/// The cards that are in play: one side of one deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardSet {
    pub deck: Deck,
    pub side: Side,
}

impl CardSet {
    #[inline]
    pub fn cards(self) -> Hand {
        Hand::whole(self.deck, self.side)
    }

    /// The card with this face. A wild's `color` does not count.
    pub fn card(self, color: Option<Color>, face: Face) -> Option<Card> {
        let mut cards = self.cards().distinct().iter();
        cards.find(|card| card.face() == face && (card.is_wild() || card.color() == color))
    }

    /// The wild that can be claimed to be a bluff.
    pub fn bluff(self) -> Option<Card> {
        self.cards().possible_bluffs().iter().next()
    }
}
