//! The small steps from which moves, claims and deals are made: turns change hands, and cards change places.

use super::calls::Call;
use super::position::{Penalty, Phase};
use super::{Cause, Event, Game, Seat};
use crate::cards::{Card, Hand, Piece, Pieces};

/// A game that is being changed, and who is told of it.
pub(super) struct Dealer<'a, S> {
    pub game: &'a mut Game,
    pub sink: S,
}

impl<S: FnMut(Event)> Dealer<'_, S> {
    #[inline]
    pub fn tell(&mut self, event: Event) {
        (self.sink)(event);
    }

    pub fn reverse(&mut self) {
        self.game.direction = self.game.direction.reversed();
        self.tell(Event::Reversed {
            direction: self.game.direction,
        });
    }

    pub fn skip(&mut self, seat: Seat) {
        if !self.game.knocked_out.contains(seat) {
            self.tell(Event::Skipped { seat });
        }
        self.end_turn(seat);
    }

    /// Passes the turn on, or ends the round if all but one player are knocked out.
    #[inline(always)]
    pub fn end_turn(&mut self, seat: Seat) {
        let next = self.game.next(seat);
        if !self.game.knocked_out.is_empty() && self.game.active.len() == 1 {
            return self.outlast(next);
        }
        self.grant_turn(next);
    }

    /// Starts a new turn, with nothing owed. An early call does not outlive the old one.
    #[inline(always)]
    pub fn grant_turn(&mut self, seat: Seat) {
        if self.game.calls.of(self.game.turn) == Call::Early {
            self.game.calls.clear(self.game.turn);
        }
        self.game.turn = seat;
        self.game.phase = Phase::Move;
        self.tell(Event::Turn { seat });
    }

    /// Deals `seat` a penalty, or what there is of it.
    pub fn give(&mut self, seat: Seat, penalty: Penalty, cause: Cause) -> Pieces {
        let side = self.game.side_up;
        let mut given = Pieces::default();
        let is_paid = |given: &Pieces| match penalty {
            Penalty::Cards(count) => given.len() == usize::from(count),
            Penalty::Until(color) => !given.faces().of_color(color).is_empty(),
        };
        while !is_paid(&given)
            && let Some(piece) = self.take_card(seat)
        {
            given.insert(piece, side);
        }
        let cards = given.faces();
        if cause == Cause::Roulette {
            let shown = &mut self.game.player_mut(seat).shown;
            *shown = cards.iter().fold(*shown, Hand::with);
        }
        self.tell(Event::Drew {
            seat,
            cause,
            count: given.len(),
            cards: Some(cards),
        });
        self.knock_out_if_full(seat);
        given
    }

    /// Moves the top card of the draw pile to a hand that has room, after a reshuffle if need be.
    #[inline(always)]
    pub fn take_card(&mut self, seat: Seat) -> Option<Piece> {
        if self.game.is_full(seat) {
            return None;
        }
        if self.game.draw.len() == 0 && self.game.buried.len() > 0 {
            self.reshuffle();
        }
        let (piece, side) = (self.game.draw.take()?, self.game.side_up);
        self.game.player_mut(seat).held.insert(piece, side);
        self.game.calls.clear(seat);
        Some(piece)
    }

    #[inline(always)]
    pub fn take_from_hand(&mut self, seat: Seat, card: Card) -> Piece {
        let player = self.game.player_mut(seat);
        player.shown.remove(card);
        player
            .held
            .take(card)
            .expect("only a card that is held can be played")
    }

    fn reshuffle(&mut self) {
        std::mem::swap(&mut self.game.draw, &mut self.game.buried);
        self.game.shuffler.shuffle(self.game.draw.cards_mut());
        self.tell(Event::Reshuffled);
    }

    /// Moves `cards` from a hand to the bottom of the draw pile.
    pub fn put_back(&mut self, seat: Seat, cards: Pieces) {
        let side = self.game.side_up;
        for piece in cards.iter() {
            let player = self.game.player_mut(seat);
            player.held.remove(piece, side);
            player.shown.remove(piece.face(side));
            self.game.draw.put_under(piece);
        }
        self.game.calls.clear(seat);
    }
}
