use std::{array, fmt};

use super::{Card, Color, Deck, Side};

/// Some of a deck's cards, in sorted order. Copying and filtering one is a few instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand([u64; WORDS]);

/// Each card has a run of bits within one word, as long as any deck has copies of it. Copies fill it
/// from the bottom.
#[derive(Clone, Copy)]
struct Run {
    word: usize,
    bits: u64,
}

const WORDS: usize = 5;

static RUNS: [Run; Card::KINDS] = {
    let mut runs = [Run { word: 0, bits: 0 }; Card::KINDS];
    let (mut index, mut next) = (0, 0_usize);
    while index < Card::KINDS {
        let (mut length, mut deck) = (0, 0);
        while deck < Deck::ALL.len() {
            let copies = Card::from_index(index).copies_in(Deck::ALL[deck]);
            length = if copies > length { copies } else { length };
            deck += 1;
        }
        if next % 64 + length > 64 {
            next = next.next_multiple_of(64);
        }
        runs[index] = Run {
            word: next / 64,
            bits: ((1 << length) - 1) << (next % 64),
        };
        next += length;
        index += 1;
    }
    assert!(next <= 64 * WORDS, "the decks need another word");
    runs
};

/// A constant hand, with so many copies of each card as the expression gives for it.
macro_rules! hand_of {
    (|$card:ident| $copies:expr) => {{
        let mut words = [0; WORDS];
        let mut index = 0;
        while index < Card::KINDS {
            let $card = Card::from_index(index);
            let Run { word, bits } = RUNS[index];
            words[word] |= bits & !(bits << $copies);
            index += 1;
        }
        Hand(words)
    }};
}

/// More than any deck has of one card.
const ALL: usize = 16;

const fn all_if(is_wanted: bool) -> usize {
    if is_wanted { ALL } else { 0 }
}

const FIRST_COPIES: Hand = hand_of!(|_card| 1);
const WILDS: Hand = hand_of!(|card| all_if(card.is_wild()));
const NUMBERS: Hand = hand_of!(|card| all_if(card.is_number()));
const POSSIBLE_BLUFFS: Hand = hand_of!(|card| all_if(card.face().can_be_bluff()));

/// A constant array of `$length` hands.
macro_rules! hands {
    ($length:expr, |$place:ident, $card:ident| $copies:expr) => {{
        let mut hands = [Hand::EMPTY; $length];
        let mut $place = 0;
        while $place < $length {
            hands[$place] = hand_of!(|$card| $copies);
            $place += 1;
        }
        hands
    }};
}

static COLORS: [Hand; 4] = hands!(4, |place, card| all_if(
    matches!(card.color(), Some(color) if color as usize == place)
));

/// By card.
static SAME_FACE: [Hand; Card::KINDS] = hands!(Card::KINDS, |place, card| {
    all_if(
        card.in_color(Color::Red).index() == Card::from_index(place).in_color(Color::Red).index(),
    )
});

/// By top card, then by the colour in force.
static FITTING: [[Hand; 4]; Card::KINDS] = {
    let mut fitting = [COLORS; Card::KINDS];
    let mut place = 0;
    while place < 4 * Card::KINDS {
        let cards = &mut fitting[place / 4][place % 4];
        *cards = cards.union(SAME_FACE[place / 4]).union(WILDS);
        place += 1;
    }
    fitting
};

/// By deck, the light side before the dark.
static SIDES: [Hand; 2 * Deck::ALL.len()] = hands!(2 * Deck::ALL.len(), |place, card| {
    if card.side() as usize == place % 2 {
        card.copies_in(Deck::ALL[place / 2])
    } else {
        0
    }
});

