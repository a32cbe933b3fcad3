//! What a card looks like: in text, on the full screen and in a letter.

use anstyle::Ansi256Color;

use crate::cards::{Color, Face, Hue, Side};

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
pub fn face_label(face: Face) -> String {
    match face {
        Face::WildReverseDrawFour => "Rev+4".to_owned(),
        Face::WildDrawColor => "+Color".to_owned(),
        Face::SkipEveryone => "Skip all".to_owned(),
        Face::DiscardAll => "All".to_owned(),
        Face::WildColorRoulette => "Roulette".to_owned(),
        Face::WildBlank => "Blank".to_owned(),
        Face::WildSwapHands => "Swap".to_owned(),
        Face::WildShuffleHands => "Shuffle".to_owned(),
        _ if face.penalty() > 0 => format!("+{}", face.penalty()),
        _ => face.to_string(),
    }
}

/// The same in four letters at most.
pub fn short_face_label(face: Face) -> String {
    let short = match face {
        Face::Skip => "Skp",
        Face::Reverse => "Rev",
        Face::Wild => "W",
        Face::Flip => "Flp",
        Face::WildReverseDrawFour => "R+4",
        Face::WildDrawColor => "+Col",
        Face::SkipEveryone => "SkAl",
        Face::WildColorRoulette => "Roul",
        Face::WildBlank => "Blnk",
        Face::WildShuffleHands => "Shuf",
        _ => return face_label(face),
    };
    short.to_owned()
}

/// A card in a few letters: `Y+2`, `PkFlp`, `Wild`.
pub fn brief_label(card: crate::cards::Card) -> String {
    let color = match card.hue() {
        None if card.face() == Face::Wild => return "Wild".to_owned(),
        None => "W",
        Some(Hue {
            side: Side::Dark,
            color: Color::Red,
        }) => "Pk",
        Some(Hue {
            side: Side::Dark,
            color: Color::Blue,
        }) => "Pu",
        Some(hue) => &hue.name()[..1],
    };
    color.to_owned() + &short_face_label(card.face())
}
