//! Cards as things that are dealt and held. In Flip each has two faces.

use std::fmt;
use std::sync::LazyLock;

use super::{Card, Deck, Hand, Side};

const FLIP_CARDS: usize = 112;

/// Each card of Flip, light face first. Mattel prints no pairing, so this is ours, and it never
/// changes: with both sides sorted, light face `n` has dark face `(71 n + 35) mod 112` on its back.
static FLIP: LazyLock<[[Card; 2]; FLIP_CARDS]> = LazyLock::new(|| {
    let face = |side, place| {
        Deck::Flip
            .on(side)
            .cards()
            .iter()
            .nth(place)
            .expect("each side has 112 faces")
    };
    std::array::from_fn(|n| {
        [
            face(Side::Light, n),
            face(Side::Dark, (71 * n + 35) % FLIP_CARDS),
        ]
    })
});

/// A card with one face, or one of Flip's with two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece(u8);

impl From<Card> for Piece {
    #[inline]
    fn from(card: Card) -> Self {
        Self(card.index() as u8)
    }
}

impl Piece {
    fn of_flip(place: usize) -> Self {
        Self((Card::KINDS + place) as u8)
    }

    #[inline]
    fn place_in_flip(self) -> Option<usize> {
        usize::from(self.0).checked_sub(Card::KINDS)
    }

    /// What it shows while `side` is up.
    #[inline(always)]
    pub fn face(self, side: Side) -> Card {
        match self.place_in_flip() {
            Some(place) => {
                std::hint::cold_path();
                FLIP[place][side as usize]
            }
            None => Card::from_index(self.0.into()),
        }
    }

    pub fn back(self, side: Side) -> Option<Card> {
        self.place_in_flip().map(|_| self.face(side.other()))
    }

    /// The code of its face, or those of both, the light one first.
    pub fn code(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            self.faces()
                .try_for_each(|face| write!(f, "{}", face.code()))
        })
    }

    fn faces(self) -> impl Iterator<Item = Card> {
        [self.face(Side::Light)]
            .into_iter()
            .chain(self.back(Side::Light))
    }

    pub fn with_faces(light: Card, dark: Card) -> Option<Self> {
        FLIP.iter()
            .position(|faces| *faces == [light, dark])
            .map(Self::of_flip)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        match code.split_at_checked(2)? {
            (card, "") => Card::from_code(card).map(Self::from),
            (light, dark) => Self::with_faces(Card::from_code(light)?, Card::from_code(dark)?),
        }
    }

    /// Reads codes that are separated by spaces.
    pub fn from_codes(codes: &str) -> Option<Vec<Self>> {
        codes
            .split_ascii_whitespace()
            .map(Self::from_code)
            .collect()
    }

    pub fn to_codes(pieces: impl IntoIterator<Item = Self>) -> String {
        use fmt::Write;
        let mut codes = String::new();
        for piece in pieces {
            let _ = write!(codes, "{} ", piece.code());
        }
        codes.pop();
        codes
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.face(Side::Light))?;
        self.back(Side::Light)
            .map_or(Ok(()), |back| write!(f, " / {back}"))
    }
}

impl Card {
    /// The faces that may be on the other side of this one, in Flip.
    pub fn other_sides(self) -> Hand {
        let side = self.side() as usize;
        Hand::gather(
            FLIP.iter()
                .filter(|faces| faces[side] == self)
                .map(|faces| faces[1 - side]),
        )
    }
}

/// Some pieces, in no order, with one side up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces {
    faces: Hand,
    /// Which of Flip's cards these are.
    two_faced: u128,
    /// Every move asks for it, and counting bits is slow on baseline x86-64.
    len: usize,
}

impl Pieces {
    /// A whole deck, light side up.
    pub fn of(deck: Deck) -> Self {
        let two_faced = if deck.has_backs() {
            (1 << FLIP_CARDS) - 1
        } else {
            0
        };
        let faces = deck.on(Side::Light).cards();
        Self {
            faces,
            two_faced,
            len: faces.len(),
        }
    }

    pub fn gather(pieces: impl IntoIterator<Item = Piece>, side: Side) -> Self {
        let mut gathered = Self::default();
        for piece in pieces {
            gathered.insert(piece, side);
        }
        gathered
    }

    #[inline]
    pub fn faces(&self) -> Hand {
        self.faces
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn backs(&self, side: Side) -> Hand {
        Hand::gather(self.two_faced().filter_map(|piece| piece.back(side)))
    }

    /// In the order of the deck's list.
    pub fn iter(&self) -> impl Iterator<Item = Piece> + use<> {
        let one_faced = if self.two_faced == 0 {
            self.faces
        } else {
            Hand::EMPTY
        };
        one_faced.iter().map(Piece::from).chain(self.two_faced())
    }

    fn two_faced(&self) -> impl Iterator<Item = Piece> + use<> {
        let mut bits = self.two_faced;
        std::iter::from_fn(move || {
            let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Piece::of_flip(place))
        })
    }

    #[inline(always)]
    pub fn insert(&mut self, piece: Piece, side: Side) {
        self.len += usize::from(self.faces.insert(piece.face(side)));
        if let Some(place) = piece.place_in_flip() {
            self.two_faced |= 1 << place;
        }
    }

    /// Returns false if it is not here.
    pub fn remove(&mut self, piece: Piece, side: Side) -> bool {
        let bit = piece.place_in_flip().map_or(0, |place| 1 << place);
        let is_here = if bit == 0 {
            self.two_faced == 0
        } else {
            self.two_faced & bit != 0
        };
        self.two_faced &= !bit;
        is_here && self.remove_face(piece.face(side))
    }

    #[inline(always)]
    fn remove_face(&mut self, card: Card) -> bool {
        let was_here = self.faces.remove(card);
        self.len -= usize::from(was_here);
        was_here
    }

    /// Takes out the first piece that shows `card`.
    #[inline(always)]
    pub fn take(&mut self, card: Card) -> Option<Piece> {
        if self.two_faced == 0 {
            self.remove_face(card).then_some(card.into())
        } else {
            self.take_two_faced(card)
        }
    }

    fn take_two_faced(&mut self, card: Card) -> Option<Piece> {
        let piece = self
            .two_faced()
            .find(|piece| piece.face(card.side()) == card)?;
        self.remove(piece, card.side()).then_some(piece)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Color, Face};

    #[test]
    fn the_pairing_is_mixed_and_never_changes() {
        assert!(
            FLIP.iter()
                .all(|[light, dark]| !(light.is_wild() && dark.is_wild())
                    && [light.face(), dark.face()] != [Face::Flip; 2])
        );
        for (light, dark) in Color::ALL
            .into_iter()
            .flat_map(|light| Color::ALL.map(|dark| (light, dark)))
        {
            assert_eq!(
                FLIP.iter()
                    .filter(|faces| faces.map(Card::color) == [Some(light), Some(dark)])
                    .count(),
                6
            );
        }
        let deck = Pieces::of(Deck::Flip);
        assert_eq!(deck.backs(Side::Light), Deck::Flip.on(Side::Dark).cards());
        assert!(
            deck.iter()
                .all(|piece| Piece::from_code(&piece.code().to_string()) == Some(piece))
        );
        assert_eq!(Piece::to_codes(deck.iter().take(3)), "R1T5 R1WK R2O7");
    }
}