/// By bit.
static CARDS: [Card; 64 * WORDS] = {
    let mut cards = [Card::WILD; 64 * WORDS];
    let mut bit = 0;
    let mut index = 0;
    while bit < 64 * WORDS {
        if index + 1 < Card::KINDS
            && RUNS[index + 1].word * 64 + RUNS[index + 1].bits.trailing_zeros() as usize == bit
        {
            index += 1;
        }
        cards[bit] = Card::from_index(index);
        bit += 1;
    }
    cards
};

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// All 108 cards of the standard deck.
    pub const DECK: Self = hand_of!(|card| card.copies_in(Deck::Standard));

    #[inline]
    pub(super) fn whole(deck: Deck, side: Side) -> Self {
        SIDES[2 * deck as usize + side as usize]
    }

    #[inline]
    fn masked(self, mask: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & mask.0[word]))
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        let (mut cards, mut word) = (0, 0);
        while word < WORDS {
            cards += self.0[word].count_ones();
            word += 1;
        }
        cards as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let (mut bits, mut word) = (0, 0);
        while word < WORDS {
            bits |= self.0[word];
            word += 1;
        }
        bits == 0
    }

    /// Whether there is a copy of `card`.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        let Run { word, bits } = RUNS[card.index()];
        self.0[word] & bits != 0
    }

    /// The copies of `card`.
    #[inline]
    #[must_use]
    pub fn only(self, card: Card) -> Self {
        let Run { word, bits } = RUNS[card.index()];
        Self(array::from_fn(|other| {
            if other == word {
                self.0[other] & bits
            } else {
                0
            }
        }))
    }

    /// The cards of one colour. Wilds have none.
    #[inline]
    #[must_use]
    pub fn of_color(self, color: Color) -> Self {
        self.masked(&COLORS[color as usize])
    }

    /// The cards that have the same number or symbol as `card`.
    #[inline]
    #[must_use]
    pub fn with_face_of(self, card: Card) -> Self {
        self.masked(&SAME_FACE[card.index()])
    }

    /// The wilds, the cards of `color`, and those with the face of `top`.
    #[inline(always)]
    pub(crate) fn fitting(self, top: Card, color: Color) -> Self {
        self.masked(&FITTING[top.index()][color as usize])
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

    /// The cards that have no colour.
    #[inline]
    #[must_use]
    pub fn wilds(self) -> Self {
        self.masked(&WILDS)
    }

    #[inline]
    pub(crate) fn numbers(self) -> Self {
        self.masked(&NUMBERS)
    }

    /// The cards whose face [can be a bluff](super::Face::can_be_bluff).
    #[inline]
    pub(crate) fn possible_bluffs(self) -> Self {
        self.masked(&POSSIBLE_BLUFFS)
    }

    /// One copy of each card.
    #[inline]
    #[must_use]
    pub fn distinct(self) -> Self {
        self.masked(&FIRST_COPIES)
    }

    /// These cards and one more copy of `card`, unless no deck has that many.
    #[inline]
    #[must_use]
    pub fn with(mut self, card: Card) -> Self {
        self.insert(card);
        self
    }

    /// These cards, less one copy of `card` if there is one.
    #[inline]
    #[must_use]
    pub fn without(mut self, card: Card) -> Self {
        self.remove(card);
        self
    }

    /// Every card, in sorted order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.into_iter()
    }

    /// One of the different cards. `choose` is told how many there are, and gives a place among them.
    #[inline(always)]
    pub(crate) fn pick(self, choose: impl FnOnce(usize) -> usize) -> Option<Card> {
        // The word and the first places in it are found without a branch, which a random place
        // would mispredict.
        let words = self.distinct().0;
        let mut before = [0; WORDS + 1];
        for word in 0..WORDS {
            before[word + 1] = before[word] + words[word].count_ones() as usize;
        }
        if before[WORDS] == 0 {
            return None;
        }
        let place = choose(before[WORDS]);
        let word = (1..WORDS).filter(|&word| before[word] <= place).count();
        let place = place - before[word];
        let drop_lowest = |bits: u64, step| bits & bits.wrapping_sub(u64::from(step < place));
        let bits = (3..place).fold((0..3).fold(words[word], drop_lowest), drop_lowest);
        Some(CARDS[64 * word + bits.trailing_zeros() as usize])
    }

    /// Joins two selections from the same hand.
    #[inline]
    pub(crate) const fn union(mut self, other: Self) -> Self {
        let mut word = 0;
        while word < WORDS {
            self.0[word] |= other.0[word];
            word += 1;
        }
        self
    }

    /// These cards, less a selection from them that has all their copies of each of its cards.
    #[inline]
    pub(crate) fn except(self, selection: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !selection.0[word]))
    }

    pub(crate) fn filter(self, is_wanted: impl Fn(Card) -> bool) -> Self {
        Self::gather(self.iter().filter(|&card| is_wanted(card)))
    }

    /// Unlike `collect`, this keeps as many copies as any deck has.
    pub(crate) fn gather(cards: impl IntoIterator<Item = Card>) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }

    /// Adds a copy of `card`. Returns false if no deck has another.
    #[inline]
    pub(crate) fn insert(&mut self, card: Card) -> bool {
        let Run { word, bits } = RUNS[card.index()];
        let free = bits & !self.0[word];
        self.0[word] |= free & free.wrapping_neg();
        free != 0
    }

    /// Takes out a copy of `card`. Returns false if there is none.
    #[inline]
    pub(crate) fn remove(&mut self, card: Card) -> bool {
        let Run { word, bits } = RUNS[card.index()];
        let copies = self.0[word] & bits;
        self.0[word] = (self.0[word] ^ copies) | (copies >> 1 & bits);
        copies != 0
    }
}

