//! What a card does once it lies on the pile, and its player still holds others.

use super::dealer::Dealer;
use super::position::{Challenge, Naming, Penalty, Phase};
use super::{Cause, Event, Play, Seat};
use crate::cards::{Card, CardEffect, Color, Face, Hand, Pieces, Pile};

impl<S: FnMut(Event)> Dealer<'_, S> {
    #[inline(always)]
    pub fn take_effect(&mut self, seat: Seat, play: Play, old_color: Color) {
        let card = play.card();
        let next = self.game.next(seat);
        match card.effect() {
            CardEffect::Skip | CardEffect::Reverse if self.game.owed() > 0 => {
                let victim = self.deflect(seat, card);
                self.pass_debt(victim, self.game.phase);
            }
            CardEffect::Skip => self.skip(next),
            CardEffect::Reverse if self.game.active.len() == 2 => self.skip(next),
            CardEffect::Reverse => {
                self.reverse();
                self.end_turn(seat);
            }
            CardEffect::SkipEveryone => {
                let mut other = next;
                while other != seat {
                    self.tell(Event::Skipped { seat: other });
                    other = self.game.next(other);
                }
                self.grant_turn(seat);
            }
            CardEffect::Draw(_) | CardEffect::DrawToColor => self.hit(seat, next, old_color),
            CardEffect::ReverseAndDraw(_) if self.game.active.len() == 2 => {
                self.hit(seat, seat, old_color)
            }
            CardEffect::ReverseAndDraw(_) => {
                self.reverse();
                self.hit(seat, self.game.next(seat), old_color);
            }
            CardEffect::Roulette => {
                self.grant_turn(next);
                self.game.phase = Phase::Color(Naming::Roulette);
            }
            CardEffect::Flip => {
                self.flip();
                if self.game.has_color() {
                    self.grant_turn(next);
                }
            }
            CardEffect::ShuffleHands => {
                self.shuffle_hands(seat);
                self.grant_turn(next);
            }
            CardEffect::None | CardEffect::DiscardAll | CardEffect::SwapHands => {
                if let Some(other) = play.swap() {
                    self.swap_hands(seat, other);
                } else if self.rotates(card) {
                    self.rotate_hands(seat);
                }
                self.grant_turn(next);
            }
        }
    }

    #[inline]
    pub fn rotates(&self, card: Card) -> bool {
        self.game.rules.seven_zero && card.face() == Face::Number(0)
    }

    /// Answers a debt with a Skip or a Reverse, and says whose debt it becomes.
    pub fn deflect(&mut self, seat: Seat, card: Card) -> Seat {
        if card.effect() == CardEffect::Reverse && self.game.active.len() > 2 {
            self.reverse();
        }
        self.game.next(seat)
    }

    /// The draw card on top is owed by its victim, or dealt to them at once.
    fn hit(&mut self, player: Seat, victim: Seat, old_color: Color) {
        let (card, rules) = (self.game.top(), self.game.rules);
        let can_be_bluff = card.face().can_be_bluff();
        let is_owed = rules.is_owed(card);
        let bluff = self.game.holds(player, old_color);
        let penalty = Penalty::of(card, self.game.color, 0);
        let mut dealt = Pieces::default();
        if is_owed {
            let count = self
                .game
                .owed()
                .saturating_add(card.face().penalty() as u16);
            self.pass_debt(victim, Phase::Debt { count, card });
        } else {
            dealt = self.give(victim, penalty, Cause::DrawCard);
            self.skip(victim);
        }
        // An owed card can be claimed only by its victim, and nobody claims against a partner.
        let is_beyond_claim = is_owed && self.game.partner(player) == Some(victim);
        if can_be_bluff && rules.has_claims() && !is_beyond_claim {
            self.game.challenge = Some(Challenge {
                player,
                victim,
                bluff,
                dealt,
                penalty,
                fresh: true,
            });
        }
    }

    fn pass_debt(&mut self, seat: Seat, debt: Phase) {
        self.game.phase = debt;
        self.tell(Event::Owes {
            seat,
            count: self.game.owed().into(),
        });
        self.grant_turn(seat);
        self.game.phase = debt;
    }

    /// Turns every hand over, and each pile as a block. A wild that comes up waits for its colour.
    pub fn flip(&mut self) {
        let game = &mut *self.game;
        game.side_up = game.side_up.other();
        for player in &mut game.players {
            player.held = Pieces::gather(player.held.iter(), game.side_up);
        }
        game.draw.cards_mut().reverse();
        game.buried.put(game.top);
        game.buried.cards_mut().reverse();
        game.top = game.buried.take().expect("the top card was just put there");
        game.challenge = None;
        let card = game.top();
        game.color = card.color().unwrap_or(Color::Red);
        if card.is_wild() {
            game.phase = Phase::Color(Naming::AfterFlip);
        }
        self.tell(Event::Flipped { card });
    }

    fn swap_hands(&mut self, seat: Seat, other: Seat) {
        let own = self.exchange(seat, Default::default());
        let theirs = self.exchange(other, own);
        self.exchange(seat, theirs);
        self.tell(Event::Swapped { seat, other });
    }

    pub fn rotate_hands(&mut self, mut seat: Seat) {
        let mut hand = self.exchange(seat, Default::default());
        for _ in 0..self.game.active.len() {
            seat = self.game.next(seat);
            hand = self.exchange(seat, hand);
        }
        self.tell(Event::Rotated {
            direction: self.game.direction,
        });
    }

    /// Deals all hands out again, one card at a time, from the player after `seat`.
    fn shuffle_hands(&mut self, mut seat: Seat) {
        let seats = self.game.active.iter();
        let mut gathered: Pile = seats
            .flat_map(|seat| self.exchange(seat, Default::default()).0.iter())
            .collect();
        self.game.shuffler.shuffle(gathered.cards_mut());
        while let Some(piece) = gathered.take() {
            seat = self.game.next(seat);
            let side = self.game.side_up;
            self.game.player_mut(seat).held.insert(piece, side);
        }
        self.tell(Event::HandsShuffled);
    }

    /// Gives `seat` another hand, for which no call or claim was made, and returns the old one. With
    /// each goes what of it was drawn in the open.
    fn exchange(&mut self, seat: Seat, (held, shown): (Pieces, Hand)) -> (Pieces, Hand) {
        self.game.challenge = None;
        self.game.calls.clear(seat);
        let player = self.game.player_mut(seat);
        (
            std::mem::replace(&mut player.held, held),
            std::mem::replace(&mut player.shown, shown),
        )
    }
}
