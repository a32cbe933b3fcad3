//! What a card looks like: in text, on the full screen and in a letter.

use anstyle::Ansi256Color;

use crate::cards::{Card, CardEffect, Color, Face, Hue, Side};
use crate::language::{Text, text};

/// No terminal's theme changes these, so their contrast is the same on any background.
#[derive(Clone, Copy)]
pub struct CardColors {
    pub ground: Ansi256Color,
    pub lettering: Ansi256Color,
    /// For a card that cannot be played now. It is readable on a light or a dark background.
    pub muted: Ansi256Color,
}

impl CardColors {
    /// `None` is a wild.
    pub fn of(hue: Option<Hue>) -> Self {
        const WHITE: u8 = 231;
        const BLACK: u8 = 16;
        let (ground, lettering, muted) = match hue.map(|hue| (hue.side, hue.color)) {
            Some((Side::Light, Color::Red)) => (160, WHITE, 131),
            Some((Side::Light, Color::Yellow)) => (220, BLACK, 136),
            Some((Side::Light, Color::Green)) => (28, WHITE, 65),
            Some((Side::Light, Color::Blue)) => (26, WHITE, 67),
            Some((Side::Dark, Color::Red)) => (212, BLACK, 132),
            Some((Side::Dark, Color::Yellow)) => (37, BLACK, 30),
            Some((Side::Dark, Color::Green)) => (208, BLACK, 130),
            Some((Side::Dark, Color::Blue)) => (91, WHITE, 97),
            None => (238, WHITE, 243),
        };
        Self {
            ground: Ansi256Color(ground),
            lettering: Ansi256Color(lettering),
            muted: Ansi256Color(muted),
        }
    }
}

/// What is printed in the middle of a card.
pub fn face_label(face: Face) -> Text {
    label("terms-label", face)
}

/// The same in four cells at most.
pub fn short_face_label(face: Face) -> Text {
    label("terms-short-label", face)
}

fn label(id: &'static str, face: Face) -> Text {
    match (face, face.effect()) {
        (Face::Number(_), _) => face.into(),
        (_, CardEffect::Draw(cards)) => format!("+{cards}").into(),
        _ => text!(id, face = face.to_string().replace(' ', "")),
    }
}

/// A card's colour in three cells at most. `None` is a wild's.
pub fn short_color_label(hue: Option<Hue>) -> Text {
    text!("terms-short-color", color = hue.map_or("Wild", Hue::name))
}

/// A card in a few letters: `Y+2`, `PkFlp`, `Wild`.
pub fn brief_label(card: Card) -> Text {
    if card.face() == Face::Wild {
        return face_label(Face::Wild);
    }
    let color = card.hue().map_or("Wild", Hue::name);
    text!(
        "terms-brief-card",
        color,
        face = short_face_label(card.face())
    )
}
