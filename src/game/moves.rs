//! What each move does. A move gets here only once `legal` has accepted it.

use super::calls::Call;
use super::dealer::Dealer;
use super::position::{Challenge, Phase};
use super::rules::AfterDraw;
use super::{Action, Cause, Event, Game, Play, Refusal, Seat};
use crate::cards::{Card, Color, Face, Hand};

impl Game {
    /// Makes a move for `seat` and tells `sink` what happened, without allocating.
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, the game is unchanged and `sink` hears nothing.
    #[inline]
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        sink: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let action = self.check(seat, action)?;
        Dealer { game: self, sink }.make(seat, action);
        Ok(())
    }

    /// The position in which a last card leaves the round, before the next one is dealt.
    pub(crate) fn end_of_round(&self, seat: Seat, action: Action) -> Result<Self, Refusal> {
        let mut game = self.clone();
        game.rules.target = 0;
        game.apply(seat, action, |_| {})?;
        Ok(game)
    }

    /// Ends an idle turn. The caller keeps the clock.
    pub(crate) fn time_out(&mut self, sink: impl FnMut(Event)) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        Dealer { game: self, sink }.time_out();
        Ok(())
    }
}

impl<S: FnMut(Event)> Dealer<'_, S> {
    #[inline(always)]
    fn make(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Play(play) => self.play(seat, play),
            Action::Draw => self.draw(seat),
            Action::Pass => self.pass(seat),
            Action::Choose(color) => self.choose(seat, color),
            Action::CallUno => self.call(seat),
            Action::ClaimUno => self.claim_uno(seat),
            Action::ClaimDrawFour => self.claim_draw_four(seat),
            Action::Resign => self.resign(seat),
        }
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, play: Play) {
        let card = play.card();
        let old_color = self.game.color;
        let called = play.calls_uno() || self.game.calls.of(seat) == Call::Early;
        if seat != self.game.turn {
            self.tell(Event::JumpedIn { seat });
        }
        self.close_windows(seat);

        if play.is_single() {
            self.discard(seat, card, play.color());
        } else {
            for card in play.cards() {
                self.discard(seat, card, card.color().unwrap_or(play.color()));
            }
        }
        if play.calls_uno() {
            self.tell(Event::Called { seat });
        }
        if self.game.hand(seat).is_empty() {
            return self.go_out(seat, card);
        }
        if !called && self.game.hand(seat).len() == 1 {
            let opponents = self.game.opponents(seat);
            self.game.calls.set(seat, Call::Missed(opponents));
        }

        let next = self.game.next(seat);
        match card.face() {
            Face::Skip | Face::Reverse if self.game.owed() > 0 => {
                let victim = self.deflect(seat, card);
                self.pass_debt(victim, self.game.phase);
            }
            Face::Skip => self.skip(next),
            Face::Reverse if self.game.active.len() == 2 => self.skip(next),
            Face::Reverse => {
                self.reverse();
                self.end_turn(seat);
            }
            Face::DrawTwo if self.game.rules.draw_two_is_owed() => self.add_debt(next, 2),
            Face::DrawTwo => {
                self.give(next, 2, Cause::DrawCard);
                self.skip(next);
            }
            Face::WildDrawFour => self.draw_four(seat, next, old_color),
            Face::Number(0) if self.game.rules.seven_zero => {
                self.rotate_hands(seat);
                self.grant_turn(next);
            }
            Face::Number(_) | Face::Wild => {
                if let Some(other) = play.swap() {
                    self.swap_hands(seat, other);
                }
                self.grant_turn(next);
            }
        }
    }

    #[inline(always)]
    fn discard(&mut self, seat: Seat, card: Card, color: Color) {
        let game = &mut *self.game;
        game.player_mut(seat).hand.remove(card);
        game.buried.put(game.top);
        game.top = card;
        game.color = color;
        self.tell(Event::Played { seat, card, color });
    }

    /// Answers a debt with a Skip or a Reverse, and says whose debt it becomes.
    pub fn deflect(&mut self, seat: Seat, card: Card) -> Seat {
        if card.face() == Face::Reverse && self.game.active.len() > 2 {
            self.reverse();
        }
        self.game.next(seat)
    }

    fn draw_four(&mut self, player: Seat, victim: Seat, old_color: Color) {
        let bluff = self.game.holds(player, old_color);
        let mut dealt = Hand::EMPTY;
        if self.game.rules.draw_four_is_owed() {
            self.add_debt(victim, 4);
        } else {
            dealt = self.give(victim, 4, Cause::DrawCard);
            self.skip(victim);
        }
        // An owed card can be claimed only by its victim, and nobody claims against a partner.
        let is_beyond_claim =
            self.game.rules.draw_four_is_owed() && self.game.partner(player) == Some(victim);
        if self.game.rules.has_claims() && !is_beyond_claim {
            self.game.challenge = Some(Challenge {
                player,
                victim,
                bluff,
                dealt,
                fresh: true,
            });
        }
    }

    fn add_debt(&mut self, seat: Seat, more: u16) {
        let count = self.game.owed().saturating_add(more);
        self.pass_debt(
            seat,
            Phase::Debt {
                count,
                card: self.game.top,
            },
        );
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

    fn swap_hands(&mut self, seat: Seat, other: Seat) {
        let hand = self.exchange(other, self.game.hand(seat));
        self.exchange(seat, hand);
        self.tell(Event::Swapped { seat, other });
    }

    pub fn rotate_hands(&mut self, mut seat: Seat) {
        let mut hand = self.game.hand(seat);
        for _ in 0..self.game.active.len() {
            seat = self.game.next(seat);
            hand = self.exchange(seat, hand);
        }
        self.tell(Event::Rotated {
            direction: self.game.direction,
        });
    }

    /// Gives `seat` another hand, for which no call or claim was made, and returns the old one.
    fn exchange(&mut self, seat: Seat, hand: Hand) -> Hand {
        self.game.challenge = None;
        self.game.calls.clear(seat);
        std::mem::replace(&mut self.game.player_mut(seat).hand, hand)
    }

    #[inline(always)]
    fn draw(&mut self, seat: Seat) {
        self.close_windows(seat);
        if let Phase::Debt { count, .. } = self.game.phase {
            self.give(seat, count, Cause::DrawCard);
            return self.end_turn(seat);
        }
        let mut drawn = Hand::EMPTY;
        let may_play = self.game.rules.after_draw == AfterDraw::Play;
        let until_playable = self.game.rules.draw_until_playable;
        let playable = loop {
            let Some(card) = self.take_card(seat) else {
                break None;
            };
            drawn.insert(card);
            if (may_play || until_playable) && self.game.playable(seat).contains(card) {
                break Some(card);
            }
            if !until_playable {
                break None;
            }
        };
        self.tell(Event::Drew {
            seat,
            cause: Cause::Choice,
            count: drawn.len(),
            cards: Some(drawn),
        });
        match playable {
            Some(card) if may_play => self.game.phase = Phase::Drawn(card),
            _ => self.end_turn(seat),
        }
    }

    fn pass(&mut self, seat: Seat) {
        self.tell(Event::Passed { seat });
        self.end_turn(seat);
    }

    fn choose(&mut self, seat: Seat, color: Color) {
        self.game.color = color;
        self.game.phase = Phase::Move;
        self.tell(Event::Chose { seat, color });
    }

    fn time_out(&mut self) {
        let seat = self.game.turn;
        self.tell(Event::TimedOut { seat });
        self.close_windows(seat);
        if self.game.phase == Phase::Color {
            self.choose(seat, Color::Red);
        }
        if !matches!(self.game.phase, Phase::Drawn(_)) {
            self.give(seat, self.game.owed().max(1), Cause::Timeout);
        }
        self.end_turn(seat);
    }
}
