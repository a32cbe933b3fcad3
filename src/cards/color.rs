use std::fmt;
use std::str::FromStr;

/// One of the four colours, in the order in which a hand is sorted. On Flip's dark side they are
/// called Pink, Teal, Orange and Purple.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    /// Red, Yellow, Green, Blue.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub(crate) const fn on(self, side: Side) -> Hue {
        Hue { color: self, side }
    }

    const fn name(self) -> &'static str {
        self.on(Side::Light).name()
    }

    /// The colour's initial, which stands for it in a game file.
    pub(crate) fn code(self) -> &'static str {
        &self.name()[..1]
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.code() == code)
    }
}

/// Which side of the cards is up. Only Flip has a dark one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    #[default]
    Light,
    Dark,
}

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub(crate) fn hues(self) -> [Hue; 4] {
        Color::ALL.map(|color| color.on(self))
    }
}

/// A colour as it looks and is called on one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue {
    pub color: Color,
    pub side: Side,
}

impl Hue {
    pub fn all() -> impl Iterator<Item = Self> {
        [Side::Light, Side::Dark].into_iter().flat_map(Side::hues)
    }

    pub const fn name(self) -> &'static str {
        [
            ["Red", "Yellow", "Green", "Blue"],
            ["Pink", "Teal", "Orange", "Purple"],
        ][self.side as usize][self.color as usize]
    }

    /// The letter that starts its cards' codes. Purple's is for violet.
    pub const fn code(self) -> &'static str {
        [["R", "Y", "G", "B"], ["P", "T", "O", "V"]][self.side as usize][self.color as usize]
    }
}

impl fmt::Display for Hue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a colour: try Red, Yellow, Green or Blue")]
pub struct ParseColorError {
    text: String,
}

/// Reads what `Display` writes, in any letter case.
impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|color| color.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseColorError {
                text: text.to_owned(),
            })
    }
}
