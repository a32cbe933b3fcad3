use std::fmt;

use super::{Card, Color, Face};

/// Some of the deck's cards, in sorted order. Copying and filtering one is a few instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// Bit `n` is the first copy of card `n`.
    first: u64,
    /// Bit `n` is its second copy. A wild's third and fourth are bits `n + 2` and `n + 4`.
    more: u64,
}

/// The parts of the deck that go with one card.
#[derive(Clone, Copy)]
struct Masks {
    copies: Hand,
    same_face: Hand,
}

/// By card.
static MASKS: [Masks; Card::KINDS] = {
    let mut masks = [Masks {
        copies: Hand::EMPTY,
        same_face: Hand::EMPTY,
    }; Card::KINDS];
    let mut index = 0;
    while index < Card::KINDS {
        let card = Card::from_index(index);
        let more = match card.face() {
            Face::Number(0) => 0,
            Face::Wild | Face::WildDrawFour => 0b10101,
            _ => 1,
        };
        let copies = Hand {
            first: 1 << index,
            more: more << index,
        };
        let same_face = if card.is_wild() {
            copies
        } else {
            Hand::within(ZEROS << card.rank())
        };
        masks[index] = Masks { copies, same_face };
        index += 1;
    }
    masks
};

const RANKS: usize = Card::WILD.index() / 4;
/// The bits of the four zeros. Shifted by a rank, they are those of any other coloured face.
const ZEROS: u64 = 1 | 1 << RANKS | 1 << (2 * RANKS) | 1 << (3 * RANKS);

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self { first: 0, more: 0 };
    /// All 108 cards.
    pub const DECK: Self = Self {
        first: (1 << Card::KINDS) - 1,
        more: ((1 << (Card::KINDS + 4)) - 1) & !ZEROS,
    };

    /// A mask of these bits of both words.
    const fn within(bits: u64) -> Self {
        Self {
            first: bits,
            more: bits,
        }
    }

    #[inline]
    fn masked(self, mask: Self) -> Self {
        Self {
            first: self.first & mask.first,
            more: self.more & mask.more,
        }
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        (self.first.count_ones() + self.more.count_ones()) as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.first == 0
    }

    /// Whether there is a copy of `card`.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self.first >> card.index() & 1 == 1
    }

    /// The copies of `card`.
    #[inline]
    #[must_use]
    pub fn only(self, card: Card) -> Self {
        self.masked(MASKS[card.index()].copies)
    }

    /// The cards of one colour. Wilds have none.
    #[inline]
    #[must_use]
    pub fn of_color(self, color: Color) -> Self {
        self.masked(Self::within(((1 << RANKS) - 1) << (color as usize * RANKS)))
    }

    /// The cards that have the same number or symbol as `card`.
    #[inline]
    #[must_use]
    pub fn with_face_of(self, card: Card) -> Self {
        self.masked(MASKS[card.index()].same_face)
    }

    /// The colour with the most cards. Of equals, it is the last of red, yellow, green and blue.
    #[inline]
    pub fn longest_color(self) -> Color {
        Color::ALL
            .into_iter()
            .max_by_key(|&color| self.of_color(color).len())
            .unwrap_or(Color::Blue)
    }

    /// What the cards are worth to the winner of a round.
    pub(crate) fn points(self) -> u32 {
        self.iter().map(Card::points).sum()
    }

    /// The Wilds and Wild Draw 4s.
    #[inline]
    #[must_use]
    pub fn wilds(self) -> Self {
        self.masked(Self::within(!0 << Card::WILD.index()))
    }

    /// One copy of each card.
    #[inline]
    #[must_use]
    pub fn distinct(self) -> Self {
        Self { more: 0, ..self }
    }

    /// These cards, less one copy of `card` if there is one.
    #[inline]
    #[must_use]
    pub fn without(self, card: Card) -> Self {
        let copies = self.only(card);
        if copies.more == 0 {
            return Self {
                first: self.first & !copies.first,
                ..self
            };
        }
        // Further copies lie two bits apart from the bottom up, so this keeps all but the highest.
        let kept = copies.more & (copies.more >> 2);
        Self {
            first: self.first,
            more: (self.more ^ copies.more) | kept,
        }
    }

    /// Every card, in sorted order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.into_iter()
    }

    /// The card at `index` among the distinct ones.
    #[inline]
    pub(crate) fn nth_distinct(self, index: usize) -> Option<Card> {
        // The first steps are taken without a branch, which a random index would mispredict.
        let drop_lowest = |bits: u64, step| bits & bits.wrapping_sub(u64::from(step < index));
        let bits = (3..index).fold((0..3).fold(self.first, drop_lowest), drop_lowest);
        (bits != 0).then(|| Card::from_index(bits.trailing_zeros() as usize))
    }

    /// Joins two selections from the same hand.
    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            first: self.first | other.first,
            more: self.more | other.more,
        }
    }

    /// These cards, less every copy of `card`.
    #[inline]
    pub(crate) fn except(self, card: Card) -> Self {
        let copies = MASKS[card.index()].copies;
        self.masked(Self {
            first: !copies.first,
            more: !copies.more,
        })
    }

    /// Adds a copy of `card`. Returns false if all the deck's copies are here already.
    #[inline]
    pub(crate) fn insert(&mut self, card: Card) -> bool {
        let copies = MASKS[card.index()].copies;
        if !self.contains(card) {
            self.first |= copies.first;
            return true;
        }
        let free = copies.more & !self.more;
        if free == 0 {
            return false;
        }
        self.more |= 1 << free.trailing_zeros();
        true
    }

    /// Takes out a copy of `card`. Returns false if there is none.
    #[inline]
    pub(crate) fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        *self = self.without(card);
        held
    }
}

