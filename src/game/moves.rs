//! What each move does. A move gets here only once `legal` has accepted it.

use super::calls::Call;
use super::dealer::Dealer;
use super::position::{Naming, Penalty, Phase};
use super::rules::AfterDraw;
use super::{Action, Cause, Event, Game, Play, Refusal, Seat};
use crate::cards::{Card, CardEffect, Color, Hand};

impl Game {
    /// Makes a move for `seat` and tells `sink` what happened, without allocating.
    ///
    /// # Errors
    ///
    /// If the rules refuse the move, the game is unchanged and `sink` hears nothing.
    // The whole path of a move is inlined into its caller, so that the simulator pays nothing for events
    // that it drops. A random move then takes about 745 instructions, by cachegrind over 4,000 games.
    #[inline(always)]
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

    /// The position in which a move, or with `None` a timeout, leaves the round that it ends.
    pub(crate) fn end_of_round(&self, seat: Seat, action: Option<Action>) -> Result<Self, Refusal> {
        let mut game = self.clone();
        game.rules.target = 0;
        match action {
            Some(action) => game.apply(seat, action, |_| {})?,
            None => game.time_out(|_| {})?,
        }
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
        if card.effect() == CardEffect::DiscardAll {
            self.discard_color(seat, play.color());
        }
        if play.calls_uno() {
            self.tell(Event::Called { seat });
        }
        if self.game.hand_len(seat) == 0 {
            return self.go_out(seat, card);
        }
        if !called && self.game.hand_len(seat) == 1 {
            let opponents = self.game.opponents(seat);
            self.game.calls.set(seat, Call::Missed(opponents));
        }

        self.take_effect(seat, play, old_color);
    }

    #[inline(always)]
    fn discard(&mut self, seat: Seat, card: Card, color: Color) {
        let piece = self.take_from_hand(seat, card);
        let game = &mut *self.game;
        game.buried.put(game.top);
        game.top = piece;
        game.color = color;
        self.tell(Event::Played { seat, card, color });
    }

    /// The other cards of a Discard All go under it.
    fn discard_color(&mut self, seat: Seat, color: Color) {
        let cards = self.game.hand(seat).of_color(color);
        for card in cards {
            let piece = self.take_from_hand(seat, card);
            self.game.buried.put(piece);
        }
        if !cards.is_empty() {
            self.tell(Event::Discarded { seat, cards });
        }
    }

    #[inline(always)]
    fn draw(&mut self, seat: Seat) {
        self.close_windows(seat);
        if let Some(debt) = self.game.debt() {
            self.give(seat, debt, Cause::DrawCard);
            return self.end_turn(seat);
        }
        let mut drawn = Hand::EMPTY;
        let may_play = self.game.rules.after_draw == AfterDraw::Play;
        let until_playable = self.game.rules.draw_until_playable;
        let playable = loop {
            let Some(piece) = self.take_card(seat) else {
                break None;
            };
            let card = piece.face(self.game.side_up);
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
        let is_out = self.knock_out_if_full(seat);
        match playable {
            Some(card) if may_play && !is_out => self.game.phase = Phase::Drawn(card),
            _ => self.end_turn(seat),
        }
    }

    fn pass(&mut self, seat: Seat) {
        self.tell(Event::Passed { seat });
        self.end_turn(seat);
    }

    fn choose(&mut self, seat: Seat, color: Color) {
        let waited_for = std::mem::replace(&mut self.game.phase, Phase::Move);
        self.game.color = color;
        self.tell(Event::Chose {
            seat,
            color,
            side: self.game.side_up,
        });
        if waited_for == Phase::Color(Naming::Roulette) {
            self.close_windows(seat);
            self.give(seat, Penalty::Until(color), Cause::Roulette);
        }
        if waited_for != Phase::Color(Naming::Opening) {
            self.end_turn(seat);
        }
    }

    fn time_out(&mut self) {
        let seat = self.game.turn;
        self.tell(Event::TimedOut { seat });
        let phase = self.game.phase;
        // The Flip was this turn's play, so a call that it lacked can still be caught.
        if phase != Phase::Color(Naming::AfterFlip) {
            self.close_windows(seat);
        }
        if let Phase::Color(naming) = phase {
            self.choose(seat, Color::Red);
            if naming != Naming::Opening {
                return;
            }
        }
        if !matches!(phase, Phase::Drawn(_)) {
            self.give(
                seat,
                self.game.debt().unwrap_or(Penalty::Cards(1)),
                Cause::Timeout,
            );
        }
        self.end_turn(seat);
    }
}
