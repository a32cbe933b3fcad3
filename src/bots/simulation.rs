//! Many games between computer players.

use std::fmt;
use std::num::NonZeroUsize;

use rand::RngExt;

use super::{Bot, Bots, Lineup, Schedule};
use crate::game::{Action, Event, Game, MAX_PLAYERS, Refusal, Rules, Seat, SetupError};

/// A game that runs longer than this is given up, and has no winner.
const LONGEST_GAME: u64 = 10_000_000;

type Maker<'a> = Box<dyn Fn(u64) -> Box<dyn Bot + 'a> + Sync + 'a>;

/// Plays many games between computer players, built in or your own.
///
/// The starting seat rotates. Each game is seeded by its number, so the result does not depend on
/// the number of threads.
///
/// ```
/// use uno_table::{Action, Bot, Level, Rules, Simulation, View};
///
/// /// Gets rid of its most expensive card.
/// struct Dumper;
///
/// impl Bot for Dumper {
///     fn act(&mut self, view: &View<'_>) -> Action {
///         match view.plays().max_by_key(|play| play.card().points()) {
///             Some(play) => Action::Play(play.with_uno(view.hand().len() == 2)),
///             None => view.actions().next().expect("the player to move has a move"),
///         }
///     }
/// }
///
/// let tally = Simulation::new(Rules::default())
///     .seat(|_seed| Box::new(Dumper))
///     .seat(|seed| Level::Normal.bot(seed))
///     .run(1000)?;
/// assert!(tally.wins()[0] < tally.wins()[1]);
/// # Ok::<(), uno_table::SimulationError>(())
/// ```
pub struct Simulation<'a> {
    rules: Rules,
    seats: Vec<Maker<'a>>,
    seed: u64,
    threads: NonZeroUsize,
}

/// Why a simulation stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The seats and rules make no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A player chose a move that the rules refuse.
    #[error("player {player} chose {action:?} in game {game}, but {refusal}")]
    #[non_exhaustive]
    IllegalMove {
        /// The player, numbered from 0 in the order seated.
        player: usize,
        /// The game, numbered from 0.
        game: u64,
        /// The move.
        action: Action,
        /// Why it was refused.
        refusal: Refusal,
    },
}

/// The results of a simulation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: u64,
    moves: u64,
    players: usize,
    wins: [u64; MAX_PLAYERS],
}

impl Tally {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many moves they took in all.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Each player's wins, in the order seated. A win of partners counts for both.
    pub fn wins(&self) -> &[u64] {
        &self.wins[..self.players]
    }
}

impl<'a> Simulation<'a> {
    /// A simulation with no players yet, on seed 0 and all cores.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seats: Vec::new(),
            seed: 0,
            threads: Schedule::all_cores(),
        }
    }

    /// Adds a player. `make` is called for each game, with a seed for the player's own random choices.
    #[must_use]
    pub fn seat(mut self, make: impl Fn(u64) -> Box<dyn Bot + 'a> + Sync + 'a) -> Self {
        self.seats.push(Box::new(make));
        self
    }

    /// Sets the seed from which all deals and choices follow.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Plays `games` games. One that passes ten million moves is given up without a winner.
    pub fn run(&self, games: u64) -> Result<Tally, SimulationError> {
        self.run_reporting(games, &|_| {})
    }

    /// As [`Self::run`], and tells `progress` of each batch of games that ends.
    pub(crate) fn run_reporting(
        &self,
        games: u64,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Tally, SimulationError> {
        self.rules.check_players(self.seats.len())?;
        let schedule = Schedule {
            games,
            threads: self.threads,
            progress,
        };
        let mut total = Tally {
            games,
            players: self.seats.len(),
            ..Tally::default()
        };
        for tally in schedule.run(Tally::default, |tally, index| self.play(index, tally))? {
            total.moves += tally.moves;
            for (sum, wins) in total.wins.iter_mut().zip(tally.wins) {
                *sum += wins;
            }
        }
        Ok(total)
    }

    fn play(&self, index: u64, tally: &mut Tally) -> Result<(), SimulationError> {
        let players = self.seats.len();
        let mut lineup = Lineup::draw(self.seed, index, players);
        let make = |seat| Some(self.seats[lineup.player(seat)](lineup.rng.random()));
        let mut bots = Bots::new(Seat::all().take(players).map(make).collect());
        let mut game = Game::new(self.rules, players, lineup.rng.random(), |event| {
            bots.observe(event)
        })?;
        // With nobody to hear them, the compiler leaves the events out.
        let played = if bots.are_observing() {
            play_out(&mut game, &mut bots, Bots::observe)
        } else {
            play_out(&mut game, &mut bots, |_, _| {})
        };
        tally.moves += played.map_err(|(seat, action, refusal)| SimulationError::IllegalMove {
            player: lineup.player(seat),
            game: index,
            action,
            refusal,
        })?;
        for winner in game.view(None).winners() {
            tally.wins[lineup.player(winner)] += 1;
        }
        Ok(())
    }
}

/// Plays to the end and counts the moves, or stops at one that the rules refuse.
///
/// `Game::apply` is inlined into this loop, which is compiled apart from its callers to stay small.
#[inline(never)]
fn play_out<'a>(
    game: &mut Game,
    bots: &mut Bots<'a>,
    tell: impl Fn(&mut Bots<'a>, Event),
) -> Result<u64, (Seat, Action, Refusal)> {
    let mut mover = Seat::FIRST;
    let mut moves = 0;
    while moves < LONGEST_GAME
        && let Some((seat, action)) = bots.next_move(game, mover)
    {
        game.apply(seat, action, |event| tell(bots, event))
            .map_err(|refusal| (seat, action, refusal))?;
        mover = seat;
        moves += 1;
    }
    Ok(moves)
}

impl fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("rules", &self.rules)
            .field("seats", &self.seats.len())
            .field("seed", &self.seed)
            .field("threads", &self.threads)
            .finish()
    }
}
