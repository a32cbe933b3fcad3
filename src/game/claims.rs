//! Calls and claims, and when the right to each one ends.

use super::calls::{Call, Calls};
use super::dealer::Dealer;
use super::position::{Challenge, Penalty, Phase};
use super::rules::UnoWindow;
use super::{Cause, Event, Seat};

/// What a wrong claim of a Wild Draw 4 costs.
const WRONG_CLAIM: u16 = 2;

impl<S: FnMut(Event)> Dealer<'_, S> {
    pub fn call(&mut self, seat: Seat) {
        match self.game.calls.of(seat) {
            // A late call ends the exposure, which leaves the player safe.
            Call::Missed(_) => self.game.calls.clear(seat),
            Call::None | Call::Early => self.game.calls.set(seat, Call::Early),
        }
        self.tell(Event::Called { seat });
    }

    pub fn claim_uno(&mut self, seat: Seat) {
        for accused in self.game.opponents(seat).iter() {
            if let Call::Missed(_) = self.game.calls.of(accused) {
                self.game.calls.clear(accused);
                self.tell(Event::Caught { seat, accused });
                self.give(
                    accused,
                    Penalty::Cards(self.game.rules.uno_penalty.into()),
                    Cause::Claim,
                );
            }
        }
    }

    pub fn claim_draw_four(&mut self, seat: Seat) {
        let (Some(challenge), Some(card)) =
            (self.game.challenge.take(), self.game.card_set().bluff())
        else {
            return;
        };
        self.tell(Event::Challenged {
            seat,
            accused: challenge.player,
            bluff: challenge.bluff,
            card,
        });
        if self.game.rules.draw_four_is_owed() {
            self.settle_owed_cards(challenge);
        } else if challenge.bluff {
            self.undo_bluff(challenge);
        } else {
            self.give(seat, Penalty::Cards(WRONG_CLAIM), Cause::Claim);
        }
    }

    /// The debt goes to a bluffer, or else to the victim with the cost of a wrong claim.
    fn settle_owed_cards(&mut self, challenge: Challenge) {
        let owed = self.game.debt().unwrap_or(challenge.penalty);
        if challenge.bluff {
            self.give(challenge.player, owed, Cause::Claim);
            self.game.phase = Phase::Move;
        } else {
            let last = match owed {
                Penalty::Cards(count) => count.saturating_add(WRONG_CLAIM),
                Penalty::Until(_) => {
                    self.give(challenge.victim, owed, Cause::Claim);
                    WRONG_CLAIM
                }
            };
            self.give(challenge.victim, Penalty::Cards(last), Cause::Claim);
            self.end_turn(challenge.victim);
        }
    }

    /// The victim gives back the cards dealt, and gets the lost turn if nobody has moved since.
    fn undo_bluff(&mut self, challenge: Challenge) {
        self.put_back(challenge.victim, challenge.dealt);
        self.tell(Event::Returned {
            seat: challenge.victim,
            count: challenge.dealt.len(),
            cards: Some(challenge.dealt.faces()),
        });
        self.give(challenge.player, challenge.penalty, Cause::Claim);
        if challenge.fresh {
            self.grant_turn(challenge.victim);
        }
    }

    /// Ends the calls and the rights to claim that a play or a draw by `seat` ends.
    #[inline(always)]
    pub fn close_windows(&mut self, seat: Seat) {
        self.game.calls.clear(seat);
        match self.game.rules.uno_window {
            UnoWindow::OwnTurn => self.game.calls.end_claims_by(seat),
            UnoWindow::NextTurn => self.game.calls = Calls::default(),
        }
        if let Some(challenge) = &mut self.game.challenge {
            if seat == challenge.victim {
                self.game.challenge = None;
            } else {
                challenge.fresh = false;
            }
        }
    }

    pub fn drop_claims(&mut self) {
        self.game.calls = Calls::default();
        self.game.challenge = None;
    }
}
