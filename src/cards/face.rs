//! What a card shows apart from its colour, and what that does.

use std::fmt;

/// What a card shows, apart from its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// 0 to 9.
    Number(u8),
    /// The next player loses the turn.
    Skip,
    /// The direction of play turns round.
    Reverse,
    /// The next player gets two cards.
    DrawTwo,
    /// Its player names the colour.
    Wild,
    /// Its player names the colour, and the next player gets four cards.
    WildDrawFour,
    /// The next player gets one card.
    DrawOne,
    /// The next player gets four cards.
    DrawFour,
    /// The next player gets five cards.
    DrawFive,
    /// Its player goes again.
    SkipEveryone,
    /// Its player also discards all other cards of its colour.
    DiscardAll,
    /// Every hand and both piles are turned over.
    Flip,
    /// A plain wild.
    WildBlank,
    /// A wild whose player swaps hands with an opponent.
    WildSwapHands,
    /// A wild that has all hands shuffled together, and dealt out again.
    WildShuffleHands,
    /// A wild that turns the direction round. The next player that way gets four cards.
    WildReverseDrawFour,
    /// A wild for which the next player gets two cards.
    WildDrawTwo,
    /// A wild for which the next player gets six cards.
    WildDrawSix,
    /// A wild for which the next player gets ten cards.
    WildDrawTen,
    /// A wild for which the next player draws until its colour comes.
    WildDrawColor,
    /// The next player names the colour, and draws in the open until it comes.
    WildColorRoulette,
}

/// What playing a card does, besides setting the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardEffect {
    None,
    Skip,
    SkipEveryone,
    Reverse,
    Draw(u16),
    ReverseAndDraw(u16),
    DrawToColor,
    Roulette,
    DiscardAll,
    Flip,
    SwapHands,
    ShuffleHands,
}

impl Face {
    /// The name, unless it is a number, and the effect.
    const fn meaning(self) -> (&'static str, CardEffect) {
        match self {
            Self::Number(_) => ("", CardEffect::None),
            Self::Skip => ("Skip", CardEffect::Skip),
            Self::Reverse => ("Reverse", CardEffect::Reverse),
            Self::DrawOne => ("Draw 1", CardEffect::Draw(1)),
            Self::DrawTwo => ("Draw 2", CardEffect::Draw(2)),
            Self::DrawFour => ("Draw 4", CardEffect::Draw(4)),
            Self::DrawFive => ("Draw 5", CardEffect::Draw(5)),
            Self::SkipEveryone => ("Skip Everyone", CardEffect::SkipEveryone),
            Self::DiscardAll => ("Discard All", CardEffect::DiscardAll),
            Self::Flip => ("Flip", CardEffect::Flip),
            Self::Wild => ("Wild", CardEffect::None),
            Self::WildBlank => ("Wild Blank", CardEffect::None),
            Self::WildSwapHands => ("Wild Swap Hands", CardEffect::SwapHands),
            Self::WildShuffleHands => ("Wild Shuffle Hands", CardEffect::ShuffleHands),
            Self::WildDrawTwo => ("Wild Draw 2", CardEffect::Draw(2)),
            Self::WildDrawFour => ("Wild Draw 4", CardEffect::Draw(4)),
            Self::WildDrawSix => ("Wild Draw 6", CardEffect::Draw(6)),
            Self::WildDrawTen => ("Wild Draw 10", CardEffect::Draw(10)),
            Self::WildReverseDrawFour => ("Wild Reverse Draw 4", CardEffect::ReverseAndDraw(4)),
            Self::WildDrawColor => ("Wild Draw Color", CardEffect::DrawToColor),
            Self::WildColorRoulette => ("Wild Color Roulette", CardEffect::Roulette),
        }
    }

    pub(crate) const fn effect(self) -> CardEffect {
        self.meaning().1
    }

    /// How many cards it costs its victim. It is 0 if there is no victim, or no fixed number.
    #[inline]
    pub const fn penalty(self) -> usize {
        match self.effect() {
            CardEffect::Draw(cards) | CardEffect::ReverseAndDraw(cards) => cards as usize,
            _ => 0,
        }
    }

    /// Whether playing it with the colour in force in hand is a bluff, where the rules know of bluffs.
    #[inline]
    pub const fn can_be_bluff(self) -> bool {
        matches!(
            self,
            Self::WildDrawFour | Self::WildDrawTwo | Self::WildDrawColor
        )
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            _ => f.write_str(self.meaning().0),
        }
    }
}
