use std::fmt;

use super::calls::Call;
use super::position::{Naming, Penalty, Phase};
use super::{Action, Direction, Game, Play, Rules, Seat, Uno};
use crate::cards::{Card, CardSet, Color, Hand, Hue, Side};

/// What one player, or the public, may know of a game. No hidden card can be reached through it.
///
/// [`View::cards`], [`View::uno`] and [`View::score`] panic if this table has no such seat.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    viewer: Option<Seat>,
}

impl Game {
    /// The game as `viewer` sees it. `None`, or a seat that this table lacks, is the public.
    #[inline]
    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        View {
            game: self,
            viewer: viewer.filter(|seat| seat.index() < self.players.len()),
        }
    }
}

impl<'a> View<'a> {
    /// Whose view this is.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The rules in force.
    pub fn rules(&self) -> &'a Rules {
        &self.game.rules
    }

    /// Every seat, in order, with those of players who resigned.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all().take(self.game.players.len())
    }

    /// How many players have not resigned, and are not out of the round.
    pub fn active_players(&self) -> usize {
        self.game.active.len()
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.game.round
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        (!self.game.is_over()).then_some(self.game.turn)
    }

    /// Who won the game, if it is over and has a winner.
    pub fn winner(&self) -> Option<Seat> {
        match self.game.phase {
            Phase::Over { winner, .. } => winner,
            _ => None,
        }
    }

    /// The winner, and the winner's partner unless that one has resigned, in seat order.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.winner()
            .map(|winner| self.game.side(winner))
            .unwrap_or_default()
            .iter()
    }

    /// Where a player came in, from 1, in a round for places.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.game.players.get(seat.index())?.place.map(usize::from)
    }

    /// Who sits opposite, in a game of partners.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.game.partner(seat)
    }

    /// A player's team, from 1, in a game of partners.
    pub fn team(&self, seat: Seat) -> Option<usize> {
        self.partner(seat)
            .map(|partner| partner.min(seat).index() + 1)
    }

    /// The last draw card of the debt that the player to move owes.
    pub fn debt_card(&self) -> Option<Card> {
        match self.game.phase {
            Phase::Debt { card, .. } => Some(card),
            _ => None,
        }
    }

    /// `play`, with the UNO call if it leaves the viewer one card.
    #[inline]
    pub fn with_call(&self, play: Play) -> Play {
        play.with_uno(
            self.viewer
                .is_some_and(|seat| self.game.leaves_one_card(seat, play)),
        )
    }

    /// Which way play runs.
    pub fn direction(&self) -> Direction {
        self.game.direction
    }

    /// The first player after `seat`, going in `direction`, who still gets turns.
    #[inline]
    pub fn neighbor(&self, seat: Seat, direction: Direction) -> Seat {
        self.game.active.after(seat, direction)
    }

    /// The top card of the discard pile.
    pub fn top(&self) -> Card {
        self.game.top()
    }

    /// Which side of the cards is up, in a deck that has two.
    pub fn side(&self) -> Option<Side> {
        self.game
            .rules
            .deck
            .has_backs()
            .then_some(self.game.side_up)
    }

    /// The whole deck, as it shows on the side that is up.
    #[inline]
    pub fn deck(&self) -> Hand {
        self.game.card_set().cards()
    }

    /// The backs of a player's cards, which everyone sees in Flip. In other decks there are none.
    pub fn backs(&self, seat: Seat) -> Hand {
        let player = self.game.players.get(seat.index());
        player.map_or(Hand::EMPTY, |player| player.held.backs(self.game.side_up))
    }

    /// The back of the draw pile's top card, in Flip.
    pub fn draw_back(&self) -> Option<Card> {
        self.game.draw.cards().last()?.back(self.game.side_up)
    }

    /// The colour until which the player to move must draw, after a Wild Draw Color.
    pub fn owed_until(&self) -> Option<Color> {
        (self.game.debt() == Some(Penalty::Until(self.game.color))).then_some(self.game.color)
    }

    /// Whether a player is knocked out of this round of No Mercy.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.game.knocked_out.contains(seat)
    }

    pub(crate) fn card_set(&self) -> CardSet {
        self.game.card_set()
    }

    /// The colour in force, as it is called on the side that is up.
    pub(crate) fn hue(&self) -> Option<Hue> {
        self.color().map(|color| self.hue_of(color))
    }

    pub(crate) fn hue_of(&self, color: Color) -> Hue {
        color.on(self.game.side_up)
    }

    pub(crate) fn awaits_roulette(&self) -> bool {
        self.game.phase == Phase::Color(Naming::Roulette)
    }

    /// The colour in force, or `None` while one is to be named.
    pub fn color(&self) -> Option<Color> {
        self.game.has_color().then_some(self.game.color)
    }

    /// How many cards the player to move owes.
    pub fn owed(&self) -> usize {
        self.game.owed().into()
    }

    /// Whether the player to move has drawn, and may still play that card.
    pub fn has_drawn(&self) -> bool {
        matches!(self.game.phase, Phase::Drawn(_))
    }

    /// Who played the Wild Draw 4 that may still be claimed.
    pub fn draw_four_by(&self) -> Option<Seat> {
        self.game.challenge.map(|challenge| challenge.player)
    }

    /// Who may claim that Wild Draw 4.
    pub(crate) fn draw_four_victim(&self) -> Option<Seat> {
        self.game.challenge.map(|challenge| challenge.victim)
    }

    /// How many cards the draw pile holds.
    pub fn draw_pile(&self) -> usize {
        self.game.draw.len()
    }

    /// How many cards the discard pile holds.
    pub fn discard_pile(&self) -> usize {
        self.game.buried.len() + 1
    }

    /// How many cards a player holds.
    #[inline]
    pub fn cards(&self, seat: Seat) -> usize {
        self.game.hand_len(seat)
    }

    /// How a player stands with the UNO call.
    pub fn uno(&self, seat: Seat) -> Option<Uno> {
        let cards = self.cards(seat);
        match self.game.calls.of(seat) {
            Call::Missed(_) => Some(Uno::Exposed),
            Call::Early => Some(Uno::Safe),
            Call::None => (cards == 1).then_some(Uno::Safe),
        }
    }

    /// A player's points.
    pub fn score(&self, seat: Seat) -> u32 {
        self.game.player(seat).score
    }

    /// Whether a player has resigned.
    pub fn has_left(&self, seat: Seat) -> bool {
        !self.game.seated.contains(seat)
    }

    /// The viewer's cards.
    #[inline]
    pub fn hand(&self) -> Hand {
        self.viewer.map_or(Hand::EMPTY, |seat| self.game.hand(seat))
    }

    /// The viewer's cards that are legal to play right now.
    #[inline(always)]
    pub fn playable(&self) -> Hand {
        let Some(seat) = self.viewer else {
            return Hand::EMPTY;
        };
        self.game.playable(seat)
    }

    /// Whether a Wild Draw 4 would be a bluff: the viewer holds the colour in force, and the rule
    /// `draw-four` is not `free`.
    #[inline]
    pub fn would_bluff(&self) -> bool {
        self.viewer.is_some_and(|seat| self.game.would_bluff(seat))
    }

    /// Every play that is open to the viewer: a wild once for each colour, a swap once for each
    /// opponent. None of them calls UNO; see [`Play::with_uno`].
    #[inline]
    pub fn plays(&self) -> impl Iterator<Item = Play> + use<'a> {
        let game = self.game;
        self.viewer
            .into_iter()
            .flat_map(move |seat| game.plays(seat))
    }

    /// Every move that is open to the viewer, plays first. Resigning is not listed.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<'a> {
        let game = self.game;
        self.viewer
            .into_iter()
            .flat_map(move |seat| game.actions(seat))
    }

    /// Whether the rules would accept this move from the viewer.
    #[inline]
    pub fn allows(&self, action: Action) -> bool {
        self.viewer
            .is_some_and(|seat| self.game.check(seat, action).is_ok())
    }

    /// Whether the viewer holds one card, which the rules bar from being the last.
    pub(crate) fn is_stuck_on_last_card(&self) -> bool {
        self.game.bars_last_card(self.hand())
    }

    /// Those with whom the viewer could swap hands by playing `card`.
    #[inline(always)]
    pub(crate) fn swap_targets(&self, card: Card) -> super::Seats {
        self.viewer
            .map(|seat| {
                self.game
                    .swap_targets(seat, Play::new(card, self.game.color))
            })
            .unwrap_or_default()
    }
}

/// Written by hand, since a derived one would print the whole game.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players: Vec<_> = self
            .seats()
            .map(|seat| (self.cards(seat), self.uno(seat), self.score(seat)))
            .collect();
        f.debug_struct("View")
            .field("viewer", &self.viewer)
            .field("turn", &self.turn())
            .field("top", &self.top())
            .field("color", &self.color())
            .field("owed", &self.owed())
            .field("players", &players)
            .field("hand", &self.hand())
            .finish_non_exhaustive()
    }
}
