//! What is legal. Nothing here changes the game.

use super::calls::Call;
use super::position::Phase;
use super::{Action, DrawFour, Game, Play, Refusal, Seat, Seats, Stacking};
use crate::cards::{Card, CardEffect, Color, Face, Hand};

pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Game {
    /// Judges a move, and returns its one true spelling: two actions with the same effect come
    /// back equal.
    #[inline(always)]
    pub(crate) fn check(&self, seat: Seat, action: Action) -> Result<Action, Refusal> {
        require(seat.index() < self.players.len(), Refusal::NoSuchSeat)?;
        if let Action::Play(play) = action {
            require(
                play.swap().is_none() || self.swaps(play.card()),
                Refusal::NoSwap,
            )?;
            require(
                play.is_single() || self.rules.multiples,
                Refusal::NoMultiples,
            )?;
        }
        require(!self.is_over(), Refusal::GameOver)?;
        let is_in = !self.knocked_out.contains(seat) || action == Action::Resign;
        require(self.seated.contains(seat) && is_in, Refusal::PlayerLeft)?;
        if matches!(action, Action::Draw | Action::Pass | Action::Choose(_)) {
            require(seat == self.turn, Refusal::NotYourTurn)?;
        }
        match action {
            Action::Play(play) => return self.check_play(seat, play).map(Action::Play),
            Action::Draw => require(self.may_draw(seat), Refusal::CannotDraw),
            Action::Pass => require(self.may_pass(), Refusal::CannotPass),
            Action::Choose(_) => require(!self.has_color(), Refusal::CannotChoose),
            Action::CallUno => require(self.may_call(seat), Refusal::CannotCall),
            Action::ClaimUno => {
                require(self.uno_claimants().contains(seat), Refusal::NothingToClaim)
            }
            Action::ClaimDrawFour => require(
                self.draw_four_claimants().contains(seat),
                Refusal::NothingToClaim,
            ),
            Action::Resign => Ok(()),
        }?;
        Ok(action)
    }

    #[inline(always)]
    fn check_play(&self, seat: Seat, play: Play) -> Result<Play, Refusal> {
        if play.is_single() {
            let card = play.card();
            require(
                seat == self.turn || self.jump_in_card() == Some(card),
                Refusal::NotYourTurn,
            )?;
            require(self.hand(seat).contains(card), Refusal::CardNotHeld)?;
            require(self.playable(seat).contains(card), Refusal::CardNotPlayable)?;
        } else {
            self.check_multiple(seat, play)?;
        }
        let targets = self.swap_targets(seat, play);
        let swap = match play.swap() {
            _ if targets.is_empty() => None,
            Some(target) if targets.contains(target) => Some(target),
            None if targets.len() == 1 => targets.iter().next(),
            _ => return Err(Refusal::TargetNeeded),
        };
        require(
            !play.calls_uno() || self.leaves_one_card(seat, play),
            Refusal::CannotCall,
        )?;
        let is_new_call = play.calls_uno() && self.calls.of(seat) != Call::Early;
        Ok(play.with_swap(swap).with_uno(is_new_call))
    }

    #[inline(always)]
    pub(super) fn leaves_one_card(&self, seat: Seat, play: Play) -> bool {
        let played = match play.card().effect() {
            CardEffect::DiscardAll => self.hand(seat).of_color(play.color()).len(),
            _ => play.card_count(),
        };
        self.hand_len(seat) == played + 1
    }

    /// The cards that `seat` may play right now.
    #[inline(always)]
    pub(super) fn playable(&self, seat: Seat) -> Hand {
        let hand = self.hand(seat);
        if self.bars_last_card(hand) {
            return Hand::EMPTY;
        }
        if seat != self.turn {
            return self
                .jump_in_card()
                .map_or(Hand::EMPTY, |card| hand.only(card));
        }
        let fitting = match self.phase {
            Phase::Move => self.fitting(hand),
            Phase::Drawn(card) => hand.only(card),
            Phase::Debt { count: 0, .. } | Phase::Color(_) | Phase::Over { .. } => Hand::EMPTY,
            Phase::Debt { card, .. } => {
                std::hint::cold_path();
                self.stackable(hand, card).union(self.deflecting(hand))
            }
        };
        if self.rules.draw_four == DrawFour::Strict && self.would_bluff(seat) {
            fitting.except(fitting.possible_bluffs())
        } else {
            fitting
        }
    }

    /// Whether `hand` is one card, with which the rules let nobody go out.
    #[inline(always)]
    pub(super) fn bars_last_card(&self, hand: Hand) -> bool {
        self.rules.needs_number_last() && hand.len() == 1 && hand.numbers().is_empty()
    }

    /// The cards of `hand` that go on the top card.
    #[inline(always)]
    pub(super) fn fitting(&self, hand: Hand) -> Hand {
        hand.fitting(self.top(), self.color)
    }

    /// The cards of `hand` that would add to a debt whose last draw card is `last`.
    fn stackable(&self, hand: Hand, last: Card) -> Hand {
        let penalty = |card: Card| card.face().penalty();
        match self.rules.stacking {
            Stacking::Off => Hand::EMPTY,
            Stacking::Same => hand.with_face_of(last),
            Stacking::Any => hand
                .fitting(last, self.color)
                .filter(|card| penalty(card) > 0),
            Stacking::Higher => hand.filter(|card| penalty(card) >= penalty(last)),
        }
    }

    /// The cards of `hand` that would hand a debt on as it is.
    fn deflecting(&self, hand: Hand) -> Hand {
        if !self.rules.deflect {
            return Hand::EMPTY;
        }
        hand.of_color(self.color)
            .filter(|card| matches!(card.effect(), CardEffect::Skip | CardEffect::Reverse))
    }

    /// The card that anyone may play out of turn.
    pub(super) fn jump_in_card(&self) -> Option<Card> {
        let is_open = self.rules.jump_in && self.phase == Phase::Move && !self.top().is_wild();
        is_open.then(|| self.top())
    }

    pub(super) fn would_bluff(&self, seat: Seat) -> bool {
        self.rules.knows_bluffs() && self.has_color() && self.holds(seat, self.color)
    }

    pub(super) fn holds(&self, seat: Seat, color: Color) -> bool {
        !self.hand(seat).of_color(color).is_empty()
    }

    #[inline(always)]
    fn swaps(&self, card: Card) -> bool {
        self.rules.seven_zero && card.face() == Face::Number(7)
            || card.effect() == CardEffect::SwapHands
    }

    /// Those with whom `play` could swap hands.
    #[inline(always)]
    pub(super) fn swap_targets(&self, seat: Seat, play: Play) -> Seats {
        if self.swaps(play.card()) && self.hand_len(seat) > play.card_count() {
            self.opponents(seat)
        } else {
            Seats::NONE
        }
    }

    #[inline(always)]
    fn may_draw(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Move => !self.rules.must_play || self.playable(seat).is_empty(),
            Phase::Debt { .. } => true,
            Phase::Color(_) | Phase::Drawn(_) | Phase::Over { .. } => false,
        }
    }

    fn may_pass(&self) -> bool {
        matches!(self.phase, Phase::Drawn(_)) && !self.rules.must_play
    }

    fn may_call(&self, seat: Seat) -> bool {
        match self.calls.of(seat) {
            Call::Missed(_) => true,
            Call::Early => false,
            Call::None => {
                seat == self.turn && self.hand_len(seat) == 2 && !self.playable(seat).is_empty()
            }
        }
    }

    /// Those who may claim anything.
    #[inline]
    pub(crate) fn claimants(&self) -> Seats {
        self.uno_claimants().union(self.draw_four_claimants())
    }

    /// Those who may claim UNO.
    #[inline]
    pub(crate) fn uno_claimants(&self) -> Seats {
        self.calls.claimants()
    }

    /// Those who may claim a Wild Draw 4.
    #[inline]
    pub(crate) fn draw_four_claimants(&self) -> Seats {
        match self.challenge {
            None => Seats::NONE,
            Some(challenge) if self.rules.draw_four_is_owed() => Seats::NONE.with(challenge.victim),
            Some(challenge) => self.opponents(challenge.player),
        }
    }

    /// Every play that is open to `seat`, each once.
    #[inline]
    pub(super) fn plays(&self, seat: Seat) -> impl Iterator<Item = Play> {
        let singles = self.playable(seat).distinct().iter().flat_map(|card| {
            // Any one colour will do for a card that keeps its own.
            let colors = &Color::ALL[..if card.names_color() { 4 } else { 1 }];
            colors.iter().map(move |&color| Play::new(card, color))
        });
        singles.chain(self.multiples(seat)).flat_map(move |play| {
            let targets = self.swap_targets(seat, play);
            let swaps = targets
                .iter()
                .map(move |target| play.with_swap(Some(target)));
            swaps.chain(targets.is_empty().then_some(play))
        })
    }

    /// Every move that is open to `seat`, except resigning.
    pub(super) fn actions(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let others = [Action::Draw, Action::Pass]
            .into_iter()
            .chain(Color::ALL.map(Action::Choose))
            .chain([Action::CallUno, Action::ClaimUno, Action::ClaimDrawFour]);
        self.plays(seat)
            .map(Action::Play)
            .chain(others.filter(move |&action| self.check(seat, action).is_ok()))
    }
}
