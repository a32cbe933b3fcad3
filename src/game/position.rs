use arrayvec::ArrayVec;

use super::calls::Calls;
use super::{Direction, MAX_PLAYERS, Rules, Seat, Seats};
use crate::cards::{Card, CardEffect, CardSet, Color, Hand, Piece, Pieces, Pile, Shuffler, Side};

/// A game in progress, hidden cards and all. It has a fixed size and is cheap to clone.
///
/// Give players a [`View`](super::View) of it, never the game itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) players: ArrayVec<Player, MAX_PLAYERS>,
    /// Those who have not resigned.
    pub(super) seated: Seats,
    /// Those of them who get turns: all but those who have a place, or were knocked out.
    pub(super) active: Seats,
    /// Those of them who came to hold too many cards in this round.
    pub(super) knocked_out: Seats,
    /// Those who are not computer players. The game ends when none of them is left.
    pub(super) people: Seats,
    pub(super) draw: Pile,
    /// The discards under the top card.
    pub(super) buried: Pile,
    pub(super) top: Piece,
    pub(super) side_up: Side,
    /// The colour in force, if [`Game::has_color`].
    pub(super) color: Color,
    pub(super) direction: Direction,
    pub(super) turn: Seat,
    pub(super) phase: Phase,
    pub(super) calls: Calls,
    pub(super) challenge: Option<Challenge>,
    pub(super) round: u32,
    /// The seat that was to start this round.
    pub(super) starter: Seat,
    pub(super) shuffler: Shuffler,
}

/// What the turn is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// A play or a draw.
    Move,
    /// A colour for the wild on top.
    Color(Naming),
    /// This card, just drawn, or a pass.
    Drawn(Card),
    /// An answer to a debt of so many cards. `card` is the last draw card, which a deflection covers.
    /// A Wild Draw Color has no count.
    Debt { count: u16, card: Card },
    /// Nothing. A game can end before its opening colour was named.
    Over {
        winner: Option<Seat>,
        has_color: bool,
    },
}

/// What a colour is named for, and so what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    /// The turn itself.
    Opening,
    /// The next player's turn.
    AfterFlip,
    /// Drawing until it comes.
    Roulette,
}

/// The cards that someone has to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Penalty {
    Cards(u16),
    Until(Color),
}

impl Penalty {
    /// What a draw card that names `color` costs, on top of a debt.
    pub fn of(card: Card, color: Color, owed: u16) -> Self {
        match card.effect() {
            CardEffect::DrawToColor => Self::Until(color),
            _ => Self::Cards(owed.saturating_add(card.face().penalty() as u16)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Player {
    pub held: Pieces,
    /// Those of them that were drawn in the open.
    pub shown: Hand,
    pub score: u32,
    /// From 1, in a round for places.
    pub place: Option<u8>,
}

/// A Wild Draw 4, or its like in Flip, that may still be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Challenge {
    pub player: Seat,
    pub victim: Seat,
    pub bluff: bool,
    /// What the victim got, where the cards are dealt at once.
    pub dealt: Pieces,
    /// What the card costs by itself.
    pub penalty: Penalty,
    /// Whether nobody has played or drawn since.
    pub fresh: bool,
}

impl Game {
    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    #[inline]
    pub(super) fn hand(&self, seat: Seat) -> Hand {
        self.player(seat).held.faces()
    }

    #[inline]
    pub(super) fn hand_len(&self, seat: Seat) -> usize {
        self.player(seat).held.len()
    }

    #[inline(always)]
    pub(super) fn top(&self) -> Card {
        self.top.face(self.side_up)
    }

    pub(super) fn card_set(&self) -> CardSet {
        self.rules.deck.on(self.side_up)
    }

    /// What the player to move must take if they do not answer it.
    pub(super) fn debt(&self) -> Option<Penalty> {
        match self.phase {
            Phase::Debt { count: 0, .. } => Some(Penalty::Until(self.color)),
            Phase::Debt { count, .. } => Some(Penalty::Cards(count)),
            Phase::Move | Phase::Color(_) | Phase::Drawn(_) | Phase::Over { .. } => None,
        }
    }

    /// The player after `seat`, in the direction of play.
    #[inline(always)]
    pub(super) fn next(&self, seat: Seat) -> Seat {
        self.active.after(seat, self.direction)
    }

    pub(super) fn owed(&self) -> u16 {
        match self.phase {
            Phase::Debt { count, .. } => count,
            _ => 0,
        }
    }

    #[inline]
    pub(super) fn has_color(&self) -> bool {
        match self.phase {
            Phase::Color(_) => false,
            Phase::Over { has_color, .. } => has_color,
            Phase::Move | Phase::Drawn(_) | Phase::Debt { .. } => true,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }
}
