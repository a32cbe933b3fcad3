//! Computer players: from a view to an action.

mod clues;
mod deals;
mod decks;
mod features;
mod guesser;
mod heuristic;
mod house;
pub(crate) mod judging;
mod level;
mod memory;
mod plain;
mod schedule;
mod search;
mod simulation;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod weights;

use rand::SeedableRng;

pub use level::Level;
pub(crate) use schedule::{Lineup, Schedule};
pub use simulation::{Simulation, SimulationError, Tally};

use crate::game::{Action, Event, Game, Seat, Seats, View};

/// The random stream of a computer player.
type BotRng = rand::rngs::Xoshiro256PlusPlus;

/// A computer player for one seat of one game. See [`Simulation`] for an example.
pub trait Bot {
    /// Chooses a move on the bot's own turn. It must be one that the view allows.
    fn act(&mut self, view: &View<'_>) -> Action;

    /// Hears an event, as far as the bot's seat may see it.
    fn observe(&mut self, event: Event) {
        let _ = event;
    }

    /// Whether [`Bot::observe`] is to be called. A bot that ignores events runs faster by saying so.
    fn observes(&self) -> bool {
        true
    }

    /// Is asked after each move, for each claim that the bot may make, whether to make it.
    fn claims(&mut self, claim: Action, view: &View<'_>) -> bool {
        let _ = (claim, view);
        false
    }
}

impl Level {
    /// A player of this level. Within a release, the same seed gives the same choices.
    pub fn bot(self, seed: u64) -> Box<dyn Bot + Send> {
        let rng = BotRng::seed_from_u64(seed);
        match self {
            Self::Easy => Box::new(plain::Easy(rng)),
            Self::Normal => Box::new(heuristic::Normal::new(&weights::TUNED)),
            Self::Hard => Box::new(search::Hard::new(rng, search::ROLLOUTS)),
            Self::Random => Box::new(plain::Random(rng)),
            Self::Basic => Box::new(plain::Basic(rng)),
        }
    }
}

/// The computer players of one game.
pub(crate) struct Bots<'a> {
    /// A person's seat is empty.
    by_seat: Vec<Option<Box<dyn Bot + 'a>>>,
    observers: Seats,
}

impl<'a> Bots<'a> {
    pub fn new(by_seat: Vec<Option<Box<dyn Bot + 'a>>>) -> Self {
        let mut observers = Seats::NONE;
        for (seat, bot) in Seat::all().zip(&by_seat) {
            if bot.as_ref().is_some_and(|bot| bot.observes()) {
                observers = observers.with(seat);
            }
        }
        Self { by_seat, observers }
    }

    pub fn are_observing(&self) -> bool {
        !self.observers.is_empty()
    }

    #[inline(always)]
    pub fn observe(&mut self, event: Event) {
        for seat in self.observers.iter() {
            if let Some(bot) = &mut self.by_seat[seat.index()] {
                bot.observe(event.seen_by(Some(seat)));
            }
        }
    }

    /// The next move of a computer player: a claim, in seat order from whoever moved last, or else
    /// the turn. `None` when the game is over or waits for a person.
    #[inline(always)]
    pub fn next_move(&mut self, game: &Game, mover: Seat) -> Option<(Seat, Action)> {
        let turn = game.view(None).turn()?;
        let claimants = game.claimants();
        if !claimants.is_empty()
            && let Some(claim) = self.first_claim(game, claimants, mover)
        {
            return Some(claim);
        }
        Some((turn, self.act(game, turn)?))
    }

    /// The move of the player whose turn it is, if that is a computer player.
    #[inline(always)]
    pub fn act(&mut self, game: &Game, turn: Seat) -> Option<Action> {
        let bot = self.by_seat[turn.index()].as_mut()?;
        Some(bot.act(&game.view(Some(turn))))
    }

    pub fn first_claim(
        &mut self,
        game: &Game,
        claimants: Seats,
        mover: Seat,
    ) -> Option<(Seat, Action)> {
        let open = [
            (Action::ClaimUno, game.uno_claimants()),
            (Action::ClaimDrawFour, game.draw_four_claimants()),
        ];
        for seat in claimants.round_from(mover) {
            let Some(bot) = &mut self.by_seat[seat.index()] else {
                continue;
            };
            for (claim, open_to) in open {
                if open_to.contains(seat) && bot.claims(claim, &game.view(Some(seat))) {
                    return Some((seat, claim));
                }
            }
        }
        None
    }
}
