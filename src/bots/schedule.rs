//! How the games of a simulation are seeded, seated and shared out among threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

use rand::SeedableRng;

use super::BotRng;
use crate::game::Seat;

/// The seating and the randomness of one game, which follow from its number.
pub(crate) struct Lineup {
    pub rng: BotRng,
    rotation: usize,
    players: usize,
}

impl Lineup {
    pub fn draw(seed: u64, game: u64, players: usize) -> Self {
        // The odd multiplier keeps the games of neighbouring seeds apart.
        let first_seed = seed.wrapping_mul(0xD1B5_4A32_D192_ED03);
        Self {
            rng: BotRng::seed_from_u64(first_seed.wrapping_add(game)),
            rotation: (game % players as u64) as usize,
            players,
        }
    }

    /// Who has `seat`, numbered from 0 in the order in which the players were given.
    pub fn player(&self, seat: Seat) -> usize {
        (seat.index() + self.rotation) % self.players
    }
}

pub(crate) struct Schedule<'a> {
    pub games: u64,
    pub threads: NonZeroUsize,
    /// Is told of each batch of games that ends.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Schedule<'_> {
    pub fn all_cores() -> NonZeroUsize {
        thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    /// Calls `play` with the number of each game. Each thread has a state of its own, from `begin`,
    /// and takes its games in rising order. Returns those states.
    pub fn run<S: Send, E: Send>(
        &self,
        begin: impl Fn() -> S + Sync,
        play: impl Fn(&mut S, u64) -> Result<(), E> + Sync,
    ) -> Result<Vec<S>, E> {
        let next = AtomicU64::new(0);
        let batch = (self.games / 1000).clamp(1, 1000);
        let work = || {
            let mut state = begin();
            loop {
                let first = next.fetch_add(batch, Ordering::Relaxed);
                if first >= self.games {
                    return Ok(state);
                }
                let batch = batch.min(self.games - first);
                for index in first..first + batch {
                    play(&mut state, index)?;
                }
                (self.progress)(batch);
            }
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.threads.get()).map_while(spawn).collect();
            let mut states = vec![work()?];
            for helper in helpers {
                let joined = helper.join();
                states.push(joined.unwrap_or_else(|panic| panic::resume_unwind(panic))?);
            }
            Ok(states)
        })
    }
}
