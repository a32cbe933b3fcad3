use std::fmt;

/// One of the built-in computer players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays plainly, sometimes forgets to call UNO, and misses claims.
    Easy,
    /// Weighs each play with a tuned heuristic.
    Normal,
    /// Plays out thousands of likely hands for each move.
    Hard,
    /// A baseline: any playable card, any colour.
    Random,
    /// A baseline: a wild that deals cards, else a coloured card, else any wild, naming its longest colour.
    Basic,
}

impl Level {
    /// Those that can sit at a table with people.
    pub(crate) const OPPONENTS: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
    pub(crate) const ALL: [Self; 5] = [
        Self::Easy,
        Self::Normal,
        Self::Hard,
        Self::Random,
        Self::Basic,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Random => "random",
            Self::Basic => "basic",
        }
    }

    pub(crate) fn named(name: &str, among: &[Self]) -> Option<Self> {
        among
            .iter()
            .copied()
            .find(|level| level.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