/// Gathers cards into a hand. Copies beyond the deck's are left out.
impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::EMPTY;
        for card in cards {
            hand.insert(card);
        }
        hand
    }
}

/// The cards of a [`Hand`], in sorted order.
#[derive(Clone, Debug)]
pub struct HandIter(Hand);

impl Iterator for HandIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.nth_distinct(0)?;
        self.0 = self.0.without(card);
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for HandIter {}

impl IntoIterator for Hand {
    type Item = Card;
    type IntoIter = HandIter;

    fn into_iter(self) -> HandIter {
        HandIter(self)
    }
}

impl IntoIterator for &Hand {
    type Item = Card;
    type IntoIter = HandIter;

    fn into_iter(self) -> HandIter {
        HandIter(*self)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deck_has_the_printed_cards() {
        let copies = |code| Hand::DECK.only(Card::from_code(code).unwrap()).len();
        assert_eq!(
            ["R0", "Y1", "G9", "BS", "RR", "YD", "WW", "W4"].map(copies),
            [1, 2, 2, 2, 2, 2, 4, 4]
        );
        assert_eq!(
            Color::ALL.map(|color| Hand::DECK.of_color(color).len()),
            [25; 4]
        );
        assert_eq!(Hand::DECK.points(), 1240);
    }

    #[test]
    fn a_hand_is_sorted_whatever_the_order_of_arrival() {
        let hand = Hand::from_iter(Card::from_codes("W4 B1 RD WW R5 RS Y0 R5 RR G2").unwrap());
        assert_eq!(Card::to_codes(hand.iter()), "R5 R5 RS RR RD Y0 G2 B1 WW W4");
    }

    #[test]
    fn collecting_leaves_out_copies_that_the_deck_lacks() {
        let twice: Hand = Hand::DECK.into_iter().chain(Hand::DECK).collect();
        assert_eq!(twice, Hand::DECK);
        assert_eq!(twice.into_iter().len(), 108);
    }

    #[test]
    fn each_card_comes_and_goes_without_touching_its_neighbours() {
        for card in Hand::DECK.iter() {
            let mut hand = Hand::DECK;
            assert!(!hand.insert(card));
            assert!(hand.remove(card));
            assert_eq!(hand.len(), 107);
            assert_eq!(hand.except(card), Hand::DECK.except(card));
            assert!(hand.insert(card));
            assert_eq!(hand, Hand::DECK);
            assert_eq!(Card::from_code(&card.code().to_string()), Some(card));
        }
    }
}
