//! A seat for someone who comes late.

use super::dealer::Dealer;
use super::position::{Penalty, Player};
use super::{Cause, Event, Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CannotJoin {
    GameOver,
    TableIsFull,
    Partners,
    TooFewCards,
}

impl Game {
    /// Seats a player after the last seat, with a hand from the draw pile. The turn does not move.
    pub(crate) fn join(
        &mut self,
        is_person: bool,
        sink: impl FnMut(Event),
    ) -> Result<Seat, CannotJoin> {
        if self.is_over() {
            return Err(CannotJoin::GameOver);
        }
        if self.rules.teams {
            return Err(CannotJoin::Partners);
        }
        let seat = Seat::new(self.players.len())
            .filter(|seat| seat.index() < self.rules.most_players())
            .ok_or(CannotJoin::TableIsFull)?;
        let hand_size = self.rules.hand_size;
        let can_deal_now = self.draw.len() + self.buried.len() >= hand_size.into();
        let can_deal_next_round = self.rules.check_players(self.players.len() + 1).is_ok();
        if !can_deal_now || !can_deal_next_round {
            return Err(CannotJoin::TooFewCards);
        }

        self.players.push(Player::default());
        self.seated = self.seated.with(seat);
        self.active = self.active.with(seat);
        if is_person {
            self.people = self.people.with(seat);
        }
        Dealer { game: self, sink }.give(seat, Penalty::Cards(hand_size.into()), Cause::Joining);
        Ok(seat)
    }
}
