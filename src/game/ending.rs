//! How players leave a round, by their last card, a full hand or resigning, and how rounds and games end.

use super::dealer::Dealer;
use super::position::{Naming, Penalty, Phase};
use super::{Cause, Event, Finish, Game, Seat};
use crate::cards::{Card, CardEffect, Hand};

/// What the winner scores for each player who was knocked out.
pub(crate) const KNOCK_OUT_POINTS: u32 = 250;

impl Game {
    #[inline]
    pub(super) fn is_full(&self, seat: Seat) -> bool {
        self.rules
            .deck
            .mercy_limit()
            .is_some_and(|limit| self.hand_len(seat) >= limit)
    }
    /// In a round for places, the best placed of those who have not resigned.
    fn leader(&self) -> Option<Seat> {
        let placed = self
            .seated
            .iter()
            .filter_map(|seat| Some((self.player(seat).place?, seat)));
        placed.min().map(|(_, seat)| seat)
    }

    fn places_taken(&self) -> u8 {
        self.players
            .iter()
            .filter_map(|player| player.place)
            .max()
            .unwrap_or(0)
    }

    fn has_reached_target(&self, seat: Seat) -> bool {
        self.side(seat)
            .iter()
            .any(|seat| self.player(seat).score >= self.rules.target.into())
    }
}

impl<S: FnMut(Event)> Dealer<'_, S> {
    /// `seat` has played `card` as the last one.
    pub fn go_out(&mut self, seat: Seat, card: Card) {
        let victim = self.last_effect(seat, card);
        if self.game.places_taken() == 0 {
            self.score(seat);
        }
        if self.game.rules.finish == Finish::First {
            return self.end_round(seat);
        }

        self.place(seat);
        self.game.active = self.game.active.without(seat);
        self.game
            .challenge
            .take_if(|challenge| challenge.player == seat);
        if self.game.active.len() == 1 {
            return self.end_places();
        }
        let next = self.game.next(seat);
        match (victim, card.effect()) {
            (Some(victim), _) => self.skip(victim),
            (None, CardEffect::Skip) => self.skip(next),
            (None, CardEffect::Reverse) => {
                self.reverse();
                self.end_turn(seat);
            }
            (None, _) => {
                if self.rotates(card) {
                    self.rotate_hands(next);
                }
                self.hand_on_turn(seat);
            }
        }
    }

    /// What a last card does before the hands are scored. Nobody can answer it, so what it adds or
    /// deflects is dealt at once. Says to whom.
    fn last_effect(&mut self, seat: Seat, card: Card) -> Option<Seat> {
        let owed = self.game.owed();
        let victim = match card.effect() {
            CardEffect::Roulette => {
                self.game.phase = Phase::Color(Naming::Roulette);
                return None;
            }
            _ if self.game.rules.deck.mercy_limit().is_some() => return None,
            CardEffect::Draw(_) | CardEffect::DrawToColor => self.game.next(seat),
            CardEffect::Skip | CardEffect::Reverse if owed > 0 => self.deflect(seat, card),
            CardEffect::Flip => {
                self.flip();
                return None;
            }
            _ => return None,
        };
        self.give(
            victim,
            Penalty::of(card, self.game.color, owed),
            Cause::DrawCard,
        );
        Some(victim)
    }

    /// Ends the turn of someone who has left the round. A colour that they were to name is the next player's to name.
    fn hand_on_turn(&mut self, seat: Seat) {
        let has_color = self.game.has_color();
        self.grant_turn(self.game.next(seat));
        if !has_color {
            self.game.phase = Phase::Color(Naming::Opening);
        }
    }

    /// Says whether the player is out.
    #[inline(always)]
    pub fn knock_out_if_full(&mut self, seat: Seat) -> bool {
        let is_full = self.game.is_full(seat);
        if is_full {
            self.knock_out(seat);
        }
        is_full
    }

    /// The hand goes under the discards.
    fn knock_out(&mut self, seat: Seat) {
        let game = &mut *self.game;
        let player = game.player_mut(seat);
        player.shown = Hand::EMPTY;
        for piece in std::mem::take(&mut player.held).iter() {
            game.buried.put_under(piece);
        }
        game.active = game.active.without(seat);
        game.knocked_out = game.knocked_out.with(seat);
        game.calls.end_claims_by(seat);
        self.tell(Event::KnockedOut { seat });
    }

    /// `seat` is the last one in.
    pub fn outlast(&mut self, seat: Seat) {
        self.score(seat);
        self.end_round(seat);
    }

    fn score(&mut self, seat: Seat) {
        let cards_left = self
            .game
            .opponents(seat)
            .iter()
            .flat_map(|opponent| self.game.hand(opponent));
        let points = cards_left.map(Card::points).sum::<u32>()
            + KNOCK_OUT_POINTS * self.game.knocked_out.len() as u32;
        for winner in self.game.side(seat).iter() {
            let winner = self.game.player_mut(winner);
            winner.score = winner.score.saturating_add(points);
        }
        self.tell(Event::RoundWon { seat, points });
    }

    fn place(&mut self, seat: Seat) {
        let place = self.game.places_taken().saturating_add(1);
        self.game.player_mut(seat).place = Some(place);
        if place > 1 {
            self.tell(Event::Placed {
                seat,
                place: place.into(),
            });
        }
    }

    /// One player is left with cards.
    fn end_places(&mut self) {
        for last in self.game.active.iter() {
            self.place(last);
        }
        match self.game.leader() {
            Some(leader) => self.end_round(leader),
            None => self.finish(None),
        }
    }

    fn end_round(&mut self, winner: Seat) {
        if self.game.has_reached_target(winner) {
            self.finish(Some(winner));
        } else {
            self.next_round();
        }
    }

    fn finish(&mut self, winner: Option<Seat>) {
        self.drop_claims();
        self.game.phase = Phase::Over {
            winner,
            has_color: self.game.has_color(),
        };
        self.tell(Event::GameOver { winner });
    }

    pub fn resign(&mut self, seat: Seat) {
        self.put_back(seat, self.game.player(seat).held);
        let game = &mut *self.game;
        game.seated = game.seated.without(seat);
        game.knocked_out = game.knocked_out.without(seat);
        game.active = game.active.without(seat);
        game.challenge
            .take_if(|challenge| seat == challenge.player || seat == challenge.victim);
        game.calls.end_claims_by(seat);
        self.tell(Event::Resigned { seat });

        let game = &*self.game;
        let unopposed = game
            .seated
            .iter()
            .find(|&other| game.side(other) == game.seated);
        let has_person = game.seated.iter().any(|other| game.people.contains(other));
        if unopposed.is_some() {
            self.finish(unopposed);
        } else if game.people.contains(seat) && !has_person {
            self.finish(
                game.leader()
                    .filter(|&leader| game.has_reached_target(leader)),
            );
        } else if game.active.len() == 1 && game.rules.finish == Finish::First {
            self.outlast(game.next(seat));
        } else if game.active.len() == 1 {
            self.end_places();
        } else if seat == game.turn {
            self.hand_on_turn(seat);
        }
    }
}
