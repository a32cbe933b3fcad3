use std::fmt;
use std::str::FromStr;

use super::deck::{COLORED, Deck, FaceRow, WILDS};
use super::{CardEffect, Color, Face, Hue, Side};

/// One of the different cards, or in Flip one face of a card. Cards sort as a hand does: by colour,
/// then by face, wilds last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

#[derive(Clone, Copy)]
struct Traits {
    color: Option<Color>,
    side: Side,
    effect: CardEffect,
    row: &'static FaceRow,
}

/// How many different cards a side has, in all decks together.
const fn kinds_on(side: Side) -> usize {
    Color::ALL.len() * COLORED[side as usize].len() + WILDS[side as usize].len()
}

const fn first_on(side: Side) -> usize {
    match side {
        Side::Light => 0,
        Side::Dark => kinds_on(Side::Light),
    }
}

const fn traits_of(index: usize) -> Traits {
    let side = if index < first_on(Side::Dark) {
        Side::Light
    } else {
        Side::Dark
    };
    let (place, colored) = (index - first_on(side), COLORED[side as usize]);
    let (color, row) = match place.checked_sub(Color::ALL.len() * colored.len()) {
        Some(wild) => (None, &WILDS[side as usize][wild]),
        None => (
            Some(Color::ALL[place / colored.len()]),
            &colored[place % colored.len()],
        ),
    };
    Traits {
        color,
        side,
        effect: row.face.effect(),
        row,
    }
}

/// By card. Looking a trait up beats working it out, which would branch on the card.
static TRAITS: [Traits; Card::KINDS] = {
    let mut rows = [traits_of(0); Card::KINDS];
    let mut index = 0;
    while index < Card::KINDS {
        rows[index] = traits_of(index);
        index += 1;
    }
    rows
};

impl Card {
    /// The plain Wild of the standard deck.
    pub const WILD: Self = Self::from_index(Color::ALL.len() * COLORED[0].len());
    /// The Wild Draw 4.
    pub const WILD_DRAW_FOUR: Self = Self(Self::WILD.0 + 1);
    pub(super) const KINDS: usize = kinds_on(Side::Light) + kinds_on(Side::Dark);

    /// The coloured card with this face, or `None` for a wild face, a number above 9, or a face of
    /// Flip's dark side alone.
    pub const fn new(color: Color, face: Face) -> Option<Self> {
        let mut place = 0;
        while place < COLORED[0].len() {
            let card = Self::from_index(color as usize * COLORED[0].len() + place);
            if card.has_face(face) {
                return Some(card);
            }
            place += 1;
        }
        None
    }

    /// `==` for the coloured faces of the light side, in a constant.
    const fn has_face(self, face: Face) -> bool {
        match (self.face(), face) {
            (Face::Number(one), Face::Number(other)) => one == other,
            (Face::Skip, Face::Skip)
            | (Face::Reverse, Face::Reverse)
            | (Face::DrawOne, Face::DrawOne)
            | (Face::DrawTwo, Face::DrawTwo)
            | (Face::DrawFour, Face::DrawFour)
            | (Face::SkipEveryone, Face::SkipEveryone)
            | (Face::DiscardAll, Face::DiscardAll)
            | (Face::Flip, Face::Flip) => true,
            _ => false,
        }
    }

    /// The card's own colour. A wild has none.
    #[inline]
    pub const fn color(self) -> Option<Color> {
        TRAITS[self.index()].color
    }

    /// The side that the face is on. All but Flip's dark faces are light.
    #[inline]
    pub const fn side(self) -> Side {
        TRAITS[self.index()].side
    }

    /// The number or symbol.
    #[inline]
    pub const fn face(self) -> Face {
        self.row().face
    }

    /// Whether it has no colour of its own.
    #[inline]
    pub const fn is_wild(self) -> bool {
        self.color().is_none()
    }

    /// What the card is worth to the winner of a round.
    pub const fn points(self) -> u32 {
        self.row().points as u32
    }

    pub(crate) fn hue(self) -> Option<Hue> {
        self.color().map(|color| color.on(self.side()))
    }

    #[inline]
    pub(crate) const fn effect(self) -> CardEffect {
        TRAITS[self.index()].effect
    }

    #[inline]
    pub(crate) const fn is_number(self) -> bool {
        matches!(self.face(), Face::Number(_))
    }

    /// Whether its own player names a colour with it.
    #[inline]
    pub(crate) const fn names_color(self) -> bool {
        self.is_wild() && !matches!(self.effect(), CardEffect::Roulette)
    }

    /// The same face in another colour. A wild stays as it is.
    #[inline]
    pub(crate) const fn in_color(self, color: Color) -> Self {
        let Some(own) = self.color() else { return self };
        let faces = COLORED[self.side() as usize].len();
        Self::from_index(self.index() + color as usize * faces - own as usize * faces)
    }

    #[inline]
    const fn row(self) -> &'static FaceRow {
        TRAITS[self.index()].row
    }

    pub(super) const fn copies_in(self, deck: Deck) -> usize {
        self.row().copies[deck as usize] as usize
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS).map(Self::from_index)
    }

    /// The two characters that stand for the card in a game file: `R5`, `GS`, `YR`, `BD`, `WW`, `W4`.
    pub(crate) fn code(self) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}{}", self.hue().map_or("", Hue::code), self.row().code))
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (letter, face) = code.split_at_checked(1)?;
        let Some(Hue { color, side }) = Hue::all().find(|hue| hue.code() == letter) else {
            return Self::all().find(|card| card.is_wild() && card.row().code == code);
        };
        let faces = COLORED[side as usize];
        let place = faces.iter().position(|row| row.code == face)?;
        Some(Self::from_index(
            first_on(side) + color as usize * faces.len() + place,
        ))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hue() {
            Some(hue) => write!(f, "{hue} {}", self.face()),
            None => self.face().fmt(f),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a card: try one like Red 5, Blue Skip, Green Draw 2 or Wild Draw 4")]
pub struct ParseCardError {
    text: String,
}

/// Reads what `Display` writes, in any letter case. `Wild` is the standard deck's.
///
/// ```
/// use uno_table::{Card, Color, Hand};
///
/// let hand: Hand = "wild, Red 5, BLUE DRAW 2".split(',').map(str::parse::<Card>).collect::<Result<_, _>>()?;
/// assert_eq!(hand.of_color("red".parse::<Color>()?).len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|card| card.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseCardError {
                text: text.to_owned(),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Hand;

    #[test]
    fn cards_and_colours_are_read_as_printed_in_any_case() {
        for card in Hand::DECK {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(card.to_string().to_uppercase().parse(), Ok(card));
        }
        for color in Color::ALL {
            assert_eq!(color.to_string().parse(), Ok(color));
            assert_eq!(color.to_string().to_lowercase().parse(), Ok(color));
        }
    }

    #[test]
    fn other_text_is_refused_by_name() {
        for text in ["", "Red 10", "Red Wild", "Skip", "é"] {
            let quoted = format!("{text:?}");
            assert!(
                text.parse::<Card>()
                    .unwrap_err()
                    .to_string()
                    .starts_with(&quoted)
            );
            assert!(
                text.parse::<Color>()
                    .unwrap_err()
                    .to_string()
                    .starts_with(&quoted)
            );
        }
    }
}
