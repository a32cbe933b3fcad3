//! Whether play could have reached a position that was read from a file.

use super::calls::Call;
use super::position::{Challenge, Naming, Penalty, Phase};
use super::rules::AfterDraw;
use super::{Finish, Game, Seat};
use crate::cards::{CardEffect, Hand};

/// What is wrong with a position. It never names a card, since anyone may read the error.
pub(super) type Impossibility = &'static str;

pub(super) fn ensure(condition: bool, flaw: Impossibility) -> Result<(), Impossibility> {
    if condition { Ok(()) } else { Err(flaw) }
}

impl Game {
    pub(super) fn validate(&self) -> Result<(), Impossibility> {
        ensure(self.round > 0, "the round is 0")?;
        ensure(
            self.top().color().is_none_or(|color| color == self.color),
            "the colour does not fit the top card",
        )?;
        ensure(!self.seated.is_empty(), "everyone has resigned")?;
        ensure(
            self.is_over() || self.active.len() > 1,
            "only one player is left",
        )?;
        ensure(
            self.is_over() || self.active.contains(self.turn),
            "the turn is with a player who resigned",
        )?;
        ensure(
            self.phase_is_possible(),
            "the turn is waiting for something impossible",
        )?;
        ensure(
            self.challenge
                .is_none_or(|open| self.challenge_is_possible(open)),
            "the open claim is impossible",
        )?;
        for (seat, player) in Seat::all().zip(&self.players) {
            let (cards, shown) = (self.hand(seat).len(), player.shown);
            let unshown = shown.iter().fold(self.hand(seat), Hand::without).len();
            let has_mercy_rule = self.rules.deck.mercy_limit().is_some();
            ensure(
                unshown + shown.len() == cards && (has_mercy_rule || shown.is_empty()),
                "a card that was shown is not held",
            )?;
            ensure(
                !self.knocked_out.contains(seat) || has_mercy_rule && self.seated.contains(seat),
                "a knock-out is impossible",
            )?;
            let size_is_possible = if self.active.contains(seat) {
                (cards > 0 || self.is_over()) && !self.is_full(seat)
            } else {
                cards == 0
            };
            ensure(
                player.place.is_none()
                    || self.rules.finish == Finish::Places && (cards == 0 || self.is_over()),
                "a place is impossible",
            )?;
            ensure(
                self.is_over() || !self.active.contains(seat) || !self.opponents(seat).is_empty(),
                "only one team is left",
            )?;
            ensure(size_is_possible, "a hand has an impossible size")?;
            let call_is_possible = match self.calls.of(seat) {
                Call::None => true,
                _ if self.is_over() => false,
                Call::Early => cards == 2 && seat == self.turn,
                Call::Missed(by) => {
                    cards == 1 && !by.is_empty() && by.is_subset(self.opponents(seat))
                }
            };
            ensure(call_is_possible, "a UNO call does not fit its hand")?;
        }
        Ok(())
    }

    fn phase_is_possible(&self) -> bool {
        match self.phase {
            Phase::Move => true,
            Phase::Color(Naming::Opening) => {
                self.top().is_wild()
                    && (self.rules.deck.has_backs() || !self.top().face().can_be_bluff())
            }
            Phase::Color(Naming::AfterFlip) => self.top().is_wild() && self.rules.deck.has_backs(),
            Phase::Color(Naming::Roulette) => self.top().effect() == CardEffect::Roulette,
            Phase::Drawn(card) => {
                let before = Self {
                    phase: Phase::Move,
                    ..self.clone()
                };
                self.rules.after_draw == AfterDraw::Play
                    && before.playable(self.turn).contains(card)
            }
            Phase::Debt { count, card } => {
                let is_deflected = self.rules.deflect
                    && count > 0
                    && matches!(self.top().effect(), CardEffect::Skip | CardEffect::Reverse);
                let is_enough = match card.effect() {
                    CardEffect::Draw(cards) | CardEffect::ReverseAndDraw(cards) => count >= cards,
                    CardEffect::DrawToColor => count == 0,
                    _ => false,
                };
                is_enough && self.rules.is_owed(card) && (card == self.top() || is_deflected)
            }
            Phase::Over { winner, .. } => winner.is_none_or(|seat| self.seated.contains(seat)),
        }
    }

    fn challenge_is_possible(&self, challenge: Challenge) -> bool {
        let Challenge {
            player,
            victim,
            dealt,
            ..
        } = challenge;
        let mut kept = self.player(victim).held;
        let is_held = dealt.iter().all(|piece| kept.remove(piece, self.side_up));
        let dealt = dealt.faces();
        let fits_the_turn = match self.phase {
            Phase::Debt { .. } => {
                self.turn == victim && self.top().face().can_be_bluff() && dealt.is_empty()
            }
            Phase::Move => !self.rules.draw_four_is_owed(),
            Phase::Drawn(_) => !self.rules.draw_four_is_owed() && self.turn != victim,
            Phase::Color(_) | Phase::Over { .. } => false,
        };
        fits_the_turn
            && self.rules.has_claims()
            && player != victim
            && self.active.contains(player)
            && !matches!(challenge.penalty, Penalty::Cards(most) if dealt.len() > most.into())
            && is_held
            && !kept.faces().is_empty()
    }
}
