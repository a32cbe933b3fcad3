//! The names of the game's own things. A message chooses each by its English name.

use super::{Joint, Text, text};
use crate::bots::Level;
use crate::cards::{Card, Face, Hue, Side};
use crate::game::{Direction, Preset, Span};
use crate::text::abridged;

impl From<Hue> for Text {
    fn from(hue: Hue) -> Self {
        text!("terms-color", color = hue.name())
    }
}

impl From<Face> for Text {
    fn from(face: Face) -> Self {
        match face {
            Face::Number(number) => number.to_string().into(),
            _ => text!("terms-face", face = face.to_string().replace(' ', "")),
        }
    }
}

impl From<Card> for Text {
    fn from(card: Card) -> Self {
        match card.hue() {
            Some(color) => text!("terms-card", color, face = card.face()),
            None => card.face().into(),
        }
    }
}

impl From<Level> for Text {
    fn from(level: Level) -> Self {
        Self::Word(level.name())
    }
}

impl From<Direction> for Text {
    fn from(direction: Direction) -> Self {
        text!("terms-direction", direction = direction.name())
    }
}

impl From<Preset> for Text {
    fn from(preset: Preset) -> Self {
        text!("terms-preset", preset = preset.name())
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        let (count, unit) = span.count_and_unit();
        text!("terms-span", count, unit)
    }
}

/// `red, yellow, green or blue`.
pub fn color_names(side: Side) -> Text {
    Text::list(Joint::Or, side.hues()).lowercase()
}

/// `1st`, for a table of up to ten.
pub fn nth(place: usize) -> Text {
    text!("terms-nth", place)
}

/// What someone typed, in quotes, and cut short if it is long.
pub fn quote(typed: &str) -> Text {
    text!("terms-quoted", words = abridged(typed))
}
