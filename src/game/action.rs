use super::Seat;
use crate::cards::{Card, Color, Hue};

/// A move. Its layout in memory is not promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Plays a card.
    Play(Play),
    /// Draws, or takes the cards owed.
    Draw,
    /// Keeps the card just drawn.
    Pass,
    /// Names the colour of a wild that opened the round or that a Flip turned up, or for a Wild Color Roulette.
    Choose(Color),
    /// Calls UNO, early or late.
    CallUno,
    /// Catches those who did not call UNO.
    ClaimUno,
    /// Claims that the last Wild Draw 4 was a bluff, or in Flip the last Wild Draw 2 or Wild Draw Color.
    ClaimDrawFour,
    /// Gives up the game.
    Resign,
}

/// A card to play, or several with one number, with all that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    card: Card,
    color: Color,
    swap: Option<Seat>,
    uno: bool,
    /// The colours of the cards that go down before `card`, two bits each, after a leading 1.
    earlier: u16,
}

const NO_EARLIER_CARDS: u16 = 1;
/// The deck has no more of one number.
const MOST_CARDS: usize = 8;

impl Play {
    /// Plays `card`. A wild names `color`; any other card keeps its own. A Wild Color Roulette names none.
    #[inline]
    pub fn new(card: Card, color: Color) -> Self {
        Self {
            card,
            color: card.color().unwrap_or(if card.names_color() {
                color
            } else {
                Color::Red
            }),
            swap: None,
            uno: false,
            earlier: NO_EARLIER_CARDS,
        }
    }

    /// Names the opponent with whom a 7 or a Wild Swap Hands swaps hands.
    #[must_use]
    pub fn with_swap(self, swap: Option<Seat>) -> Self {
        Self { swap, ..self }
    }

    /// Makes the UNO call part of the play.
    #[must_use]
    pub fn with_uno(self, uno: bool) -> Self {
        Self { uno, ..self }
    }

    /// Puts `card` on top of those played so far, as the rule `multiples` allows. `None` unless it has
    /// their number.
    pub fn and(self, card: Card) -> Option<Self> {
        let is_same_number = card.is_number() && card.in_color(self.color) == self.card;
        if !is_same_number || self.card_count() == MOST_CARDS {
            return None;
        }
        Some(Self {
            card,
            color: card.color()?,
            earlier: self.earlier << 2 | self.color as u16,
            ..self
        })
    }

    /// The card, or the last of several: the new top card.
    pub fn card(self) -> Card {
        self.card
    }

    /// How many cards are played.
    #[inline]
    pub fn card_count(self) -> usize {
        self.earlier.ilog2() as usize / 2 + 1
    }

    #[inline]
    pub(crate) fn is_single(self) -> bool {
        self.earlier == NO_EARLIER_CARDS
    }

    /// Every card, in the order played.
    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        let color_at = move |place: usize| Color::ALL[usize::from(self.earlier >> (2 * place) & 3)];
        let colors = (0..self.card_count() - 1).rev().map(color_at);
        colors
            .map(move |color| self.card.in_color(color))
            .chain([self.card])
    }

    /// The colour in force after the play.
    pub fn color(self) -> Color {
        self.color
    }

    /// The opponent with whom a 7 or a Wild Swap Hands swaps hands.
    pub fn swap(self) -> Option<Seat> {
        self.swap
    }

    pub(crate) fn hue(self) -> Hue {
        self.color.on(self.card.side())
    }

    /// Whether the UNO call is part of the play.
    pub fn calls_uno(self) -> bool {
        self.uno
    }
}

impl Action {
    /// Whether it is a step of a turn, unlike a call, a claim or resigning.
    pub(crate) fn is_part_of_turn(self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::Draw | Self::Pass | Self::Choose(_)
        )
    }
}
