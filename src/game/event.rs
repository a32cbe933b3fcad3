use super::{Direction, Seat};
use crate::cards::{Card, Color, Hand, Side};

/// Why a player got cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The player chose to draw.
    Choice,
    /// A Draw 2 or another draw card, or a stack of them.
    DrawCard,
    /// A claim went against the player.
    Claim,
    /// The turn ran out of time.
    Timeout,
    /// The player joined late, and was dealt a hand.
    Joining,
    /// A Wild Color Roulette, whose cards everyone sees.
    Roulette,
}

/// Something that happened. The engine reports the whole truth: pass an event through
/// [`Event::seen_by`] before a player learns of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A round was dealt, and `card` was turned up.
    #[non_exhaustive]
    Dealt { round: u32, card: Card },
    /// `seat` was granted a turn.
    #[non_exhaustive]
    Turn { seat: Seat },
    /// `seat` is playing out of turn.
    #[non_exhaustive]
    JumpedIn { seat: Seat },
    /// `seat` played `card`, and `color` is in force. After a Wild Color Roulette, none is yet.
    #[non_exhaustive]
    Played {
        seat: Seat,
        card: Card,
        color: Color,
    },
    /// A colour was named without a card, while `side` was up.
    #[non_exhaustive]
    Chose {
        seat: Seat,
        color: Color,
        side: Side,
    },
    /// `seat` got `count` cards. Only `seat` sees which, but for [`Cause::Roulette`].
    #[non_exhaustive]
    Drew {
        seat: Seat,
        cause: Cause,
        count: usize,
        cards: Option<Hand>,
    },
    /// `seat` gave back `count` cards after a bluff. Only `seat` sees which.
    #[non_exhaustive]
    Returned {
        seat: Seat,
        count: usize,
        cards: Option<Hand>,
    },
    /// `seat` kept the drawn card.
    #[non_exhaustive]
    Passed { seat: Seat },
    /// `seat` lost the turn.
    #[non_exhaustive]
    Skipped { seat: Seat },
    /// Play now runs in `direction`.
    #[non_exhaustive]
    Reversed { direction: Direction },
    /// `seat` owes `count` cards. With 0, they owe cards until the colour in force comes.
    #[non_exhaustive]
    Owes { seat: Seat, count: usize },
    /// `seat` swapped hands with `other`.
    #[non_exhaustive]
    Swapped { seat: Seat, other: Seat },
    /// Every hand went to the next player in `direction`.
    #[non_exhaustive]
    Rotated { direction: Direction },
    /// The discards became the new draw pile.
    Reshuffled,
    /// `seat` called UNO.
    #[non_exhaustive]
    Called { seat: Seat },
    /// `seat` caught `accused` without a UNO call.
    #[non_exhaustive]
    Caught { seat: Seat, accused: Seat },
    /// `seat` claimed the `card` of `accused`, which was a `bluff` or not.
    #[non_exhaustive]
    Challenged {
        seat: Seat,
        accused: Seat,
        bluff: bool,
        card: Card,
    },
    /// The turn of `seat` ran out of time.
    #[non_exhaustive]
    TimedOut { seat: Seat },
    /// `seat` gave up.
    #[non_exhaustive]
    Resigned { seat: Seat },
    /// `seat` played the last card or was the last one in, and scored `points`.
    #[non_exhaustive]
    RoundWon { seat: Seat, points: u32 },
    /// The game ended.
    #[non_exhaustive]
    GameOver { winner: Option<Seat> },
    /// In a round for places, `seat` came in after the winner, at `place`, counted from 1.
    #[non_exhaustive]
    Placed { seat: Seat, place: usize },
    /// With a Discard All, `seat` also put down `cards`.
    #[non_exhaustive]
    Discarded { seat: Seat, cards: Hand },
    /// Every card was turned over, and `card` is now on top.
    #[non_exhaustive]
    Flipped { card: Card },
    /// All hands were shuffled together, and dealt out again.
    HandsShuffled,
    /// `seat` came to hold too many cards, and is out of the round.
    #[non_exhaustive]
    KnockedOut { seat: Seat },
}

impl Event {
    /// The event without the cards that `viewer` may not see. `None` is the public.
    #[inline]
    #[must_use]
    pub fn seen_by(mut self, viewer: Option<Seat>) -> Self {
        if !matches!(
            self,
            Self::Drew {
                cause: Cause::Roulette,
                ..
            }
        ) && let Self::Drew { seat, cards, .. } | Self::Returned { seat, cards, .. } = &mut self
            && viewer != Some(*seat)
        {
            *cards = None;
        }
        self
    }
}