/// Gathers cards into a hand. Of a card of the standard deck, copies beyond that deck's are left
/// out. [`Hand::with`] keeps those that another deck has.
impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        const LIMITS: Hand = hand_of!(|card| match card.copies_in(Deck::Standard) {
            0 => ALL,
            copies => copies,
        });
        Self::gather(cards).masked(&LIMITS)
    }
}

/// The cards of a [`Hand`], in sorted order.
#[derive(Clone, Debug)]
pub struct HandIter(Hand);

impl Iterator for HandIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let (word, bits) = self
            .0
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, bits)| **bits != 0)?;
        let card = CARDS[64 * word + bits.trailing_zeros() as usize];
        *bits &= *bits - 1;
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
    use crate::cards::Face;

    #[test]
    fn each_deck_has_its_size_and_fits_a_pile() {
        let sizes = Deck::ALL.map(|deck| Hand::whole(deck, Side::Light).len());
        assert_eq!(sizes, [108, 112, 112, 112, Deck::LARGEST]);
        assert_eq!(Hand::whole(Deck::Flip, Side::Dark).len(), 112);
    }

    #[test]
    fn picking_by_place_goes_through_the_different_cards_in_order() {
        for whole in SIDES {
            let count = whole.distinct().len();
            let picked = (0..count).filter_map(|place| {
                whole.pick(|told| {
                    assert_eq!(told, count);
                    place
                })
            });
            assert!(picked.eq(whole.distinct()));
        }
        assert_eq!(Hand::EMPTY.pick(|_| unreachable!()), None);
    }

    #[test]
    fn collecting_keeps_the_limits_of_the_standard_deck() {
        let skip = Card::new(Color::Red, Face::Skip).unwrap();
        assert_eq!(Hand::from_iter([skip; 4]).len(), 2);
        assert_eq!(Hand::gather([skip; 4]).len(), 3);
    }

    #[test]
    fn every_card_goes_in_and_out_alone_and_keeps_its_code() {
        for whole in SIDES {
            let mut hand = whole;
            assert!(whole.iter().is_sorted());
            for (taken, card) in whole.iter().enumerate() {
                assert_eq!(Card::from_code(&card.code().to_string()), Some(card));
                assert!(hand.remove(card));
                assert!(hand.iter().eq(whole.iter().skip(taken + 1)));
            }
            assert_eq!(Hand::gather(whole), whole);
        }
    }
}
